import { build } from 'esbuild';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games.js';
import { bundle } from './bundle.js';
import { folderOf, gameOf, rulebookOf } from './games.js';
import { entryPoints } from './manifest.js';

const FOR_NODE = ['sandtable/analysis', 'sandtable/queue'];

/** A campaign's battles are played by the rules of the tabletop game. */
const PLAYED_WITHIN = { 'fieldofbattle/season': ['fieldofbattle'] };

const TOOL = /^(bots|render|odds)\/|\/(bot|picture|toolkit)\b/;

const gamesIn = ({ sources }) => new Set(sources.map(gameOf).filter(Boolean));

/** The two ways to put a game, its picture and a bot on a page. */
const PAGES = {
  'its toolkit': (name, rulebook) => `
    export { ${name}Toolkit } from 'sandtable/${rulebook}';
    export { playMatch } from 'sandtable/bots';`,
  'its ruleset, its picture and a random bot': (name, rulebook) => `
    export { ${name} } from 'sandtable/${rulebook}';
    export { render${name[0].toUpperCase()}${name.slice(1)} } from 'sandtable/render';
    export { playMatch, random } from 'sandtable/bots';`,
};

describe('a browser bundle', () => {
  it.each(entryPoints.filter((name) => !FOR_NODE.includes(name)))(
    'can be made of %s',
    async (name) => {
      const { sources, imports } = await bundle(`export * from '${name}';`);
      expect(sources.length).toBeGreaterThan(0);
      expect(imports).toEqual([]);
    },
  );

  it('of the random bot holds no game', async () => {
    const random = await bundle(`export { random } from 'sandtable/bots';`);
    expect(random.sources).toContain('bots/random.ts');
    expect(gamesIn(random)).toEqual(new Set());
    expect(random.kibibytes).toBeLessThanOrEqual(2);
  });

  it('of `solveMatrix` holds no game', async () => {
    const solver = await bundle(`export { solveMatrix } from 'sandtable/odds';`);
    expect(solver.sources).toContain('odds/matrix.ts');
    expect(gamesIn(solver)).toEqual(new Set());
  });

  it('of `schemaOf` holds no game, and alone holds the descriptions', async () => {
    const description = 'The last event of every game.';
    const schema = await bundle(`export { schemaOf } from 'sandtable/schema';`);
    expect(schema.text).toContain(description);
    expect(gamesIn(schema)).toEqual(new Set());

    const others = await bundle(`export * from 'sandtable'; export * from 'sandtable/rulesets';`);
    expect(others.text).not.toContain(description);
    expect(others.sources.filter((file) => file.startsWith('schema/'))).toEqual([]);
  });

  it('of `assessFire` holds the calculator and its tables, and no engine', async () => {
    const fire = await bundle(`export { assessFire } from 'sandtable/fieldofbattle';`);
    expect(fire.sources).toContain('fieldofbattle/calculator/calculator.ts');
    expect(fire.sources).not.toContain('core/engine/define-ruleset.ts');
    expect(fire.libraries).toEqual([]);
    expect(fire.kibibytes).toBeLessThanOrEqual(25);
  });

  it('of the odds answers with none of the globals of Node', async () => {
    const { text } = await bundle(`export * from 'sandtable/odds';`, 'iife');
    const { odds, solveMatrix } = runInNewContext(`${text};library`);
    const query = { ruleset: 'arsouf', terms: { attacker: 'knights', defender: 'mamelukes' } };
    expect(odds(query)).toMatchObject({ right: { ruleset: 'arsouf' } });
    const matchingPennies = [
      [1, -1],
      [-1, 1],
    ];
    expect(solveMatrix(matchingPennies).right.value).toBeCloseTo(0);
  });
});

describe('a browser bundle of `battle`', () => {
  const page = `export { battle } from 'sandtable/battle';`;

  it('holds no other game, no bot or picture, and no library but Immer', async () => {
    const { sources, libraries } = await bundle(page);
    expect(new Set(sources.map(rulebookOf))).toEqual(new Set(['core', 'hex', 'battle']));
    expect(sources.filter((file) => TOOL.test(file))).toEqual([]);
    expect(libraries).toEqual([expect.stringContaining('/immer/')]);
  });

  it('is at most 48 KiB, minified and gzipped', async ({ annotate }) => {
    const { kibibytes } = await bundle(page);
    await annotate(`${kibibytes.toFixed(1)} KiB`);
    expect(kibibytes).toBeLessThanOrEqual(48);
  });

  it('plays a game with none of the globals of Node', async () => {
    const { text } = await bundle(page, 'iife');
    const game = `const { battle } = library;
      battle.result(battle.playout(battle.setup({ turnLimit: 1 }, 1).right, 1).state).reason`;
    expect(runInNewContext(`${text};${game}`)).toBe('turn-limit');
  });
});

describe.each(Object.entries(PAGES))('a page with one game, by %s,', (_way, pageOf) => {
  it.each(Object.keys(GAMES))('holds %s and no other', async (id) => {
    const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const folder = folderOf(GAMES[id]);
    const page = await bundle(pageOf(name, rulebookOf(folder)));
    expect(gamesIn(page)).toEqual(new Set([folder, ...(PLAYED_WITHIN[folder] ?? [])]));
  });

  it('is at most 70 KiB for Battle', async ({ annotate }) => {
    const { kibibytes } = await bundle(pageOf('battle', 'battle'));
    await annotate(`${kibibytes.toFixed(1)} KiB`);
    expect(kibibytes).toBeLessThanOrEqual(70);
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
