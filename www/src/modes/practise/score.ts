// What both kinds of exercise have in common.

import { html, nothing, type TemplateResult } from 'lit-html';
import { save } from '../../app/storage';
import type { Track, TrackSpec } from '../../playback/track';
import { text } from '../../text';
import { type Content, copyBox } from '../../ui/controls';
import type { Scene } from '../../worlds/lift/picture/scene';
import type { Exercise } from './exercise';

/** An exercise being done. */
export interface Session {
  readonly exercise: Exercise;
  readonly isOver: boolean;
  /** The search to draw, and the step to draw it at. */
  search(): [TrackSpec, number];
  scene(track: Track): Scene;
  panel(track: Track): TemplateResult;
  free(): void;
}

export const exerciseName = ({ kind, level }: Exercise): string => {
  const t = text().practise;
  return `${t.kinds[kind].name} · ${t.level(level)}`;
};

export function recordScore({ kind, level }: Exercise, percent: number): void {
  save(({ exercises }) => {
    const { finished = 0, best = 0 } = exercises[kind + level] ?? {};
    exercises[kind + level] = { finished: finished + 1, best: Math.max(best, percent) };
  });
}

/** The end of an exercise: the score and the slips, as a line to hand in. */
export function scoreCard(
  exercise: Exercise,
  percent: number,
  details: string[],
  body: Content = nothing,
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
