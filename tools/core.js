// Builds the Rust core into www/generated: the module, its bindings and their types.

import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { root, run, runPackage } from './run.js';
import { WASM_TARGET } from './setup.js';

export const generated = path.join(root, 'www', 'generated');

// This build may use another compiler than `cargo build` does, and they would rebuild each other.
const targetDir = path.join(root, 'target', 'page');

/** Cargo's options for the core as the page has it. */
export const wasmOptions = [
  ...['--locked', '--lib', '--no-default-features', '--features', 'wasm'],
  ...['--target', WASM_TARGET, '--target-dir', targetDir],
];

export function buildCore() {
  // Panic messages name source files, and the page must not carry the builder's folders.
  const cargoHome = process.env.CARGO_HOME ?? path.join(homedir(), '.cargo');
  const registry = path.join(cargoHome, 'registry', 'src');
  run('cargo', ['fetch', '--locked', '--quiet']);
  const sources = existsSync(registry) ? readdirSync(registry) : [];
  const remaps = sources.map((name) => `--remap-path-prefix=${path.join(registry, name)}=crates`);
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: remaps.join('\x1f') };
  run('cargo', ['rustc', ...wasmOptions, '--profile', 'wasm', '--crate-type', 'cdylib'], { env });

  const module = path.join(targetDir, WASM_TARGET, 'wasm', 'strange_lift.wasm');
  const bindgen = ['--package', 'bindgen-step', '--example', 'bindgen', '--target-dir', targetDir];
  run('cargo', ['run', '--locked', '--quiet', ...bindgen, '--', module, generated]);

  const bound = path.join(generated, 'core_bg.wasm');
  runPackage('binaryen', 'wasm-opt', [
    '-Oz',
    '--converge',
    // Keeps what the core marks as never inlined apart.
    '--one-caller-inline-max-function-size=20',
    '--strip-debug',
    '--strip-producers',
    bound,
    '-o',
    bound,
  ]);
}
