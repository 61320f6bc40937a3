// A graph as its picture needs it.

import type { Box } from '../camera';
import type { Point } from '../node';

export interface Network {
  nodes: number;
  /** Two nodes, counted from 1, for each edge. */
  ends: Uint32Array;
  /** Each edge's weight, if edges have them. */
  weights?: Float64Array;
  /** Each edge's id as a move, where that isn't its place in the list. */
  ids?: Uint32Array;
  isUndirected?: boolean;
}

export const edgeCount = ({ ends }: Pick<Network, 'ends'>): number => ends.length / 2;

export const endsOf = (
  { ends }: Pick<Network, 'ends'>,
  edge: number,
): [from: number, to: number] => [ends[2 * edge] ?? 1, ends[2 * edge + 1] ?? 1];

/** `places` holds an x and a y for each node. */
export const placeOf = (places: Float32Array, node: number): Point => [
  places[2 * node - 2] ?? 0,
  places[2 * node - 1] ?? 0,
];

export function boxAround(places: Float32Array): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (let node = 1; 2 * node <= places.length; node++) {
    const [x, y] = placeOf(places, node);
    [box[0], box[1], box[2], box[3]] = [
      Math.min(box[0], x),
      Math.min(box[1], y),
      Math.max(box[2], x),
      Math.max(box[3], y),
    ];
  }
  return box;
}

/** The distance from a point to the stretch between two others. */
export function distanceTo([x, y]: Point, [x1, y1]: Point, [x2, y2]: Point): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(
    0,
    Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)),
  );
  return Math.hypot(x - x1 - share * dx, y - y1 - share * dy);
}
