// A program that uses every public name of the JavaScript library.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { search } from 'strange-lift';

const sample = { jumps: [3, 3, 1, 2, 5], from: 1, to: 5 };

test('search gives the released steps', () => {
  expect([...search({ jumps: Uint32Array.of(1, 1), from: 1, to: 2 })]).toEqual([
    { kind: 'start', side: 'forward', floor: 1, cost: 0 },
    { kind: 'take', side: 'forward', floor: 1, cost: 0 },
    {
      kind: 'try',
      side: 'forward',
      floor: 1,
      button: 'up',
      outcome: { kind: 'new', floor: 2, cost: 1 },
    },
    { kind: 'try', side: 'forward', floor: 1, button: 'down', outcome: { kind: 'outside' } },
    { kind: 'take', side: 'forward', floor: 2, cost: 1 },
    { kind: 'finish', route: { floors: [1, 2], cost: 1 } },
  ]);
  expect([...search({ ...sample, to: 3 })].at(-1)).toStrictEqual({
    kind: 'finish',
    route: undefined,
  });
});

test('search takes the released algorithms and costs', () => {
  const names = 'bfs bidirectional dijkstra-matrix dijkstra a-star bellman-ford dfs floyd';
  for (const algorithm of [undefined, ...names.split(' ')]) {
    const total = (cost) => [...search(sample, algorithm, cost)].at(-1).route.cost;
    expect([undefined, 'presses', 'floors', 'energy'].map(total)).toEqual([3, 3, 8, 10]);
  }
});

test('search is an iterator, which stays done once it has ended or been closed', () => {
  const [ended, closed] = [search(sample), search(sample)];
  expect(ended[Symbol.iterator]()).toBe(ended);
  expect([...ended]).toHaveLength(12);
  expect(closed.next()).toMatchObject({ done: false, value: { kind: 'start' } });
  expect(closed.return().done).toBe(true);
  expect([ended.next().done, closed.next().done, closed.return().done]).toEqual([true, true, true]);
});

test('search refuses with a RangeError', () => {
  const tall = { jumps: Array(501).fill(1), from: 1, to: 2 };
  for (const call of [
    () => search({ ...sample, jumps: [1, -1] }),
    () => search({ ...sample, from: 0 }),
    () => search({ ...sample, to: 6 }),
    () => search(sample, 'other'),
    () => search(sample, 'bfs', 'other'),
    () => search(tall, 'floyd'),
  ]) {
    expect(call).toThrow(RangeError);
  }
});

test('the released types are declared', () => {
  const types = readFileSync(new URL('../../dist/library/index.d.ts', import.meta.url), 'utf8');
  for (const name of 'Puzzle Algorithm Cost Step Outcome Route Side Button Floor'.split(' ')) {
    expect(types).toMatch(new RegExp(`export (type|interface) ${name}\\b`));
  }
});
