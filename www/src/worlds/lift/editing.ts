// Actions that put another building on the screen.

import { type Action, changeSetup, inTurn, newVisit, set, tell } from '../../app/actions';
import { inSlices, jobs } from '../../app/jobs';
import { message } from '../../app/messages';
import { LAST_STEP, type Setup } from '../../app/state';
import { act, state } from '../../app/store';
import { type Algorithm, counterexample, seeded, showcase, tellingCost } from '../../core';
import { randomSeed } from '../../ui/numbers';
import type { Lift } from './lift';

const RANDOM_FLOORS = 9;

export const editLift =
  (edit: (lift: Lift) => Lift): Action =>
  (state) => {
    const { lift } = state.setup;
    const source = lift.source && { ...lift.source, isEdited: true };
    return changeSetup({ lift: { ...edit(lift), source } })(state);
  };

/** A whole new building. A screen that can't show one gives way to Watch. */
export const openSetup =
  (change: Partial<Setup>): Action =>
  (state) => {
    const stays = state.screen.name === 'compare' || state.screen.name === 'mistake';
    return inTurn(
      newVisit,
      changeSetup(change),
      set(stays ? {} : { screen: { name: 'watch' } }),
    )(state);
  };

/** A new building that shows the chosen algorithm's point, where its height allows. */
export const randomLift =
  (firstSeed: number, height?: number): Action =>
  (state) => {
    const { lift, algorithm, cost: asked } = state.setup;
    const usual = state.screen.name === 'mistake' ? 0 : lift.jumps.length;
    const floors = height ?? Math.max(usual, RANDOM_FLOORS);
    const cost = state.screen.name === 'watch' ? tellingCost(algorithm, asked) : asked;
    const seed = showcase(floors, algorithm, cost, firstSeed) ?? firstSeed;
    const notes = cost === asked ? [] : [message('costSwitched')];
    return inTurn(
      openSetup({ lift: { ...seeded(floors, seed), seed }, cost }),
      tell(...notes),
    )(state);
  };

/** Has the core search for a small building on which the algorithm's route is not the cheapest. */
export function breakIt(algorithm: Algorithm): void {
  const tryAnother = (): boolean => {
    const lift = counterexample(algorithm, state.setup.cost, randomSeed());
    if (lift) act(inTurn(openSetup({ lift }), set({ step: LAST_STEP })));
    return !lift;
  };
  jobs.runErrand((signal) => inSlices(signal, tryAnother));
}
