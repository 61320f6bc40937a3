// `npm run bench`: prints the current figures beside their baselines. Name parts to run only
// those, as in `npm run bench -- page`.

import { cpus } from 'node:os';
import { fail, run } from '../tools/run.js';

// Imported late, since they need the packages that the build installs.
/** @type {Record<string, () => Promise<unknown>>} */
const PARTS = {
  command: async () => (await import('./command.js')).benchCommand(),
  page: async () => (await import('./page.js')).benchPage(),
  check: async () => (await import('./mutations.js')).benchMutations(),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((part) => part in PARTS)) fail(`The parts are ${Object.keys(PARTS).join(', ')}.`);

run(process.execPath, ['tools/build.js']);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.version}`);
for (const part of asked) await PARTS[part]?.();
