// Small pieces that every view uses.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { warn } from '../app/messages';
import { redraw } from '../app/state';
import { text } from '../text';
import { copy } from './files';

export type Content = TemplateResult | typeof nothing;

const tasks: (() => void)[] = [];

/** Work on the document that must wait until the views are drawn. */
export const afterDrawing = {
  add: (task: () => void): void => void tasks.push(task),
  flush: (): void => {
    for (const task of tasks.splice(0)) task();
  },
};

/** Moves the focus once the element exists, so that the keyboard never loses its place. */
export function focusNext(selector: string): void {
  afterDrawing.add(() => document.querySelector<HTMLElement>(selector)?.focus());
  redraw();
}

/** Scrolls a panel, and never the page, until its current element shows. */
export function revealCurrent(panelSelector: string): void {
  afterDrawing.add(() => {
    const panel = document.querySelector(panelSelector);
    const current = panel?.querySelector('.current')?.getBoundingClientRect();
    if (!panel || !current || panel.matches(':hover')) return;
    const box = panel.getBoundingClientRect();
    if (current.top < box.top + 32 || current.bottom > box.bottom - 8) {
      panel.scrollTop += current.top - box.top - box.height / 2;
    }
    if (current.width < box.width / 2 && (current.left < box.left || current.right > box.right)) {
      panel.scrollLeft += current.left - box.left - box.width / 2;
    }
  });
}

/** One of our own sentences, in which `**` marks the words to stress. */
export const rich = (sentence: string): TemplateResult =>
  html`${sentence.split('**').map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))}`;

export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  step: 'M6 2l6 6-6 6-1.600-1.600L8.800 8 4.400 3.600z',
  back: 'M10 2L4 8l6 6 1.600-1.600L7.200 8l4.400-4.400z',
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
  up: 'M8 3l7 10H1z',
  down: 'M8 13L1 3h14z',
  close: 'M3 4.400L4.400 3 13 11.600 11.600 13zM11.600 3L13 4.400 4.400 13 3 11.600z',
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]}/></svg>`;

export const button = (label: string, action: () => unknown, look = ''): TemplateResult =>
  html`<button type="button" class=${look} @click=${() => action()}>${label}</button>`;

export const iconButton = (
  name: keyof typeof ICONS,
  label: string,
  action: () => void,
): TemplateResult =>
  html`<button type="button" class="square" aria-label=${label} title=${label} @click=${() => action()}>${icon(name)}</button>`;

export const toggle = (label: string, isOn: boolean, action: () => void): TemplateResult =>
  html`<button type="button" class="toggle" aria-pressed=${isOn} @click=${action}>${label}</button>`;

export const checkbox = (
  label: string,
  isOn: boolean,
  change: (isOn: boolean) => void,
): TemplateResult =>
  html`<label class="field"><input type="checkbox" .checked=${isOn} @change=${() => change(!isOn)}>${label}</label>`;

export function select<T extends string>(
  label: string,
  options: readonly T[],
  nameOf: (option: T) => string,
  chosen: T,
  choose: (option: T) => void,
): TemplateResult {
  const onChange = (event: Event) => choose((event.target as HTMLSelectElement).value as T);
  return html`<select aria-label=${label} title=${label} @change=${onChange}>${options.map(
    (option) =>
      html`<option value=${option} .selected=${live(option === chosen)}>${nameOf(option)}</option>`,
  )}</select>`;
}

/** A whole number that takes effect when it is entered. One out of range is refused, and stays. */
export function numberField(
  label: string,
  value: number,
  [least, most]: [number, number],
  change: (value: number) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.validity.valid) change(input.valueAsNumber);
    else if (input.closest('dialog')) input.reportValidity();
    else warn((t) => t.ui.outOfRange(label, least, most));
  };
  const digits = Math.max(2, String(value).length);
  return html`<label class="field">${label}<input type="number" required min=${least} max=${most}
    style="--digits:${digits}" .value=${String(value)} @change=${onChange}></label>`;
}

/** A form with one box. Enter or its button hands over what was typed. */
export function entryForm(
  label: string,
  action: string,
  submit: (typed: string, input: HTMLInputElement) => void,
  mode = 'text',
): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).querySelector('input');
    // A Chinese input method types full-width digits and signs.
    if (input) submit(input.value.normalize('NFKC').replace(/[−–—]/g, '-').trim(), input);
  };
  return html`<form class="row" @submit=${onSubmit}><label class="field">${label}
    <input class="entry" inputmode=${mode} autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
    <button class="primary">${action}</button></form>`;
}

let lastCopy: { content: string; worked: boolean } | undefined;

export async function copyAndReport(content: string): Promise<void> {
  lastCopy = { content, worked: await copy(content) };
  redraw();
}

/** Text to take away, with a button that copies it. */
export function copyBox(
  label: string,
  content: string,
  rows = 2,
  more: Content = nothing,
): TemplateResult {
  const t = text().ui;
  const report = lastCopy?.content === content && (lastCopy.worked ? t.copied : t.copyByHand);
  return html`<textarea readonly aria-label=${label} rows=${rows} .value=${content}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>
    <div class="row">${button(t.copy, () => copyAndReport(content))}${more}
      <span role="status" class="quiet">${report || ''}</span></div>`;
}

/** A modal dialog. The browser traps the focus in it, and gives it back afterwards. */
export function dialog(
  id: string,
  title: string,
  close: () => void,
  body?: TemplateResult,
): TemplateResult {
  afterDrawing.add(() => {
    const element = document.getElementById(id) as HTMLDialogElement;
    if (element.open !== Boolean(body)) element[body ? 'showModal' : 'close']();
  });
  const onClose = (event: Event) => !(event.target as HTMLDialogElement).open && body && close();
  return html`<dialog id=${id} aria-label=${title} @close=${onClose}>${
    body
      ? html`<div class="row spread"><h2>${title}</h2>${iconButton('close', text().ui.close, close)}</div>${body}`
      : nothing
  }</dialog>`;
}
