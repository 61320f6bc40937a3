// Each floor's cost and predecessor, as a program's arrays hold them.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Row } from '../core';
import { focusOf, shownFocus } from '../playback/focus';
import type { Track } from '../playback/track';
import { text } from '../text';
import { revealCurrent } from '../ui/after-drawing';
import { clamp } from '../ui/numbers';
import { bound, floorLook } from './floor-look';

/** All the floors of a building up to `most` high, or else `near` of them around the action. */
export function rowsToShow(track: Track, most: number, near: number): Row[] {
  if (track.height <= most) return track.rows();
  const { from, to } = track.spec.puzzle;
  const centre = focusOf(track.frame).floor ?? (track.frame.ending ? to : from);
  const low = clamp(centre - (near >> 1), 1, track.height - near + 1);
  return track.rows(low, low + near - 1);
}

export function table(track: Track): TemplateResult {
  const t = text();
  const focus = shownFocus(track.frame);
  const hasBackward = track.frame.shape === 'both-ends';
  const rows = rowsToShow(track, 200, 15).reverse();
  const cells = (label: Row['forward']) =>
    html`<td>${label ? bound(label) : '∞'}</td><td>${label?.from ?? '–'}</td>`;
  const line = (row: Row) => html`<tr class=${floorLook(row, focus)} data-floor=${row.floor}>
    <th scope="row">${row.floor}</th><td>${row.jump}</td>${cells(row.forward)}
    ${hasBackward ? cells(row.backward) : html`<td>${t.views.stateOf(row)}</td>`}</tr>`;
  const { floor, jump, from, state, toGoal, next } = t.views.columns;
  const heads = [
    floor,
    jump,
    t.measures[track.measure],
    from,
    ...(hasBackward ? [toGoal, next] : [state]),
  ];
  revealCurrent('.floor-table');
  return html`<div class="floor-table scrolls" role="group" tabindex="0" aria-label=${t.views.views.table}><table>
    ${rows.length < track.height ? html`<caption>${t.views.nearby(rows.length, track.height)}</caption>` : nothing}
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(line)}</tbody></table></div>`;
}
