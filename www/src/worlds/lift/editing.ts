// Actions that put another building on the screen.

import { type Action, changeSetup, inTurn, tell } from '../../app/actions';
import { message } from '../../app/messages';
import { seeded, showcase, tellingCost } from '../../core';
import { openSetup } from '../changing';
import type { Lift } from './lift';

const RANDOM_FLOORS = 9;

export const editLift =
  (edit: (lift: Lift) => Lift): Action =>
  (state) => {
    const { lift } = state.setup;
    const source = lift.source && { ...lift.source, isEdited: true };
    return changeSetup({ lift: { ...edit(lift), source, isAll: lift.isAll } })(state);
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
      openSetup({ world: 'lift', lift: { ...seeded(floors, seed), seed }, cost }),
      tell(...notes),
    )(state);
  };
