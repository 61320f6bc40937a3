// What a program's answers show, and the way to its smallest failing building.

import { html, nothing, type TemplateResult } from 'lit-html';
import { changeSetup, inTurn, openScreen, set } from '../../app/actions';
import { LAST_STEP } from '../../app/state';
import { act } from '../../app/store';
import { type Case, type Diagnosis, judgeText, type Puzzle, Timeline } from '../../core';
import { routeLine } from '../../panels/result';
import { consult } from '../../playback/problem';
import { text } from '../../text';
import { button, rich } from '../../ui/controls';
import { copyBox } from '../../ui/copy';
import { liftProblem } from '../../worlds/lift/problem';
import type { Format } from './state';

const puzzleOf = ({ jumps, start, goal }: Case): Puzzle => ({ jumps, from: start, to: goal });

function rightRoute(puzzle: Puzzle): string {
  const problem = liftProblem(puzzle, 'presses');
  const timeline = consult(problem, (world) => new Timeline(world, 'bfs'));
  timeline.seek(1e6, 1e6);
  const route = timeline.frame().ending?.route;
  timeline.free();
  return routeLine(problem, route);
}

function failure(diagnosis: Extract<Diagnosis, { case: Case }>, format: Format): TemplateResult {
  const t = text().mistakes;
  const { mistake, expected } = diagnosis;
  const puzzle = puzzleOf(diagnosis.case);
  const before =
    'before' in diagnosis && diagnosis.before ? judgeText(puzzleOf(diagnosis.before)) : '';
  const input = before + judgeText(puzzle) + (format === 'luogu' ? '' : '0\n');
  const open = () =>
    act(
      inTurn(
        changeSetup({ world: 'lift', lift: puzzle, algorithm: 'bfs', cost: 'presses' }),
        openScreen(mistake ? { name: 'mistake', mistake, isOwn: true } : { name: 'watch' }),
        // The answer is known already, so there is nothing to predict.
        set({ step: mistake ? LAST_STEP : 0 }),
      ),
    );
  return html`${copyBox(t.check.failingInput, input, Math.min(5, input.split('\n').length - 1))}${before ? html`<p>${t.check.needsTwo}</p>` : nothing}
    <dl class="routes"><dt>${t.check.expected}</dt><dd>${expected}</dd>
      <dt>${t.check.got}</dt><dd class="yours">${'got' in diagnosis ? diagnosis.got : t.check.nothing}</dd>
      <dt>${t.check.route}</dt><dd>${rightRoute(puzzle)}</dd></dl>
    <p class="note">${mistake ? html`${rich(t.check.likely(t.each[mistake].name))} <code>${mistake}</code><br>${t.each[mistake].why}` : t.check.unknown}</p>
    <div class="row">${button(t.check.openBuilding, open, 'primary')}</div>`;
}

export function diagnosisCard(diagnosis: Diagnosis, format: Format): TemplateResult {
  const t = text();
  return html`<section class="card stack diagnosis result ${diagnosis.kind === 'pass' ? 'found' : 'dearer'}" aria-label=${t.mistakes.check.diagnosis}>
    <h3 tabindex="-1">${t.mistakes.check.headline(diagnosis)}</h3>${'case' in diagnosis ? failure(diagnosis, format) : nothing}</section>`;
}
