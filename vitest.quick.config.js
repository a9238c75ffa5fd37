import { defineConfig } from 'vitest/config';
import config from './vitest.config.js';

const NEED_THE_BUILD = ['test/{analysis,cli,examples,package}/**'];

const PLAY_WHOLE_GAMES = [
  'test/*.test.ts',
  'test/{adapters,bots,fuzz}/**',
  'test/**/*{contract,properties,preview,match-play,idle-options,stalling,scenarios}*',
];

// For the inner loop: the tests of the core and of each rule, straight from the source.
export default defineConfig({
  test: {
    ...config.test,
    exclude: [...config.test.exclude, ...NEED_THE_BUILD, ...PLAY_WHOLE_GAMES],
  },
});
