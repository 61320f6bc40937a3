// Motion that follows a drawing, and so never holds one up.

import { prefersCuts } from './media';

/** Slides an element to where it is drawn, from this far away. A slide under way is added to. */
export function slideFrom(
  element: Element | null,
  [x, y]: [number, number],
  timing: { duration: number; delay?: number },
): void {
  if (!timing.duration || !(x || y) || prefersCuts()) return;
  element?.animate(
    { translate: [`${x}px ${y}px`, '0 0'] },
    { ...timing, easing: 'ease-in-out', fill: 'backwards', composite: 'add' },
  );
}
