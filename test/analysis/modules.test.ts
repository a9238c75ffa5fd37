import { describe, expect, it } from 'vitest';
import { findBot } from '../../src/analysis/find-bot.js';
import { findToolkit } from '../../src/analysis/find-toolkit.js';
import { simulate } from '../../src/analysis/index.js';
import { planOf } from '../../src/analysis/plan.js';
import { sandbox } from '../cli/sandbox.js';
import { coin } from './coin.js';

const { path, write } = sandbox();
const bot = (name) => `{ name: '${name}', choose: ({ actions }) => actions[0] }`;

describe('finding a bot or a ruleset', () => {
  it('knows the names of bots, with a budget for search', async () => {
    expect((await findBot(' Search:500')).value.name).toBe('search:500');
    await expect(findBot('search:0')).rejects.toThrow(/iterations after "search:"/);
  });

  it('knows the probes, and refuses them a ruleset with no scene', async () => {
    expect((await findBot(' Stand-Still')).value.name).toBe('stand-still');
    const result = await simulate({ ruleset: coin, bots: ['random', 'rush'] });
    expect(result.left.message).toMatch(
      /"rush" plays by the scene, and the ruleset "coin" has none/,
    );
  });

  it("gives a user's ruleset search, and refuses it heuristic", async () => {
    const [{ bots }] = (await planOf({ ruleset: coin })).conditions;
    expect(bots.map(({ value }) => value.name)).toEqual(['search', 'search']);
    const result = await simulate({ ruleset: coin, bots: ['random', 'heuristic'] });
    expect(result.left.message).toMatch(/"heuristic" does not know the ruleset "coin"/);
  });

  it('takes the default export, or else the only one that fits', async () => {
    for (const [name, source] of [
      ['a.mjs', `export const other = ${bot('other')}; export default ${bot('mine')};`],
      ['b.mjs', `export const depth = 3, mine = ${bot('mine')};`],
      ['c.cjs', `module.exports = ${bot('mine')};`],
      ['d.cjs', `module.exports = { depth: 3, mine: ${bot('mine')} };`],
    ]) {
      expect((await findBot(write(name, source).replaceAll('/', '\\'))).value.name).toBe('mine');
    }
  });

  it('has a digest that follows imports at any depth, and no other file', async () => {
    write('depth.json', '1');
    write('middle.cjs', "require('./depth'); require('node:fs'); () => require('./middle.cjs');");
    const file = write('top.mjs', `import './middle.cjs'; export default ${bot('mine')};`);
    const { digest } = await findBot(file);
    write('unrelated.json', '2');
    expect(await findBot(file)).toMatchObject({ digest, isStale: false });
    write('depth.json', '2');
    expect((await findBot(file)).digest).not.toBe(digest);
  });

  it('says what is wrong with a module', async () => {
    for (const [file, cause] of [
      [path('absent.mjs'), /absent\.mjs: there is no such file/],
      [write('nameless.mjs', 'export default { choose() {} };'), /lacks "name"/],
      [write('two.mjs', `export const a = ${bot('a')}, b = ${bot('b')};`), /exports 2 bots/],
      [write('throws.mjs', "throw new Error('not today');"), /Cannot load .*not today/],
    ]) {
      await expect(findBot(file)).rejects.toThrow(cause);
    }
    await expect(findToolkit(path('two.mjs'))).rejects.toThrow(/exports no ruleset/);
  });
});
