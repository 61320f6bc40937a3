// The embed view: one search, for a frame in someone else's page.

import { html, nothing } from 'lit-html';
import { state } from '../app/state';
import type { Screen } from '../modes/screen';
import { chosenSearch, progressOf } from '../modes/watch';
import { viewPanel } from '../panels';
import { codePanel } from '../panels/code';
import { narration, sentence } from '../panels/narration';
import { stepBy } from '../playback/clock';
import { stage } from '../playback/stage';
import { transport } from '../playback/transport';
import { languageButton } from '../shell/header';
import { text } from '../text';
import { building } from '../worlds/lift/picture';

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
