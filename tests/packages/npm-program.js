// What an installed `strange-lift-page` must do.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { npmProgram } from '../../tools/run.js';
import { inChromium } from './chromium.js';
import { runIn } from './outside.js';

/** @param {import('node:stream').Readable} stream */
async function firstLine(stream) {
  // Not a measure of speed: it turns silence into a failure.
  for await (const line of createInterface({
    input: stream,
    signal: AbortSignal.timeout(60_000),
  })) {
    return line;
  }
  return assert.fail('The program said nothing.');
}

/** @param {string} project A folder where the package is installed. */
export function testProgram(project) {
  const installed = path.join(project, 'node_modules', 'strange-lift');
  const program = path.join(installed, 'tools', 'package', 'strange-lift-page.js');

  /**
   * Runs the program until the test ends, with no Rust and no browser.
   * @param {import('node:test').TestContext} context
   * @param {string[]} args
   */
  async function start(context, ...args) {
    const child = spawn(process.execPath, [program, ...args], { env: { PATH: project } });
    const exited = once(child, 'exit');
    context.after(() => child.kill() && exited);
    const line = await firstLine(child.stdout);
    const address = new URL(line.match(/http:\/\/localhost:\d+\//)?.[0] ?? assert.fail(line));
    return { address, stderr: child.stderr };
  }

  test('npm finds the program by its name', () => {
    const args = [npmProgram(), 'exec', '--no', '--', 'strange-lift-page', '--help'];
    assert.match(runIn(project, process.execPath, args), /^Usage: strange-lift-page/m);
  });

  test('the program serves a working page, and says that no browser opened', async (context) => {
    const { address, stderr } = await start(context);
    assert.equal(await firstLine(stderr), 'No browser opened. Visit the address above.');
    await inChromium(async (page) => {
      await page.goto(`${address}#jumps=3,3,1,2,5&from=1&to=5&step=999&lang=en`);
      const result = page.getByRole('region', { name: 'Result' });
      await result.filter({ hasText: '3 presses: 1 → 4 → 2 → 5' }).waitFor();
    });
  });

  test('the program serves no other file', async (context) => {
    const { address } = await start(context, '--no-open');
    assert.equal((await fetch(new URL('index.html?x', address))).status, 200);
    assert.equal((await fetch(new URL('library/index.js', address))).status, 404);
    assert.equal((await fetch(new URL('runners/runners.js', address))).status, 404);
  });

  test('the program moves from a taken port, unless that port was asked for', async (context) => {
    const { address: first } = await start(context, '--no-open');
    const { address: second } = await start(context, '--no-open');
    assert.notEqual(second.port, first.port);
    assert.equal((await fetch(second)).status, 200);
    const third = () => runIn(project, process.execPath, [program, '--port', first.port]);
    assert.throws(third, { status: 2, stderr: new RegExp(`port ${first.port} is taken`) });
  });

  test('the program names a bad option', () => {
    for (const [option, stderr] of Object.entries({ '--port=x': /"x"/, '--prot': /--prot/ })) {
      const run = () => runIn(project, process.execPath, [program, option]);
      assert.throws(run, { status: 2, stderr });
    }
  });
}
