// Before a search begins, the user may ride the lift themselves.

import { type Action, changeScreen, type Rule } from '../../app/actions';
import type { State } from '../../app/state';

/** Each press asks the core for a whole search. */
const MOST_FLOORS = 1000;

/** The floors ridden through so far, if there is a lift to ride. */
export function rideIn({ screen, setup, step }: State): number[] | undefined {
  const { world, lift, cost } = setup;
  const isPuzzle = world === 'lift' && cost === 'presses' && !lift.isAll && lift.from !== lift.to;
  if (screen.name !== 'watch' || step > 0 || !isPuzzle || lift.jumps.length > MOST_FLOORS)
    return undefined;
  return screen.ride ?? [lift.from];
}

export const setRide = (ride: number[] | undefined): Action =>
  changeScreen('watch', () => ({ ride }));

export const endRide: Rule = (state, before) => {
  const { screen } = state;
  const isOver = state.step > 0 || state.setup.lift !== before.setup.lift || !rideIn(state);
  return screen.name === 'watch' && screen.ride && isOver ? setRide(undefined)(state) : state;
};

/** A visit with no link begins with the bare puzzle. Its first step brings out the tree and the code. */
export const welcomeNewcomer: Rule = (state) => {
  const { welcome, screen, step, dialog, panels } = state;
  if (!welcome || screen.name !== 'watch') return state;
  if (step > 0) {
    const isChosen = panels.code ?? panels.view;
    const opens =
      welcome.hasRoom && !isChosen && state.setup.world === 'lift' && state.display === 'page';
    return {
      ...state,
      welcome: undefined,
      panels: opens ? { ...panels, code: 'pseudocode', view: 'tree' } : panels,
    };
  }
  const wantsMore = dialog === 'change' || !rideIn(state) || state.undo.length > 0;
  return wantsMore && welcome.isBare ? { ...state, welcome: { ...welcome, isBare: false } } : state;
};
