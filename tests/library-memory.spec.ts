// However the JavaScript library is called, it keeps working and keeps no memory.

import { expect, test } from '@playwright/test';

const sample = { jumps: [3, 3, 1, 2, 5], from: 1, to: 5 };
let copies = 0;

/** A copy of the library with a module of its own, and a way to read that module's size. */
async function freshLibrary() {
  const { search } = await import(`../dist/library/index.js?copy=${copies++}`);
  const { Instance } = WebAssembly;
  let memory: WebAssembly.Memory;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      memory = instance.exports.memory;
      return instance;
    },
  });
  const steps = [...search(sample)];
  WebAssembly.Instance = Instance;
  return { search, steps, bytes: () => memory.buffer.byteLength };
}

const throwing = (object: object, key: string) =>
  Object.defineProperty(object, key, { get: () => null.unreadable });

function detached() {
  const jumps = Uint32Array.of(1, 1);
  structuredClone(jumps, { transfer: [jumps.buffer] });
  return jumps;
}

function revoked() {
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  return proxy;
}

test('a puzzle that cannot be read throws its own error, any number of times', async () => {
  const { search, steps, bytes } = await freshLibrary();
  const unreadable = [
    undefined,
    null,
    ...['jumps', 'from', 'to'].map((key) => throwing({ ...sample }, key)),
    { ...sample, jumps: throwing([1, 1, 1, 1, 1], '3') },
    { ...sample, jumps: throwing(Uint32Array.of(1), 'length') },
    { ...sample, jumps: detached() },
    { ...sample, jumps: revoked() },
  ];
  const before = bytes();
  for (const puzzle of unreadable) {
    const thrown = new Set();
    for (let call = 0; call < 3000; call++) {
      try {
        search(puzzle, 'bfs', 'presses');
        thrown.add('nothing');
      } catch (error) {
        thrown.add(error.name);
      }
    }
    expect([...thrown]).toEqual(['TypeError']);
  }
  expect([...search(sample)]).toEqual(steps);
  expect(bytes()).toBe(before);
});

test('a search is freed at once, however it ends', async () => {
  const { search, steps, bytes } = await freshLibrary();
  const endings = {
    'a break': () => {
      for (const _ of search(sample)) break;
    },
    'a close before its first step': () => search(sample).return(),
    'its last step': () => {
      const running = search(sample);
      for (const _ of steps) running.next();
    },
  };
  const before = bytes();
  for (const [name, end] of Object.entries(endings)) {
    for (let call = 0; call < 5000; call++) end();
    expect(bytes(), name).toBe(before);
  }
});

test('far too many jumps are refused before they are copied', async () => {
  const { search, bytes } = await freshLibrary();
  const before = bytes();
  const long = Object.assign(Array(100_000).fill(1), { length: 20_000_001 });
  for (const jumps of [new Uint32Array(20_000_001), long]) {
    expect(() => search({ ...sample, jumps })).toThrow(/from 1 to 20000000 floors/);
  }
  expect(bytes()).toBe(before);
});
