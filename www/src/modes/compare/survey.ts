// All eight algorithms on the building in hand, run off screen.

import { html, type TemplateResult } from 'lit-html';
import { redraw, state } from '../../app/state';
import {
  ALGORITHMS,
  type Algorithm,
  bestFor,
  type Cost,
  type Frame,
  maxFloorsOf,
  type Puzzle,
} from '../../core';
import { runAside } from '../../playback/track';
import { text } from '../../text';
import { count, signed } from '../../text/numbers';
import { COUNTED } from '../lanes';

/** Beside the two searches on the screen, a third of a taller building would strain the memory. */
const MAX_SURVEYED_FLOORS = 100_000;

interface Survey {
  puzzle: Puzzle;
  cost: Cost;
  endings: Map<Algorithm, Frame | undefined>;
}

let survey: Survey | undefined;

async function fill(own: Survey): Promise<void> {
  const { puzzle, cost } = own;
  const isWanted = () => survey === own;
  for (const algorithm of ALGORITHMS.filter((name) => puzzle.jumps.length <= maxFloorsOf(name))) {
    own.endings.set(algorithm, await runAside({ puzzle, algorithm, cost }, isWanted));
    redraw();
  }
}

function line({ puzzle, cost, endings }: Survey, algorithm: Algorithm): TemplateResult {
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
  const isChosen = algorithm === state.algorithm || algorithm === state.versus;
  return html`<tr class=${isChosen ? 'chosen' : ''}><th scope="row">${t.algorithms[algorithm]}</th>${
    frame?.ending
      ? html`<td class=${isWrong ? 'wrong' : ''}>${answer === undefined ? '–' : signed(answer)}${isWrong ? ` ${t.compare.wrong}` : ''}</td>
          ${COUNTED.map((name) => html`<td>${count(frame.counters[name])}</td>`)}`
      : html`<td colspan="5">${excuse}</td>`
  }</tr>`;
}

export function surveyTable(): TemplateResult {
  const t = text();
  const { puzzle, cost } = state;
  if (puzzle.jumps.length > MAX_SURVEYED_FLOORS) {
    survey = undefined;
    return html`<p class="card quiet">${t.compare.surveyLimit(MAX_SURVEYED_FLOORS)}</p>`;
  }
  if (!survey || survey.puzzle !== puzzle || survey.cost !== cost) {
    survey = { puzzle, cost, endings: new Map() };
    fill(survey);
  }
  const current = survey;
  const heads = [
    t.ui.algorithm,
    t.measures[cost],
    ...COUNTED.map((name) => t.compare.counters[name]),
  ];
  return html`<section class="card survey scrolls" tabindex="0" aria-label=${t.compare.survey}><h2>${t.compare.survey}</h2>
    <table><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${ALGORITHMS.map((algorithm) => line(current, algorithm))}</tbody></table></section>`;
}
