// The end of an exercise: the score and the slips, as a line to hand in.

import { html, type TemplateResult } from 'lit-html';
import { text } from '../../text';
import type { Content } from '../../ui/controls';
import { copyBox } from '../../ui/copy';
import type { Exercise } from './exercise';

export const exerciseName = ({ kind, level }: Exercise): string => {
  const t = text().practise;
  return `${t.kinds[kind].name} · ${t.level(level)}`;
};

export function scoreCard(
  exercise: Exercise,
  percent: number,
  details: string[],
  body: Content,
): TemplateResult {
  const t = text();
  const line = [
    `${t.ui.title} ${exercise.code}`,
    exerciseName(exercise),
    t.practise.score(percent),
    ...details,
  ].join(' · ');
  return html`<section class="card stack score" aria-label=${t.ui.result}>
    <h2 class="big" tabindex="-1">${t.practise.score(percent)}</h2>${body}${copyBox(t.practise.scoreLine, line, 3)}</section>`;
}
