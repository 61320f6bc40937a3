// The facts about a step, taken from the core's frame.

import type { Frame, Outcome, Step } from '../core';
import type { Track } from '../playback/track';
import { text } from '../text';
import type { Amount, Facts } from '../text/facts';
import { signed } from '../text/numbers';

const amountOf = (track: Track, value: number): Amount => ({
  value,
  words: text().amount(track.measure, value),
});

function priced(track: Track, { estimate }: Frame, cost: number): { cost: Amount; sum: string } {
  const sum =
    estimate === undefined
      ? signed(cost)
      : `${signed(cost)} + ${signed(estimate)} = ${signed(cost + estimate)}`;
  return { cost: amountOf(track, cost), sum };
}

function tryFacts(
  track: Track,
  frame: Frame,
  step: Extract<Step, { kind: 'try' }>,
  outcome: Outcome,
): Facts {
  const t = text().steps;
  const { shape, jump } = frame;
  const { floor, button } = step;
  const isBackward = step.side === 'backward';
  const tried = { shape, floor, isBackward, button, move: t.move(button, jump, floor) };
  if (!('floor' in outcome)) return { ...tried, kind: outcome.kind };
  const other = outcome.floor;
  // Only a faulty program takes a move that no button makes.
  const isPress = Math.abs(other - floor) === jump;
  const move = isPress
    ? t.move(button, jump, isBackward ? other : floor)
    : t.reversedMove(floor, other);
  const reached = { ...tried, ...priced(track, frame, outcome.cost), move, other };
  if (outcome.kind === 'new') return { ...reached, kind: 'new' };
  const compared = { ...reached, known: amountOf(track, frame.known ?? outcome.cost) };
  if (outcome.kind === 'improved')
    return { ...compared, kind: 'improved', hasRejoined: frame.rejoined };
  return { ...compared, kind: outcome.kind };
}

/** There are none before the first step, and the last has its own. */
export function factsOf(track: Track, frame: Frame): Facts | undefined {
  const { step, shape, known } = frame;
  if (!step || step.kind === 'finish') return undefined;
  if (step.kind === 'scan') return { kind: 'scan', floors: track.height };
  if (step.kind === 'try') return tryFacts(track, frame, step, step.outcome);
  const on = { shape, floor: step.floor, isBackward: 'side' in step && step.side === 'backward' };
  switch (step.kind) {
    case 'start':
    case 'meet':
      return { ...on, ...priced(track, frame, step.cost), kind: step.kind };
    case 'take': {
      const isGoal = step.floor === track.spec.puzzle.to;
      const waiting = frame.frontiers[0]?.total ?? 0;
      return {
        ...on,
        ...priced(track, frame, step.cost),
        kind: 'take',
        isGoal,
        isAgain: frame.takes > 1,
        waiting,
      };
    }
    case 'drop':
      return {
        ...on,
        ...priced(track, frame, step.cost),
        kind: 'drop',
        known: amountOf(track, known ?? step.cost),
      };
    case 'fill-row':
      return { ...on, kind: 'fill-row', diagonal: step.diagonal, isStill: frame.jump === 0 };
    case 'read-row':
      return { ...on, kind: 'read-row', floors: track.height, middle: step.middle };
    case 'shorten': {
      const before = known === undefined ? undefined : amountOf(track, known);
      return {
        ...on,
        ...priced(track, frame, step.cost),
        kind: 'shorten',
        other: step.to,
        middle: step.middle,
        known: before,
      };
    }
    default:
      return { ...on, kind: step.kind };
  }
}
