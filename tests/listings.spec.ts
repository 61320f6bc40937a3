// The programs in the code panel are compiled and run exactly as the panel shows them.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { prepare } from '../www/src/panels/listing.ts';
import { commandFor } from './programs/compile.js';

type Cost = Parameters<typeof prepare>[1];
type Case = { jumps: number[]; start: number; goal: number };

const COSTS: Cost[] = ['presses', 'floors', 'energy'];
const WALK = 'start take outside stays new no-better';
const ALGORITHMS: Record<string, { rightFor: Cost[]; steps: string }> = {
  bfs: { rightFor: ['presses'], steps: WALK },
  bidirectional: { rightFor: ['presses'], steps: `${WALK} meet` },
  'dijkstra-matrix': {
    rightFor: ['presses', 'floors'],
    steps: 'fill-row start scan take read-row new improved no-better too-late',
  },
  dijkstra: { rightFor: ['presses', 'floors'], steps: `${WALK} improved too-late drop` },
  'a-star': { rightFor: COSTS, steps: `${WALK} improved drop` },
  'bellman-ford': { rightFor: COSTS, steps: `${WALK} improved` },
  dfs: { rightFor: COSTS, steps: `${WALK} improved backtrack` },
  floyd: { rightFor: COSTS, steps: 'fill-row middle read-row shorten' },
};

function listing(file: string): string {
  return readFileSync(new URL(`../www/listings/${file}`, import.meta.url), 'utf8');
}

function seededCases(): Case[] {
  let state = 1548;
  const below = (limit: number): number => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
  return Array.from({ length: 600 }, (_, index) => {
    const height = index === 0 ? 200 : 1 + below(index % 10 === 0 ? 40 : 12);
    const longest = 1 + below(Math.min(height, 8));
    const jumps = Array.from({ length: height }, () => (below(9) === 0 ? 0 : 1 + below(longest)));
    return { jumps, start: 1 + below(height), goal: 1 + below(height) };
  });
}

/** Relaxes every move until nothing changes, which no listing does. */
function cheapest({ jumps, start, goal }: Case, cost: Cost): string {
  const best = new Map([[start, 0]]);
  for (let changed = true; changed; ) {
    changed = false;
    for (const [floor, soFar] of best) {
      const jump = jumps[floor - 1] ?? 0;
      for (const rise of [jump, -jump]) {
        const to = floor + rise;
        const price = { presses: 1, floors: jump, energy: rise > 0 ? 2 * jump : -jump }[cost];
        if (to < 1 || to > jumps.length || soFar + price >= (best.get(to) ?? Infinity)) continue;
        best.set(to, soFar + price);
        changed = true;
      }
    }
  }
  return String(best.get(goal) ?? (cost === 'presses' ? -1 : 'none'));
}

function asInput({ jumps, start, goal }: Case): string {
  return `${jumps.length} ${start} ${goal}\n${jumps.join(' ')}\n`;
}

/** Builds a program, and gives a function from its input to its lines of output. */
function build(file: string, source: string): (input: string) => string[] {
  const [program, ...args] = commandFor(file, source);
  return (input) =>
    execFileSync(program, args, { input, encoding: 'utf8', timeout: 60_000 }).trim().split(/\r?\n/);
}

const cases = seededCases();

for (const [algorithm, { rightFor, steps }] of Object.entries(ALGORITHMS)) {
  const languages = algorithm === 'bfs' ? ['cpp', 'py', 'rs'] : ['cpp', 'py'];
  const programs = languages.map((language) => `${algorithm}.${language}`);

  for (const file of programs) {
    for (const cost of rightFor) {
      test(`${file} finds the least ${cost} in both judge formats @release`, () => {
        test.slow();
        const lines = prepare(listing(file), cost).map((line) => `${line.text}\n`);
        const run = build(file, lines.join(''));
        const expected = cases.map((one) => cheapest(one, cost));
        expect(run(`${cases.map(asInput).join('')}0\n`)).toEqual(expected);
        const sample = { jumps: [3, 3, 1, 2, 5], start: 1, goal: 5 };
        expect(run(asInput(sample))).toEqual([cheapest(sample, cost)]);
      });
    }
  }

  test(`every listing of ${algorithm} has a line for each of its steps`, () => {
    const wanted = `${steps} found no-route`.split(' ');
    for (const file of [...programs, `${algorithm}.en.txt`, `${algorithm}.zh.txt`]) {
      for (const cost of COSTS) {
        const lines = prepare(listing(file), cost);
        const tags = lines.flatMap((line) => line.tags);
        expect(tags, `${file}, ${cost}`).toEqual(expect.arrayContaining(wanted));
        expect(lines.filter(({ text }) => /@\w/.test(text) || text.length > 62)).toEqual([]);
      }
    }
  });
}

test('prepare picks the lines of one cost, and uncomments them and the fixes', () => {
  const source = [
    '#include <queue>',
    '  a;  // @cost=presses',
    '  // b;  // @cost=floors,energy @new',
    '  // A remark.',
    '  c;  // @fault',
    '  // d;  // @fix',
    '',
  ].join('\r\n');
  expect(prepare(source, 'energy')).toEqual([
    { text: '#include <queue>', tags: [] },
    { text: '  b;', tags: ['new'] },
    { text: '  // A remark.', tags: [] },
    { text: '  c;', tags: ['fault'] },
    { text: '  d;', tags: ['fix'] },
  ]);
});
