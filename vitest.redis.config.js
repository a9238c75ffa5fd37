import { defineConfig } from 'vitest/config';
import config from './vitest.config.js';

// These tests start `redis-server`, which must be installed, on a free port of the loopback.
export default defineConfig({
  test: { ...config.test, include: config.test.exclude, exclude: [] },
});
