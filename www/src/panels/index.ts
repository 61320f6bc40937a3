// The panels that stand beside a picture: the frontier, the code, and one view of the search.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Code, View } from '../app/state';
import type { Track } from '../playback/track';
import { text } from '../text';
import type { Content } from '../ui/controls';
import { codePanel } from './code';
import { frontier } from './frontier';
import { graph } from './graph';
import { matrix } from './matrix';
import { flawMoment, result } from './result';
import { table } from './table';
import { tree } from './tree';

const PICTURES = { tree, table, graph, matrix };

function viewPanel(track: Track, view: View): TemplateResult {
  const t = text().views;
  const caption =
    view === 'matrix' && track.frame.shape === 'table' ? t.floydCaption : t.captions[view];
  return html`<section class="card panel" aria-label=${t.views[view]}><h2>${caption}</h2>${PICTURES[view](track)}</section>`;
}

export function openPanels(
  track: Track,
  code: Code | undefined,
  view: View | undefined,
  choose?: (code: Code) => void,
): TemplateResult[] {
  return [
    ...(view ? [viewPanel(track, view)] : []),
    ...(code ? [codePanel(track, code, choose)] : []),
  ];
}

export const panelRow = (panels: TemplateResult[]): Content =>
  panels.length > 0 ? html`<div class="panels">${panels}</div>` : nothing;

/** The frontier while the search runs, and the answer in its place once it has ended. */
export const progressOf = (track: Track): TemplateResult =>
  track.frame.ending ? result(track) : html`${frontier(track)}${flawMoment(track)}`;

export function legend(track: Track): TemplateResult {
  const t = text().views.legend;
  const { shape } = track.frame;
  const key = (look: string, label: string) =>
    html`<li><span class="chip ${look}"></span>${label}</li>`;
  const canImprove = shape !== 'layers' && shape !== 'both-ends';
  return html`<ul class="legend">${key('waiting', t.waiting)}${key('done', t.done)}
    ${shape === 'both-ends' ? key('backward done', t.backward) : nothing}${key('current', t.current)}${key('on-route', t.route)}
    ${canImprove ? html`<li><b>≤</b>${t.bound}</li>` : nothing}
    <li class="tip">${t.edit}</li></ul>`;
}
