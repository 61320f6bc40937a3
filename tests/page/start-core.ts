import { readFileSync } from 'node:fs';
import { initSync } from '../../www/generated/core';

initSync({ module: readFileSync(new URL('../../www/generated/core_bg.wasm', import.meta.url)) });
