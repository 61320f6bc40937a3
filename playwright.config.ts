import { defineConfig } from '@playwright/test';
import { findChromium } from './tools/browsers.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  snapshotPathTemplate: '{testDir}/snapshots/{arg}{ext}',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  tsconfig: 'tests/tsconfig.json',
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: process.stdout.isTTY ? 'line' : 'dot',
  use: { launchOptions: { executablePath: findChromium() } },
});
