// Chooses the judge's fixed cases. It runs the mutants of the right programs on them and on a pool
// of small buildings, and lists cases, each the one that kills the most of those that are left.
// Any from the pool is a case to add.
//
//   node benches/fixed-cases.js [path of strange-lift]

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  buildCommand,
  fewestPresses,
  mutantsOf,
  PROGRAMS,
  secondOpinionCases,
} from './mutations.js';

/** @typedef {import('./mutations.js').Mutant} Mutant */
/** @typedef {{ input: string, output: string }} Test */

const folder = mkdtempSync(join(tmpdir(), 'strange-lift-'));
const program = join(folder, 'mutants.exe');

/**
 * Builds one program's mutants together, each in a namespace, since the headers take most of the
 * compiler's time. An argument chooses among them.
 * @param {Mutant[]} mutants
 * @returns {Mutant[]} those that compile
 */
function build(mutants) {
  const includes = /^#include.*$/gm;
  const text = [
    ...(mutants[0]?.source.match(includes) ?? []),
    '#include <cstdlib>\n#include <sys/time.h>',
    ...mutants.map(({ source }, place) => {
      const body = source.replace(includes, '').replace('int main()', 'void run()');
      return `#line 1 "mutant${place}"\nnamespace m${place} {\n${body}\n}`;
    }),
    `#line 1 "main"\nvoid (*runs[])() = {${mutants.map((_, place) => `m${place}::run`)}};`,
    // The limit is on the processor's time, so that a busy machine kills no mutant.
    `int main(int, char **words) {
      itimerval limit = {{0, 0}, {atoi(words[2]) / 1000, atoi(words[2]) % 1000 * 1000}};
      setitimer(ITIMER_PROF, &limit, 0);
      runs[atoi(words[1])]();
    }`,
  ];
  const file = join(folder, 'mutants.cpp');
  writeFileSync(file, text.join('\n'));
  const options = ['-std=c++14', '-w', '-D_GLIBCXX_ASSERTIONS', '-o', program, file];
  const { status, stderr } = spawnSync('c++', options, { encoding: 'utf8', maxBuffer: 1e8 });
  if (status === 0) return mutants;
  const faults = [...stderr.matchAll(/^mutant(\d+):.*(error|required from here)/gm)];
  if (!faults.length) throw new Error(stderr);
  return build(mutants.filter((_, place) => faults.every((fault) => Number(fault[1]) !== place)));
}

/**
 * The tests that a mutant gets wrong, up to the first that it dies on.
 * @param {number} mutant
 * @param {Test[]} tests
 * @returns {Test[]}
 */
function killers(mutant, tests) {
  const input = `${tests.map((test) => test.input).join('')}0\n`;
  // Unoptimised, Floyd takes most of a second on a tall building.
  const millis = Math.max(input.length > 100 ? 3000 : 100, 2 * tests.length);
  const capped = ['-c', 'ulimit -v 500000; exec "$0" "$@"', program, `${mutant}`, `${millis}`];
  const answers = spawnSync('sh', capped, { input, encoding: 'utf8' }).stdout.split('\n');
  return tests.filter((test, place) => place < answers.length && answers[place] !== test.output);
}

/** @returns {Test[]} */
function fixedCases() {
  const [command, cases] = [process.argv[2] ?? buildCommand(), join(folder, 'cases')];
  execFileSync(command, ['check', '--export-cases', cases], { stdio: 'ignore' });
  const read = (/** @type {string} */ name) => readFileSync(join(cases, name), 'utf8');
  return Array.from({ length: readdirSync(cases).length / 2 }, (_, place) => ({
    input: read(`lift${place + 1}.in`),
    output: read(`lift${place + 1}.out`).trim(),
  }));
}

const pool = secondOpinionCases()
  .filter(({ jumps }, place) => jumps.length <= 12 && place % 8 === 1)
  .sort((a, b) => a.jumps.length - b.jumps.length)
  .map((c) => ({
    input: `${c.jumps.length} ${c.start} ${c.goal}\n${c.jumps.join(' ')}\n`,
    output: `${fewestPresses(c)}`,
  }));

/** @type {Set<Test>[]} The tests that kill each mutant. */
const killed = [];
const fixed = fixedCases();
let mutants = 0;
try {
  for (const file of readdirSync(PROGRAMS).filter((name) => name.endsWith('.cpp')))
    for (const place of build(mutantsOf(file)).keys()) {
      mutants++;
      const kills = (/** @type {Test} */ test) => killers(place, [test]).length > 0;
      // The first is the statement's sample. What it kills says nothing of the others.
      const sample = fixed.slice(0, 1).filter(kills);
      const by = sample.length ? sample : fixed.filter(kills);
      const tests = by.length ? by : killers(place, pool);
      if (tests.length) killed.push(new Set(tests));
    }
} finally {
  rmSync(folder, { recursive: true });
}

const missed = killed.filter((tests) => !fixed.some((test) => tests.has(test))).length;
console.log(`${mutants} mutants, ${killed.length} wrong, ${missed} missed by the fixed cases`);
for (let alive = killed; alive.length; ) {
  const kills = (/** @type {Test} */ test) => alive.filter((tests) => tests.has(test)).length;
  const best = [...fixed, ...pool].reduce((a, b) => (kills(b) > kills(a) ? b : a));
  const from = fixed.includes(best) ? 'fixed' : 'POOL ';
  console.log(from, kills(best), best.input.trim().replace('\n', ' / ').slice(0, 50));
  alive = alive.filter((tests) => !tests.has(best));
}
