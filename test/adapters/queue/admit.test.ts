import { describe, expect, it } from 'vitest';
import { admit } from '../../../src/adapters/queue/admit.js';
import { loadOwnCode } from '../../../src/analysis/own-code.js';
import { VERSION } from '../../../src/core/version.js';
import { sandbox } from '../../cli/sandbox.js';

const { write } = sandbox();
const mine = write('mine.mjs', "export default { name: 'mine', choose() {} };");
const part = (name, isOwn = false) => ({ name, isOwn, digest: null });

function job({ ruleset = part('battle'), bot = part('random'), ...changes } = {}) {
  const conditions = [{ name: '', scenario: 'basic', options: {}, bots: [bot, part('search:5')] }];
  const recipe = { ruleset, seed: '1', swap: false, isLeague: false, conditions };
  return { version: VERSION, run: 'run', recipe, first: 0, count: 1, seconds: 60, ...changes };
}

describe('a job', () => {
  it("reaches a user's bot by the name under which the worker loaded it", async () => {
    const { task } = admit(job({ bot: part('mine', true) }), await loadOwnCode([], [mine]));
    expect(JSON.parse(task.recipe).conditions[0].bots).toEqual([mine, 'search:5']);
  });

  it('reaches only the commands that the worker was given', async () => {
    const own = await loadOwnCode([], ['exec:python3 bot.py']);
    const { task } = admit(job({ bot: part('exec:python3 bot.py', true) }), own);
    expect(JSON.parse(task.recipe).conditions[0].bots[0]).toBe('exec:python3 bot.py');
    const longer = 'exec:python3 bot.py; true';
    expect(() => admit(job({ bot: part(longer, true) }), own)).toThrow(/has no bot/);
    expect(() => admit(job({ bot: part(longer) }), own)).toThrow(/unknown bot/);
  });

  it('is refused if it names a file, is malformed, or is of another version', async () => {
    const own = await loadOwnCode();
    for (const [changes, cause] of [
      [{ bot: part(mine) }, /unknown bot/],
      [{ bot: part(mine, true) }, /has no bot/],
      [{ ruleset: part(mine) }, /unknown ruleset/],
      [{ ruleset: part(mine, true) }, /has no ruleset/],
      [{ module: mine }, /unknown key "module"/],
      [{ count: 1e6 }, /\/count/],
      [{ version: '0.0.1' }, /from version "0\.0\.1"/],
    ]) {
      expect(() => admit(job(changes), own)).toThrow(cause);
    }
  });
});
