import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { entryPoints } from './manifest.js';

const FOR_NODE = ['sandtable/analysis', 'sandtable/queue'];
const BUDGET = 42 * 1024;

/** Bundles the built package for a browser, where a Node module is an error. */
async function bundle(name, format = 'esm') {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `export * from '${name}';`, resolveDir: '.' },
    ...{ bundle: true, minify: true, platform: 'browser', format },
    ...{ write: false, metafile: true, logLevel: 'silent' },
    ...(format === 'iife' && { globalName: 'library' }),
  });
  const [{ inputs, imports }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  return { text: outputFiles[0].text, files, imports };
}

describe('a browser bundle', () => {
  it.each(entryPoints.filter((name) => !FOR_NODE.includes(name)))(
    'can be made of %s',
    async (name) => {
      const { files, imports } = await bundle(name);
      expect(files.length).toBeGreaterThan(0);
      expect(imports).toEqual([]);
    },
  );

  it('of Battle holds no other ruleset, and no library but Immer', async () => {
    const { files } = await bundle('sandtable/battle');
    const [own, libraries] = [true, false].map((isOwn) =>
      files.filter((file) => file.startsWith('dist/') === isOwn),
    );
    // The build heads each module in a chunk with its path.
    const folders = own.flatMap((file) =>
      readFileSync(file, 'utf8').match(/(?<=^\/\/ src\/)\w+/gm),
    );
    expect(new Set(folders)).toEqual(new Set(['core', 'hex', 'battle']));
    expect(libraries).toEqual([expect.stringContaining('/immer/')]);
  });

  it('of Battle keeps to its budget, minified and gzipped', async ({ annotate }) => {
    const { length } = gzipSync((await bundle('sandtable/battle')).text, { level: 9 });
    await annotate(`${length} bytes`);
    expect(length).toBeLessThanOrEqual(BUDGET);
  });

  it('of Battle plays a game with none of the globals of Node', async () => {
    const { text } = await bundle('sandtable/battle', 'iife');
    const game = `const { battle } = library;
      battle.result(battle.playout(battle.setup({ turnLimit: 1 }, 1).right, 1).state).reason`;
    expect(runInNewContext(`${text};${game}`)).toBe('turn-limit');
  });
});

it('a bundle for Node reads JSON with no module beside it', async () => {
  const { outputFiles } = await build({
    stdin: { contents: `export { parseJson } from 'sandtable';`, resolveDir: '.' },
    ...{ bundle: true, platform: 'node', format: 'cjs', write: false, logLevel: 'silent' },
  });
  const module = {};
  runInNewContext(outputFiles[0].text, { module, TextDecoder, TextEncoder });
  expect(module.exports.parseJson('{ "a": 1, }').left.details.line).toBe(1);
});
