// `npm run screenshot`: films the animations in the two READMEs from a fresh build.
// Chinese is set in the system's font, so install Noto Sans CJK first.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from './run.js';

/** @typedef {import('@playwright/test').Page} Page */

const FRAME_MS = 60;
const LINK = 'code=pseudocode&view=tree&speed=4';

run(process.execPath, ['tools/build.js']);
// Imported late, since they need the packages.
const { chromium } = await import('@playwright/test');
const { default: sharp } = await import('sharp');
const { findChromium } = await import('./browsers.js');
const { pageFile } = await import('./page.js');

const inter = createRequire(import.meta.url).resolve(
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
);

/**
 * Runs in the page.
 * @param {string} font In base 64.
 */
async function setFont(font) {
  const bytes = Uint8Array.from(atob(font), (letter) => letter.charCodeAt(0));
  document.fonts.add(await new FontFace('Filmed', bytes, { weight: '100 900' }).load());
  document.body.style.fontFamily = 'Filmed, "Noto Sans CJK SC", sans-serif';
}

/**
 * Runs in the page. Playwright's clock does not drive animations, so each is moved on by hand.
 * @param {number} milliseconds
 */
function advanceAnimations(milliseconds) {
  for (const animation of document.getAnimations()) {
    const time =
      animation.playState === 'paused' ? Number(animation.currentTime) + milliseconds : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}

/**
 * The puzzle, the search and the ride, on a clock that moves only between frames.
 * @param {Page} page
 */
async function film(page) {
  const still = () => page.screenshot({ caret: 'initial' });
  await page.clock.pauseAt(60_000);
  const frames = [await still()];
  await page.keyboard.press('Space');
  while (await page.locator('[data-icon=pause]').count()) {
    await page.evaluate(advanceAnimations, FRAME_MS);
    frames.push(await still());
    await page.clock.runFor(FRAME_MS);
  }
  frames.push(await still());
  return { frames, delay: [1500, ...frames.slice(2).map(() => FRAME_MS), 2500] };
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-lcd-text'],
});
for (const lang of ['en', 'zh']) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  await page.clock.install({ time: 0 });
  await page.goto(`${pathToFileURL(pageFile)}#${LINK}&lang=${lang}`);
  await page.locator('.floor').first().waitFor();
  await page.evaluate(setFont, readFileSync(inter, 'base64'));
  const { frames, delay } = await film(page);
  await page.close();
  await sharp(frames, { join: { animated: true }, limitInputPixels: false })
    .webp({ delay, quality: 70, minSize: true })
    .toFile(path.join(root, 'docs', `ride-${lang}.webp`));
}
await browser.close();
