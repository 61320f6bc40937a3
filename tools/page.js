// Bundles the front end and the core into dist/index.html.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { root } from './run.js';

export const pageFile = path.join(root, 'dist', 'index.html');

/**
 * Takes the indentation out of the templates, which no minifier looks inside.
 * @type {import('vite').Plugin}
 */
const dropIndentation = {
  name: 'drop-indentation',
  transform: (code, id) => (id.endsWith('.ts') ? code.replace(/\n[ \t]+/g, '\n') : undefined),
};

export async function buildPage() {
  await build({
    configFile: false,
    root: path.join(root, 'www'),
    logLevel: 'warn',
    assetsInclude: ['**/*.gz'],
    define: { PUBLIC_ADDRESS: JSON.stringify(process.env.STRANGE_LIFT_URL ?? '') },
    plugins: [dropIndentation, viteSingleFile()],
    build: { outDir: path.dirname(pageFile), emptyOutDir: true, modulePreload: false },
  });
  const size = gzipSync(readFileSync(pageFile)).length;
  console.error(`Built dist/index.html: ${(size / 1000).toFixed(1)} kB gzipped`);
}
