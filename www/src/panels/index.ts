// The views that are one click away: the code, and one picture of the search.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type State, state, update, VIEWS, type View } from '../app/state';
import type { Track } from '../playback/track';
import { text } from '../text';
import { toggle } from '../ui/controls';
import { codePanel } from './code';
import { graph } from './graph';
import { matrix } from './matrix';
import { table } from './table';
import { tree } from './tree';

const PICTURES = { tree, table, graph, matrix };

export function viewPanel(track: Track, view: View): TemplateResult {
  const t = text().views;
  const caption =
    view === 'matrix' && track.frame.shape === 'table' ? t.floydCaption : t.captions[view];
  return html`<section class="card panel" aria-label=${t.views[view]}><h2>${caption}</h2>${PICTURES[view](track)}</section>`;
}

function legend(track: Track): TemplateResult {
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

/** On a phone an open panel moves up beside the building, so the view goes there too. */
function show(change: Partial<State>): void {
  update(change);
  document.querySelector('main')?.scrollTo(0, 0);
}

export function panels(track: Track): TemplateResult {
  const t = text().views;
  const { code, view } = state;
  return html`<div class="row openers" role="group" aria-label=${t.lookInside}><span class="quiet">${t.lookInside}</span>
      ${toggle(t.code, Boolean(code), () => show({ code: code ? undefined : 'pseudocode' }))}
      ${VIEWS.map((name) => toggle(t.views[name], name === view, () => show({ view: name === view ? undefined : name })))}
      ${code || view ? html`<span class="enlarge">${toggle(t.enlarge, state.large, () => update({ large: !state.large }))}</span>` : nothing}</div>
    <div class="panels">${code ? codePanel(track, code, (code) => update({ code })) : nothing}${view ? viewPanel(track, view) : nothing}</div>
    ${legend(track)}`;
}
