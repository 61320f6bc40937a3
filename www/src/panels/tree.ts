// The search tree: each floor under the one that it was reached from.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Row, Side } from '../core';
import { focusOf, shownFocus } from '../playback/focus';
import type { Track } from '../playback/track';
import { text } from '../text';
import { revealCurrent } from '../ui/after-drawing';
import { node, nodeWidth, type Point } from './nodes';

/** Above this height the tree is summarised as the branch in hand. */
const MAX_DRAWN_FLOORS = 300;
const BRANCH_FLOORS = 6;
const LAYER_HEIGHT = 50;
const LABEL_WIDTH = 84;

/** Children follow their parents' order, so no two edges cross. */
function wholeTree(rows: Row[], side: Side): Row[][] {
  const children = new Map<number | undefined, Row[]>();
  for (const row of rows.filter((row) => row[side]).reverse()) {
    children.set(row[side]?.from, [...(children.get(row[side]?.from) ?? []), row]);
  }
  const layers: Row[][] = [];
  for (let layer = children.get(undefined) ?? []; layer.length > 0; ) {
    layers.push(layer);
    layer = layer.flatMap((row) => children.get(row.floor) ?? []);
  }
  return layers;
}

function branch(track: Track, side: Side): Row[][] {
  const { floor, other, gains } = focusOf(track.frame);
  const layers: Row[][] = [];
  let row = track.row((gains ? other : floor) ?? track.spec.puzzle.to);
  while (row?.[side] && layers.length < BRANCH_FLOORS) {
    layers.unshift([row]);
    row = track.row(row[side].from ?? 0);
  }
  return layers;
}

function drawTree(track: Track, layers: Row[][], side: Side, isWhole: boolean): TemplateResult {
  const t = text();
  const focus = shownFocus(track.frame);
  const gap = nodeWidth(track) + 10;
  const span = Math.max(210, gap * Math.max(...layers.map((layer) => layer.length)));
  const places = new Map<number | undefined, Point>();
  for (const [depth, layer] of layers.entries()) {
    for (const [index, { floor }] of layer.entries()) {
      places.set(floor, [
        LABEL_WIDTH + (span * (index + 0.5)) / layer.length,
        LAYER_HEIGHT * (depth + 0.5),
      ]);
    }
  }
  const nameOf = (layer: Row[], depth: number) =>
    isWhole ? t.amount('presses', depth) : t.amount(track.measure, layer[0]?.[side]?.cost ?? 0);
  const band = (layer: Row[], depth: number) => svg`
    <rect class="band" y=${depth * LAYER_HEIGHT + 3} width="100%" height=${LAYER_HEIGHT - 6} rx="8"/>
    <text class="minor left" x="8" y=${LAYER_HEIGHT * (depth + 0.5)}>${nameOf(layer, depth)}</text>`;
  const edge = (row: Row) => {
    const parent = places.get(row[side]?.from);
    const look =
      row.place !== undefined
        ? 'route'
        : focus.gains && row.floor === focus.other
          ? 'active'
          : side;
    return parent
      ? svg`<path class="edge ${look}" d="M${parent}L${places.get(row.floor)}"/>`
      : nothing;
  };
  const spoken = layers.map(
    (layer, depth) => `${nameOf(layer, depth)}: ${layer.map((row) => row.floor).join(', ')}`,
  );
  const rows = layers.flat();
  return html`<svg role="img" aria-label=${spoken.join('; ')} style="min-width:${LABEL_WIDTH + span}px" width="100%"
    height=${layers.length * LAYER_HEIGHT}>${layers.map(band)}<svg x="50%" overflow="visible">
    <g transform="translate(${-(LABEL_WIDTH + span) / 2})">${rows.map(edge)}
    ${rows.map((row) => node(track, row, focus, places.get(row.floor) ?? [0, 0]))}</g></svg></svg>`;
}

export function tree(track: Track): TemplateResult {
  const t = text().views;
  const isWhole = track.height <= MAX_DRAWN_FLOORS;
  const rows = isWhole ? track.rows() : [];
  const trees = (['forward', 'backward'] as const)
    .map((side) => ({ side, layers: isWhole ? wholeTree(rows, side) : branch(track, side) }))
    .filter(({ layers }) => layers.length > 0);
  revealCurrent('.tree');
  return html`<div class="tree scrolls" role="group" tabindex="0" aria-label=${t.views.tree}>
    ${isWhole ? nothing : html`<p class="quiet">${t.branchOnly(track.frame.counters.taken)}</p>`}
    ${isWhole && trees.length === 0 ? html`<p class="quiet">${t.treeEmpty}</p>` : nothing}
    ${trees.map(({ side, layers }) => html`${side === 'backward' ? html`<p class="quiet">${t.fromGoal}</p>` : nothing}${drawTree(track, layers, side, isWhole)}`)}</div>`;
}
