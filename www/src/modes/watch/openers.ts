// The buttons that open the code and one view of the search.

import { html, nothing, type TemplateResult } from 'lit-html';
import { changePanels } from '../../app/actions';
import { type Panels, VIEWS } from '../../app/state';
import { act, state } from '../../app/store';
import { text } from '../../text';
import { afterDrawing } from '../../ui/after-drawing';
import { toggle } from '../../ui/controls';
import { openView } from '../../worlds/search';

/** On a phone the panels are below the picture, so the screen goes there. */
function show(change: Partial<Panels>): void {
  act(changePanels(change));
  afterDrawing.add(() => document.querySelector('.panel')?.scrollIntoView({ block: 'nearest' }));
}

export function openers(): TemplateResult {
  const t = text().views;
  const [{ code, large }, view] = [state.panels, openView(state)];
  return html`<div class="row openers" role="group" aria-label=${t.lookInside}><span class="quiet">${t.lookInside}</span>
    ${toggle(t.code, Boolean(code), () => show({ code: code ? undefined : 'pseudocode' }))}
    ${VIEWS.map((name) => toggle(t.views[name], name === view, () => show({ view: name === view ? 'none' : name })))}
    ${code || view ? html`<span class="enlarge">${toggle(t.enlarge, large, () => act(changePanels({ large: !large })))}</span>` : nothing}</div>`;
}
