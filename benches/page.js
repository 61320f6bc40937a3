// The page's speed and memory in Chromium, at a million floors.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../tools/browsers.js';
import { generated } from '../tools/core.js';
import { pageFile } from '../tools/page.js';
import { installProbes, timeSearches, timeSteps } from './in-page.js';
import { printTable, ratio } from './report.js';
import { workloadPath } from './workloads.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('@playwright/test').Browser} Browser */

const TALL = 'floors=1000000&seed=1';

/** @param {number} milliseconds */
const ms = (milliseconds) => `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms`;

/** @param {Page} page */
const settled = (page) =>
  page.waitForFunction(() => window.probes.isSettled(), null, { polling: 50 });

/**
 * @param {Browser} browser
 * @param {string} link
 */
async function open(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  await page.addInitScript(installProbes);
  await page.goto(`${pathToFileURL(pageFile)}#${link}`);
  await settled(page);
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function press(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
}

/** @param {Browser} browser */
async function searches(browser) {
  const page = await browser.newPage();
  const input = {
    bindings: readFileSync(path.join(generated, 'core.js'), 'utf8'),
    module: readFileSync(path.join(generated, 'core_bg.wasm'), 'base64'),
    tower: readFileSync(workloadPath('tower'), 'utf8'),
  };
  const times = await page.evaluate(timeSearches, input);
  await page.close();
  return times;
}

/**
 * The two heights take turns, and each figure is the least of three rounds.
 * @param {Browser} browser
 */
async function steps(browser) {
  const least = {
    low: { forward: Infinity, back: Infinity },
    tall: { forward: Infinity, back: Infinity },
  };
  for (let round = 0; round < 6; round++) {
    const best = round % 2 ? least.tall : least.low;
    const page = await open(
      browser,
      round % 2 ? `${TALL}&step=1000000` : 'floors=200&seed=4&step=100',
    );
    const { forward, back } = await page.evaluate(timeSteps);
    Object.assign(best, {
      forward: Math.min(best.forward, forward),
      back: Math.min(best.back, back),
    });
    await page.close();
  }
  return least;
}

/**
 * The module's memory, which never shrinks, plus the JavaScript heap and its arrays.
 * @param {Page} page
 */
async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const heap = await session.send('Runtime.getHeapUsage');
  const core = await page.evaluate(() => window.probes.coreBytes());
  return Math.round((core + heap.usedSize + heap.backingStorageSize) / 1e6);
}

/** @type {typeof press} */
async function fromChange(page, name) {
  await press(page, 'Change');
  await press(page, name);
}

/** @param {Browser} browser */
async function memory(browser) {
  const page = await open(browser, TALL);
  const readings = [await megabytes(page)];
  for (let change = 1; change <= 100; change++) {
    await fromChange(page, 'Random');
    if (change % 10 === 0) readings.push(await megabytes(page));
  }
  await page.close();
  return readings;
}

/** @param {Browser} browser */
async function freezes(browser) {
  const page = await open(browser, '');
  /** @type {[string, () => Promise<unknown>][]} */
  const actions = [
    ['Opening the page', async () => {}],
    [
      'Generating 1,000,000 floors',
      () => page.evaluate((link) => location.assign(`#${link}`), TALL),
    ],
    ['Seeking to the end', () => press(page, 'Last step')],
    ['Seeking to the middle', () => page.getByRole('slider', { name: 'Progress' }).fill('1200000')],
    [
      'Playing the whole search',
      async () => {
        await press(page, 'First step');
        await press(page, 'Play');
        await page.getByRole('region', { name: 'Result' }).waitFor();
      },
    ],
    [
      'Opening the `tower` file',
      async () => {
        await fromChange(page, 'Paste or edit');
        await page.getByLabel('Open a file').setInputFiles(workloadPath('tower'));
        await page.getByRole('dialog').waitFor({ state: 'hidden' });
      },
    ],
  ];
  for (const algorithm of [
    'bidirectional',
    'dijkstra',
    'a-star',
    'bellman-ford',
    'dfs',
    'dijkstra-matrix',
    'floyd',
  ]) {
    const building = /matrix|floyd/.test(algorithm) ? 'floors=500&seed=1' : TALL;
    const link = `#${building}&algorithm=${algorithm}&step=9999999`;
    actions.push([
      `\`${algorithm}\` at its height limit`,
      () => page.evaluate((to) => location.assign(to), link),
    ]);
  }
  actions.push([
    'Comparing BFS and Dijkstra at 1,000,000 floors',
    () =>
      page.evaluate(
        (link) => location.assign(`#${link}&mode=compare&cost=floors&step=9999999`),
        TALL,
      ),
  ]);
  const rows = [];
  for (const [name, act] of actions) {
    await act();
    await settled(page);
    rows.push([name, ms(await page.evaluate(() => window.probes.takeLongestFreeze()))]);
  }
  const peak = await megabytes(page);
  await page.close();
  return { rows, peak };
}

export async function benchPage() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const { plain, ours, first } = await searches(browser);
  const { low, tall } = await steps(browser);
  printTable(
    `The page, in Chromium ${browser.version()}`,
    ['Measure', 'Ours', 'Baseline', 'Ratio', 'Target'],
    [
      [
        'Search and seek to the end of `tower`, against a plain JavaScript BFS',
        ms(ours),
        ms(plain),
        ratio(ours, plain),
        '3×',
      ],
      [
        'The same, on its very first run',
        ms(first.ours),
        ms(first.plain),
        ratio(first.ours, first.plain),
        '',
      ],
      [
        'One step and its drawing at 1,000,000 floors, against 200',
        ms(tall.forward),
        ms(low.forward),
        ratio(tall.forward, low.forward),
        '2×',
      ],
      [
        'One step back at 1,000,000 floors, against one forward',
        ms(tall.back),
        ms(tall.forward),
        ratio(tall.back, tall.forward),
        '2×',
      ],
    ],
  );
  const readings = await memory(browser);
  printTable(
    'Memory at 1,000,000 floors (target: 256 MB, and flat)',
    ['Changes of building', ...readings.map((_, index) => String(index * 10))],
    [['MB', ...readings]],
  );
  const { rows, peak } = await freezes(browser);
  printTable('Longest freeze (target: under 100 ms)', ['While', 'Longest'], rows);
  console.log(`\nMemory after all of those in one tab: ${peak} MB.`);
  await browser.close();
}
