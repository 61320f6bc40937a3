// What a sentence about a step may say. Each kind of step has its own facts, and no others.

import type { Button, Shape } from '../core';

/** A cost, as a number and in words such as "3 presses". */
export interface Amount {
  value: number;
  words: string;
}

interface OnFloor {
  shape: Shape;
  floor: number;
  isBackward: boolean;
}

interface Priced extends OnFloor {
  cost: Amount;
  /** For A*: the cost, the estimate and their sum, such as "2 + 3 = 5". */
  sum: string;
}

interface Tried extends OnFloor {
  button: Button;
  /** The press in words, such as "UP 3 from floor 1". */
  move: string;
}

interface Reached extends Tried, Priced {
  other: number;
}

interface Compared extends Reached {
  known: Amount;
}

export interface StepFacts {
  start: Priced;
  take: Priced & { isGoal: boolean; isAgain: boolean; waiting: number };
  outside: Tried;
  stays: Tried;
  new: Reached;
  improved: Compared & { hasRejoined: boolean };
  'no-better': Compared;
  'too-late': Compared;
  drop: Priced & { known: Amount };
  backtrack: OnFloor;
  meet: Priced;
  'fill-row': OnFloor & { diagonal: number; isStill: boolean };
  scan: { floors: number };
  'read-row': OnFloor & { floors: number; middle?: number };
  middle: OnFloor;
  shorten: Priced & { other: number; middle: number; known?: Amount };
}

export type Facts = {
  [Kind in keyof StepFacts]: StepFacts[Kind] & { kind: Kind };
}[keyof StepFacts];

export type Sentences = { [Kind in keyof StepFacts]: (facts: StepFacts[Kind]) => string };

export const say = (sentences: Sentences, facts: Facts): string =>
  (sentences[facts.kind] as (facts: Facts) => string)(facts);

export interface EndFacts {
  from: number;
  to: number;
  taken: number;
  reached: number;
  /** Floors that were reached, and never taken. */
  unopened: number;
}

export interface RouteFacts extends EndFacts {
  total: string;
  presses: string;
}
