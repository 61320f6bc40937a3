// The building as a graph: floors are nodes, and presses are labelled, directed edges.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit-html';
import type { Move, Row } from '../core';
import { text } from '../text';
import { signed } from '../text/numbers';
import type { Track } from '../track';
import { shownAction } from './action';
import { arrowhead } from './building/arcs';
import { revealCurrent } from './controls';
import { NODE_RADIUS, node, nodeWidth, type Point } from './nodes';
import { rowsToShow } from './table';

/** A ring shows best that only the edges matter. Longer graphs read better along a line. */
const MAX_RING_FLOORS = 12;

interface Layout {
  size: Point;
  place(floor: number): Point;
  /** The control point of an edge's curve. */
  bend(from: number, to: number): Point;
}

function ring(floors: number): Layout {
  const place = (floor: number): Point => {
    const angle = (2 * Math.PI * (floor - 0.5)) / floors;
    return [200 - 172 * Math.sin(angle), 140 + 112 * Math.cos(angle)];
  };
  const bend = (from: number, to: number): Point => {
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const push = 26 / Math.hypot(x2 - x1, y2 - y1);
    return [(x1 + x2) / 2 + (y2 - y1) * push, (y1 + y2) / 2 - (x2 - x1) * push];
  };
  return { size: [400, 280], place, bend };
}

function line(low: number, floors: number, gap: number): Layout {
  const place = (floor: number): Point => [
    gap * (Math.max(-6, Math.min(floors + 6, floor - low)) + 0.7),
    120,
  ];
  const bend = (from: number, to: number): Point => {
    const lift = Math.min(215, 22 + 40 * Math.sqrt(Math.abs(to - from)) + (from % 3) * 8);
    return [(place(from)[0] + place(to)[0]) / 2, 120 + (to > from ? -lift : lift)];
  };
  return { size: [gap * (floors + 0.4), 240], place, bend };
}

/** The point on a node's rim that faces `towards`. */
function rim([x, y]: Point, towards: Point): Point {
  const share = (NODE_RADIUS + 2) / Math.hypot(towards[0] - x, towards[1] - y);
  return [x + (towards[0] - x) * share, y + (towards[1] - y) * share];
}

function edge(
  layout: Layout,
  from: number,
  to: number,
  label: string,
  look: string,
): SVGTemplateResult {
  const bend = layout.bend(from, to);
  const [start, end] = [rim(layout.place(from), bend), rim(layout.place(to), bend)];
  const middle = [0, 1].map(
    (axis) => ((start[axis] ?? 0) + 2 * (bend[axis] ?? 0) + (end[axis] ?? 0)) / 4,
  );
  const angle = (Math.atan2(end[1] - bend[1], end[0] - bend[0]) * 180) / Math.PI;
  return svg`<g class="arc ${look}" data-floor=${from}><path class="ring" d="M${start}Q${bend} ${end}"/>
    <path class="line" d="M${start}Q${bend} ${end}"/>${arrowhead(end, angle)}
    <text class="tag" transform="translate(${middle})">${label}</text></g>`;
}

export function graph(track: Track): TemplateResult {
  const t = text().views;
  const action = shownAction(track.frame);
  const rows = rowsToShow(track, 200, 40);
  const [low, high] = [rows[0]?.floor ?? 1, rows.at(-1)?.floor ?? 1];
  const isRing = track.height <= MAX_RING_FLOORS;
  const layout = isRing ? ring(track.height) : line(low, rows.length, nodeWidth(track) + 8);
  const found = new Map(track.arcs(low, high).map((arc) => [`${arc.from} ${arc.to}`, arc]));
  const tried = action.isBackward
    ? `${action.other} ${action.floor}`
    : `${action.floor} ${action.other}`;
  const drawMove = ({ floor }: Row, { to, button, cost }: Move) => {
    if (to === floor) return nothing;
    const arc = found.get(`${floor} ${to}`);
    const isTried = action.button && tried === `${floor} ${to}`;
    const look = isTried ? 'active' : arc?.route ? 'route' : (arc?.side ?? 'unused');
    const label = `${button === 'up' ? '▲' : '▼'}${track.spec.cost === 'presses' ? '' : signed(cost)}`;
    return edge(layout, floor, to, label, look);
  };
  const [width, height] = layout.size;
  revealCurrent('.graph');
  return html`<div class="graph scrolls" role="group" tabindex="0" aria-label=${t.views.graph}>
    ${rows.length < track.height ? html`<p class="quiet">${t.nearby(rows.length, track.height)}</p>` : nothing}
    <svg role="img" aria-label=${t.graphOf(track.height)} viewBox="0 0 ${width} ${height}" class=${isRing ? 'fits' : ''}
      width=${isRing ? nothing : width} height=${isRing ? nothing : height}>
      ${rows.map((row) => row.moves.map((move) => drawMove(row, move)))}
      ${rows.map((row) => node(track, row, action, layout.place(row.floor)))}</svg></div>`;
}
