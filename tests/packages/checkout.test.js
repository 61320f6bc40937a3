// A clone on Windows, where git turns LF into CRLF unless the repository says otherwise.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/run.js';
import { newFolder, repositoryUrl, runIn } from './outside.js';

test('a clone with core.autocrlf has the same bytes, in the sample inputs too', () => {
  const clone = newFolder('clone');
  runIn(clone, 'git', ['clone', '--quiet', '-c', 'core.autocrlf=true', repositoryUrl(), '.']);
  const files = runIn(clone, 'git', ['ls-files']).trim().split('\n');
  assert.ok(files.includes('tests/inputs/windows-bom.txt'));
  /** @param {string} file */
  const isChanged = (file) =>
    !readFileSync(path.join(clone, file)).equals(readFileSync(path.join(root, file)));
  assert.deepEqual(files.filter(isChanged), []);
});
