// Small sums that views need.

export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const randomSeed = (below = 1_000_000): number => Math.floor(Math.random() * below);
