// The numbers that a lesson may state. Its words hold names in braces, and the core fills them in.

import { type Frame, takenCounts } from '../../core';
import { routeFloors } from '../../panels/result';
import { focusOf } from '../../playback/focus';
import type { Track } from '../../playback/track';
import { signed } from '../../text/numbers';

export type LessonFacts = Record<string, number | string | undefined>;

function endFacts({ last }: Track, suffix: string): LessonFacts {
  const route = last?.ending?.route;
  return {
    [`total${suffix}`]: route?.cost,
    [`route${suffix}`]: route && routeFloors(route),
    [`taken${suffix}`]: last?.counters.taken,
    [`cells${suffix}`]: last?.counters.cells,
    [`reached${suffix}`]: last?.ending?.reached,
  };
}

/** What the coming step offers: a try's total, or after the goal is taken, the floor before it. */
function offered(track: Track, { step, ending }: Frame): number | undefined {
  if (ending?.route) return track.timeline.routeFloor(ending.route.presses - 1);
  return step?.kind === 'try' && 'cost' in step.outcome ? step.outcome.cost : undefined;
}

/** The facts at a screen's own step, wherever the learner has moved since. */
export function lessonFacts(track: Track, second: Track | undefined, step: number): LessonFacts {
  const { from, to } = track.spec.puzzle;
  const coming = track.frameAt(step + 1);
  const { floor, other } = focusOf(coming);
  const start = track.row(from);
  const waiting = track.frameAt(step).frontiers[0]?.groups.flatMap(({ entries }) => entries);
  return {
    from,
    to,
    floors: track.height,
    jump: start?.jump,
    up: start?.moves.find(({ button }) => button === 'up')?.to,
    down: start?.moves.find(({ button }) => button === 'down')?.to,
    floor,
    next: other ?? floor,
    known: coming.known,
    offered: offered(track, coming),
    queue: waiting?.map((entry) => entry.floor).join(', '),
    least: track.flaw?.cheaper.cost,
    possible: track.flaw?.possible,
    kept: track.flaw?.kept,
    nearest: waiting?.[0]?.cost,
    ...endFacts(track, ''),
    ...(second && endFacts(second, '2')),
    takenByTies:
      second &&
      takenCounts(second.spec.puzzle, second.spec.algorithm, second.spec.cost).join(' / '),
  };
}

export const fillIn = (words: string, facts: LessonFacts): string =>
  words.replace(/\{(\w+)\}/g, (blank, name: string) => {
    const fact = facts[name];
    return typeof fact === 'number' ? signed(fact) : (fact ?? blank);
  });
