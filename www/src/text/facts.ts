import type { Button } from '../core';

/** What a sentence about a step may say. Those that don't apply to the step are 0 or empty. */
export interface Facts {
  from: number;
  to: number;
  floors: number;
  /** The floor that the step works on, the other one that it looks at, and Floyd's middle one. */
  floor: number;
  other: number;
  middle: number;
  button: Button;
  jump: number;
  /** The press in words, such as "UP 3 from floor 1". */
  move: string;
  isBackward: boolean;
  isGoal: boolean;
  /** The step's cost, as a number and in words. */
  value: number;
  cost: string;
  /** The cost that was known before the step, in words. */
  known: string | undefined;
  estimate: number;
  /** The floor has been taken before. */
  again: boolean;
  rejoined: boolean;
  /** The route's cost and its presses, in words. */
  total: string;
  presses: string;
  taken: number;
  reached: number;
}

export type Sentence = (facts: Facts) => string;
