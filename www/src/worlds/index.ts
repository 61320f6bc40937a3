// The rules of every world.

import type { Setup, WorldName } from '../app/state';
import type { Problem } from '../playback/problem';
import { liftRules } from './lift/rules';
import type { WorldRules } from './world';

export const RULES: { [Name in WorldName]: WorldRules<Setup[Name]> } = {
  lift: liftRules,
};

export const problemOf = (setup: Setup): Problem => RULES[setup.world].problem(setup);
