// The npm package's entry. The module travels inside it, so that no bundler has a file to find.

import { initSync, search as searchInCore } from '../../www/generated/core.js';
import dataUrl from '../../www/generated/core_bg.wasm?url';

let isStarted = false;

/** @type {typeof searchInCore} */
export function search(puzzle, algorithm, cost) {
  // Starting here and not on import needs no top-level await, which some bundlers refuse.
  if (!isStarted) {
    const bytes = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
    initSync({ module: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) });
    isStarted = true;
  }
  return searchInCore(puzzle, algorithm, cost);
}
