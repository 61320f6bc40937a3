// Be the algorithm: the next step is hidden, the learner supplies it, and the core marks it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Message } from '../../app/messages';
import { redraw } from '../../app/state';
import {
  type Algorithm,
  type Cost,
  type Puzzle,
  type Question,
  Quiz,
  quizPuzzle,
  type Slip,
} from '../../core';
import { frontier } from '../../panels/frontier';
import { sentence } from '../../panels/narration';
import { routeLine } from '../../panels/result';
import type { Action } from '../../playback/focus';
import type { Track, TrackSpec } from '../../playback/track';
import { text } from '../../text';
import { button, entryForm, focusNext, range, rich } from '../../ui/controls';
import type { Scene } from '../../worlds/lift/picture/scene';
import type { Exercise } from './exercise';
import { recordScore, type Session, scoreCard } from './session';

type Answer = Parameters<Quiz['answer']>[0];

/** From this level up, the learner keeps the frontier in their head. */
const UNAIDED_LEVEL = 3;

/** The floor in hand, and its move once the learner has said where that leads. */
function spotlightOn(question: Question): Action | undefined {
  if (question.kind === 'take') return undefined;
  if (question.kind === 'lead') return { floor: question.floor };
  const { floor, next } = question;
  return { floor, other: next, button: next > floor ? 'up' : 'down', gains: true };
}

export class BeTheAlgorithm implements Session {
  private readonly puzzle: Puzzle;
  private readonly cost: Cost;
  private readonly quiz: Quiz;
  private asked = 0;
  private rightAtOnce = 0;
  private takes = 0;
  private readonly slips = new Map<Slip, number>();
  /** What is wrong with the last answer to the open question. */
  private objection: Message | undefined;
  private hasSlipped = false;
  /** The last right answer was only part of a step, so the step's sentence is not about it. */
  private isMidStep = false;

  constructor(
    readonly exercise: Exercise,
    private readonly algorithm: Algorithm,
  ) {
    ({ puzzle: this.puzzle, cost: this.cost } = quizPuzzle(
      algorithm,
      exercise.level,
      exercise.seed,
    ));
    this.quiz = new Quiz(this.puzzle, algorithm, this.cost);
  }

  get isOver(): boolean {
    return !this.quiz.question();
  }

  private get percent(): number {
    return Math.round((100 * this.rightAtOnce) / this.asked);
  }

  search(): [TrackSpec, number] {
    const variant = { key: `takes ${this.takes}`, open: () => this.quiz.timeline() };
    return [
      { puzzle: this.puzzle, algorithm: this.algorithm, cost: this.cost, variant },
      this.quiz.position,
    ];
  }

  scene(track: Track): Scene {
    const question = this.quiz.question();
    const wantsFloor = question?.kind === 'take' || question?.kind === 'lead';
    const spotlight = question && spotlightOn(question);
    return { track, spotlight, onFloor: wantsFloor ? (floor) => this.answer(floor) : undefined };
  }

  free(): void {
    this.quiz.free();
  }

  private answer(said: Answer): void {
    const [question, position] = [this.quiz.question(), this.quiz.position];
    const slip = this.quiz.answer(said);
    if (slip) {
      this.slips.set(slip, (this.slips.get(slip) ?? 0) + 1);
      [this.objection, this.hasSlipped] = [(t) => t.slips[slip].reason, true];
      redraw();
      return;
    }
    this.asked++;
    this.rightAtOnce += Number(!this.hasSlipped);
    this.takes += Number(question?.kind === 'take');
    [this.objection, this.hasSlipped, this.isMidStep] = [
      undefined,
      false,
      position === this.quiz.position,
    ];
    if (this.isOver) recordScore(this.exercise, this.percent);
    focusNext(this.isOver ? '.score h2' : '.answers input, .answers button');
  }

  private answerTotal(typed: string, input: HTMLInputElement): void {
    input.select();
    if (/^[+-]?\d{1,9}$/.test(typed)) this.answer(Number(typed));
    else this.objection = (t) => t.practise.wholeNumber;
    redraw();
  }

  private choices(question: Question, track: Track): TemplateResult {
    const t = text().practise;
    if (question.kind === 'total')
      return entryForm(
        text().measures[this.cost],
        t.check,
        (typed, input) => this.answerTotal(typed, input),
        // A numeric keypad has no minus sign.
        this.cost === 'energy' ? 'text' : 'numeric',
      );
    if (question.kind === 'effect') {
      const effects =
        this.algorithm === 'bfs'
          ? (['new', 'unchanged'] as const)
          : (['new', 'improved', 'unchanged'] as const);
      return html`<div class="row">${effects.map((effect) => button(t.effects[effect], () => this.answer(effect), 'large'))}</div>`;
    }
    const onKey = ({ key }: KeyboardEvent): void => {
      if (/^[1-9]$/.test(key) && Number(key) <= track.height) this.answer(Number(key));
    };
    return html`<div class="row floors" @keydown=${onKey}>${range(1, track.height).map(
      (floor) =>
        html`<button type="button" class="large square" data-floor=${floor} @click=${() => this.answer(floor)}>${floor}</button>`,
    )}${button(question.kind === 'take' ? t.noneLeft : t.outside, () => this.answer('none'), 'large')}</div>`;
  }

  private wording(question: Question, track: Track): string {
    const t = text().practise.questions;
    if (question.kind === 'take') return t.take;
    if (question.kind === 'lead') return t.lead(question.button, question.floor, question.jump);
    return question.kind === 'effect'
      ? t.effect(question.next)
      : t.total(question.next, question.floor, track.measure);
  }

  panel(track: Track): TemplateResult {
    const t = text();
    const question = this.quiz.question();
    if (!question) {
      const slips = [...this.slips]
        .sort((a, b) => b[1] - a[1])
        .map(([slip, times]) => `${t.slips[slip].name} ×${times}`);
      const details = [
        t.practise.firstTry(this.rightAtOnce, this.asked),
        slips.join(', ') || t.practise.noSlips,
      ];
      return scoreCard(
        this.exercise,
        this.percent,
        details,
        html`<p><b>${routeLine(track.frame.ending?.route, this.cost)}</b></p>
        <ul>${[details[0], ...slips.slice(0, 3)].map((detail) => html`<li>${detail}</li>`)}</ul>`,
      );
    }
    const praise = this.isMidStep
      ? t.practise.right
      : `${t.practise.right}${t.space}${sentence(track)}`;
    const rules = t.practise.rules(this.algorithm, this.puzzle.from, this.puzzle.to);
    const feedback = this.objection?.(t) ?? (this.asked ? praise : rules);
    return html`<section class="card stack question" aria-label=${t.practise.question}>
        <p role="status" class="feedback ${this.objection ? 'bad' : this.asked ? 'good' : ''}">${this.objection ? html`<b>${t.practise.notQuite}</b> ` : nothing}${rich(feedback)}</p>
        ${keyed(
          this.asked,
          html`<div class="stack answers" role="group" aria-labelledby="asked">
          <h2 id="asked" class="big">${this.wording(question, track)}</h2>${this.choices(question, track)}</div>`,
        )}</section>
      ${this.exercise.level < UNAIDED_LEVEL || this.algorithm === 'bellman-ford' ? frontier(track, { hidesOrder: true }) : html`<p class="quiet">${t.practise.unaided}</p>`}
      ${this.asked || this.objection ? html`<p class="quiet">${rich(rules)}</p>` : nothing}`;
  }
}
