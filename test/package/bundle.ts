import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The build heads each module in a chunk with its path. */
const sourcesIn = (chunk) => readFileSync(chunk, 'utf8').match(/(?<=^\/\/ src\/)\S+/gm) ?? [];

/** Bundles a page's code with the built package for a browser, where a Node module is an error. */
export async function bundle(contents, format = 'esm') {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: '.' },
    ...{ bundle: true, minify: true, platform: 'browser', format },
    ...{ write: false, metafile: true, logLevel: 'silent' },
    ...(format === 'iife' && { globalName: 'library' }),
  });
  const [{ text }] = outputFiles;
  const [{ inputs, imports }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  return {
    text,
    imports,
    kibibytes: gzipSync(text, { level: 9 }).length / 1024,
    sources: files.filter((file) => file.startsWith('dist/')).flatMap(sourcesIn),
    libraries: files.filter((file) => file.includes('node_modules/')),
  };
}
