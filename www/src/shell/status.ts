// Alerts, notes and the progress of long work.

import { html, nothing, type TemplateResult } from 'lit-html';
import { clearMessages, type Message, messages } from '../app/messages';
import { state } from '../app/state';
import { isPlaying } from '../playback/clock';
import { stage } from '../playback/stage';
import { text } from '../text';
import { button, type Content, iconButton } from '../ui/controls';
import { cancelLoading, loading } from '../worlds/lift/loading';

export function messageBar(): TemplateResult {
  const t = text();
  const { alerts, notes } = messages;
  const lines = (list: Message[]) =>
    [...new Set(list.map((message) => message(t)))].map((line) => html`<p>${line}</p>`);
  const isEmpty = alerts.length + notes.length === 0;
  return html`<aside aria-label=${t.ui.messages} class="messages ${isEmpty ? 'empty' : alerts.length ? 'bad' : ''}">
    <div>${alerts.length ? html`<div role="alert">${lines(alerts)}</div>` : nothing}
      <div role="status">${lines(notes)}</div></div>
    ${isEmpty ? nothing : iconButton('close', t.ui.dismiss, clearMessages)}</aside>`;
}

export function progress(
  label: string,
  share: number | undefined,
  cancel: () => void,
): TemplateResult {
  return html`<div class="row"><progress aria-label=${text().ui.working} value=${share ?? nothing}></progress>
    <span>${label}</span>${button(text().ui.cancel, cancel)}</div>`;
}

export function readingProgress(): Content {
  if (loading.progress === undefined) return nothing;
  return progress(text().input.reading, loading.progress, cancelLoading);
}

export function busyBar(): Content {
  const t = text().ui;
  let work = loading.isOpen ? nothing : readingProgress();
  if (stage.busySince !== undefined && !(stage.isRecorded && isPlaying())) {
    const left = Math.abs(Math.min(state.step, stage.length) - stage.position);
    const share = stage.isRecorded ? 1 - left / stage.length : undefined;
    work = progress(t.searching(stage.position), share, () => stage.cancel());
  }
  return work === nothing
    ? work
    : html`<aside class="busy card" aria-label=${t.working}>${work}</aside>`;
}
