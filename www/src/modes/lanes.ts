// Two searches side by side.

import { html, type TemplateResult } from 'lit-html';
import type { Counters } from '../core';
import { narration } from '../panels/narration';
import type { Track } from '../playback/track';
import { text } from '../text';
import { count } from '../text/numbers';
import type { Content } from '../ui/controls';
import { building } from '../worlds/lift/picture';

export const COUNTED = ['taken', 'tried', 'cells', 'largest'] as const;

export const counterList = (entries: [string, number][]): TemplateResult =>
  html`<dl class="counters">${entries.map(([name, value]) => html`<div><dt>${name}</dt><dd>${count(value)}</dd></div>`)}</dl>`;

export const counters = (values: Counters): TemplateResult =>
  counterList(COUNTED.map((name) => [text().compare.counters[name], values[name]]));

export function lane(
  track: Track,
  name: string,
  heading: Content,
  words: string,
  footer: Content,
): TemplateResult {
  const t = text();
  return html`<div class="card lane ${track.frame.ending ? 'ended' : ''}">${heading}${building({ track, name: t.ui.labelled(t.views.building, name) })}
    ${narration(words, t.ui.labelled(t.ui.narration, name))}${footer}</div>`;
}
