// Unpacks the core and the app, and starts them. They travel as LZMA, which keeps the page a
// seventh smaller than a server's gzip would.

import { decompress } from 'lzma1';

/** Base64 of the packed bytes: the core, and then the app's script. */
declare const PACKED: string;
declare const CORE_BYTES: number;

async function start(): Promise<void> {
  const bytes = decompress(Uint8Array.from(atob(PACKED), (letter) => letter.charCodeAt(0)));
  window.compiledCore = await WebAssembly.compile(bytes.slice(0, CORE_BYTES));
  const textContent = new TextDecoder().decode(bytes.subarray(CORE_BYTES));
  const script = Object.assign(document.createElement('script'), { type: 'module', textContent });
  // It runs all the same, and a saved copy of the page then doesn't hold it twice.
  document.head.appendChild(script).remove();
}

start().catch(() => document.getElementById('unsupported')?.removeAttribute('hidden'));
