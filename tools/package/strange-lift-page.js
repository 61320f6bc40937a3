#!/usr/bin/env node
// The npm package's program: serves the page to this computer, and opens it.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';

const USUAL_PORT = 1548;
const ANY_FREE_PORT = 0;
/** @type {Record<string, string>} */
const TYPES = { '.html': 'html', '.js': 'javascript' };
const pageFile = fileURLToPath(new URL('../../dist/index.html', import.meta.url));

const HELP = `Serves the Strange Lift page to this computer only, and opens it in a browser.

Usage: strange-lift-page [--port PORT] [--no-open]

  --port PORT  Use this port. The default is ${USUAL_PORT}, or a free one if that is taken
  --no-open    Only print the address
  -h, --help   Print this help

The page is one file, which also runs from disk: ${pageFile}`;

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string' },
        'no-open': { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return refuse(`${/** @type {Error} */ (error).message}\nTry --help.`);
  }
}

/**
 * The page, or one of the runners' files, which a checkout has beside it and the package doesn't.
 * @param {string} address
 */
function fileAt(address) {
  if (/^\/(index\.html)?(\?|$)/.test(address)) return pageFile;
  const name = /^\/(runners\/\w[\w.-]*\.(js|txt))(\?|$)/.exec(address)?.[1];
  return name && path.join(path.dirname(pageFile), name);
}

/** @type {import('node:http').RequestListener} */
async function respond(request, response) {
  const file = fileAt(request.url ?? '');
  // Read each time, so that a reload shows a new build.
  const body = file && (await readFile(file).catch(() => undefined));
  const type = (body && TYPES[path.extname(file)]) || 'plain';
  response.writeHead(body ? 200 : 404, {
    'content-type': `text/${type}; charset=utf-8`,
    'cache-control': 'no-cache',
  });
  response.end(body || 'Not found\n');
}

/**
 * Gives the page's address once it is served.
 * @param {number} port
 */
async function serve(port) {
  const server = createServer(respond).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return `http://localhost:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
}

/** @param {string} port */
function serveOnChosen(port) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    refuse(`--port is a number from 0 to 65535, not "${port}".`);
  }
  return serve(Number(port)).catch((error) => {
    const cause = error.code === 'EADDRINUSE' ? 'is taken' : `can't be used (${error.code})`;
    return refuse(`port ${port} ${cause}. Choose another, or leave out --port.`);
  });
}

/**
 * Whether the system's launcher ends well. With its `wait` option, `open` would tell, but Ctrl+C
 * here would then close the browser too.
 * @param {string} address
 */
async function opens(address) {
  const launcher = await open(address);
  const status = launcher.exitCode ?? (await once(launcher, 'exit'))[0];
  return status === 0;
}

const options = readOptions();
if (options.help) {
  console.log(HELP);
} else {
  if (!existsSync(pageFile)) refuse(`${pageFile} is missing. \`npm run build\` writes it.`);
  const address = await (options.port === undefined
    ? serve(USUAL_PORT).catch(() => serve(ANY_FREE_PORT))
    : serveOnChosen(options.port));
  console.log(`Strange Lift is at ${address} (Ctrl+C stops it)`);
  if (!options['no-open'] && !(await opens(address).catch(() => false))) {
    console.error('No browser opened. Visit the address above.');
  }
}
