// A real Chromium 108, the oldest that the page supports. PySide6 6.5 carries it as QtWebEngine.

import { existsSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { installOnDebian } from './debian.js';
import { attempt, output, root } from './run.js';

const PACKAGE = 'PySide6_Addons==6.5.3';
const PYTHONS = ['python3', 'python3.11', 'python3.10', 'python3.9'];
const folder = path.join(root, 'target', 'chromium-108');

/** What Qt loads, as Debian names it. */
const LIBRARIES = [
  ...['libasound2', 'libdbus-1-3', 'libegl1', 'libfontconfig1', 'libgl1', 'libglib2.0-0'],
  ...['libgssapi-krb5-2', 'libnss3', 'libxcomposite1', 'libxdamage1', 'libxi6', 'libxkbcommon0'],
  ...['libxkbfile1', 'libxrandr2', 'libxrender1', 'libxshmfence1', 'libxtst6'],
];

/** Installs it where it is missing, and gives the Python and the environment that run it. */
export function findChromium108() {
  const isOldEnough = 'import sys; assert sys.version_info < (3, 12)';
  const python = PYTHONS.find((name) => output(name, ['-c', isOldEnough]) !== undefined);
  if (!python) throw new Error('The test of Chromium 108 needs a Python from 3.9 to 3.11 on PATH.');
  if (!existsSync(folder)) install(python);

  const env = {
    ...process.env,
    PYTHONPATH: folder,
    QT_QPA_PLATFORM: 'offscreen',
    QTWEBENGINE_CHROMIUM_FLAGS: '--disable-gpu',
    // The sandbox refuses root, and systems that restrict namespaces. Only our own file is opened.
    QTWEBENGINE_DISABLE_SANDBOX: '1',
  };
  const loads = () => attempt(python, ['-c', 'import PySide6.QtWebEngineWidgets'], { env });
  if (!loads()) {
    installOnDebian(LIBRARIES);
    if (!loads()) throw new Error('Chromium 108 does not load. Install the library named above.');
  }
  return { python, env };
}

/** @param {string} python */
function install(python) {
  console.error(`Installing Chromium 108 into ${path.relative(root, folder)} …`);
  if (!output(python, ['-m', 'pip', '--version'])) installOnDebian(['python3-pip']);
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  const pip = ['-m', 'pip', 'install', '--quiet', '--no-compile', '--target', draft, PACKAGE];
  if (!attempt(python, pip)) throw new Error(`pip could not install ${PACKAGE}.`);
  renameSync(draft, folder);
}
