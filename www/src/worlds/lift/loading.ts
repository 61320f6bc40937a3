// From pasted text or a file to a building on the screen.

import { openLink } from '../../app/history';
import { type Message, tell } from '../../app/messages';
import { redraw, state } from '../../app/state';
import { Cases, type InputError, MAX_FLOORS, type Puzzle } from '../../core';
import { nextTask } from '../../playback/track';
import { readLink } from '../../shell/link';
import { setBuilding } from './editing';

const MAX_INPUT_MB = 32;
/** A text box slows the whole page down with more than this, so longer text is held aside. */
export const MAX_SHOWN_CHARACTERS = 100_000;
const SLICE_CHARACTERS = 1 << 18;

interface Loading {
  isOpen: boolean;
  /** The text to load. It outlives errors, and the closing of the dialog. */
  draft: string;
  /** The building that the draft was written for or loaded as. */
  draftOf: Puzzle | undefined;
  error: Message | undefined;
  errorPlace: InputError['place'] | undefined;
  /** A case whose start or goal is above its roof, waiting for another floor. */
  aboveRoof: Puzzle | undefined;
  progress: number | undefined;
  /** The last good input, and which of its cases was chosen, from 0. */
  cases: Cases | undefined;
  chosen: number;
}

export const loading: Loading = {
  isOpen: false,
  draft: '',
  draftOf: undefined,
  error: undefined,
  errorPlace: undefined,
  aboveRoof: undefined,
  progress: undefined,
  cases: undefined,
  chosen: 0,
};

let attempts = 0;

export function changeLoading(change: Partial<Loading>): void {
  Object.assign(loading, change);
  redraw();
}

export function cancelLoading(): void {
  attempts++;
  changeLoading({ progress: undefined });
}

function refuse(error: Message, errorPlace?: Loading['errorPlace']): void {
  changeLoading({ isOpen: true, error, errorPlace, progress: undefined, draftOf: state.puzzle });
}

export function accept(puzzle: Puzzle): void {
  const keepsMode = state.mode === 'compare' || (state.mode === 'mistakes' && state.mistake);
  setBuilding(puzzle, keepsMode ? { check: undefined } : { mode: 'watch' });
  changeLoading({ isOpen: false, error: undefined, aboveRoof: undefined, draftOf: puzzle });
}

export function chooseCase(chosen: number): void {
  const puzzle = loading.cases?.get(chosen);
  const notice = loading.cases?.aboveRoof(chosen);
  changeLoading({ chosen, aboveRoof: notice && puzzle });
  if (notice) refuse((t) => t.input.notice(notice), notice.place);
  else if (puzzle) accept(puzzle);
}

/** Feeds the core a slice at a time. Gives `null` if the user cancelled. */
async function read(text: string, cases: Cases): Promise<InputError | undefined | null> {
  const attempt = ++attempts;
  const encoder = new TextEncoder();
  for (let start = 0; start < text.length; ) {
    if (start > 0) {
      changeLoading({ progress: start / text.length });
      await nextTask();
      if (attempt !== attempts) return null;
    }
    let end = start + SLICE_CHARACTERS;
    // Never cut between the two halves of one character.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    const error = cases.push(encoder.encode(text.slice(start, end)));
    if (error) return error;
    start = end;
  }
  return cases.finish();
}

const LINK = /^\s*(?:\S*#\w+=|(?:jumps|floors|mode|exercise|lesson|mistake)=\S*&)\S*\s*$/;

function loadLink(link: string): void {
  const [, [problem]] = readLink(link);
  if (problem) {
    refuse(problem);
    return;
  }
  openLink(link);
  changeLoading({ isOpen: false, draftOf: undefined });
}

export async function loadText(text: string): Promise<void> {
  changeLoading({ draft: text, error: undefined, errorPlace: undefined, aboveRoof: undefined });
  if (text.length > MAX_INPUT_MB * 1e6) return refuse((t) => t.input.tooBig(MAX_INPUT_MB));
  if (text.length < MAX_SHOWN_CHARACTERS && !/\S\s+\S/.test(text) && LINK.test(text)) {
    return loadLink(text.trim());
  }
  const cases = new Cases(MAX_FLOORS);
  const error = await read(text, cases);
  const notices = cases.notices();
  if (error !== undefined) {
    cases.free();
    // A notice, such as of a case that starts in mid-line, is often the real cause.
    const clue = notices.findLast(({ kind }) => kind !== 'label') ?? notices.at(-1);
    const worded: Message = (t) => (error ? t.input.error(error) : '');
    if (error)
      refuse((t) => `${worded(t)} ${clue ? t.input.notice(clue) : ''}`.trim(), error.place);
    return;
  }
  loading.cases?.free();
  changeLoading({ cases, progress: undefined });
  chooseCase(0);
  // Skipped labels matter least, so they come last.
  notices.sort((a, b) => Number(a.kind === 'label') - Number(b.kind === 'label'));
  tell(
    ...notices.slice(0, 3).map(
      (notice): Message =>
        (t) =>
          t.input.notice(notice),
    ),
  );
}

export function loadFile(file: File): void {
  if (file.size > MAX_INPUT_MB * 1e6) {
    refuse((t) => t.input.tooBig(MAX_INPUT_MB));
    return;
  }
  const reader = new FileReader();
  reader.onload = () => loadText(String(reader.result));
  reader.onerror = () => refuse((t) => t.input.unreadable(file.name));
  reader.readAsText(file);
}

/** A file dropped anywhere on the page is opened. */
export function acceptDrops(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    loadFile(file);
  });
}
