// An exam question: its boxes, and afterwards where the answer first went wrong.

import { html, nothing, type TemplateResult } from 'lit-html';
import { LAST_STEP } from '../../../app/state';
import { act } from '../../../app/store';
import { openPanels, panelRow } from '../../../panels';
import type { Problem } from '../../../playback/problem';
import { stage } from '../../../playback/stage';
import { text } from '../../../text';
import { focusNext } from '../../../ui/after-drawing';
import { button, rich } from '../../../ui/controls';
import { range } from '../../../ui/numbers';
import { pictureOf } from '../../../worlds/views';
import type { FormView } from '../form';
import { scoreCard } from '../score';
import { giveAnswer, typeAnswer } from '../state';
import { BOX_GAP, type ExamMarking } from './marking';

export type ExamKind = 'O' | 'E' | 'R';

/** The table to fill in. `box` draws the box of a number, which has a name for those who can't see it. */
export function examTable(
  kind: ExamKind,
  problem: Problem,
  box: (number: number, name: string) => unknown,
): TemplateResult {
  const t = text();
  const { nodes, from } = problem;
  const [start, others] = [problem.name(from), range(2, nodes).map((node) => problem.name(node))];
  const roundRow = (row: number) => [
    row ? box(row * nodes, t.tasks.inRound(row + 1, t.views.rounds.taken)) : start,
    ...others.map((name, index) => box(row * nodes + index + 1, t.tasks.inRound(row + 1, name))),
  ];
  const { heads, rows } = {
    O: () => ({
      heads: range(1, nodes),
      rows: [[start, ...others.map((_, index) => box(index, t.tasks.visit(index + 2)))]],
    }),
    E: () => ({
      heads: [start, ...others],
      rows: [['0', ...others.map((name, index) => box(index, name))]],
    }),
    R: () => ({
      heads: [t.views.rounds.taken, ...others],
      rows: range(0, nodes - 2).map(roundRow),
    }),
  }[kind]();
  return html`<table class="exam"><thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table>`;
}

function question(kind: ExamKind, problem: Problem, typed: string): TemplateResult {
  const t = text().tasks;
  const boxes = typed.split(BOX_GAP);
  const box = (number: number, name: string) => {
    const onInput = ({ target }: Event): void => {
      boxes[number] = (target as HTMLInputElement).value.replaceAll(BOX_GAP, '');
      act(typeAnswer(boxes.join(BOX_GAP)));
    };
    return html`<input aria-label=${name} maxlength="8" autocomplete="off" autocapitalize="characters" spellcheck="false"
      inputmode=${kind === 'E' ? 'numeric' : 'text'} .value=${boxes[number] ?? ''} @input=${onInput}>`;
  };
  // In Rounds, most cells may stay empty.
  const needed =
    kind === 'R'
      ? range(1, problem.nodes - 2).map((row) => row * problem.nodes)
      : range(0, problem.nodes - 2);
  const empty = needed.filter((number) => !boxes[number]?.trim()).length;
  const handIn = (): void => {
    if (boxes.some(Boolean)) act(giveAnswer(typed));
    focusNext('.score h2, .exam input');
  };
  // It is no form, since Enter in a box must not use up the one submission.
  return html`<section class="card stack answers" aria-label=${text().practise.question}><p>${rich(t.exams[kind](problem.name(problem.from)))}</p>
    ${examTable(kind, problem, box)}<div class="row">${button(t.handIn, handIn, 'primary')}<span class="quiet">${t.once} <b>${empty ? t.empty(empty) : ''}</b></span></div></section>`;
}

export const examView: FormView<ExamMarking> = {
  scene: ({ spec, boxes, departure }) => ({
    lanes: [{ spec }],
    pinnedAt: boxes ? (departure?.position ?? LAST_STEP) : 0,
  }),
  draw(exercise, { spec: { problem }, boxes, departure, percent = 0 }, typed) {
    const t = text();
    const [kind, track] = [exercise.kind as ExamKind, stage.first];
    if (!boxes) return { picture: pictureOf({ track }), lead: question(kind, problem, typed) };
    let place = '';
    const table = examTable(kind, problem, (number, name) => {
      if (number === departure?.box) place = name;
      return html`<span class=${number === departure?.box ? 'departs' : ''}>${boxes[number] || '·'}</span>`;
    });
    const slip = departure && t.slips[departure.slip];
    const body = html`${table}${departure && slip ? html`<p class="feedback bad">${rich(t.tasks.departs(place, departure.right))} ${slip.reason}</p>` : nothing}`;
    return {
      picture: pictureOf({ track }),
      lead: scoreCard(exercise, percent, [slip?.name ?? t.practise.noSlips], body),
      rest: panelRow(openPanels(track, undefined, 'rounds')),
    };
  },
};
