// A floor drawn as a node, for the tree and the graph.

import { nothing, type SVGTemplateResult, svg } from 'lit-html';
import type { Row } from '../core';
import type { Focus } from '../playback/focus';
import type { Track } from '../playback/track';
import { flag } from '../worlds/lift/picture/tower';
import { floorLook } from './floor-look';

export type Point = [x: number, y: number];

export const NODE_RADIUS = 14;

export const nodeWidth = (track: Track): number =>
  Math.max(2 * NODE_RADIUS, String(track.height).length * 9 + 8);

export function node(
  track: Track,
  row: Row,
  focus: Focus,
  at: Point,
  radius = NODE_RADIUS,
): SVGTemplateResult {
  const half = nodeWidth(track) / 2 - (NODE_RADIUS - radius);
  const pill = (look: string, grow: number) =>
    svg`<rect class=${look} x=${-half - grow} y=${-radius - grow} width=${2 * (half + grow)} height=${2 * (radius + grow)} rx=${radius + grow}/>`;
  return svg`<g class="node ${floorLook(row, focus)}" data-floor=${row.floor} transform="translate(${at})">
    ${pill('ring', 3)}${pill('body', 0)}<text class="strong">${row.floor}</text>
    ${row.floor === track.spec.puzzle.to ? flag(half - 1, -radius) : nothing}
    ${row.floor === track.spec.puzzle.from ? svg`<path class="origin" d="M${-half - 3} 0l-8-6v12z"/>` : nothing}</g>`;
}
