// The title, the modes and the page's own buttons.

import { html, nothing, type TemplateResult } from 'lit-html';
import { MODES, type Mode, state, update } from '../app/state';
import { text, textOf } from '../text';
import { button } from '../ui/controls';
import { restart } from '../worlds/lift/editing';
import { openDialog, share } from './dialogs';

function openMode(mode: Mode): void {
  restart({ mode, exercise: undefined, mistake: undefined, check: undefined, lesson: undefined });
}

export function languageButton(): TemplateResult {
  const lang = state.lang === 'en' ? 'zh' : 'en';
  const other = textOf(lang);
  return html`<button type="button" lang=${other.tag} @click=${() => update({ lang })}>${other.name}</button>`;
}

export function header(): TemplateResult {
  const t = text().ui;
  const tab = (mode: Mode) => html`<button type="button"
    aria-current=${mode === state.mode ? 'page' : nothing} @click=${() => openMode(mode)}>${t.modes[mode]}</button>`;
  return html`<header><h1>${t.title}</h1>
    <nav aria-label=${t.modesLabel}>${MODES.map(tab)}</nav>
    <div class="row">${button(t.teach, () => openDialog('teach'))}${button(t.share, share)}${languageButton()}</div>
  </header>`;
}
