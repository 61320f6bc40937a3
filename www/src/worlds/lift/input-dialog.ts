// Paste or edit: the text box, a file, or a generated building.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { state } from '../../app/state';
import { judgeText, MAX_FLOORS, type Puzzle } from '../../core';
import { pause } from '../../playback/clock';
import { stage } from '../../playback/stage';
import { readingProgress } from '../../shell/status';
import { text } from '../../text';
import { afterDrawing, button, type Content, dialog, numberField } from '../../ui/controls';
import { randomBuilding } from './editing';
import {
  accept,
  cancelLoading,
  changeLoading,
  loadFile,
  loading,
  loadText,
  MAX_SHOWN_CHARACTERS,
} from './loading';

/** Past this height, writing the building out for editing would hold the page up. */
const MAX_EDITED_FLOORS = 10_000;

let floorsToGenerate = 30;
let markedPlace: unknown;

const box = (): HTMLTextAreaElement | null => document.querySelector('#input textarea');

export function openInput(): void {
  const puzzle = stage.tracks[0]?.spec.puzzle ?? state.puzzle;
  pause();
  if (loading.draftOf !== puzzle) {
    const draft = puzzle.jumps.length > MAX_EDITED_FLOORS ? '' : judgeText(puzzle);
    changeLoading({ draft, draftOf: puzzle, error: undefined, aboveRoof: undefined });
  }
  changeLoading({ isOpen: true });
  afterDrawing.add(() => queueMicrotask(() => box()?.select()));
}

/** Selects the word that an error is about. */
function markError(): void {
  const [element, place] = [box(), loading.errorPlace];
  if (!element || !place || place === markedPlace) return;
  markedPlace = place;
  const lines = element.value.split('\n');
  const before = lines.slice(0, place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const start =
    before + [...(lines[place.line - 1] ?? '')].slice(0, place.column - 1).join('').length;
  const word = /^[^\s,;]*/.exec(element.value.slice(start))?.[0] ?? '';
  element.setSelectionRange(start, start + word.length);
  element.focus();
}

function holdLongPaste(event: ClipboardEvent): void {
  const draft = event.clipboardData?.getData('text') ?? '';
  if (draft.length <= MAX_SHOWN_CHARACTERS) return;
  event.preventDefault();
  changeLoading({ draft });
}

function anotherFloor(puzzle: Puzzle): TemplateResult {
  const t = text();
  const floors = puzzle.jumps.length;
  const trip = { ...puzzle, from: Math.min(puzzle.from, floors), to: Math.min(puzzle.to, floors) };
  const field = (end: 'from' | 'to') =>
    numberField(t.ui[end], trip[end], [1, floors], (floor) =>
      changeLoading({ aboveRoof: { ...trip, [end]: floor } }),
    );
  return html`<div class="row">${field('from')}${field('to')}${button(t.input.useFloors, () => accept(trip))}</div>`;
}

function heldText(): Content {
  const t = text().input;
  if (loading.draft.length <= MAX_SHOWN_CHARACTERS) return nothing;
  const clear = () => changeLoading({ draft: '', error: undefined });
  return html`<div class="row quiet">${t.held(loading.draft.length)}${button(t.clear, clear)}</div>`;
}

function body(): TemplateResult {
  const t = text();
  const { draft, error, aboveRoof } = loading;
  const isHeld = draft.length > MAX_SHOWN_CHARACTERS;
  const onFile = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) loadFile(input.files[0]);
    input.value = '';
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) loadText(loading.draft);
  };
  const generate = (): void => {
    randomBuilding(floorsToGenerate);
    changeLoading({ isOpen: false });
  };
  afterDrawing.add(() => queueMicrotask(markError));
  return html`<p class="quiet">${t.input.help}</p>
    <textarea aria-label=${t.input.label} rows="7" autofocus spellcheck="false" ?readonly=${isHeld}
      aria-invalid=${Boolean(error)} .value=${live(isHeld ? `${draft.slice(0, 2000)}…` : draft)}
      @input=${(event: Event) => changeLoading({ draft: (event.target as HTMLTextAreaElement).value })}
      @paste=${holdLongPaste} @keydown=${onKey}></textarea>
    ${heldText()}${error ? html`<p role="alert" class="note bad">${error(t)}</p>` : nothing}
    ${aboveRoof ? anotherFloor(aboveRoof) : nothing}${readingProgress()}
    <div class="row">${button(t.input.load, () => loadText(loading.draft), 'primary')}
      <label class="button">${t.input.openFile}<input type="file" class="unseen" @change=${onFile}></label></div>
    <div class="row divided">${numberField(
      t.input.generateFloors,
      floorsToGenerate,
      [1, MAX_FLOORS],
      (floors) => {
        floorsToGenerate = floors;
        changeLoading({});
      },
    )}${button(t.input.generate, generate)}</div>`;
}

export function inputDialog(): TemplateResult {
  const close = (): void => {
    cancelLoading();
    changeLoading({ isOpen: false });
  };
  return dialog('input', text().ui.paste, close, loading.isOpen ? body() : undefined);
}
