// Actions that change the user's puzzle, in any world.

import { type Action, changeScreen, changeSetup, inTurn, newVisit, set } from '../app/actions';
import type { Setup, State, WorldName } from '../app/state';
import type { Editing } from './world';

const EDITING_SCREENS = ['watch', 'compare'] as const;

/** A whole new puzzle. A screen that can't show it gives way to Watch. */
export const openSetup =
  (change: Partial<Setup>): Action =>
  (state) => {
    const { screen } = state;
    const stays = screen.name === 'mistake' && (change.world ?? 'lift') === 'lift';
    const next = stays
      ? screen
      : ({ name: screen.name === 'compare' ? 'compare' : 'watch' } as const);
    return inTurn(newVisit, changeSetup(change), set({ screen: next }))(state);
  };

export const changePuzzle =
  <Name extends WorldName>(world: Name, change: Partial<Setup[Name]>): Action =>
  (state) =>
    changeSetup({ [world]: { ...state.setup[world], ...change } })(state);

export const editingIn = ({ screen }: State): Editing =>
  ('editing' in screen && screen.editing) || {};

export const pickUp = (editing: Editing): Action =>
  changeScreen(EDITING_SCREENS, () => ({ editing }));
