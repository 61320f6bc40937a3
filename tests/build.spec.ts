// The built page, read as a file.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'acorn';
import { BUDGET_KB, gzippedKb, pageFile } from '../tools/page.js';

function contentOf(tag: 'script' | 'style', attribute: string): string {
  const element = new RegExp(`<${tag} ${attribute}[^>]*>(.+?)</${tag}>`, 's');
  return element.exec(readFileSync(pageFile, 'utf8'))[1];
}

test('the page is within its budget', () => {
  expect(gzippedKb(pageFile)).toBeLessThanOrEqual(BUDGET_KB);
});

test('the script that explains a failed start is ES5', () => {
  expect(() => parse(contentOf('script', 'id="start-guard"'), { ecmaVersion: 5 })).not.toThrow();
});

test('the main script has no syntax that Safari 15.4 lacks', () => {
  const script = contentOf('script', 'type="module"');
  expect(() => parse(script, { ecmaVersion: 2022, sourceType: 'module' })).not.toThrow();
  // No bundler can rewrite a look-behind in a regular expression.
  expect(script.match(/.{0,30}\(\?<[=!].{0,30}/g)).toBeNull();
});

test('media queries have no ranges, which Safari ignores before 16.4', () => {
  const queries = contentOf('style', 'rel="stylesheet"').match(/@media[^{]*/g);
  expect(queries.join()).toContain('max-width');
  expect(queries.filter((query) => /[<>]/.test(query))).toEqual([]);
});
