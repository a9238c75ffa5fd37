import { readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';

const libraries = {
  index: 'src/core/index.ts',
  hex: 'src/hex/index.ts',
  tiled: 'src/tiled/index.ts',
  battle: 'src/battle/index.ts',
  kriegspiel: 'src/kriegspiel/index.ts',
  fieldofbattle: 'src/fieldofbattle/index.ts',
  battlegames: 'src/battlegames/index.ts',
  objectivezones: 'src/objectivezones/index.ts',
  rulesets: 'src/tools/rulesets.ts',
  bots: 'src/tools/bots.ts',
  render: 'src/tools/render.ts',
  odds: 'src/tools/odds.ts',
  learning: 'src/learning/index.ts',
  schema: 'src/schema/index.ts',
  analysis: 'src/analysis/index.ts',
  boardgameio: 'src/adapters/boardgameio/index.ts',
  queue: 'src/adapters/queue/index.ts',
  testing: 'src/testing/index.ts',
};

const programs = { cli: 'src/cli/main.ts', worker: 'src/analysis/worker.ts' };

/**
 * What an app may want without the rest of its entry point. An app's bundler drops the chunks that
 * it does not use, and chunks part only between entries, so the ES build has these as entries too.
 * What is written for them in `dist/parts` is not published.
 */
const PART = /\b(ruleset|toolkit|picture|calculator|random|play-match|matrix)\.ts$/;

const parts = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => PART.test(file))
  .map((file) => [`parts/${file.replace(/\.ts$/, '')}`, `src/${file}`]);

/**
 * `npm run build` has the compiler write the declarations first. From the sources, tsup would compile
 * the project again for each folder that has an entry point.
 */
const declarations = Object.entries(libraries).map(([name, source]) => [
  name,
  source.replace(/^src(.*)\.ts$/, 'build/types$1.d.ts'),
]);

export default defineConfig({
  entry: { ...libraries, ...programs },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: { entry: Object.fromEntries(declarations), compilerOptions: { ignoreDeprecations: '6.0' } },
  clean: true,
  // Entry points share one copy of the core, in CommonJS too.
  splitting: true,
  // This has Rollup write the CommonJS. Otherwise Sucrase does, whose code runs at half the speed,
  // and cannot `import()` a user's ES module.
  treeshake: true,
  shims: true,
  // Node can load only the CommonJS builds of the first three, which bundlers cannot trim or follow.
  // The others have no such build. The few functions in use are inlined from their ES builds instead.
  noExternal: ['fp-ts', 'io-ts', 'jsonc-parser', '@exodus/bytes', 'd3-array', 'leven'],
  esbuildOptions(options, { format }) {
    options.alias = { 'fp-ts/lib/Either.js': 'fp-ts/es6/Either.js' };
    // Comments in the build name its sources, and should not show where a link leads.
    options.preserveSymlinks = true;
    if (format === 'esm') {
      options.entryPoints = { ...libraries, ...programs, ...Object.fromEntries(parts) };
    }
  },
});
