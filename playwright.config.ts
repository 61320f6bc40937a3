import { defineConfig } from '@playwright/test';
import { findChromium } from './tools/browsers.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: process.stdout.isTTY ? 'line' : 'dot',
  use: { launchOptions: { executablePath: findChromium() } },
});
