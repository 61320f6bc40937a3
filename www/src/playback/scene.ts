// What is being shown. The page, the presenter view, the embed view and the saves all take it, so
// none of them can show something else.

import type { TemplateResult } from 'lit-html';
import type { View } from '../app/state';
import type { Focus } from './focus';
import type { Track, TrackSpec } from './track';

/** One search, with its words. */
export interface Lane {
  spec: TrackSpec;
  /** What it is called beside another. */
  name?: string;
  /** In place of the usual sentence for its step. */
  say?(track: Track): string;
  /** The floors that a learner has driven through. The car is on the last. */
  ride?: number[];
  /** What to draw attention to, in place of the step. */
  spotlight?: Focus;
}

export interface Scene {
  lanes: Lane[];
  /** The panels that are open beside the first lane. */
  panels?(track: Track): TemplateResult[];
  /** The view among them. */
  view?: View;
  /** While a question is open, the search stands at this step and can't be moved. */
  pinnedAt?: number;
  /** The transport moves through this many steps of a program's run, and the lanes stand at their ends. */
  recorded?: number;
  /** The step at which Play stops of its own accord. */
  breakpoint?(): number | undefined;
}
