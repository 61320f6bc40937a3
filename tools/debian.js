// Installing system packages, where that needs no password: as root on Debian, as in a container.

import { existsSync, readFileSync } from 'node:fs';
import { attempt } from './run.js';

// Not its relatives: on Ubuntu the browsers' packages are stubs that need snapd.
function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

/**
 * Does nothing on any other system, so look again for what the packages provide.
 * @param {string[]} packages
 */
export function installOnDebian(packages) {
  if (!isRootOnDebian()) return;
  console.error(`Installing ${packages.join(' and ')} …`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update', '-qq'], { env });
  attempt('apt-get', ['install', '-qqy', '--no-install-recommends', ...packages], { env });
}
