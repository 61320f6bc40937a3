// Installs what a build needs and this machine lacks.

import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt, fail, output, root, run } from './run.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const RUST_VERSION = '1.96.0';
const toolchain = path.join(root, '.toolchain');

export function installPackages() {
  const installed = path.join(root, 'node_modules', '.package-lock.json');
  const wanted = path.join(root, 'package-lock.json');
  const isCurrent =
    existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs;
  if (isCurrent && existsSync(path.join(root, 'node_modules', 'vite'))) return;
  // The flags override what an outer `npm install --global` or `--omit=dev` passes down.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--global=false', '--prefix=.'];
  run('npm', args, { shell: process.platform === 'win32' });
}

function hasWasmTarget() {
  const folder = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

/** Puts a Rust that can build WebAssembly on this process's PATH. */
export function installRust() {
  if (hasWasmTarget()) return;
  const programs = ['bin', path.join('Library', 'bin')].map((bin) => path.join(toolchain, bin));
  process.env.PATH = [...programs, process.env.PATH].join(path.delimiter);
  if (hasWasmTarget()) return;
  if (output('micromamba', ['--version'])) {
    console.error('Installing Rust for WebAssembly into .toolchain …');
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${WASM_TARGET}=${RUST_VERSION}`];
    attempt('micromamba', ['create', '-qy', '-p', toolchain, '-c', 'conda-forge', ...packages]);
    if (hasWasmTarget()) return;
  }
  if (attempt('rustup', ['target', 'add', WASM_TARGET]) && hasWasmTarget()) return;
  fail(`The page needs Rust with the ${WASM_TARGET} target. Install rustup, then try again.`);
}
