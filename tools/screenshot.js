// `npm run screenshot`: takes the pictures in the two READMEs from a fresh build.

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, run } from './run.js';

run(process.execPath, ['tools/build.js']);
// Imported late, since they need the packages.
const { chromium } = await import('@playwright/test');
const { findChromium } = await import('./browsers.js');
const { pageFile } = await import('./page.js');

const browser = await chromium.launch({ executablePath: findChromium() });
for (const lang of ['en', 'zh']) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${pathToFileURL(pageFile)}#step=15&code=pseudocode&view=tree&lang=${lang}`);
  await page.locator('.floor').first().waitFor();
  await page.screenshot({ path: path.join(root, 'docs', `screenshot-${lang}.png`) });
}
await browser.close();
