// Makes a listing runnable. A program is compiled once for each text, and kept between runs.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../tools/run.js';

const kept = path.join(root, 'target', 'listings');

/** @type {Record<string, [string, ...string[]]>} */
const COMPILERS = {
  '.cpp': ['c++', '-std=c++14', '-D_GLIBCXX_ASSERTIONS'],
  '.rs': ['rustc', '--edition=2021', '-Dwarnings'],
};

/**
 * The command that runs a program in C++, Rust or Python.
 * @param {string} name Its file's name, which tells the language.
 * @param {string} source
 * @returns {[string, ...string[]]}
 */
export function commandFor(name, source) {
  const compiler = COMPILERS[path.extname(name)];
  if (!compiler) return ['python3', '-c', source];
  const hash = createHash('sha256').update(`${compiler}\n${source}`).digest('hex');
  const program = path.join(kept, `${hash}.exe`);
  if (!existsSync(program)) {
    // Tests run side by side, so each builds in a folder of its own and then renames.
    mkdirSync(kept, { recursive: true });
    const cwd = mkdtempSync(path.join(kept, 'draft-'));
    writeFileSync(path.join(cwd, name), source);
    execFileSync(compiler[0], [...compiler.slice(1), '-o', 'draft.exe', name], { cwd });
    renameSync(path.join(cwd, 'draft.exe'), program);
    rmSync(cwd, { recursive: true });
  }
  return [program];
}
