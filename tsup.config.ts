import type { Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';

const libraries = {
  index: 'src/core/index.ts',
  hex: 'src/hex/index.ts',
  battle: 'src/battle/index.ts',
  kriegspiel: 'src/kriegspiel/index.ts',
  fieldofbattle: 'src/fieldofbattle/index.ts',
  battlegames: 'src/battlegames/index.ts',
  objectivezones: 'src/objectivezones/index.ts',
  rulesets: 'src/tools/rulesets.ts',
  bots: 'src/tools/bots.ts',
  render: 'src/tools/render.ts',
  odds: 'src/tools/odds.ts',
  analysis: 'src/analysis/index.ts',
  boardgameio: 'src/adapters/boardgameio/index.ts',
  queue: 'src/adapters/queue/index.ts',
  testing: 'src/testing/index.ts',
};

const programs = { cli: 'src/cli/main.ts', worker: 'src/analysis/worker.ts' };

/** Both libraries do work as they load, which keeps a bundler from dropping what is not used. */
const TRIMS: [file: RegExp, trim: (source: string) => string][] = [
  // `Type` and its few helpers come first. The stock codecs after them are too lax to be of use.
  [/io-ts.es6.index\.js$/, (source) => /^import [^]*?(?=^var hasOwnProperty)/m.exec(source)![0]],
  // Its ready-made combinators and type classes each call or read something as they are made.
  [
    /fp-ts.es6.Either\.js$/,
    (source) =>
      source.replace(
        /^(export var (?:as|asUnit|tap) = |var _FromEither = )([^]*?);$/gm,
        '$1/* @__PURE__ */ (() => ($2))();',
      ),
  ],
];

const trimLibraries: Plugin = {
  name: 'trim-libraries',
  setup(build) {
    for (const [filter, trim] of TRIMS) {
      build.onLoad({ filter }, async ({ path }) => ({
        contents: trim(await readFile(path, 'utf8')),
      }));
    }
  },
};

export default defineConfig({
  entry: { ...libraries, ...programs },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: { entry: libraries, compilerOptions: { ignoreDeprecations: '6.0' } },
  clean: true,
  // Entry points share one copy of the core, in CommonJS too.
  splitting: true,
  shims: true,
  // Node can load only the CommonJS builds of the first three, which bundlers cannot trim or follow.
  // The last has no such build. The few functions in use are inlined from their ES builds instead.
  noExternal: ['fp-ts', 'io-ts', 'jsonc-parser', '@exodus/bytes'],
  esbuildPlugins: [trimLibraries],
  // Splitting for CommonJS turns each `import()` into `require`, which cannot load a user's ES
  // module. This hides the one that loads users' files.
  plugins: [
    {
      name: 'keep-import',
      renderChunk(code) {
        if (this.format !== 'cjs') return;
        const hidden = `new Function('url', 'return import(url)')(fileUrl)`;
        return { code: code.replace('import(fileUrl)', hidden) };
      },
    },
    // The build names its sources in comments, and a linked `node_modules` would show its real path.
    {
      name: 'hide-links',
      renderChunk: (code) => ({ code: code.replace(/^\/\/ \.\.\/.*(?=node_modules\/)/gm, '// ') }),
    },
  ],
  esbuildOptions(options) {
    options.alias = {
      'fp-ts/lib/Either.js': 'fp-ts/es6/Either.js',
      'io-ts': 'io-ts/es6/index.js',
      'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    };
  },
});
