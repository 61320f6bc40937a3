// The search that the user has set up, which Watch and Compare both show.

import { type Action, changePanels, changeSetup, inTurn, type Rule } from '../../app/actions';
import { message } from '../../app/messages';
import { type Fields, Parameters } from '../../app/parameters';
import {
  CODES,
  FIRST_SETUP,
  LAST_STEP,
  type Panels,
  type Setup,
  type State,
  VIEWS,
  type View,
} from '../../app/state';
import { ALGORITHMS, type Algorithm, bestFor, COSTS, maxFloorsOf } from '../../core';
import type { TrackSpec } from '../../playback/track';
import { readLift } from '../../worlds/lift/link';
import type { ScreenLink } from '../screens';

export interface WatchScreen {
  name: 'watch';
  /** The floor whose editor is open. */
  editing?: number;
}

export type Slot = 'algorithm' | 'versus';
export type Search = Pick<State, 'setup' | 'panels' | 'step'>;

export const specOf = (setup: Setup, slot: Slot = 'algorithm'): TrackSpec => ({
  puzzle: setup.lift,
  algorithm: setup[slot],
  cost: setup.cost,
});

/** Two algorithms have the Matrix view as their own data structure. */
const ownView = (algorithm: Algorithm): View | undefined =>
  algorithm === 'floyd' || algorithm === 'dijkstra-matrix' ? 'matrix' : undefined;

export const openView = ({ panels: { view }, setup }: Omit<Search, 'step'>): View | undefined =>
  view === 'none' ? undefined : (view ?? ownView(setup.algorithm));

/** Brings up the algorithm's own view, if it has one. */
export const showOwnView: Action = (state) =>
  ownView(state.setup.algorithm) ? changePanels({ view: undefined })(state) : state;

export const chooseAlgorithm = (slot: Slot, algorithm: Algorithm): Action =>
  inTurn(changeSetup({ [slot]: algorithm }), ...(slot === 'algorithm' ? [showOwnView] : []));

/** Replaces an algorithm that refuses the building, and says so. */
export const respectLimits: Rule = (state) => {
  const { setup, screen } = state;
  const floors = setup.lift.jumps.length;
  const slots: Slot[] = screen.name === 'compare' ? ['algorithm', 'versus'] : ['algorithm'];
  const slot = slots.find((slot) => floors > maxFloorsOf(setup[slot]));
  if (!slot) return state;
  const [refusing, instead] = [setup[slot], bestFor(setup.cost)];
  const alert = message('tooTall', { refusing, limit: maxFloorsOf(refusing), floors, instead });
  const mended = {
    ...state,
    setup: { ...setup, [slot]: instead },
    alerts: [...state.alerts, alert],
  };
  return respectLimits(mended, state);
};

export function readSearch(link: Parameters): Search {
  const setup: Setup = {
    lift: readLift(link),
    algorithm: link.oneOf('algorithm', ALGORITHMS) ?? FIRST_SETUP.algorithm,
    versus: link.oneOf('versus', ALGORITHMS) ?? FIRST_SETUP.versus,
    cost: link.oneOf('cost', COSTS) ?? FIRST_SETUP.cost,
  };
  const panels: Panels = {
    code: link.oneOf('code', CODES),
    view: link.oneOf('view', [...VIEWS, 'none']),
    large: link.flag('large'),
  };
  return {
    setup,
    panels,
    step: Math.min(LAST_STEP, link.whole('step', 0, Number.POSITIVE_INFINITY) ?? 0),
  };
}

/** For the links that examples and lessons are written as. */
export const searchOf = (link: string): Search => readSearch(new Parameters(link));

const searchFields = ({ setup: { algorithm, cost }, step }: State): Fields => ({
  algorithm,
  cost,
  step,
});

export const watchLink: ScreenLink<WatchScreen> = {
  mode: 'watch',
  showsSetup: () => true,
  write(_, state) {
    const [view, { code, large }] = [openView(state), state.panels];
    const named = view === ownView(state.setup.algorithm) ? undefined : (view ?? 'none');
    return { ...searchFields(state), code, view: named, large: large ? 1 : undefined };
  },
};

export const compareLink: ScreenLink<{ name: 'compare' }> = {
  mode: 'compare',
  showsSetup: () => true,
  write: (_, state) => ({ ...searchFields(state), versus: state.setup.versus }),
};
