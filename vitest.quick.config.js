import { defineConfig } from 'vitest/config';
import config from './vitest.config.js';

const NEED_THE_BUILD = ['test/{analysis,cli,examples,package}/**'];

const PLAY_WHOLE_GAMES = [
  'test/*.test.ts',
  'test/{adapters,bots,fuzz,render,seat,testing}/**',
  'test/**/*{contract,properties,preview,odds,match-play,idle-options,stalling,scenarios}*',
];

// For the inner loop: the tests of the core and of each rule, straight from the source.
export default defineConfig({
  test: {
    ...config.test,
    experimental: { fsModuleCache: true },
    exclude: [...config.test.exclude, ...NEED_THE_BUILD, ...PLAY_WHOLE_GAMES],
  },
});
