// Bundles the front end and the core into dist/index.html.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { compress } from 'lzma1';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { generated } from './core.js';
import { root } from './run.js';

export const pageFile = path.join(root, 'dist', 'index.html');

const www = path.join(root, 'www');

/**
 * Takes the layout out of the templates, which no minifier looks inside.
 * @type {import('vite').Plugin}
 */
const dropIndentation = {
  name: 'drop-indentation',
  transform: (code, id) => (id.endsWith('.ts') ? code.replace(/\n[ \t]+/g, '\n') : undefined),
};

/**
 * The page only unpacks, and the library's encoder is too entangled to be shaken out.
 * @type {import('vite').Plugin}
 */
const dropEncoder = {
  name: 'drop-encoder',
  load: (id) => (id.endsWith('lzma1/lib/encoder.js') ? 'export class Encoder {}' : undefined),
};

async function bundleApp() {
  const result = await build({
    configFile: false,
    root: www,
    logLevel: 'warn',
    define: { PUBLIC_ADDRESS: JSON.stringify(process.env.STRANGE_LIFT_URL ?? '') },
    plugins: [dropIndentation],
    build: { write: false, rolldownOptions: { input: path.join(www, 'src', 'shell', 'start.ts') } },
  });
  if (!('output' in result)) throw new Error('Expected one bundle.');
  return Buffer.from(result.output[0].code);
}

export async function buildPage() {
  const core = readFileSync(path.join(generated, 'core_bg.wasm'));
  // Mode 5's dictionary is larger than the data. Higher modes only make unpacking allocate more.
  const packed = compress(Buffer.concat([core, await bundleApp()]), 5);
  await build({
    configFile: false,
    root: www,
    logLevel: 'warn',
    define: { PACKED: `"${Buffer.from(packed).toString('base64')}"`, CORE_BYTES: core.length },
    plugins: [dropEncoder, viteSingleFile()],
    build: { outDir: path.dirname(pageFile), emptyOutDir: false, modulePreload: false },
  });
  const size = gzipSync(readFileSync(pageFile)).length;
  console.error(`Built dist/index.html: ${(size / 1000).toFixed(1)} kB gzipped`);
}
