// `npm test` and its other tiers: installs what is missing, then runs the tier's checks. One
// failure doesn't hide the rest.

import { spawn } from 'node:child_process';
import { tiers } from './checks.js';
import { wasmBuildEnvironment } from './core.js';
import { fail, output, root } from './run.js';
import { installPackages, installRust, wasmEnvironment } from './setup.js';

/** @typedef {import('./checks.js').Check} Check */

const tier = process.argv[2] ?? 'usual';
installPackages();
// The command is tested with the machine's own Rust, where it has one.
if (!output('cargo', ['--version'])) installRust();
const lanes = tiers(wasmBuildEnvironment(wasmEnvironment()))[tier];
if (!lanes) fail(`There is no tier named "${tier}".`);
// Imported late, since it needs the packages.
(await import('./test-setup.js')).installTestTools(tier);

/**
 * Prints a check's output when it has ended, so that the lanes don't mix theirs.
 * @param {Check} check
 */
async function passes({ name, command: [program, ...args], env }) {
  console.log(`-- ${name} …`);
  const started = performance.now();
  const child = spawn(program, args, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (printed += text));
  }
  child.on('error', (error) => (printed += error.message));
  const passed = (await new Promise((resolve) => child.on('close', resolve))) === 0;
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`== ${name} ${passed ? 'passed' : 'FAILED'} in ${seconds} s\n${printed}`.trimEnd());
  return passed;
}

/** @param {Check[]} lane */
async function failuresIn(lane) {
  const failures = [];
  for (const check of lane) {
    if (await passes(check)) continue;
    failures.push(check.name);
    if (check.endsLane) break;
  }
  return failures;
}

const failures = (await Promise.all(lanes.map(failuresIn))).flat();
if (failures.length > 0) {
  console.error(`\nFailed: ${failures.join('; ')}.`);
  process.exitCode = 1;
} else {
  console.log('\nEvery check passed.');
}
