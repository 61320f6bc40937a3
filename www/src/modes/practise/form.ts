// What each form of exercise provides to be shown.

import type { Scene } from '../../playback/scene';
import type { Split } from '../../ui/layout';
import type { Exercise } from './exercise';

export interface FormView<Marking> {
  scene(marking: Marking): Scene | undefined;
  /** `typed` is an answer that has not been entered yet. */
  draw(exercise: Exercise, marking: Marking, typed: string): Split;
}
