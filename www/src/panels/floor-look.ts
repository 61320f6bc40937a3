// How a floor's state looks and reads, the same in every view.

import type { Row } from '../core';
import type { Focus } from '../playback/focus';
import { signed } from '../text/numbers';
import { classes } from '../ui/controls';

export function floorLook(row: Row, focus: Focus): string {
  const label = row.forward ?? row.backward;
  return classes({
    waiting: label?.waiting,
    done: label && !label.waiting,
    backward: row.backward && !row.forward,
    'on-route': row.place !== undefined,
    current: row.floor === focus.floor,
  });
}

/** A cost that may still improve is only an upper bound, and is written as one. */
export const bound = (label: NonNullable<Row['forward']>): string =>
  `${label.settled ? '' : '≤ '}${signed(label.cost)}`;
