// An exercise's code, such as B2-417: a letter for the kind, the level, and the seed.

import type { Algorithm } from '../../core';

/** What each letter asks the learner to be. Without an algorithm, the driver. */
export const KINDS = {
  D: undefined,
  B: 'bfs',
  M: 'dijkstra-matrix',
  H: 'dijkstra',
  A: 'a-star',
  F: 'bellman-ford',
} as const satisfies Record<string, Algorithm | undefined>;

export type Kind = keyof typeof KINDS;

export const LEVELS = [1, 2, 3];

export interface Exercise {
  code: string;
  kind: Kind;
  level: number;
  seed: number;
}

export const exerciseOf = (kind: Kind, level: number, seed: number): Exercise => ({
  code: `${kind}${level}-${seed}`,
  kind,
  level,
  seed,
});

export function parseExercise(code: string): Exercise | undefined {
  const [, kind = '', level, seed] =
    /^([A-Z])\s*([1-3])[\s-]*(\d{1,9})$/.exec(code.toUpperCase()) ?? [];
  return kind in KINDS ? exerciseOf(kind as Kind, Number(level), Number(seed)) : undefined;
}
