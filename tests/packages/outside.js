// A place outside the checkout, where the packages are installed as a user would install them.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../tools/run.js';

const outside = mkdtempSync(path.join(tmpdir(), 'strange-lift-'));
process.on('exit', () => rmSync(outside, { recursive: true, force: true, maxRetries: 3 }));

/**
 * @param {string} name
 * @param {Record<string, string>} [files]
 */
export function newFolder(name, files = {}) {
  const folder = mkdtempSync(path.join(outside, `${name}-`));
  writeFiles(folder, files);
  return folder;
}

/**
 * @param {string} folder
 * @param {Record<string, string>} files Their text, by relative path.
 */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

/**
 * What a program prints. If it fails, the error holds its messages.
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, input?: string }} [options]
 */
export function runIn(cwd, program, args, options = {}) {
  return execFileSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: Infinity,
    ...options,
  });
}

/** The URL of a new repository of the working tree, which need not be committed, or be a clone. */
export function repositoryUrl() {
  const repository = newFolder('repository');
  // A git hook's variables would aim these commands at the checkout's own repository, and the
  // user's settings may ask for signatures or hooks.
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
    GIT_CONFIG_GLOBAL: path.join(repository, 'no-settings'),
  };
  runIn(repository, 'git', ['init', '--quiet', '--bare'], { env });
  const git = [`--git-dir=${repository}`, `--work-tree=${root}`];
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  runIn(root, 'git', [...git, 'add', '--all'], { env });
  runIn(root, 'git', [...git, ...author, 'commit', '--quiet', '--message=Working tree'], { env });
  return pathToFileURL(repository).href;
}

/**
 * The first block in this language in the libraries' reference, or the first after a heading.
 * @param {string} language
 * @param {string} [heading] How the heading begins.
 */
export function documented(language, heading = '') {
  const page = readFileSync(path.join(root, 'docs', 'library.md'), 'utf8').replaceAll('\r', '');
  const rest = page.slice(page.indexOf(`# ${heading}`));
  const block = rest.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms'))?.[1];
  if (!block) throw new Error(`docs/library.md has no ${language} block.`);
  return block;
}
