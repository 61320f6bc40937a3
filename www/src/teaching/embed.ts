// The embed view: one search, for a frame in someone else's page.

import { html, nothing } from 'lit-html';
import type { Screen } from '../modes/screen';
import { chosenSearch, progressOf } from '../modes/watch';
import { stepBy } from '../playback';
import { stage } from '../stage';
import { state } from '../state';
import { text } from '../text';
import { building } from '../views/building';
import { codePanel } from '../views/code';
import { languageButton } from '../views/header';
import { narration, sentence } from '../views/narration';
import { viewPanel } from '../views/panels';
import { transport } from '../views/transport';

export const embed: Screen = {
  slots: ['algorithm'],
  tracks: () => [chosenSearch()],
  view() {
    const track = stage.first;
    const panel = state.view
      ? viewPanel(track, state.view)
      : state.code
        ? codePanel(track, state.code)
        : nothing;
    return html`<main class="split"><h1 class="unseen">${text().ui.title}</h1>
      <div class="card scene">${building({ track })}</div>
      <div class="side"><div class="card lead">${narration(sentence(track))}</div>
        <div class="lead">${progressOf(track)}</div><div class="panels">${panel}</div></div>
    </main>${transport(stepBy, languageButton())}`;
  },
};
