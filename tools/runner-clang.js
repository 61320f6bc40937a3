// What Clang makes once, at build time, so that no browser has to.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.js';

/** @param {string} file */
const read = (file) => readFileSync(path.join(root, 'runners', 'cpp', file), 'utf8');

export const flags = JSON.parse(read('flags.json'));
export const support = read('support.c');
export const include = {
  __assertion_handler: read('include/__assertion_handler'),
  bits: { 'stdc++.h': read('include/bits/stdc++.h') },
};

/**
 * @param {'clang' | 'clang++'} driver
 * @param {string[]} args
 * @param {import('@yowasp/clang').Tree} files
 */
async function compile(driver, args, files) {
  const { commands, runLLVM } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const made = await commands[driver]([...args, '-o', 'made'], files, { decodeASCII: false });
  return /** @type {Uint8Array} */ (made?.made);
}

export const compileSupport = () =>
  compile('clang', ['-O1', '-c', 'support.c'], { 'support.c': support });

export function precompileHeader() {
  console.error('Precompiling the C++ library for the runners …');
  const args = [
    ...flags.always,
    ...flags['c++'],
    flags.usualStandard,
    '-fpch-instantiate-templates',
  ];
  return compile('clang++', [...args, '-xc++-header', 'everything.h'], {
    include,
    'everything.h': '#include <bits/stdc++.h>\n',
  });
}
