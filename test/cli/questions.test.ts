import { Command } from 'commander';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addOdds } from '../../src/cli/odds.js';
import { addSolve } from '../../src/cli/solve.js';
import { rulesets } from '../../src/tools/rulesets.js';

afterEach(() => vi.restoreAllMocks());

/** What a command prints. It runs in this process, which is many times quicker. */
async function sandtable(line) {
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((_text, done) => done());
  const program = new Command().exitOverride();
  addOdds(program);
  addSolve(program);
  await program.parseAsync(line.trim().split(' '), { from: 'user' });
  return write.mock.lastCall[0];
}

const json = async (line) => JSON.parse(await sandtable(`${line.trim()} --json`));

describe('sandtable odds', () => {
  it.each(Object.keys(rulesets).filter((id) => id !== 'battle'))(
    'answers each example that it lists for %s',
    async (id) => {
      const questions = await json(`odds ${id}`);
      expect(questions).not.toEqual([]);
      for (const { question, example } of questions) {
        const { results, details = {} } = await json(`odds ${id} ${question} ${example}`);
        for (const chances of [results, ...Object.values(details)]) {
          expect(chances.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
        }
      }
    },
  );

  it('prints the odds, what can be asked, and why Battle has none', async () => {
    expect(await sandtable('odds arsouf attacker=knights defender=horse-archers charge')).toMatch(
      /value 3, charge 1.*defender is wounded +│ 72\.22%/s,
    );
    expect(await sandtable('odds siege')).toMatch(
      /sandtable odds siege assault engine=tower-1.*engine +│ needed/s,
    );
    expect(await sandtable('odds battle')).toContain('no dice');
    await expect(sandtable('odds siege engine=ram-1 engine=tower-1')).rejects.toThrow(
      'given twice',
    );
  });

  it('reads a word as what its term takes', async () => {
    const { terms } = await json(
      'odds field-of-battle firer=infantry firer.firstShot=yes target=infantry target.cover=02 range=4e0',
    );
    expect(terms).toMatchObject({
      'firer.*': { firstShot: true },
      'target.*': { cover: 2 },
      range: 4,
    });
    await expect(sandtable('odds siege engine=1002')).rejects.toThrow('"1002"');
  });

  it('lists the actions of a save, and gives the odds of one', async () => {
    const [action] = await json('odds arsouf --save test/fixtures/arsouf.json');
    const text = await sandtable(
      `odds arsouf --save test/fixtures/arsouf.json --action ${JSON.stringify(action)}`,
    );
    expect(text).toContain(rulesets.arsouf.describe(action));
    expect(await sandtable('odds tournament --action {"type":"roll","player":"red"}')).toMatch(
      /50\.00%, as when.*50\.00%, as when/s,
    );
  });
});

describe('sandtable solve', () => {
  it('prints both mixes, the value and the payoff', async () => {
    expect(await sandtable('solve kriegspiel attack=13 defence=6')).toMatch(
      /engage-and-hold +│ 45\.00%.*Value to the attacker: 0\.7\nPayoff: .*DE=6/s,
    );
    expect((await json('solve tournament prowess=3 opponent=2 worth.lose=0')).value).toBeCloseTo(
      0.6,
      8,
    );
    expect(await json('solve --matrix [[2,-1],[-1,0]]')).toMatchObject({
      rows: [0.25, 0.75],
      columns: [0.25, 0.75],
    });
  });
});
