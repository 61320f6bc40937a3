// Keeps the address bar and the state in step.

import { pause } from '../playback/clock';
import { readLink, writeLink } from '../shell/link';
import { clearMessages, warn } from './messages';
import { type State, state, update } from './state';

/** Safari throws after about 100 changes of address in ten seconds. */
const BURST = 40;
const REFILL_MS = 250;
const PLAYING_GAP_MS = 1000;

let allowance = BURST;
let writtenAt = 0;
let timer: number | undefined;
let place = '';

/** Moving between these is a change of page, which the browser's Back button undoes. */
const placeOf = ({ mode, display, exercise, mistake, lesson, screen, check }: State): string =>
  [mode, display, exercise, mistake, lesson, screen, Boolean(check)].join();

export function openLink(link: string): void {
  const [linked, problems] = readLink(link, state.lang);
  pause();
  clearMessages();
  update(linked);
  warn(...problems);
}

export function followAddress(): void {
  const open = (): void => {
    openLink(location.hash || document.documentElement.dataset.link || '');
    place = placeOf(state);
  };
  addEventListener('hashchange', open);
  open();
}

export function writeAddress(isPlaying: boolean): void {
  clearTimeout(timer);
  const waited = performance.now() - writtenAt;
  const allowed = Math.min(BURST, allowance + waited / REFILL_MS);
  const gap = isPlaying ? PLAYING_GAP_MS : allowed < 1 ? REFILL_MS : 0;
  if (waited < gap) {
    timer = window.setTimeout(() => writeAddress(false), gap - waited);
    return;
  }
  const link = writeLink(state);
  if (link === location.hash) return;
  [allowance, writtenAt] = [allowed - 1, performance.now()];
  try {
    history[place === placeOf(state) ? 'replaceState' : 'pushState'](null, '', link);
  } catch {
    // A sandboxed frame may not change its address, and nobody can see that address anyway.
  }
  place = placeOf(state);
}
