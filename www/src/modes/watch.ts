// Watch: one search, step by step.

import { html, type TemplateResult } from 'lit-html';
import { stage } from '../stage';
import { state } from '../state';
import type { Track, TrackSpec } from '../track';
import { building } from '../views/building';
import { editable } from '../views/building/editor';
import { frontier } from '../views/frontier';
import { narration, sentence } from '../views/narration';
import { panels } from '../views/panels';
import { flawMoment, result } from '../views/result';
import {
  algorithmSelect,
  buildingButtons,
  costSelect,
  examplesSelect,
  misfitNote,
  tripFields,
} from '../views/toolbar';
import { transport } from '../views/transport';
import type { Screen } from './screen';

export const chosenSearch = ({ puzzle, algorithm, cost }: TrackSpec = state): TrackSpec => ({
  puzzle,
  algorithm,
  cost,
});

/** The frontier while the search runs, and the answer in its place once it has ended. */
export const progressOf = (track: Track): TemplateResult =>
  track.frame.ending ? result(track) : html`${frontier(track)}${flawMoment(track)}`;

export const watch: Screen = {
  slots: ['algorithm'],
  tracks: () => [chosenSearch()],
  view() {
    const track = stage.first;
    return html`<main class="split">
      <div class="card scene">${building({ track, ...editable() })}</div>
      <div class="side ${state.large && (state.code || state.view) ? 'enlarged' : ''}">
        <div class="toolbar row spread">
          <div class="row">${examplesSelect()}${buildingButtons()}${tripFields()}</div>
          <div class="row">${algorithmSelect('algorithm')}${costSelect()}</div></div>
        <div class="card lead">${narration(sentence(track))}</div>
        <div class="lead progress">${progressOf(track)}</div>
        ${misfitNote(state.algorithm)}${panels(track)}
      </div></main>${transport()}`;
  },
};
