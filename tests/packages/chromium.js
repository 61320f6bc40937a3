import { chromium } from '@playwright/test';
import { findChromium } from '../../tools/browsers.js';

/** @param {(page: import('@playwright/test').Page) => Promise<void>} visit */
export async function inChromium(visit) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await visit(await browser.newPage());
  } finally {
    await browser.close();
  }
}
