// What an installed `import … from 'strange-lift'` must do.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build, preview } from 'vite';
import { programOf, root } from '../../tools/run.js';
import { inChromium } from './chromium.js';
import { testSearchGraph } from './npm-search-graph.js';
import { documented, runIn, writeFiles } from './outside.js';

const ALGORITHMS = /** @type {const} */ ([
  'bfs',
  'bidirectional',
  'dijkstra-matrix',
  'dijkstra',
  'a-star',
  'bellman-ford',
  'dfs',
  'floyd',
  'bellman-ford-passes',
]);
const COSTS = /** @type {const} */ (['presses', 'floors', 'energy']);
const SAMPLE = { jumps: [3, 3, 1, 2, 5], from: 1, to: 5 };
const PUZZLES = [
  SAMPLE,
  { jumps: Uint32Array.of(4, 1, 1, 3, 2, 1, 1), from: 4, to: 2 },
  { jumps: [2, 1, 0], from: 1, to: 2 },
];

const TYPED_USE = `
import { search, searchGraph } from 'strange-lift';
import type { Form, GraphEdge, GraphOptions, GraphSearch, GraphStep } from 'strange-lift';
import type { Algorithm, Button, Cost, Floor, Outcome, Puzzle, Route, Side, Step } from 'strange-lift';
// @ts-expect-error
import type { Timeline } from 'strange-lift';
// @ts-expect-error
search({ jumps: [1], from: 1 });
// @ts-expect-error
search({ jumps: [1], from: 1, to: 1 }, 'quickest');
// @ts-expect-error
for (const step of search({ jumps: [1], from: 1, to: 1 })) step.route;
searchGraph([['A', 'B', 7], ['B', 3]], { to: 3, undirected: true }).notices.length;
// @ts-expect-error
searchGraph('S.G', { moves: 6 });
// @ts-expect-error
for (const step of searchGraph('A B')) step.route;
`;

/** @param {string} project A folder where the package is installed. */
export function testLibrary(project) {
  writeFiles(project, {
    'example.js': documented('js'),
    'graph.js': documented('js', 'searchGraph'),
  });

  /**
   * Imports as the project would.
   * @returns {Promise<typeof import('../../tools/package/index.js')>}
   */
  function load(name = 'strange-lift') {
    const file = `${name.replaceAll('/', '-')}.js`;
    writeFiles(project, { [file]: `export * from '${name}';` });
    return import(pathToFileURL(path.join(project, file)).href);
  }

  test("the docs' examples run in Node.js", () => {
    assert.equal(runIn(project, process.execPath, ['example.js']), documented('text'));
    assert.equal(runIn(project, process.execPath, ['graph.js']), documented('text', 'searchGraph'));
  });

  test("the docs' examples type-check strictly, and wrong uses don't", () => {
    const compilerOptions = {
      ...{ strict: true, checkJs: true, noEmit: true, skipLibCheck: false },
      ...{ module: 'nodenext', lib: ['es2020'], types: [] },
    };
    const files = ['example.js', 'graph.js', 'use.ts', 'console.d.ts'];
    writeFiles(project, {
      'tsconfig.json': JSON.stringify({ compilerOptions, files }),
      'use.ts': TYPED_USE,
      'console.d.ts': 'declare const console: { log(text: string): void };',
    });
    assert.equal(runIn(project, process.execPath, [programOf('typescript', 'tsc')]), '');
  });

  test("the docs' example runs in a browser, bundled with no configuration", async (context) => {
    const html = '<link rel="icon" href="data:,"><script type="module" src="example.js"></script>';
    writeFiles(project, { 'index.html': html });
    await build({ root: project, logLevel: 'error' });
    const server = await preview({ root: project, preview: { host: '127.0.0.1', port: 0 } });
    context.after(() => server.close());
    await inChromium(async (page) => {
      let printed = '';
      page.on('console', (message) => (printed += `${message.text()}\n`));
      page.on('pageerror', (error) => (printed += `${error}\n`));
      await page.goto(server.resolvedUrls?.local[0] ?? assert.fail('Vite has no address.'));
      assert.equal(printed, documented('text'));
    });
  });

  test('only search and searchGraph can be imported', async () => {
    assert.deepEqual(Object.keys(await load()), ['search', 'searchGraph']);
    const inner = load('strange-lift/dist/library/index.js');
    await assert.rejects(inner, { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' });
  });

  test('a bad puzzle or name throws a RangeError, and the next search works', async () => {
    const { search } = await load();
    const steps = [...search(SAMPLE)];
    const jumps = [[], [3, 3, -1, 2, 5], [3, 3, 1.5, 2, 5], [3, 3, '1', 2, 5], '33125', undefined];
    const ends = [{ from: 0 }, { from: Number.NaN }, { to: 6 }, { to: 2 ** 32 + 1 }];
    /** @type {object[]} */
    const changes = [...ends, ...jumps.map((jumps) => ({ jumps }))];
    for (const change of changes) {
      assert.throws(() => search({ ...SAMPLE, ...change }), RangeError, JSON.stringify(change));
    }
    // @ts-expect-error: JavaScript lets this through.
    assert.throws(() => search(SAMPLE, 'quickest'), { name: 'RangeError', message: /quickest/ });
    // @ts-expect-error: as above.
    assert.throws(() => search(SAMPLE, 'bfs', 'time'), { name: 'RangeError', message: /time/ });
    assert.throws(() => search({ ...SAMPLE, jumps: new Uint32Array(1e6) }, 'floyd'), RangeError);
    assert.deepEqual([...search(SAMPLE)], steps);
  });

  test('breaking out of a loop ends that search and no other', async () => {
    const { search } = await load();
    const [broken, other] = [search(SAMPLE), search(SAMPLE)];
    const first = other.next().value;
    for (const step of broken) if (step.kind === 'take') break;
    assert.deepEqual([...broken], []);
    assert.deepEqual([first, ...other], [...search(SAMPLE)]);
  });

  test("every algorithm's steps are those of `strange-lift trace`", async () => {
    const { search } = await load();
    for (const algorithm of ALGORITHMS) {
      for (const cost of COSTS) {
        const lines = PUZZLES.flatMap((puzzle, index) =>
          Array.from(search(puzzle, algorithm, cost), (step) =>
            JSON.stringify({ case: index + 1, ...step }, (_, value) => value ?? null),
          ),
        );
        assert.deepEqual(lines, trace(algorithm, cost), `${algorithm}, ${cost}`);
      }
    }
  });

  testSearchGraph(load, ALGORITHMS);
}

/**
 * @param {string} algorithm
 * @param {string} cost
 */
function trace(algorithm, cost) {
  const cases = PUZZLES.map(({ jumps, from, to }) => [jumps.length, from, to, ...jumps].join(' '));
  // This profile shares most of what `cargo test` has compiled.
  const cargo = ['run', '--locked', '--quiet', '--profile=test', '--'];
  const args = [...cargo, 'trace', '--algorithm', algorithm, '--cost', cost];
  return runIn(root, 'cargo', args, { input: cases.join('\n') })
    .trim()
    .split('\n');
}
