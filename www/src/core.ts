// The Rust core, and the facts about it that never change. Import it once the core has started.

import { type Algorithm, type Cost, catalogue, listMistakes } from '../generated/core';

export * from '../generated/core';

const facts = catalogue();

export const ALGORITHMS = facts.algorithms.map(({ name }) => name);
export const COSTS = facts.costs;
export const MISTAKES = listMistakes();
export const MAX_JUMP = facts.maxJump;
export const MAX_STEPS = facts.maxSteps;

const factsOf = (algorithm: Algorithm) => facts.algorithms.find(({ name }) => name === algorithm);

export const isRightFor = (algorithm: Algorithm, cost: Cost): boolean =>
  factsOf(algorithm)?.rightFor.includes(cost) ?? false;

export const maxFloorsOf = (algorithm: Algorithm): number => factsOf(algorithm)?.maxFloors ?? 0;
