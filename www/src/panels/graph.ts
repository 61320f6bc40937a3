// The building as a graph: floors are nodes, and presses are labelled, directed edges.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit-html';
import { state } from '../app/store';
import type { Move, Row } from '../core';
import { shownFocus } from '../playback/focus';
import type { Track } from '../playback/track';
import { text } from '../text';
import { signed } from '../text/numbers';
import { revealCurrent } from '../ui/after-drawing';
import { arrowhead } from '../worlds/lift/picture/arcs';
import { NODE_RADIUS, node, nodeWidth, type Point } from './nodes';
import { rowsToShow } from './table';

/** A ring shows best that only the edges matter. Longer graphs read better along a line. */
const MAX_RING_FLOORS = 12;
const MAX_LARGE_RING_FLOORS = 36;

interface Layout {
  size: Point;
  place(floor: number): Point;
  /** The control point of an edge's curve. */
  bend(from: number, to: number): Point;
}

function ring(floors: number): Layout {
  const scale = Math.max(1, floors / 16);
  const [cx, cy] = [200 * scale, 140 * scale];
  const place = (floor: number): Point => {
    const angle = (2 * Math.PI * (floor - 0.5)) / floors;
    return [cx - (cx - 30) * Math.sin(angle), cy + (cy - 28) * Math.cos(angle)];
  };
  const bend = (from: number, to: number): Point => {
    const [[x1, y1], [x2, y2]] = [place(from), place(to)];
    const apart = Math.min(Math.abs(to - from), floors - Math.abs(to - from));
    // Longer edges bow inwards, clear of the nodes that they pass. Opposite ones part sideways.
    const [pull, push] = [
      apart > 1 ? Math.min(0.6, (4 * apart) / floors) : 0,
      24 / Math.hypot(x2 - x1, y2 - y1),
    ];
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    return [x + (cx - x) * pull + (y2 - y1) * push, y + (cy - y) * pull - (x2 - x1) * push];
  };
  return { size: [2 * cx, 2 * cy], place, bend };
}

function line(low: number, floors: number, gap: number): Layout {
  const place = (floor: number): Point => [
    gap * (Math.max(-6, Math.min(floors + 6, floor - low)) + 0.7),
    110,
  ];
  const bend = (from: number, to: number): Point => {
    const lift = Math.min(195, 22 + 40 * Math.sqrt(Math.abs(to - from)) + (from % 3) * 8);
    return [(place(from)[0] + place(to)[0]) / 2, 110 + (to > from ? -lift : lift)];
  };
  return { size: [gap * (floors + 0.4), 220], place, bend };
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
  // A third of the way along, so that labels of crossing edges seldom meet.
  const middle = [0, 1].map(
    (axis) => 0.42 * (start[axis] ?? 0) + 0.46 * (bend[axis] ?? 0) + 0.12 * (end[axis] ?? 0),
  );
  const angle = (Math.atan2(end[1] - bend[1], end[0] - bend[0]) * 180) / Math.PI;
  return svg`<g class="arc ${look}" data-floor=${from}><path class="ring" d="M${start}Q${bend} ${end}"/>
    <path class="line" d="M${start}Q${bend} ${end}"/>${arrowhead(end, angle)}
    <text class="tag" transform="translate(${middle})">${label}</text></g>`;
}

export function graph(track: Track): TemplateResult {
  const t = text().views;
  const focus = shownFocus(track.frame);
  const rows = rowsToShow(track, 200, 40);
  const [low, high] = [rows[0]?.floor ?? 1, rows.at(-1)?.floor ?? 1];
  const isRing = track.height <= (state.panels.large ? MAX_LARGE_RING_FLOORS : MAX_RING_FLOORS);
  const layout = isRing ? ring(track.height) : line(low, rows.length, nodeWidth(track) + 8);
  const found = new Map(track.arcs(low, high).map((arc) => [`${arc.from} ${arc.to}`, arc]));
  const tried = focus.isBackward
    ? `${focus.other} ${focus.floor}`
    : `${focus.floor} ${focus.other}`;
  const drawMove = ({ floor, jump }: Row, { to, button, cost }: Move) => {
    if (to === floor) return nothing;
    const arc = found.get(`${floor} ${to}`);
    const isTried = focus.button && tried === `${floor} ${to}`;
    const look = isTried ? 'active' : arc?.route ? 'route' : (arc?.side ?? 'unused');
    const label =
      track.spec.cost === 'presses' ? `${button === 'up' ? '+' : '−'}${jump}` : signed(cost);
    return edge(layout, floor, to, label, look);
  };
  const [width, height] = layout.size;
  revealCurrent('.graph');
  return html`<div class="graph scrolls" role="group" tabindex="0" aria-label=${t.views.graph}>
    ${rows.length < track.height ? html`<p class="quiet">${t.nearby(rows.length, track.height)}</p>` : nothing}
    <svg role="img" aria-label=${t.graphOf(track.height)} viewBox="0 0 ${width} ${height}" class=${isRing ? 'fits' : ''}
      width=${isRing ? nothing : width} height=${isRing ? nothing : height}>
      ${rows.map((row) => row.moves.map((move) => drawMove(row, move)))}
      ${rows.map((row) => node(track, row, focus, layout.place(row.floor)))}</svg></div>`;
}
