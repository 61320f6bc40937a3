// The view of every world.

import type { TemplateResult } from 'lit-html';
import type { WorldName } from '../app/state';
import type { Shown } from '../pictures/shown';
import { liftView } from './lift/view';
import type { WorldView } from './world';

export const WORLD_VIEWS: Record<WorldName, WorldView> = {
  lift: liftView,
};

export const pictureOf = (shown: Shown): TemplateResult =>
  WORLD_VIEWS[shown.track.problem.world].picture(shown);
