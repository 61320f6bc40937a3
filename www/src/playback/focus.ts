// What the current step is about, in the terms that pictures need.

import type { Button, Frame } from '../core';
import { clock } from './clock';

export interface Focus {
  /** The floor that the step works on. */
  floor?: number;
  /** The other floor that it looks at. */
  other?: number;
  button?: Button;
  /** For a try: whether it changed anything. */
  gains?: boolean;
  isBackward?: boolean;
}

export function focusOf({ step }: Frame): Focus {
  if (!step || !('floor' in step)) return {};
  const focus = { floor: step.floor, isBackward: 'side' in step && step.side === 'backward' };
  if (step.kind === 'shorten') return { ...focus, other: step.to };
  if (step.kind === 'read-row') return { ...focus, other: step.middle };
  if (step.kind !== 'try') return focus;
  const { outcome, button } = step;
  const other = 'floor' in outcome ? outcome.floor : undefined;
  return { ...focus, other, button, gains: outcome.kind === 'new' || outcome.kind === 'improved' };
}

/** The focus to highlight: none at speeds where a highlight would flash. */
export const shownFocus = (frame: Frame): Focus => (clock.isRushing ? {} : focusOf(frame));
