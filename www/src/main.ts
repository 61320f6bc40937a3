// Starts the core, and then the app, whose modules call the core as they load.

import { inflateSync, strToU8 } from 'fflate';
import startCore from '../generated/core';
import './styles/index.css';

/** Defined in index.html. */
declare function explainFailedStart(error: unknown): void;

/** The core, deflated and in base64. Plain base64 would gzip a third larger. */
declare const PACKED_CORE: string;

async function startAll(): Promise<void> {
  // Before version 115, Chrome refuses to start a module of this size synchronously.
  await startCore({ module_or_path: inflateSync(strToU8(atob(PACKED_CORE), true)) });
  await (await import('./shell/start')).start();
}

startAll().catch((error) => {
  explainFailedStart(error);
  throw error;
});
