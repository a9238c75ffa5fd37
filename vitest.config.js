import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These need more than Node, or the compiler: `npm run test:integration`.
    exclude: ['test/integration/*.test.ts', 'test/api/*.test.ts'],
    // The library keeps no global state, so test files can share their imports.
    isolate: false,
    maxWorkers: '100%',
    // No test is timed. The limit only stops one that hangs on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    coverage: { include: ['src/**'], thresholds: { lines: 95 } },
  },
});
