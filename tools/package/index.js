// The npm package's entry. The module travels inside it, so that no bundler has a file to find.

import {
  initSync,
  searchGraph as searchGraphInCore,
  search as searchInCore,
} from '../../www/generated/core.js';
import dataUrl from '../../www/generated/core_bg.wasm?url';

let isStarted = false;

/** Starting here and not on import needs no top-level await, which some bundlers refuse. */
function start() {
  if (isStarted) return;
  const bytes = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  initSync({ module: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) });
  isStarted = true;
}

/** @type {typeof searchInCore} */
export function search(puzzle, algorithm, cost) {
  start();
  return freedAtItsEnd(searchInCore(puzzle, algorithm, cost));
}

/** @type {typeof searchGraphInCore} */
export function searchGraph(graph, options) {
  start();
  const steps = searchGraphInCore(graph, options);
  return Object.assign(freedAtItsEnd(steps), { notices: steps.notices });
}

/**
 * Frees a search when it finishes or is closed. The garbage collector would do so only between
 * tasks, and one loop may start millions.
 * @template {{ kind: string }} Step
 * @param {IterableIterator<Step> & { free?(): void }} steps
 * @returns {IterableIterator<Step>}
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
