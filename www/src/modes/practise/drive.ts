// Drive the lift: reach the goal with the two buttons, or declare that it can't be done.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Message } from '../../app/messages';
import { redraw } from '../../app/state';
import { type Button, drivePuzzle, type Puzzle, reviewRide } from '../../core';
import { narration } from '../../panels/narration';
import { routeLine } from '../../panels/result';
import type { Track, TrackSpec } from '../../playback/track';
import { text } from '../../text';
import { button, focusNext, icon, rich } from '../../ui/controls';
import type { Scene } from '../../worlds/lift/picture/scene';
import type { Exercise } from './exercise';
import { recordScore, type Session, scoreCard } from './session';

const FINISHER_SCORE = 10;
const HINT_PENALTY = 10;
const FALSE_CLAIM_PENALTY = 25;

export class Drive implements Session {
  isOver = false;
  private readonly puzzle: Puzzle;
  private ride: number[];
  private remark: Message | undefined;
  private hints = 0;
  private falseClaims = 0;
  /** Presses made on earlier attempts, and the first of those attempts that went astray. */
  private abandonedPresses = 0;
  private astray: number[] | undefined;
  private percent = 0;

  constructor(readonly exercise: Exercise) {
    this.puzzle = drivePuzzle(exercise.level, exercise.seed);
    this.ride = [this.puzzle.from];
  }

  search(): [TrackSpec, number] {
    return [
      { puzzle: this.puzzle, algorithm: 'bfs', cost: 'presses' },
      this.isOver ? Number.POSITIVE_INFINITY : 0,
    ];
  }

  scene(track: Track): Scene {
    return { track, ride: this.ride };
  }

  free(): void {}

  private get floor(): number {
    return this.ride.at(-1) ?? this.puzzle.from;
  }

  private get presses(): number {
    return this.abandonedPresses + this.ride.length - 1;
  }

  private review(ride = this.ride) {
    return reviewRide(this.puzzle, Uint32Array.from(ride));
  }

  private say(remark: Message | undefined): void {
    this.remark = remark;
    redraw();
  }

  private finish(): void {
    const least = this.review([this.puzzle.from]).left;
    const share = least ? least / this.presses : 1;
    const penalty = this.hints * HINT_PENALTY + this.falseClaims * FALSE_CLAIM_PENALTY;
    this.percent = Math.max(FINISHER_SCORE, Math.round(100 * share) - penalty);
    this.isOver = true;
    recordScore(this.exercise, this.percent);
    focusNext('.score h2');
  }

  private press(track: Track, pressed: Button): void {
    const row = track.row(this.floor);
    const move = row?.moves.find((move) => move.button === pressed);
    if (move) this.ride = [...this.ride, move.to];
    this.say(
      move
        ? undefined
        : (t) => t.practise.blocked(t.steps.move(pressed, row?.jump ?? 0, this.floor)),
    );
    if (this.floor === this.puzzle.to) this.finish();
  }

  private claimNoRoute(): void {
    if (this.review([this.puzzle.from]).left === undefined) {
      this.finish();
      return;
    }
    this.falseClaims++;
    const isStranded = this.review().left === undefined;
    this.say((t) => (isStranded ? t.practise.stranded : t.practise.thereIsARoute));
  }

  private hint(): void {
    const { left, hint } = this.review();
    this.hints++;
    this.say((t) =>
      hint && left ? t.practise.hintPress(hint, t.amount('presses', left)) : t.practise.hintNoWay,
    );
  }

  private startAgain(): void {
    if (this.review().wasted) this.astray ??= this.ride;
    this.abandonedPresses = this.presses;
    this.ride = [this.puzzle.from];
    this.say(undefined);
  }

  private summary(track: Track): TemplateResult {
    const t = text();
    const route = track.frame.ending?.route;
    const judged = this.astray ?? this.ride;
    const wasted = route && this.review(judged).wasted;
    const yours = t.ui.routeLine(t.amount('presses', this.ride.length - 1), this.ride.join(' → '));
    const before = wasted ? judged.slice(0, wasted) : [];
    const lesson = wasted
      ? t.practise.firstWasted(
          wasted,
          before.at(-1) ?? 0,
          judged[wasted] ?? 0,
          this.review(before).hint ?? 'up',
        )
      : route
        ? t.practise.perfectRide
        : t.practise.rightlyNoRoute(track.frame.ending?.reached ?? 0);
    const details = t.practise.rideDetails(
      this.presses,
      route?.presses,
      this.hints,
      this.falseClaims,
    );
    return scoreCard(
      this.exercise,
      this.percent,
      details,
      html`<dl class="routes">
      <dt>${t.practise.yourRoute}</dt><dd class=${wasted ? 'yours' : ''}>${route ? yours : t.practise.noRoute}</dd>
      <dt>${t.practise.shortestRoute}</dt><dd>${routeLine(route, 'presses')}</dd></dl><p>${rich(lesson)}</p>`,
    );
  }

  panel(track: Track): TemplateResult {
    if (this.isOver) return this.summary(track);
    const t = text();
    const jump = track.row(this.floor)?.jump ?? 0;
    const liftButton = (pressed: Button) =>
      html`<button type="button" class="primary large" @click=${() => this.press(track, pressed)}>${icon(pressed)}${t.practise.buttons[pressed]} ${jump}</button>`;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      this.press(track, event.key === 'ArrowUp' ? 'up' : 'down');
    };
    const words =
      this.remark?.(t) ??
      t.practise.driving(this.floor, jump, this.puzzle.to, this.ride.length - 1);
    return html`<div class="card">${narration(words)}</div>
      <div class="stack answers" @keydown=${onKey}><div class="pairs">${liftButton('up')}${liftButton('down')}</div>
        <div class="row">${button(t.practise.noRoute, () => this.claimNoRoute())}${button(t.practise.hint, () => this.hint())}
          ${button(t.practise.startAgain, () => this.startAgain())}</div></div>
      ${this.ride.length > 1 ? html`<p class="quiet">${t.ui.labelled(t.practise.yourRoute, this.ride.join(' → '))}</p>` : nothing}`;
  }
}
