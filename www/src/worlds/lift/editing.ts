// Changing the building, and taking changes back.

import { clearMessages, tell } from '../../app/messages';
import { type State, state, update } from '../../app/state';
import { counterexample, MAX_FLOORS, type Puzzle, seeded, showcase, tellingCost } from '../../core';
import { pause } from '../../playback/clock';
import { nextTask } from '../../playback/track';

type Snapshot = Pick<State, 'puzzle' | 'seed' | 'algorithm' | 'cost' | 'ownBuilding'>;

const MAX_UNDOS = 100;
/** Keeps the history of tall buildings to a few megabytes. */
const MAX_UNDO_FLOORS = 3 * MAX_FLOORS;
const RANDOM_FLOORS = 9;

const history: Snapshot[] = [];

export const randomSeed = (below = 1_000_000): number => Math.floor(Math.random() * below);

/** Shows another search from its first step. */
export function restart(change: Partial<State>): void {
  pause();
  clearMessages();
  update({ step: 0, ...change });
}

export function setBuilding(puzzle: Puzzle, change: Partial<State> = {}): void {
  const { seed, algorithm, cost, ownBuilding } = state;
  history.push({ puzzle: state.puzzle, seed, algorithm, cost, ownBuilding });
  const floorsKept = () => history.reduce((sum, old) => sum + old.puzzle.jumps.length, 0);
  while (history.length > MAX_UNDOS || floorsKept() > MAX_UNDO_FLOORS) history.shift();
  restart({ puzzle, seed: undefined, ownBuilding: true, ...change });
}

export const canUndo = (): boolean => history.length > 0;

export function undo(): void {
  const previous = history.pop();
  if (previous) restart(previous);
}

export function setTrip(trip: Partial<Pick<Puzzle, 'from' | 'to'>>): void {
  setBuilding({ ...state.puzzle, ...trip }, { seed: state.seed });
}

export function setJump(floor: number, jump: number): void {
  const jumps = Uint32Array.from(state.puzzle.jumps);
  jumps[floor - 1] = jump;
  setBuilding({ ...state.puzzle, jumps });
}

export function addFloorAbove(floor: number): void {
  const { jumps: old, from, to } = state.puzzle;
  const jumps = new Uint32Array(old.length + 1);
  jumps.set(old);
  jumps.copyWithin(floor + 1, floor)[floor] = 1;
  const lifted = (other: number) => (other > floor ? other + 1 : other);
  setBuilding({ jumps, from: lifted(from), to: lifted(to) });
}

export function removeFloor(floor: number): void {
  const { jumps: old, from, to } = state.puzzle;
  const jumps = Uint32Array.from(old)
    .copyWithin(floor - 1, floor)
    .slice(0, -1);
  const lowered = (other: number) => Math.min(other > floor ? other - 1 : other, jumps.length);
  setBuilding({ jumps, from: lowered(from), to: lowered(to) });
}

/** A new building that shows the chosen algorithm's point, where its height allows. */
export function randomBuilding(floors: number = usualHeight()): void {
  const { algorithm, cost: asked } = state;
  const cost = state.mode === 'watch' ? tellingCost(algorithm, asked) : asked;
  const first = randomSeed();
  const seed = showcase(floors, algorithm, cost, first) ?? first;
  setBuilding(seeded(floors, seed), { seed, cost });
  if (cost !== asked) tell((t) => t.ui.costSwitched);
}

const usualHeight = (): number =>
  state.mode === 'mistakes' ? RANDOM_FLOORS : Math.max(state.puzzle.jumps.length, RANDOM_FLOORS);

/** Has the core search for a small building on which the algorithm's route is not the cheapest. */
export async function breakIt(algorithm: State['algorithm']): Promise<void> {
  const { cost, puzzle: before } = state;
  while (state.cost === cost && state.puzzle === before) {
    const puzzle = counterexample(algorithm, cost, randomSeed());
    if (puzzle) return setBuilding(puzzle, { step: Number.POSITIVE_INFINITY });
    await nextTask();
  }
}
