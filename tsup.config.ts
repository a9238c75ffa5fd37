import { defineConfig } from 'tsup';

const libraries = {
  index: 'src/core/index.ts',
  hex: 'src/hex/index.ts',
  battle: 'src/battle/index.ts',
  kriegspiel: 'src/kriegspiel/index.ts',
  fieldofbattle: 'src/fieldofbattle/index.ts',
  battlegames: 'src/battlegames/index.ts',
  objectivezones: 'src/objectivezones/index.ts',
  rulesets: 'src/rulesets.ts',
  bots: 'src/bots/index.ts',
  render: 'src/render/index.ts',
  analysis: 'src/analysis/index.ts',
  queue: 'src/adapters/queue/index.ts',
  testing: 'src/testing/index.ts',
};

const programs = { cli: 'src/cli/main.ts', worker: 'src/analysis/worker.ts' };

export default defineConfig({
  entry: { ...libraries, ...programs },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: { entry: libraries, compilerOptions: { ignoreDeprecations: '6.0' } },
  clean: true,
  // Entry points share one copy of the core, in CommonJS too.
  splitting: true,
  shims: true,
  // Node can load only the CommonJS build of fp-ts, which bundlers cannot trim. The few functions
  // in use are inlined from its ES build instead.
  noExternal: ['fp-ts'],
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
  ],
  esbuildOptions(options) {
    options.alias = { 'fp-ts/lib/Either.js': 'fp-ts/es6/Either.js' };
  },
});
