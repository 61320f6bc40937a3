// Starts the core, and then the app, whose modules call the core as they load.

import startCore from '../generated/core';
import coreDataUrl from '../generated/core_bg.wasm?url';
import './styles/index.css';

/** Defined in index.html. */
declare function explainFailedStart(error: unknown): void;

/** `fetch` would count as a request, and `Uint8Array.from` is several times slower than this loop. */
function bytesOf(dataUrl: string): Uint8Array {
  const letters = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

async function startAll(): Promise<void> {
  // Before version 115, Chrome refuses to start a module of this size synchronously.
  await startCore({ module_or_path: bytesOf(coreDataUrl) });
  await (await import('./shell/start')).start();
}

startAll().catch((error) => {
  explainFailedStart(error);
  throw error;
});
