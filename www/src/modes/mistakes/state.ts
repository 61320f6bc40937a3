// One mistake, on its own example or on the user's building.

import type { Rule } from '../../app/actions';
import { MISTAKES, type Mistake } from '../../core';
import { namesLift } from '../../worlds/lift/link';
import type { ScreenLink } from '../screens';

/** What a program prints, if it ends. */
export type Printed = number | 'endless';

export interface MistakeScreen {
  name: 'mistake';
  mistake: Mistake;
  /** It runs on the user's building, and not on its own example. */
  isOwn: boolean;
  guess?: Printed;
}

export const MISTAKE_NAMES = MISTAKES.map(({ name }) => name);

/** Another building is shown at once, and an old prediction says nothing about it. */
export const followOwnBuilding: Rule = (state, before) => {
  const { screen } = state;
  const isChanged = state.setup.lift !== before.setup.lift && screen === before.screen;
  if (screen.name !== 'mistake' || !isChanged) return state;
  return { ...state, screen: { name: 'mistake', mistake: screen.mistake, isOwn: true } };
};

export const mistakeLink: ScreenLink<MistakeScreen> = {
  mode: 'mistakes',
  showsSetup: ({ isOwn }) => isOwn,
  read(link) {
    const mistake = link.oneOf('mistake', MISTAKE_NAMES);
    return mistake && { name: 'mistake', mistake, isOwn: namesLift(link) };
  },
  write: ({ mistake }, { step }) => ({ mistake, step }),
};
