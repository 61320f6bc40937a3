// Builds the npm package's library into dist/library.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, parseSync } from 'vite';
import { generated } from './core.js';
import { BROWSERS } from './page.js';
import { fail, root } from './run.js';

const outDir = path.join(root, 'dist', 'library');

/** All that the package promises. The rest of the core's interface is the page's own. */
const PUBLIC = [
  ...['search', 'Puzzle', 'Algorithm', 'Cost'],
  ...['Step', 'Outcome', 'Route', 'Side', 'Button', 'Floor'],
  ...['searchGraph', 'GraphEdge', 'GraphOptions', 'Form', 'GraphSearch', 'GraphStep'],
  ...['SearchStep', 'MoveOutcome', 'GraphFinish', 'GraphRoute', 'GraphReached'],
];

export async function buildLibrary() {
  const entry = path.join(root, 'tools', 'package', 'index.js');
  await build({
    configFile: false,
    root,
    logLevel: 'warn',
    build: {
      outDir,
      minify: false,
      target: BROWSERS,
      lib: { entry, formats: ['es'], fileName: 'index' },
    },
  });
  writeFileSync(path.join(outDir, 'index.d.ts'), publicTypes());
}

function publicTypes() {
  const types = readFileSync(path.join(generated, 'core.d.ts'), 'utf8');
  const declarations = declarationsIn(types);
  const wanted = PUBLIC.map((name) => declarations.get(name) ?? fail(`The core has no ${name}.`));
  return `${withoutRustLinks(wanted.join('\n\n'))}\n`;
}

/**
 * Each exported declaration with its comment, by name.
 * @param {string} source
 */
function declarationsIn(source) {
  /** @type {Map<string, string>} */
  const declarations = new Map();
  const { program, comments } = parseSync('core.d.ts', source);
  for (const node of program.body) {
    const declared = node.type === 'ExportNamedDeclaration' && node.declaration;
    if (!declared || !('id' in declared) || declared.id?.type !== 'Identifier') continue;
    const comment = comments.find(({ end }) => end === node.start - 1);
    declarations.set(declared.id.name, source.slice((comment ?? node).start, node.end));
  }
  return declarations;
}

/**
 * Drops the sentences that point at Rust's methods, and turns the other links into TypeScript's.
 * @param {string} text
 */
function withoutRustLinks(text) {
  return text.replace(/ [^.*]*\[`\w+::\w+`\][^.]*\./g, '').replace(/\[`(\w+)`\]/g, '{@link $1}');
}
