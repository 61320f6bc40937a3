// How many unlisted bugs does `strange-lift check` catch? Each mutant is a right program with one
// small change. One that passes is then held against a solver in this file, on other cases.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ jumps: number[], start: number, goal: number }} Case */
/** @typedef {{ where: string, source: string }} Mutant */

const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const PROGRAMS = join(ROOT, 'tests', 'programs', 'right');

/** @type {[RegExp, string][]} */
const CHANGES = [
  [/ < /g, ' <= '],
  [/ <= /g, ' < '],
  [/ > /g, ' >= '],
  [/ >= /g, ' > '],
  [/ == /g, ' != '],
  [/ != /g, ' == '],
  [/ \+ /g, ' - '],
  [/ - /g, ' + '],
  [/ && /g, ' || '],
  [/ \|\| /g, ' && '],
  [/\b0\b/g, '1'],
  [/\b1\b/g, '0'],
  [/\b1\b/g, '2'],
  [/\btrue\b/g, 'false'],
  [/\bfalse\b/g, 'true'],
  [/\bcontinue\b/g, 'break'],
  [/\bto\b/g, 'here'],
  [/\bgoal\b/g, 'n'],
  [/\bstart\b/g, '1'],
  [/(?<=^ +)(?!return|int |vector|queue|using|priority|auto|[ }])[^{]*;$/g, ';'],
];

/**
 * Every change to one place above `main`, which is the same in all of them.
 * @param {string} file
 * @returns {Mutant[]}
 */
export function mutantsOf(file) {
  const text = readFileSync(join(PROGRAMS, file), 'utf8');
  const lines = text.split(/\r?\n/).map((line) => line.replace(/\s*\/\/.*/, ''));
  return lines.slice(0, lines.indexOf('int main() {')).flatMap((line, row) =>
    CHANGES.flatMap(([pattern, replacement]) =>
      [...line.matchAll(pattern)].map(({ 0: old, index }) => {
        const changed = line.slice(0, index) + replacement + line.slice(index + old.length);
        const source = lines.map((other, place) => (place === row ? changed : other)).join('\n');
        return { where: `${file}:${row + 1}: ${changed.trim()}`, source };
      }),
    ),
  );
}

/**
 * @param {number} seed
 * @returns {(limit: number) => number} whole numbers from 0 up to, but without, the limit
 */
function randomFrom(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
}

/**
 * Every puzzle of up to 4 floors, 40,000 random ones of up to 30, and 60 of up to 200.
 * @returns {Case[]}
 */
export function secondOpinionCases() {
  /** @type {Case[]} */
  const cases = [];
  for (let n = 1; n <= 4; n++) {
    for (let code = 0; code < (n + 1) ** n * n * n; code++) {
      const digit = (/** @type {number} */ place) => Math.floor(code / n / n / (n + 1) ** place);
      const jumps = Array.from({ length: n }, (_, floor) => digit(floor) % (n + 1));
      cases.push({ jumps, start: (code % n) + 1, goal: (Math.floor(code / n) % n) + 1 });
    }
  }
  const below = randomFrom(7);
  for (let count = 0; count < 40_060; count++) {
    const n = count < 60 ? 200 - 2 * count : 5 + below(count % 8 === 0 ? 26 : 10);
    const longest = 1 + below(count % 2 === 0 ? n : 5);
    const jumps = Array.from({ length: n }, () => (below(12) === 0 ? 0 : 1 + below(longest)));
    cases.push({ jumps, start: 1 + below(n), goal: 1 + below(n) });
  }
  return cases;
}

/**
 * @param {Case} puzzle
 * @returns {number}
 */
export function fewestPresses({ jumps, start, goal }) {
  const presses = new Map([[start, 0]]);
  // A Map is read in the order that it is filled, so it serves as the queue.
  for (const [floor, count] of presses) {
    const jump = jumps[floor - 1] ?? 0;
    for (const to of [floor + jump, floor - jump]) {
      if (to >= 1 && to <= jumps.length && !presses.has(to)) presses.set(to, count + 1);
    }
  }
  return presses.get(goal) ?? -1;
}

/** @returns {(program: string) => boolean} whether a program answers all those cases rightly */
function secondOpinion() {
  const cases = secondOpinionCases();
  const texts = cases.map((c) => `${c.jumps.length} ${c.start} ${c.goal}\n${c.jumps.join(' ')}\n`);
  const input = `${texts.join('')}0\n`;
  const expected = cases.map((puzzle) => `${fewestPresses(puzzle)}\n`).join('');
  return (program) => {
    const run = spawnSync(program, { input, encoding: 'utf8', timeout: 60_000 });
    return run.status === 0 && run.stdout.replaceAll('\r', '') === expected;
  };
}

/** @returns {string} the path of a freshly built `strange-lift` */
export function buildCommand() {
  execFileSync('cargo', ['build', '--release', '--quiet'], { cwd: ROOT, stdio: 'inherit' });
  return join(process.env.CARGO_TARGET_DIR ?? join(ROOT, 'target'), 'release', 'strange-lift');
}

/**
 * Checks a seeded sample of the mutants that compile. `share` is the caught ones among those
 * that are not equivalent, and `missed` lists the wrong ones that passed.
 * @param {{ sample?: number, command?: string }} [options]
 * @returns {Promise<{ possible: number, mutants: number, caught: number, named: number,
 *   equivalent: number, missed: string[], share: number }>}
 */
export async function benchMutations({ sample = 100, command = buildCommand() } = {}) {
  const files = readdirSync(PROGRAMS).filter((file) => file.endsWith('.cpp'));
  const untried = files.sort().flatMap(mutantsOf);
  const tally = { possible: untried.length, mutants: 0, caught: 0, named: 0, equivalent: 0 };
  /** @type {string[]} */
  const missed = [];
  const [below, isRight] = [randomFrom(1548), secondOpinion()];
  const folder = mkdtempSync(join(tmpdir(), 'strange-lift-'));
  const [file, program] = [join(folder, 'mutant.cpp'), join(folder, 'mutant.exe')];
  try {
    while (tally.mutants < sample) {
      const [mutant] = untried.splice(below(untried.length), 1);
      if (!mutant) break;
      writeFileSync(file, mutant.source);
      const compiler = spawnSync('c++', ['-std=c++14', '-O1', '-w', '-o', program, file]);
      if (compiler.error) throw compiler.error;
      if (compiler.status !== 0) continue;
      const check = spawnSync(command, ['check', '--json', '--', program], { encoding: 'utf8' });
      if (!check.stdout) throw check.error ?? new Error(`${mutant.where}\n${check.stderr}`);
      /** @type {{ verdict: string, mistake?: string | null }} */
      const { verdict, mistake } = JSON.parse(check.stdout);
      tally.mutants++;
      if (mistake) tally.named++;
      if (verdict !== 'pass') tally.caught++;
      else if (isRight(program)) tally.equivalent++;
      else missed.push(mutant.where);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return { ...tally, missed, share: tally.caught / (tally.caught + missed.length) };
}
