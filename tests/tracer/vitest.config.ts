import { defineConfig } from 'vitest/config';

// Apart from the page's tests, since these need Clang and not the core.
export default defineConfig({
  test: { include: ['tests/tracer/*.test.ts'], testTimeout: 300_000 },
});
