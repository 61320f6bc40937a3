// Mistakes: the list, one mistake beside the right search, or the check of a user's program.

import { html, type TemplateResult } from 'lit-html';
import { state } from '../../app/state';
import { MISTAKES, type Mistake } from '../../core';
import { text } from '../../text';
import { focusNext } from '../../ui/controls';
import { restart } from '../../worlds/lift/editing';
import type { Screen } from '../screen';
import { checkPanel } from './check';
import { partingStep, studyTracks, studyView } from './study';

function gallery(): TemplateResult {
  const t = text().mistakes;
  const open = (mistake: Mistake): void => {
    restart({ mistake, ownBuilding: false });
    focusNext('.guesses button');
  };
  return html`<main class="gallery">
    <button type="button" class="tile banner" @click=${() => restart({ check: 'hdu' })}><b>${t.check.title}</b><span>${t.check.pitch}</span></button>
    <h2 class="big">${t.heading}</h2><p class="quiet">${t.intro}</p>
    <div class="tiles">${MISTAKES.map(
      ({ name }) =>
        html`<button type="button" class="tile" @click=${() => open(name)}><b>${t.each[name].name}</b><code>${name}</code></button>`,
    )}</div></main>`;
}

export const mistakes: Screen = {
  tracks: () => (state.mistake && !state.check ? studyTracks(state.mistake) : []),
  view() {
    if (state.check) return html`<main class="gallery narrow">${checkPanel()}</main>`;
    return state.mistake ? studyView(state.mistake) : gallery();
  },
  breakpoint: partingStep,
};
