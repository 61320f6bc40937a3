// Mistakes: the list, and the way to the check of a user's program.

import { html } from 'lit-html';
import { openScreen } from '../../app/actions';
import { act } from '../../app/store';
import type { Mistake } from '../../core';
import { text } from '../../text';
import { focusNext } from '../../ui/after-drawing';
import { tile } from '../../ui/controls';
import { gallery } from '../../ui/layout';
import { newCheck } from '../check/state';
import type { ScreenView } from '../view';
import { MISTAKE_NAMES } from './state';

function open(mistake: Mistake): void {
  act(openScreen({ name: 'mistake', mistake, isOwn: false }));
  focusNext('.guesses button');
}

export const mistakesView: ScreenView<{ name: 'mistakes' }> = {
  draw() {
    const t = text().mistakes;
    const check = () => act(openScreen({ name: 'check', check: newCheck('hdu') }));
    return gallery(html`${tile(t.check.title, t.check.pitch, check, 'banner')}
      <h2 class="big">${t.heading}</h2><p class="quiet">${t.intro}</p>
      <div class="tiles">${MISTAKE_NAMES.map((name) => tile(t.each[name].name, html`<code>${name}</code>`, () => open(name)))}</div>`);
  },
};
