// The twelve driving levels. Each has a twist, which its words in the text tables name.

import type { Puzzle } from '../../../core';

export const DRIVING_LEVELS: Puzzle[] = [
  { jumps: [3, 3, 1, 2, 2, 1], from: 1, to: 6 },
  { jumps: [4, 1, 1, 2, 1, 2], from: 3, to: 5 },
  { jumps: [1, 3, 2, 4, 2, 4, 1], from: 3, to: 6 },
  { jumps: [3, 0, 4, 2, 4, 1, 4], from: 4, to: 1 },
  { jumps: [4, 1, 1, 3, 2, 2, 3, 1], from: 4, to: 2 },
  { jumps: [1, 3, 1, 1, 3, 2, 5, 2], from: 2, to: 3 },
  { jumps: [3, 5, 2, 2, 2, 5, 2, 4, 5], from: 8, to: 1 },
  { jumps: [5, 3, 5, 3, 1, 5, 2, 1, 5], from: 9, to: 8 },
  { jumps: [1, 1, 7, 2, 4, 7, 2, 2, 4, 4], from: 7, to: 6 },
  { jumps: [3, 1, 1, 2, 2, 4, 6, 4, 6, 1, 6], from: 3, to: 7 },
  { jumps: [3, 4, 3, 3, 1, 5, 1, 2, 3, 2, 1, 2], from: 11, to: 7 },
  { jumps: [6, 7, 5, 1, 3, 1, 2, 6, 3, 6, 2, 6, 3, 3, 3, 1, 1, 1, 2, 7], from: 17, to: 4 },
];
