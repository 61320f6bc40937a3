import type { TemplateResult } from 'lit-html';
import type { Action } from '../../../playback/focus';
import type { Track } from '../../../playback/track';

/** What a picture of a building shows, and what it lets the user do. */
export interface Scene {
  track: Track;
  /** The picture's accessible name, where there is more than one picture. */
  name?: string;
  /** The floors that a learner has driven through. The car is on the last. */
  ride?: number[];
  /** What to draw attention to, in place of the step. */
  spotlight?: Action;
  onFloor?: (floor: number) => void;
  popup?: { floor: number; content: TemplateResult };
}
