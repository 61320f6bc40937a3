// `npm test`: installs what is missing, then runs every check. One failure doesn't hide the rest.

import { wasmOptions } from './core.js';
import { attempt, fail, npmProgram, output, programOf } from './run.js';
import { installPackages, installRust, wasmEnvironment } from './setup.js';

const npm = npmProgram();
installPackages();
// The command is tested with the machine's own Rust, where it has one.
if (!output('cargo', ['--version'])) installRust();
const wasmRust = wasmEnvironment();
// Imported late, since it needs the packages.
(await import('./test-setup.js')).installTestTools();

/** @type {string[]} */
const failures = [];

/**
 * @param {string} name
 * @param {string} program
 * @param {string[]} args
 */
function check(name, program, args, env = process.env) {
  console.log(`\n== ${name}`);
  const passed = attempt(program, args, { env, stdio: 'inherit' });
  if (!passed) failures.push(name);
  return passed;
}

const node = process.execPath;
const biome = programOf('@biomejs/biome', 'biome');
/** @param {string[]} options */
const clippy = (...options) => ['clippy', '--quiet', ...options, '--', '-D', 'warnings'];

check('rustfmt', 'cargo', ['fmt', '--all', '--check']);
check('Biome', node, [biome, 'ci', '--error-on-warnings']);
check('Clippy', 'cargo', clippy('--locked', '--workspace', '--all-targets'));
check('Clippy, library alone', 'cargo', clippy('--locked', '--no-default-features'));
check('Clippy, WebAssembly', 'cargo', clippy(...wasmOptions), wasmRust);
check('Rust tests', 'cargo', ['test', '--locked', '--quiet', '--no-fail-fast']);

// The remaining checks read what the build writes.
if (check('Build', node, ['tools/build.js'])) {
  check('TypeScript', node, [programOf('typescript', 'tsc')]);
  check('Page tests', node, [programOf('@playwright/test', 'playwright'), 'test']);
  check('Package tests', node, [npm, 'run', '--silent', 'test:packages']);
}

if (failures.length > 0) fail(`Failed: ${failures.join('; ')}.`);
console.log('\nEvery check passed.');
