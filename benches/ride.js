// How smooth the ride is on 200 floors, with the CPU slowed four times.

import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../tools/browsers.js';
import { pageFile } from '../tools/page.js';
import { timeRide } from './in-page.js';
import { median, printTable } from './report.js';

const SMOOTH_MS = 20;
const RIDES = 3;

export async function benchRide() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const gaps = [];
  for (let ride = 0; ride < RIDES; ride++) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
    await page.goto(`${pathToFileURL(pageFile)}#floors=200&seed=4&step=1`);
    await page.locator('.frontier').waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    gaps.push(...(await page.evaluate(timeRide)));
    await page.close();
  }
  const share = gaps.filter((gap) => gap <= SMOOTH_MS).length / gaps.length;
  printTable(
    `${RIDES} rides on 200 floors with the CPU slowed four times, in Chromium ${browser.version()}`,
    ['Frames', 'Median', 'Longest', `Within ${SMOOTH_MS} ms`, 'Target'],
    [
      [
        gaps.length,
        `${median(gaps).toFixed(1)} ms`,
        `${Math.max(...gaps).toFixed(0)} ms`,
        `${(100 * share).toFixed(1)}%`,
        '95%',
      ],
    ],
  );
  await browser.close();
}
