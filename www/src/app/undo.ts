// Taking back changes of puzzle. Only what such a change replaced comes back, so an algorithm that
// was chosen since then stays.

import { type Action, changeSetup, type Rule } from './actions';
import type { Setup } from './state';

const MAX_UNDOS = 50;
/** Keeps the past of tall buildings to a few megabytes. */
const MAX_UNDO_FLOORS = 3_000_000;

export const undo: Action = (state) => {
  const replaced = state.undo.at(-1);
  return replaced ? { ...changeSetup(replaced)(state), undo: state.undo.slice(0, -1) } : state;
};

export const rememberForUndo: Rule = (state, before) => {
  if (state.setup.lift === before.setup.lift || state.undo !== before.undo) return state;
  const changed = Object.entries(before.setup).filter(
    ([name, value]) => value !== state.setup[name as keyof Setup],
  );
  const undo: Partial<Setup>[] = [...state.undo, Object.fromEntries(changed)].slice(-MAX_UNDOS);
  const floorsKept = () => undo.reduce((sum, { lift }) => sum + (lift?.jumps.length ?? 0), 0);
  while (floorsKept() > MAX_UNDO_FLOORS) undo.shift();
  return { ...state, undo };
};
