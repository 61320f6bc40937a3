// What the current step is about, in the terms that pictures need.

import type { Button, Frame } from '../core';
import { isRushing } from './clock';

export interface Action {
  /** The floor that the step works on. */
  floor?: number;
  /** The other floor that it looks at. */
  other?: number;
  button?: Button;
  /** For a try: whether it changed anything. */
  gains?: boolean;
  isBackward?: boolean;
}

export function actionOf({ step }: Frame): Action {
  if (!step || !('floor' in step)) return {};
  const action = { floor: step.floor, isBackward: 'side' in step && step.side === 'backward' };
  if (step.kind === 'shorten') return { ...action, other: step.to };
  if (step.kind === 'read-row') return { ...action, other: step.middle };
  if (step.kind !== 'try') return action;
  const { outcome, button } = step;
  const other = 'floor' in outcome ? outcome.floor : undefined;
  return { ...action, other, button, gains: outcome.kind === 'new' || outcome.kind === 'improved' };
}

/** The action to highlight: none at speeds where a highlight would flash. */
export const shownAction = (frame: Frame): Action => (isRushing() ? {} : actionOf(frame));
