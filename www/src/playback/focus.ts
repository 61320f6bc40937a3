// What the current step is about, in the terms that pictures need.

import type { Frame } from '../core';
import { clock } from './clock';

export interface Focus {
  /** The node that the step works on. */
  node?: number;
  /** The other node that it looks at. */
  other?: number;
  /** For a try: the id of its move, and whether it changed anything. */
  by?: number;
  gains?: boolean;
  isBackward?: boolean;
}

export function focusOf({ step }: Frame): Focus {
  if (!step || !('node' in step)) return {};
  const focus = { node: step.node, isBackward: 'side' in step && step.side === 'backward' };
  if (step.kind === 'shorten') return { ...focus, other: step.to };
  if (step.kind === 'read-row') return { ...focus, other: step.middle };
  if (step.kind !== 'try') return focus;
  const { to, by, outcome } = step;
  return { ...focus, other: to, by, gains: outcome === 'new' || outcome === 'improved' };
}

/** The focus to highlight: none at speeds where a highlight would flash. */
export const shownFocus = (frame: Frame): Focus => (clock.isRushing ? {} : focusOf(frame));

/** The two ends of a tried move, in the direction that it leads. */
export const triedMove = ({
  node,
  other,
  by,
  isBackward,
}: Focus): [from: number, to: number] | undefined =>
  by === undefined || !node || !other ? undefined : isBackward ? [other, node] : [node, other];
