// Compare: two algorithms on one building, under one transport.

import { html, nothing } from 'lit-html';
import { state } from '../../app/state';
import { sentence } from '../../panels/narration';
import { flawMoment } from '../../panels/result';
import { stage } from '../../playback/stage';
import type { Track } from '../../playback/track';
import { transport } from '../../playback/transport';
import { text } from '../../text';
import {
  algorithmSelect,
  buildingButtons,
  costSelect,
  examplesSelect,
  misfitNote,
  tripFields,
} from '../../worlds/lift/toolbar';
import { counters, lane } from '../lanes';
import type { Screen } from '../screen';
import { chosenSearch } from '../watch';
import { growthPlot } from './plot';
import { surveyTable } from './survey';
import { verdict } from './verdict';

const SLOTS = ['algorithm', 'versus'] as const;

export const compare: Screen = {
  slots: SLOTS,
  tracks: () => SLOTS.map((slot) => ({ ...chosenSearch(), algorithm: state[slot] })),
  view() {
    const t = text();
    const laneOf = (track: Track, index: number) => {
      const name = `${index + 1}. ${t.algorithms[track.spec.algorithm]}`;
      const heading = html`${algorithmSelect(SLOTS[index] ?? 'algorithm')}<small class="lane-unit">${t.compare.numbersAre(t.measures[track.measure])}</small>`;
      return lane(track, name, heading, sentence(track), counters(track.frame.counters));
    };
    return html`<main class="split wide"><div class="lanes">${stage.tracks.map(laneOf)}</div>
      <div class="side">
        <div class="toolbar row">${examplesSelect()}${buildingButtons()}${costSelect()}${tripFields()}</div>
        <div class="lead">${verdict()}${stage.tracks.map(flawMoment)}</div>
        ${misfitNote(state.algorithm)}${state.versus === state.algorithm ? nothing : misfitNote(state.versus)}
        ${surveyTable()}${growthPlot()}
      </div></main>${transport()}`;
  },
};
