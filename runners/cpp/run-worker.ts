// The worker that runs compiled programs. It is small, so that ending it costs little.

import { serve } from '../worker/serve';
import { Streams } from '../worker/streams';
import { runModule } from './host';

let last: { id: number; module: WebAssembly.Module } | undefined;

const jobs = {
  run(job: { id: number; bytes: Uint8Array<ArrayBuffer>; input: string }, begin: () => void) {
    const { id, bytes, input } = job;
    if (last?.id !== id) last = { id, module: new WebAssembly.Module(bytes) };
    begin();
    return runModule(last.module, new Streams(input), { bytes });
  },
};

export type RunJobs = typeof jobs;

export default function start(port: MessagePort) {
  serve(port, jobs);
}
