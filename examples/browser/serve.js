// Bundles the page and serves it on this machine alone.
import { program } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { HERE, ownGames } from './bundling.js';

const addFiles = (text, files) => [...files, ...text.split(',').map((file) => file.trim())];
program
  .name('npm run browser --')
  .argument('[port]', 'the port to serve on')
  .option('--rulesets <files>', 'the modules of your own games, with commas', addFiles, [])
  .parse();
const [wanted] = program.args;
const { rulesets } = program.opts();
if (wanted && !/^\d+$/.test(wanted)) {
  program.error(`"${wanted}" is no port. Name your games as: npm run browser -- --rulesets A,B`);
}

// npm runs a script in the package's folder, and says where the command was typed.
const folder = (process.env.npm_lifecycle_event === 'browser' && process.env.INIT_CWD) || '.';
for (const path of rulesets.map((file) => resolve(folder, file))) {
  if (!existsSync(path)) program.error(`There is no file ${path}.`);
}

const { context } = await import('esbuild').catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  program.error(
    'This page is built with esbuild. In your project, run: npm install --save-dev esbuild',
  );
});
const bundler = await context({
  absWorkingDir: HERE,
  entryPoints: ['app.js', 'worker.js'],
  bundle: true,
  format: 'esm',
  outdir: 'build',
  write: false,
  plugins: [ownGames(rulesets, folder)],
  // esbuild says this of the package's shared chunks only when they are outside node_modules.
  logOverride: { 'ignored-bare-import': 'silent' },
});
await bundler
  .rebuild()
  .catch(() => program.error('The page cannot be built until that is mended.'));
const { port } = await bundler.serve({
  servedir: '.',
  host: '127.0.0.1',
  port: wanted && Number(wanted),
});
console.log(`Open http://127.0.0.1:${port}/`);
