// Share, the teaching aids and the keys.

import { html, nothing, type TemplateResult } from 'lit-html';
import { redraw, type State, state } from '../app/state';
import { save, saved } from '../app/storage';
import { pause } from '../playback/clock';
import { present } from '../teaching/presenter';
import { saveBuilding, savePage, savePicture } from '../teaching/saving';
import { text } from '../text';
import { button, checkbox, copyAndReport, copyBox, dialog } from '../ui/controls';
import { restart } from '../worlds/lift/editing';
import { writeLink } from './link';

declare const PUBLIC_ADDRESS: string;

/** Some chat programs cut longer links. */
const MAX_SHARED_LENGTH = 2000;

let open: keyof typeof BODIES | undefined;

export function openDialog(name: typeof open): void {
  open = name;
  if (name) pause();
  redraw();
}

/** Where other people can open this page, or '' if it only exists on this disk. */
const pageAddress = (): string =>
  location.protocol.startsWith('http') ? location.href.replace(/#.*/, '') : PUBLIC_ADDRESS;

function sharedLink(change: Partial<State> = {}): string | undefined {
  const link = pageAddress() + writeLink({ ...state, ...change });
  return link.length > MAX_SHARED_LENGTH || link.includes('omitted=') ? undefined : link;
}

export function share(): void {
  const link = sharedLink();
  if (link) copyAndReport(link);
  openDialog('share');
}

function tooLarge(): TemplateResult {
  const t = text().teach;
  return html`<p>${t.tooLarge}</p><div class="row">${button(t.saveBuilding, saveBuilding, 'primary')}</div>`;
}

function shareBody(): TemplateResult {
  const t = text().teach;
  const link = sharedLink();
  if (!link) return tooLarge();
  return html`<p>${pageAddress() ? t.shareLink : t.shareFromDisk}</p>${copyBox(t.link, link, 3)}`;
}

function embedBody(): TemplateResult {
  const t = text().teach;
  const link = sharedLink({ mode: 'watch', display: 'embed' });
  if (!link) return tooLarge();
  const frame = Object.assign(document.createElement('iframe'), { width: '100%', height: '560' });
  frame.setAttribute('title', text().ui.title);
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.setAttribute('src', pageAddress() ? link : `strange-lift.html${link}`);
  return html`<p>${pageAddress() ? t.embedHelp : t.embedFromDisk}</p>${copyBox(t.snippet, frame.outerHTML, 5)}`;
}

function teachBody(): TemplateResult {
  const t = text().teach;
  const aid = ({ name, help }: { name: string; help: string }, action: () => void) => {
    const act = (): void => {
      openDialog(undefined);
      action();
    };
    return html`<button type="button" class="tile" @click=${act}><b>${name}</b><span>${help}</span></button>`;
  };
  const hasPicture = document.querySelector('svg.picture') !== null;
  return html`<div class="tiles">
    ${aid(t.aids.presenter, present)}
    ${aid(t.aids.worksheets, () => restart({ display: 'worksheets' }))}
    ${aid(t.aids.page, savePage)}
    ${aid(t.aids.embed, () => openDialog('embed'))}
    ${hasPicture ? [aid(t.aids.picture, savePicture), aid(t.aids.building, saveBuilding)] : nothing}
    ${aid(t.aids.keys, () => openDialog('keys'))}</div>`;
}

function keysBody(): TemplateResult {
  const t = text().teach;
  const setShortcuts = (shortcuts: boolean): void => {
    save((saved) => Object.assign(saved, { shortcuts }));
    redraw();
  };
  return html`<dl class="keys">${t.keys.map(({ keys, use }) => html`<dt><kbd>${keys}</kbd></dt><dd>${use}</dd>`)}</dl>
    ${checkbox(t.useShortcuts, saved.shortcuts, setShortcuts)}`;
}

const BODIES = { share: shareBody, embed: embedBody, teach: teachBody, keys: keysBody };

export function dialogs(): TemplateResult {
  const title = text().teach.titles[open ?? 'teach'];
  return dialog('dialog', title, () => openDialog(undefined), open && BODIES[open]());
}
