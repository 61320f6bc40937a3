// The npm package's entry. The module travels inside it, so that no bundler has a file to find.

import { initSync, search as searchInCore } from '../../www/generated/core.js';
import dataUrl from '../../www/generated/core_bg.wasm?url';

/** @typedef {ReturnType<typeof searchInCore>} Steps */

let isStarted = false;

/** @type {typeof searchInCore} */
export function search(puzzle, algorithm, cost) {
  // Starting here and not on import needs no top-level await, which some bundlers refuse.
  if (!isStarted) {
    const bytes = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
    initSync({ module: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) });
    isStarted = true;
  }
  return freedAtItsEnd(searchInCore(puzzle, algorithm, cost));
}

/**
 * Frees a search when it finishes or is closed. The garbage collector would do so only between
 * tasks, and one loop may start millions.
 * @param {Steps & { free?(): void }} steps
 * @returns {Steps}
 */
function freedAtItsEnd(steps) {
  let isOpen = true;
  function close() {
    if (isOpen) steps.free?.();
    isOpen = false;
    return { done: true, value: undefined };
  }
  function next() {
    const result = isOpen ? steps.next() : close();
    if (result.value?.kind === 'finish') close();
    return result;
  }
  const builtInIterator = Object.getPrototypeOf(Object.getPrototypeOf(steps));
  return Object.assign(Object.create(builtInIterator), { next, return: close });
}
