// Starts the core, and only then the page, whose modules ask the core for facts as they load.

import init from '../generated/core';
import packed from '../generated/core.gz?inline';
import './styles/index.css';

async function startCore(): Promise<void> {
  const base64 = atob(packed.slice(packed.indexOf(',') + 1));
  const bytes = Uint8Array.from(base64, (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  await init({ module_or_path: await new Response(stream).arrayBuffer() });
}

startCore().then(
  async () => (await import('./app')).startApp(),
  () => document.getElementById('unsupported')?.removeAttribute('hidden'),
);
