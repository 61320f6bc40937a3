// Moves drawn beside the building: UP on the right, DOWN on the left.

import { nothing, type SVGTemplateResult, svg } from 'lit-html';
import { arrowhead } from '../../../pictures/node';
import { clamp } from '../../../ui/numbers';
import type { Geometry, Level } from './geometry';

const cross = (x: number, y: number): SVGTemplateResult =>
  svg`<g class="cross" transform="translate(${x},${y})"><circle r="9"/><path d="M-4-4l8 8m0-8l-8 8"/></g>`;

/** Longer moves swing wider, so that arcs nest rather than overlap. */
const swing = (g: Geometry, floors: number): number =>
  14 +
  Math.max(0, Math.min(g.left - 22, 110)) *
    (1 - 0.8 ** Math.min(floors, 6)) *
    (1 + Math.min(0.3, Math.log10(floors + 1) / 8));

export function arc(
  g: Geometry,
  level: Level,
  from: number,
  to: number,
  look: string,
): SVGTemplateResult {
  const side = to > from ? 1 : -1;
  const x = side > 0 ? g.right + 3 : g.left - 3;
  const inset = side * Math.min(7, g.row / 6);
  const [y1, y2] = [level(from) - inset, level(to) + inset];
  const reach = swing(g, Math.abs(to - from));
  const far = x + (side * reach * 4) / 3;
  const isRefused = look === 'refused';
  const markY = clamp((y1 + y2) / 2, 14, g.height - 14);
  return svg`<g class="arc ${look}"><path class="line" d="M${x} ${y1}C${far} ${y1} ${far} ${y2} ${x + side * 6} ${y2}"/>
    ${arrowhead([x, y2], side > 0 ? 180 : 0)}${isRefused ? cross(x + side * reach, markY) : nothing}</g>`;
}

/** A try that goes nowhere: out through the roof or the ground, or round on the spot. */
export function deadEnd(
  g: Geometry,
  level: Level,
  from: number,
  side: number,
  stays: boolean,
): SVGTemplateResult {
  const x = side > 0 ? g.right + 3 : g.left - 3;
  const y = level(from);
  const out = x + side * Math.min(34, g.left - 14);
  const end = stays
    ? y
    : clamp(level(side > 0 ? g.floors + 0.5 : 0.5) - side * 12, 12, g.height - 12);
  const path = stays
    ? `M${x} ${y + 7}H${out}v-14H${x}`
    : `M${x} ${y}Q${out} ${y} ${out} ${y - side * 14}V${end}`;
  return svg`<g class="arc refused"><path class="line" d=${path}/>${cross(out, end)}</g>`;
}

/** The last stretch of a move from a floor that is out of view. Whole, such arcs only tangle. */
export function stub(
  g: Geometry,
  level: Level,
  from: number,
  to: number,
  look: string,
): SVGTemplateResult {
  const side = to > from ? 1 : -1;
  const [x, y] = [side > 0 ? g.right + 3 : g.left - 3, level(to)];
  return svg`<g class="arc ${look}"><path class="line" d="M${x + side * 18} ${y + side * 17}q0 ${-side * 17} ${-side * 12} ${-side * 17}"/>
    ${arrowhead([x, y], side > 0 ? 180 : 0)}</g>`;
}
