// All eight algorithms on the building in hand, run off screen.

import { html, type TemplateResult } from 'lit-html';
import { type Job, jobs } from '../../app/jobs';
import type { Setup } from '../../app/state';
import { state } from '../../app/store';
import { ALGORITHMS, type Algorithm, bestFor, type Frame, maxFloorsOf } from '../../core';
import { runAside } from '../../playback/track';
import { text } from '../../text';
import { count, signed } from '../../text/numbers';
import { COUNTED } from '../lanes';

/** Beside the two searches on the screen, a third of a taller building would strain the memory. */
const MAX_SURVEYED_FLOORS = 100_000;

type Endings = Map<Algorithm, Frame>;

export const surveyJob = ({ lift: puzzle, cost }: Setup): Job<Endings> => ({
  key: ['survey', puzzle, cost],
  async run(signal, report) {
    const floors = puzzle.jumps.length;
    const endings: Endings = new Map();
    if (floors > MAX_SURVEYED_FLOORS) return;
    for (const algorithm of ALGORITHMS.filter((name) => floors <= maxFloorsOf(name))) {
      report(endings.set(algorithm, await runAside({ puzzle, algorithm, cost }, signal)));
    }
  },
});

function line(endings: Endings, algorithm: Algorithm): TemplateResult {
  const { lift: puzzle, cost } = state.setup;
  const t = text();
  const frame = endings.get(algorithm);
  const answerOf = (name: Algorithm) => endings.get(name)?.ending?.route?.cost;
  const [answer, least] = [answerOf(algorithm), answerOf(bestFor(cost))];
  const isWrong = answer !== undefined && least !== undefined && answer > least;
  const excuse =
    puzzle.jumps.length > maxFloorsOf(algorithm)
      ? t.compare.tooTall
      : frame
        ? t.compare.tooLong
        : '…';
  const isChosen = algorithm === state.setup.algorithm || algorithm === state.setup.versus;
  return html`<tr class=${isChosen ? 'chosen' : ''}><th scope="row">${t.algorithms[algorithm]}</th>${
    frame?.ending
      ? html`<td class=${isWrong ? 'wrong' : ''}>${answer === undefined ? '–' : signed(answer)}${isWrong ? ` ${t.compare.wrong}` : ''}</td>
          ${COUNTED.map((name) => html`<td>${count(frame.counters[name])}</td>`)}`
      : html`<td colspan="5">${excuse}</td>`
  }</tr>`;
}

export function surveyTable(): TemplateResult {
  const t = text();
  const { lift: puzzle, cost } = state.setup;
  if (puzzle.jumps.length > MAX_SURVEYED_FLOORS) {
    return html`<p class="card quiet">${t.compare.surveyLimit(MAX_SURVEYED_FLOORS)}</p>`;
  }
  const endings = jobs.valueOf(surveyJob(state.setup)) ?? new Map();
  const heads = [
    t.ui.algorithm,
    t.measures[cost],
    ...COUNTED.map((name) => t.compare.counters[name]),
  ];
  return html`<section class="card survey scrolls" tabindex="0" aria-label=${t.compare.survey}><h2>${t.compare.survey}</h2>
    <table><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${ALGORITHMS.map((algorithm) => line(endings, algorithm))}</tbody></table></section>`;
}
