// The Rust library's searches on a maze and on roads, beside petgraph and pathfinding.

import { execFileSync } from 'node:child_process';
import { root } from '../tools/run.js';
import { printTable, ratio } from './report.js';

/** @typedef {{ algorithm: string, library: string, ms: number, graph: number, search: number }} Run */

const LIBRARIES = ['ours', 'petgraph', 'pathfinding'];
const HEADER = ['Search', 'Ours', 'petgraph', 'pathfinding'];

export function benchGraphs() {
  const times = [];
  const memory = [];
  const growth = [];
  for (const world of ['maze', 'roads']) {
    const [one, ten] = [race(world, 1000, 5), race(world, 3162, 1)];
    for (const algorithm of ['bfs', 'dijkstra', 'a-star']) {
      const [small, large] = [heat(one, algorithm), heat(ten, algorithm)];
      const name = `${world}, ${algorithm}`;
      times.push([name, ...timeCells(small)], [`${name} ×10`, ...timeCells(large)]);
      memory.push([name, ...memoryCells(small)], [`${name} ×10`, ...memoryCells(large)]);
      growth.push([
        name,
        ratio(large.ours.ms, small.ours.ms),
        ratio(large.rival.ms, small.rival.ms),
        ratio(bytes(large.ours), bytes(small.ours)),
        ratio(bytes(large.rival), bytes(small.rival)),
      ]);
    }
  }
  printTable('Graphs: time', [...HEADER, 'Ratio'], times);
  printTable('Graphs: peak memory', [...HEADER, 'Ratio', 'Search alone'], memory);
  printTable(
    'Graphs: growth at ten times the size',
    ['Search', 'Time', 'Their time', 'Memory', 'Their memory'],
    growth,
  );
}

/**
 * @param {string} world
 * @param {number} side
 * @param {number} rounds
 * @returns {Run[]}
 */
function race(world, side, rounds) {
  const program = [
    '--locked',
    '--quiet',
    '--release',
    '--package=graphs-bench',
    '--example=graphs',
  ];
  const args = ['run', ...program, '--', world, String(side), String(rounds)];
  const lines = execFileSync('cargo', args, { cwd: root, encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/**
 * One algorithm's runs. The rival is the faster of the other two.
 * @param {Run[]} runs
 * @param {string} algorithm
 */
function heat(runs, algorithm) {
  const all = LIBRARIES.map((library) =>
    runs.find((run) => run.algorithm === algorithm && run.library === library),
  );
  const [ours, first, second] = all;
  if (!ours || !first || !second) throw new Error(`A library has not run ${algorithm}.`);
  return { all: [ours, first, second], ours, rival: first.ms < second.ms ? first : second };
}

/** @param {ReturnType<typeof heat>} heat */
function timeCells({ all, ours, rival }) {
  return [...all.map((run) => `${run.ms.toFixed(1)} ms`), ratio(ours.ms, rival.ms)];
}

/** @param {ReturnType<typeof heat>} heat */
function memoryCells({ all, ours, rival }) {
  const sizes = all.map((run) => `${(bytes(run) / 1e6).toFixed(1)} MB`);
  return [...sizes, ratio(bytes(ours), bytes(rival)), ratio(ours.search, rival.search)];
}

/** @param {Run} run */
const bytes = (run) => run.graph + run.search;
