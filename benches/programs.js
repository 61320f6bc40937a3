// Your program: how soon a verdict comes, and whether the page marks the corpus as the command does.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../tools/browsers.js';
import { pageFile } from '../tools/page.js';
import { root } from '../tools/run.js';
import { printTable } from './report.js';

const corpus = path.join(root, 'tests', 'corpus');
const VERDICTS = {
  pass: 'Passed',
  wrong: 'Wrong answer',
  crash: 'Crash',
  timeout: 'Too slow',
  'compile-error': 'Does not compile',
};

/** @type {[language: string, first: string, second: string, targets: string][]} */
const CHECKS = [
  ['C++', 'right-struct-queue.cpp', 'right-many-cases.cpp', '30 s, 10 s'],
  ['Python', 'right-deque.py', 'right-layers.py', '10 s, 3 s'],
];

/** @param {number} since */
const secondsSince = (since) => `${((performance.now() - since) / 1000).toFixed(1)} s`;

/** Opens the mode in a new browser, and samples the memory of the page's process. */
async function open() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ locale: 'en' });
  page.setDefaultTimeout(900_000);
  await page.goto(`${pathToFileURL(pageFile)}#mode=program`);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => id)
    .join();
  let peak = 0;
  const sampler = setInterval(() => {
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids], { encoding: 'utf8' });
    peak = Math.max(peak, ...sizes.trim().split(/\s+/).map(Number));
  }, 250);
  const close = async () => {
    clearInterval(sampler);
    await browser.close();
    return `${Math.round(peak / 1000)} MB`;
  };
  return { page, close };
}

async function timeChecks() {
  const rows = [];
  for (const [language, first, second, targets] of CHECKS) {
    const { page, close } = await open();
    await page.getByRole('button', { name: language, exact: true }).click();
    const times = [];
    for (const file of [first, second]) {
      await page
        .getByRole('textbox', { name: 'Program' })
        .fill(readFileSync(path.join(corpus, file), 'utf8'));
      const since = performance.now();
      await page.getByRole('button', { name: 'Check', exact: true }).click();
      await page.getByRole('heading', { name: 'Passed' }).waitFor();
      times.push(secondsSince(since));
    }
    rows.push([language, ...times, targets, await close()]);
  }
  printTable(
    'From Check to a verdict',
    ['Language', 'First', 'Next', 'Targets', 'Peak memory'],
    rows,
  );
}

async function markCorpus() {
  /** @type {Record<string, { verdict: keyof typeof VERDICTS }>} */
  const expected = JSON.parse(readFileSync(path.join(corpus, 'expected.json'), 'utf8'));
  const files = readdirSync(corpus).filter((file) => file in expected);
  const { page, close } = await open();
  const since = performance.now();
  await page.getByLabel('Open…').setInputFiles(files.map((file) => path.join(corpus, file)));
  await page.getByRole('heading', { name: `${files.length} of ${files.length}` }).waitFor();
  const time = secondsSince(since);
  const rows = (await page.locator('.marks tbody tr').allInnerTexts()).map((row) =>
    row.split('\t').map((cell) => cell.trim()),
  );
  const differing = rows.filter(
    ([file = '', verdict]) => verdict !== VERDICTS[expected[file]?.verdict ?? 'pass'],
  );
  printTable(
    'The corpus, marked in the page',
    ['Programs', 'Time', 'Peak memory', 'Same verdict as the command'],
    [[rows.length, time, await close(), rows.length - differing.length]],
  );
  for (const row of differing) console.log(`Differs: ${row.join(' | ')}`);
}

export async function benchPrograms() {
  await timeChecks();
  await markCorpus();
}
