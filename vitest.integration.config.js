import { defineConfig } from 'vitest/config';
import config from './vitest.config.js';

// These tests use the built package. They need the npm registry, git, and the programs that
// `.ci/run` installs, and start their servers on free ports of the loopback.
export default defineConfig({
  test: { ...config.test, include: config.test.exclude, exclude: [] },
});
