// Watch: one search, step by step.

import { html, type TemplateResult } from 'lit-html';
import { state } from '../../app/state';
import { panels } from '../../panels';
import { frontier } from '../../panels/frontier';
import { narration, sentence } from '../../panels/narration';
import { flawMoment, result } from '../../panels/result';
import { stage } from '../../playback/stage';
import type { Track, TrackSpec } from '../../playback/track';
import { transport } from '../../playback/transport';
import { building } from '../../worlds/lift/picture';
import { editable } from '../../worlds/lift/picture/editor';
import {
  algorithmSelect,
  buildingButtons,
  costSelect,
  examplesSelect,
  misfitNote,
  tripFields,
} from '../../worlds/lift/toolbar';
import type { Screen } from '../screen';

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
