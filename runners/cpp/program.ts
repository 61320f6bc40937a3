// C and C++, from the page's side.

import type { CompileError, Program, Waiting } from '../contract';
import { COMPILE_LIMIT_MS, MIB } from '../limits';
import { SLOW_COMPILE, stoppedRun, stoppedTrace } from '../page/overrun';
import { Sandbox } from '../page/sandbox';
import type { CompileJobs } from './compile-worker';
import type { RunJobs } from './run-worker';

/** A run's memory waits for the garbage collector, so after a larger one its worker is replaced. */
const LARGE_MEMORY = 128 * MIB;

const compiler = new Sandbox<CompileJobs>('clang');
const runner = new Sandbox<RunJobs>('wasi');
let programs = 0;

const TOO_BIG: Program = {
  run: async () => stoppedRun('memory-limit', 0),
  trace: async () => stoppedTrace(stoppedRun('memory-limit', 0)),
};

const termsOf = (waiting: Waiting) => ({
  signal: waiting.signal,
  report: waiting.report.bind(waiting),
  limitMs: COMPILE_LIMIT_MS,
});

export async function compileCpp(
  source: string,
  waiting: Waiting,
): Promise<Program | CompileError> {
  const compiled = (await compiler.ask('compile', source, termsOf(waiting))) ?? SLOW_COMPILE;
  if (compiled === 'too-big') return TOO_BIG;
  if ('errors' in compiled) return compiled;
  const id = ++programs;

  const run: Program['run'] = async (input, limitMs, signal) => {
    const ran = await runner.ask('run', { id, bytes: compiled.module, input }, { signal, limitMs });
    if (ran && ran.memoryUsed > LARGE_MEMORY) runner.renew();
    return ran?.run ?? stoppedRun('time-limit', limitMs);
  };

  return { run, trace: async (input, { signal }) => stoppedTrace(await run(input, 5000, signal)) };
}
