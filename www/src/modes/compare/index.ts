// Compare: two algorithms on one building, under one transport.

import { html, nothing } from 'lit-html';
import { state } from '../../app/store';
import { flawMoment } from '../../panels/result';
import { stage } from '../../playback/stage';
import type { Track } from '../../playback/track';
import { transport } from '../../playback/transport';
import { text } from '../../text';
import { split } from '../../ui/layout';
import {
  buildingButtons,
  caseChooser,
  costSelect,
  misfitNote,
  tripFields,
} from '../../worlds/lift/toolbar';
import { lanes } from '../lanes';
import type { ScreenView } from '../view';
import { specOf } from '../watch/state';
import { algorithmSelect, examplesSelect } from '../watch/toolbar';
import { growthJob, growthPlot } from './plot';
import { surveyJob, surveyTable } from './survey';
import { verdict } from './verdict';

const SLOTS = ['algorithm', 'versus'] as const;

export const compareView: ScreenView<{ name: 'compare' }> = {
  scene: () => ({
    lanes: SLOTS.map((slot, index) => ({
      spec: specOf(state.setup, slot),
      name: `${index + 1}. ${text().algorithms[state.setup[slot]]}`,
    })),
  }),
  jobs: () => [surveyJob(state.setup), growthJob(state.setup.cost)],
  draw() {
    const t = text();
    const { algorithm, versus } = state.setup;
    const heading = (track: Track, index: number) =>
      html`${algorithmSelect(SLOTS[index] ?? 'algorithm')}<small class="lane-unit">${t.compare.numbersAre(t.measures[track.measure])}</small>`;
    return html`${split({
      look: 'paired',
      top: html`<div class="toolbar row">${caseChooser()}${examplesSelect()}${buildingButtons()}${costSelect()}${tripFields()}</div>`,
      picture: lanes({ heading }),
      lead: nothing,
      rest: html`${verdict()}${stage.tracks.map(flawMoment)}
        ${misfitNote(algorithm)}${versus === algorithm ? nothing : misfitNote(versus)}${surveyTable()}${growthPlot()}`,
    })}${transport()}`;
  },
};
