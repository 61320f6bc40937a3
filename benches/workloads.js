import { execFileSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const benchFolder = join(root, 'target', 'bench');

/**
 * The path of a workload from workloads.py, which is written if it is missing or out of date.
 * @param {'judge' | 'tower' | 'ladder'} name
 * @param {number} [scale] Multiplies the cases of `judge`, and the floors of the others.
 */
export function workloadPath(name, scale = 1) {
  const script = join(root, 'benches', 'workloads.py');
  const path = join(benchFolder, `${name}-${scale}.txt`);
  const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (written < statSync(script).mtimeMs) {
    saveOutput(['python3', script, name, String(scale)], path);
  }
  return path;
}

/**
 * Saves what a command prints. The file appears whole or not at all, since tests run side by side.
 * @param {[string, ...string[]]} command
 * @param {string} path
 */
export function saveOutput([program, ...args], path) {
  mkdirSync(benchFolder, { recursive: true });
  const partial = `${path}.${process.pid}`;
  const file = openSync(partial, 'w');
  try {
    execFileSync(program, args, { stdio: ['ignore', file, 'inherit'] });
  } finally {
    closeSync(file);
  }
  renameSync(partial, path);
}
