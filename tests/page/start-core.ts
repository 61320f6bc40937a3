import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { initSync } from '../../www/generated/core';

vi.mock('../../www/src/start-core', () => ({}));
initSync({ module: readFileSync(new URL('../../www/generated/core_bg.wasm', import.meta.url)) });
