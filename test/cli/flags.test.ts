import { describe, expect, it } from 'vitest';
import { valuesFor, variation } from '../../src/cli/vary.js';
import { sweep } from '../../src/analysis/index.js';
import { battle } from '../../src/battle/index.js';
import { sandbox } from './sandbox.js';

const { read, start, write } = sandbox();
const sandtable = (command) => start(...command.split(' ')).ended;
const json = async (command) => JSON.parse((await sandtable(`${command} --json`)).stdout);

const unit = (id, player, at) => ({ id, player, type: 'infantry', at });
const options = {
  turnLimit: 1,
  terrain: {},
  position: { units: [unit('a', 'red', '0101'), unit('b', 'blue', '0505')] },
};
write('duel.json', JSON.stringify(options));
write('long.json', '{ "turnLimit": 2, "period": "modern" }');
write('one.json', '[{ "name": "one", "scenario": "basic" }]');
write('two.json', '[{ "name": "two", "scenario": "basic" }]');
write('polish.json', Uint8Array.from([0x22, 0xa3, 0xf3, 0x64, 0x9f, 0x22]));
const SMALL = 'battle --options duel.json --games 1 --workers 1';

describe.concurrent('flags', () => {
  it('that are repeated add up, in order', async () => {
    const { conditions } = await json(
      `sweep ${SMALL} --options long.json --bots random --bots heuristic --conditions one.json --conditions two.json --games 1`,
    );
    expect(conditions.map(({ name }) => name)).toEqual(['one', 'two']);
    const { summary } = conditions[0];
    expect(summary.options).toMatchObject({ ...options, turnLimit: 2, period: 'modern' });
    expect(summary.players.map(({ bot }) => bot)).toEqual(['random', 'heuristic']);
  });

  it.each([
    ['simulate battle --seed 1 --seed 2', '--seed is given twice'],
    ['render game.json -o a.svg --output b.svg', '--output is given twice'],
    ['simulate battle --seed --swap', '--seed needs a value'],
    ['simulate battle --seed=', '--seed needs a value'],
    ['simulate battle --seed \uFFFD', 'save it as UTF-8'],
    ['simulate battle --options polish.json', 'polish.json: The text is not UTF-8'],
    ['simulate battle --workers 2 --redis nowhere', 'cannot be used with'],
    ['sweep battle --scenario basic --conditions one.json', '--scenario would have no effect'],
    ['solve --matrix [[1]] --options long.json', '--matrix takes no'],
    ['odds siege --options long.json', 'name a question'],
    ['odds objective-zones zone=C zone.class=A dice=6', 'give the class as zone='],
    ['odds siege engine=ram-1 Engine=tower-1', 'given twice'],
  ])('%s is refused', async (command, cause) => {
    const { status, stdout, stderr } = await sandtable(command);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
  });

  it('keep a seed as it is typed', async () => {
    const runs = ['007', '1e3', '7'].map((seed) => json(`simulate ${SMALL} --seed ${seed}`));
    expect((await Promise.all(runs)).map(({ seed }) => seed)).toEqual(['007', '1e3', 7]);
  });
});

describe('--vary', () => {
  const valuesOf = async (flags, ruleset = 'battle') => {
    const varied = flags.reduce((earlier, flag) => variation(flag, earlier), undefined);
    return Object.values(await valuesFor({ ruleset, options }, varied));
  };

  it.each([
    ['/position/units/0/at=0602,1002', ['0602', '1002']],
    ['/position/units/0/at=1002, 1003', ['1002', '1003']],
    ['/position/units/0/id=1e3,1.10,true,no,007,"5"', ['1e3', '1.10', 'true', 'no', '007', '5']],
    ['/turnLimit=010,1e2,20,null', [10, 100, 20, null]],
    ['/turnLimit=0,5', [0, 5]],
    ['/optionalRules/forced-advance=False,yes', [false, true]],
    ['/x=a b,{"a":1,"b":[2,3]},"c,d",[]', ['a b', { a: 1, b: [2, 3] }, 'c,d', []]],
  ])('%s gives the option what it takes', async (flag, values) => {
    expect(await valuesOf([flag])).toEqual([values]);
  });

  it('reads several options at once, each in its own way', async () => {
    const flags = ['/position/units/1/at=1002', '/turnLimit=1002', '/position/units/0/at=1003'];
    expect(await valuesOf(flags)).toEqual([['1002'], [1002], ['1003']]);
  });

  it('reads a list of labels alike for an option that takes anything', async () => {
    const lax = { ...battle, setup: (_options, seed) => battle.setup({}, seed) };
    expect(await valuesOf(['/a=0602,1002', '/b=1,2'], lax)).toEqual([
      ['0602', '1002'],
      [1, 2],
    ]);
  });

  it.each(['/a=', '/a=1,,2', '/a=[1,2', '/a'])('refuses %s', (flag) => {
    expect(() => variation(flag)).toThrow('Expected');
  });

  it.each([
    { '/turnLimit': [1, 2], '/TURNLIMIT': [1, 3] },
    { '/optionalRules/victory-points/turns': [1, 2], '/optionalRules/victory-points': [true] },
    { '/optionalRules/victory-points': [false, true], '/optionalRules/victory-points/turns': [1] },
  ])('refuses a pointer that undoes another: %j', async (vary) => {
    const { left } = await sweep({ ruleset: 'battle', games: 1, vary });
    expect(left.message).toContain(`replaces the value of ${Object.keys(vary)[0]}`);
  });

  it('keeps a label in the names of conditions and in the rows', async () => {
    await sandtable(`sweep ${SMALL} --vary /position/units/0/at=0602,1002 --rows hexes.jsonl`);
    expect(
      read('hexes.jsonl')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject(
      ['0602', '1002'].map((at) => ({
        condition: `/position/units/0/at=${at}`,
        'option_position/units/0/at': at,
      })),
    );
  });
});
