// Bundles the page and serves it on this machine alone: node serve.js [PORT]
import { context } from 'esbuild';
import { fileURLToPath } from 'node:url';

const bundler = await context({
  absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
  entryPoints: ['app.js', 'worker.js'],
  bundle: true,
  format: 'esm',
  outdir: 'build',
  write: false,
  // esbuild says this of the package's shared chunks only when they are outside node_modules.
  logOverride: { 'ignored-bare-import': 'silent' },
});
const wanted = process.argv[2] && Number(process.argv[2]);
const { port } = await bundler.serve({ servedir: '.', host: '127.0.0.1', port: wanted });
console.log(`Open http://127.0.0.1:${port}/`);
