// Installs what the tests need beyond a build, so that a lack shows at once and by name.

import { findChromium, findFirefox } from './browsers.js';
import { findChromium108 } from './chromium-108.js';
import { installOnDebian } from './debian.js';
import { attempt, fail, output } from './run.js';

const PROGRAMS = [
  { program: 'c++', debian: 'g++', name: 'a C++ compiler (GCC or Clang)' },
  { program: 'python3', debian: 'python3', name: 'Python 3' },
  { program: 'git', debian: 'git', name: 'Git' },
  { program: 'tar', debian: 'tar', name: 'tar' },
];

/** @param {string} tier */
export function installTestTools(tier) {
  for (const { program, debian, name } of PROGRAMS) {
    const isThere = () => output(program, ['--version']) !== undefined;
    if (!isThere()) installOnDebian([debian]);
    if (!isThere()) fail(`The tests need ${name}, as \`${program}\` on PATH. Install it first.`);
  }
  for (const [subcommand, component] of Object.entries({ fmt: 'rustfmt', clippy: 'clippy' })) {
    if (output('cargo', [subcommand, '--version'])) continue;
    if (attempt('rustup', ['component', 'add', component])) continue;
    fail(`The tests need Rust's ${component}. Install it as you installed Rust.`);
  }
  try {
    findChromium();
    if (tier === 'release') {
      findFirefox();
      findChromium108();
    }
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
  }
}
