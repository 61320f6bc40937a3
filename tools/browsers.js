// Finds the browsers that the tests drive, and installs them where it can.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';
import { installOnDebian } from './debian.js';
import { attempt, programOf } from './run.js';

const CHROMIUM = [
  // The same engine without the browser's own interface, which takes a third of the tests' time.
  'chromium-headless-shell',
  ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...onWindows('Google/Chrome/Application/chrome.exe'),
  ...onWindows('Microsoft/Edge/Application/msedge.exe'),
];

const FIREFOX = [
  ...['firefox', 'firefox-esr'],
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  ...onWindows('Mozilla Firefox/firefox.exe'),
];

/** The path of a Chromium, or of a browser made from it. */
export function findChromium() {
  const setting = 'STRANGE_LIFT_CHROMIUM';
  return (
    chosenIn(setting) ??
    firstOf([...CHROMIUM, chromium.executablePath()]) ??
    fromDebian('chromium-headless-shell') ??
    fromDebian('chromium') ??
    fromPlaywright() ??
    missing('Chromium or Chrome', setting)
  );
}

/** The path of a stock Firefox, which puppeteer-core can drive and Playwright can't. */
export function findFirefox() {
  const setting = 'STRANGE_LIFT_FIREFOX';
  return (
    chosenIn(setting) ??
    firstOf(FIREFOX) ??
    fromDebian('firefox-esr') ??
    missing('Firefox', setting)
  );
}

/** @param {string} program */
function onWindows(program) {
  return ['ProgramFiles', 'ProgramFiles(x86)', 'LocalAppData']
    .map((name) => process.env[name])
    .flatMap((folder) => (folder ? [path.join(folder, program)] : []));
}

/** @param {string[]} programs Names to look for on PATH, or paths. */
function firstOf(programs) {
  return programs.map((program) => which.sync(program, { nothrow: true })).find(Boolean);
}

/** @param {string} setting */
function chosenIn(setting) {
  const chosen = process.env[setting];
  if (!chosen) return undefined;
  const found = firstOf([chosen]);
  if (!found) throw new Error(`${setting} is "${chosen}", and there is no such program.`);
  return path.resolve(found);
}

/** @param {string} name Of both the package and its program. */
function fromDebian(name) {
  // Without the font, Chinese is laid out as empty boxes.
  installOnDebian([name, 'fonts-noto-cjk']);
  return firstOf([name]);
}

function fromPlaywright() {
  const playwright = programOf('@playwright/test', 'playwright');
  attempt(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

/**
 * @param {string} browser
 * @param {string} setting
 * @returns {never}
 */
function missing(browser, setting) {
  throw new Error(`The tests need ${browser}. Install it, or set ${setting} to its path.`);
}
