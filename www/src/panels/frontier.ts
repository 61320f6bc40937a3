// Each algorithm's own data structure, drawn as it is.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Entry, Frontier, Group } from '../core';
import { shownFocus } from '../playback/focus';
import type { Track } from '../playback/track';
import { text } from '../text';
import { signed } from '../text/numbers';
import { type Content, classes } from '../ui/controls';
import { clamp } from '../ui/numbers';
import { bound, floorLook } from './floor-look';

const STRIP_FLOORS = 12;

const priorityOf = ({ cost, estimate }: Entry): string =>
  estimate === undefined
    ? signed(cost)
    : `${signed(cost)}${estimate < 0 ? '' : '+'}${signed(estimate)}`;

function chips(track: Track, { entries, total, last }: Group, withCost: boolean): TemplateResult {
  const { floor, other, gains } = shownFocus(track.frame);
  const groups = track.frame.frontiers.reduce((sum, side) => sum + side.groups.length, 0);
  const room = Math.min(innerWidth * 0.92, Math.max(330, innerWidth * 0.5)) / groups;
  const fit = Math.max(
    2,
    Math.floor(room / Math.max(withCost ? 48 : 42, String(track.height).length * 12 + 22)) - 1,
  );
  const shown = total > fit ? entries.slice(0, fit - 1) : entries;
  const tail = last && total > shown.length ? [last] : [];
  const chip = (entry: Entry) => {
    const look = classes({
      chip: true,
      waiting: true,
      current: entry.floor === (gains ? other : floor),
    });
    return html`<li class=${look} data-floor=${entry.floor}><b>${entry.floor}</b>${
      withCost ? html`<small>${priorityOf(entry)}</small>` : nothing
    }</li>`;
  };
  const hidden = total - shown.length - tail.length;
  return html`<ol class="chips">${shown.map(chip)}${hidden ? html`<li class="more">${text().views.more(hidden)}</li>` : nothing}${tail.map(chip)}</ol>`;
}

const empty = (): TemplateResult => html`<p class="quiet vacant">${text().views.empty}</p>`;

function layers(track: Track, { groups }: Frontier): TemplateResult {
  if (groups.length === 0) return empty();
  const layer = (group: Group) => html`<div class="layer">
    <small>${text().amount('presses', group.entries[0]?.cost ?? 0)}</small>${chips(track, group, false)}</div>`;
  return html`<div class="layers">${groups.map(layer)}</div>`;
}

function heapTree(track: Track, { entries, total }: Group): TemplateResult {
  const t = text().views;
  const { other, gains } = shownFocus(track.frame);
  const shown = entries.slice(0, 7);
  const width =
    Math.max(...shown.map((e) => String(e.floor).length * 9 + priorityOf(e).length * 7)) + 26;
  const span = 4 * Math.max(width + 8, 76);
  const place = (slot: number): [number, number] => {
    const depth = Math.floor(Math.log2(slot + 1));
    return [(span * (slot + 1.5 - 2 ** depth)) / 2 ** depth, 14 + depth * 32];
  };
  const edge = (_: Entry, slot: number) =>
    slot ? svg`<path class="edge" d="M${place(slot)}L${place((slot - 1) >> 1)}"/>` : nothing;
  const node = (entry: Entry, slot: number) => {
    const isNew = gains && entry.floor === other && !entry.stale;
    const look = classes({ node: true, waiting: !entry.stale, stale: entry.stale, current: isNew });
    return svg`<g class=${look} data-floor=${entry.floor} transform="translate(${place(slot)})">
      <rect class="ring" x=${-width / 2 - 2} y="-14" width=${width + 4} height="28" rx="9"/>
      <rect class="body" x=${-width / 2} y="-12" width=${width} height="24" rx="7"/>
      <text><tspan class="strong">${entry.floor}</tspan><tspan class="minor"> : ${priorityOf(entry)}</tspan></text></g>`;
  };
  const spoken = shown
    .map((entry) => t.heapEntry(entry.floor, priorityOf(entry), entry.stale))
    .join('; ');
  const notes = [
    total > shown.length && t.more(total - shown.length),
    shown.some((e) => e.stale) && t.staleKey,
  ];
  return html`<div class="heap"><svg role="img" aria-label=${spoken} viewBox="0 0 ${span} 92"
    style="width:${span / 16}em">${shown.map(edge)}${shown.map(node)}</svg>
    <small class="quiet">${notes.filter(Boolean).join(' · ')}</small></div>`;
}

/** The row of costs that a matrix algorithm keeps, around the floor in hand. */
function costRow(track: Track): TemplateResult {
  const focus = shownFocus(track.frame);
  const count = track.height > 99 ? STRIP_FLOORS - 3 : STRIP_FLOORS;
  const centre = focus.other ?? focus.floor ?? track.spec.puzzle.from;
  const low = clamp(centre - (count >> 1), 1, Math.max(1, track.height - count + 1));
  const rows = track.rows(low, low + count - 1);
  const hidden = track.height - rows.length;
  return html`<ol class="chips strip ${track.frame.step?.kind === 'scan' ? 'scanning' : ''}">${rows.map(
    (
      row,
    ) => html`<li class="chip ${floorLook(row, focus)}" data-floor=${row.floor}><b>${row.floor}</b>
      <small>${row.forward ? bound(row.forward) : '∞'}</small></li>`,
  )}${hidden ? html`<li class="more">${text().views.more(hidden)}</li>` : nothing}</ol>`;
}

/** For exercises: the open floors by number, so that their order gives nothing away. */
function unsorted(track: Track, { entries }: Group): TemplateResult {
  const open = entries.filter((entry) => !entry.stale).sort((a, b) => a.floor - b.floor);
  return open.length
    ? chips(track, { entries: open, total: open.length, last: open.at(-1) }, true)
    : empty();
}

export function frontier(track: Track, { hidesOrder = false } = {}): TemplateResult {
  const t = text().views;
  const { shape, frontiers } = track.frame;
  const isUnsorted = hidesOrder && shape.endsWith('heap');
  const body = (side: Frontier): Content => {
    const [group] = side.groups;
    if (shape === 'matrix' || shape === 'table') return costRow(track);
    if (shape === 'layers' || shape === 'both-ends') return layers(track, side);
    if (!group) return empty();
    if (isUnsorted) return unsorted(track, group);
    return shape.endsWith('heap') ? heapTree(track, group) : chips(track, group, true);
  };
  const title = (index: number) =>
    isUnsorted
      ? t.openFloors(shape === 'guided-heap')
      : index
        ? t.backwardQueue
        : t.frontiers[shape];
  return html`<div class="card frontier ${isUnsorted ? 'queue' : shape}-shape">${frontiers.map(
    (
      side,
      index,
    ) => html`<div role="group" aria-label=${title(index)} class=${index ? 'from-goal' : ''}>
      <h2>${title(index)}</h2>${body(side)}</div>`,
  )}</div>`;
}
