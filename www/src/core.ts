// The Rust core, and the facts about it that never change.

import { type Algorithm, type Cost, catalogue, initSync, listMistakes } from '../generated/core';

export * from '../generated/core';

declare global {
  interface Window {
    /** Left here by main.ts, before the app's script runs. */
    compiledCore: WebAssembly.Module;
  }
}

if (typeof window !== 'undefined') initSync({ module: window.compiledCore });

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
