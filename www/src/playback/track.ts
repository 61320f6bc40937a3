// One search on the screen. Its work is done in short slices, so that the page never freezes.

import { inSlices } from '../app/jobs';
import {
  type Algorithm,
  type Arc,
  bestFor,
  type Cost,
  type Flaw,
  type Frame,
  isRightFor,
  MAX_STEPS,
  type Mistake,
  mistakeTimeline,
  type Puzzle,
  type Row,
  Timeline,
} from '../core';

export interface TrackSpec {
  puzzle: Puzzle;
  algorithm: Algorithm;
  cost: Cost;
  /** The floors that win ties, in this order. */
  favourites?: number[];
  /** In place of the algorithm itself: a faulty version, or that version mended. */
  mistake?: { name: Mistake; isMended: boolean };
}

/** Even Floyd, whose steps are whole rows, takes this many in a few milliseconds. */
const SLICE_STEPS = 4000;
/** A faulty search that needs more steps than this counts as never ending. */
const MAX_FAULTY_STEPS = 1_000_000;

export const isSameSearch = (a: TrackSpec, b: TrackSpec): boolean =>
  a.puzzle === b.puzzle &&
  a.algorithm === b.algorithm &&
  a.cost === b.cost &&
  String(a.favourites) === String(b.favourites) &&
  a.mistake?.name === b.mistake?.name &&
  a.mistake?.isMended === b.mistake?.isMended;

function openTimeline({ puzzle, algorithm, cost, favourites = [], mistake }: TrackSpec): Timeline {
  if (mistake) return mistakeTimeline(puzzle, mistake.name, mistake.isMended);
  return new Timeline(puzzle, algorithm, cost, Uint32Array.from(favourites));
}

export class Track {
  /** The frame at the last step, once the search has been recorded. */
  last: Frame | undefined;
  /** Why the route is not the cheapest, if it isn't. */
  flaw: Flaw | undefined;
  wasCancelled = false;
  isFreed = false;
  /** A right search, run only to judge this one. */
  private judge: Timeline | undefined;
  private opened: Timeline | undefined;
  private cached: Frame | undefined;

  constructor(readonly spec: TrackSpec) {}

  get timeline(): Timeline {
    this.opened ??= openTimeline(this.spec);
    return this.opened;
  }

  get height(): number {
    return this.spec.puzzle.jumps.length;
  }

  get length(): number {
    return this.last?.position ?? this.timeline.position;
  }

  get frame(): Frame {
    if (this.cached?.position !== this.timeline.position) this.cached = this.timeline.frame();
    return this.cached;
  }

  /** What the costs on the board count. A breadth-first search knows only presses. */
  get measure(): Cost {
    const { shape } = this.frame;
    return shape === 'layers' || shape === 'both-ends' ? 'presses' : this.spec.cost;
  }

  /** The search was stopped before its end, and this is its last recorded step. */
  get isCutShort(): boolean {
    return this.last?.position === this.frame.position && !this.last.ending;
  }

  rows(low = 1, high = this.height): Row[] {
    return this.timeline.rows(Math.max(1, low), high);
  }

  row(floor: number): Row | undefined {
    return this.rows(floor, floor)[0];
  }

  arcs(low: number, high: number): Arc[] {
    return this.timeline.arcs(low, high);
  }

  /** The frame at a nearby position, without moving there. */
  frameAt(position: number): Frame {
    const here = this.timeline.position;
    this.timeline.seek(position, MAX_STEPS);
    const frame = this.timeline.frame();
    this.timeline.seek(here, MAX_STEPS);
    return frame;
  }

  /** Does a little of what it takes to stand at `position`, and says whether there was any. */
  work(position: number): boolean {
    if (!this.last) this.record();
    else if (this.judge) this.consult(this.judge);
    else if (this.timeline.position === Math.min(position, this.length)) return false;
    else this.timeline.seek(Math.min(position, this.length), SLICE_STEPS);
    return true;
  }

  private record(): void {
    const { puzzle, algorithm, cost, mistake } = this.spec;
    const limit = mistake ? MAX_FAULTY_STEPS : MAX_STEPS;
    if (this.timeline.seek(limit, SLICE_STEPS) < limit && !this.timeline.finished) return;
    this.last = this.frame;
    if (this.last.ending?.route && !isRightFor(algorithm, cost)) {
      this.judge = openTimeline({ puzzle, algorithm: bestFor(cost), cost });
    }
  }

  private consult(judge: Timeline): void {
    if (judge.seek(MAX_STEPS, SLICE_STEPS) < MAX_STEPS && !judge.finished) return;
    this.flaw = this.timeline.flaw(judge);
    this.dismissJudge();
  }

  private dismissJudge(): void {
    this.judge?.free();
    this.judge = undefined;
  }

  /** Keeps the steps recorded so far, and records no more. */
  cancel(): void {
    this.wasCancelled ||= !this.last || this.judge !== undefined;
    this.last ??= this.frame;
    this.dismissJudge();
  }

  free(): void {
    this.dismissJudge();
    this.opened?.free();
    this.isFreed = true;
  }
}

/** Runs a search off screen, and gives its last frame. */
export async function runAside(spec: TrackSpec, signal: AbortSignal): Promise<Frame> {
  const timeline = openTimeline(spec);
  try {
    await inSlices(
      signal,
      () => timeline.seek(MAX_STEPS, SLICE_STEPS) < MAX_STEPS && !timeline.finished,
    );
    return timeline.frame();
  } finally {
    timeline.free();
  }
}
