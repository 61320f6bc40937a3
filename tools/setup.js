// Installs what a build needs and this machine lacks.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { attempt, fail, output, root, run } from './run.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const RUST_VERSION = '1.96.0';
const toolchain = path.join(root, '.toolchain');

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const file = path.join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

export function installPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const { '': _thisPackage, ...wanted } = packagesIn('package-lock.json');
  const isCurrent = Object.entries(wanted).every(
    ([name, { version, optional }]) => optional || installed[name]?.version === version,
  );
  if (isCurrent) return;
  // Without --ignore-scripts, npm would run `prepare`, which is the build that called this.
  // The other flags override what an outer `npm install --global` or `--omit=dev` passes down.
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

/** The environment of a Rust that can build WebAssembly. This process keeps its own Rust. */
export function wasmEnvironment() {
  const { PATH } = process.env;
  installRust();
  const environment = { ...process.env };
  process.env.PATH = PATH;
  return environment;
}
