// Starts the core, which the build puts in the page. It is deflated, since plain base64 would gzip a
// third larger, and it stands outside the script, which the browser then reads sooner.

import { inflateSync, strToU8 } from 'fflate';
import startCore from '../generated/core';

const { text, dataset } = document.getElementById('core') as HTMLScriptElement;
const out = new Uint8Array(Number(dataset.bytes));

// Before version 115, Chrome refuses to start a module of this size synchronously.
await startCore({ module_or_path: inflateSync(strToU8(atob(text), true), { out }) });
