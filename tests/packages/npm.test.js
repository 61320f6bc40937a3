// The npm package, installed outside the checkout from a packed file and from a git URL.

import path from 'node:path';
import { before, describe } from 'node:test';
import { npmProgram, root } from '../../tools/run.js';
import { wasmEnvironment } from '../../tools/setup.js';
import { testLibrary } from './npm-library.js';
import { testProgram } from './npm-program.js';
import { newFolder, repositoryUrl, runIn } from './outside.js';

const INSTALL = [npmProgram(), 'install', '--prefer-offline', '--no-audit'];

/** @param {string} project */
function installPackedFile(project) {
  const pack = [npmProgram(), 'pack', '--json', '--pack-destination', project];
  const [{ filename }] = JSON.parse(runIn(root, process.execPath, pack));
  // An empty PATH has no Rust, wherever this machine keeps it.
  const env = { ...process.env, PATH: '' };
  runIn(project, process.execPath, [...INSTALL, `./${filename}`], { env });
}

/** @param {string} project */
function installFromGit(project) {
  // The clone builds the core itself, with the checkout's compiler and compiled dependencies.
  const env = { ...wasmEnvironment(), CARGO_BUILD_BUILD_DIR: path.join(root, 'target', 'page') };
  runIn(project, process.execPath, [...INSTALL, `git+${repositoryUrl()}`], { env });
}

const sources = { 'a packed file': installPackedFile, 'a git URL': installFromGit };

for (const [source, install] of Object.entries(sources)) {
  describe(`the npm package from ${source}`, () => {
    const project = newFolder('project', { 'package.json': '{ "type": "module" }' });
    before(() => install(project));
    testProgram(project);
    testLibrary(project);
  });
}
