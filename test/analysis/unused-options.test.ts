import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { odds, playRow, simulate, sweep } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';

const QUICK = { games: 1, bots: ['random', 'random'] };

describe('allowUnused', () => {
  it.each([
    ['battle', { card: { points: 80 } }],
    [
      'kriegspiel',
      { optionalRules: { weather: { effects: { snow: { road: 9 } } } }, turnLimit: 1 },
    ],
    ['arsouf', { armies: { moslems: { mamelukes: { count: 0, value: 5 } } } }],
    ['siege', { figures: { menThroughGate: 3 } }],
    ['border-raiders', { armies: { conrad: { archers: { count: 0, fightingValue: 3 } } } }],
    ['tournament', { turnLimit: 5, figures: { lull: 30 } }],
    ['field-of-battle', { optionalRules: { 'throwing-spears': true } }],
    ['season-of-battle', { battleRules: { 'throwing-spears': true } }],
    ['objective-zones', { tables: { grades: { elite: { meleeDice: 9 } } } }],
  ])('lets %s take an option that it would never use', (id, changes) => {
    const ruleset = rulesets[id];
    const options = { ...Object.values(ruleset.scenarios)[0].options, ...changes };
    expect(ruleset.setup(options, 1).left.message).toContain('would have no effect');
    const state = orThrow(ruleset.setup({ ...options, allowUnused: true }, 1));
    expect(ruleset.playout(state, 1, 50).actions).toBeGreaterThan(0);
  });
});

describe('a sweep', () => {
  const vary = { '/optionalRules/buying-armies': [false, true], '/card/points': [80, 90] };
  const experiment = { ruleset: 'battle', options: { turnLimit: 1 }, ...QUICK };

  it('plays a control with a figure that only the other conditions use', async () => {
    const rows = join(mkdtempSync(join(tmpdir(), 'unused-')), 'rows.csv');
    const { conditions } = orThrow(await sweep({ ...experiment, vary }, { rows }));
    expect(conditions).toHaveLength(4);
    const { ruleset, state } = orThrow(await playRow(rows, 0));
    expect(ruleset.view(state, null).rules.card.points).toBe(80);
  });

  it('is refused for a figure that no condition uses, even behind one that some do', async () => {
    const alone = await sweep({ ...experiment, vary: { '/card/points': [80, 90] } });
    expect(alone.left.details.path).toBe('/card/points');

    const conditions = [
      { name: 'control', options: { card: { points: 80, counters: { infantry: 3 } } } },
      {
        name: 'bought',
        options: { card: { points: 80 }, optionalRules: { 'buying-armies': true } },
      },
    ];
    const hidden = await sweep({ ...experiment, conditions });
    expect(hidden.left.details).toMatchObject({ condition: 'control' });
    expect(hidden.left.details.path).toMatch(/^\/card\/counters/);
  });
});

it("a change may leave one of the scenario's own rules with nothing to do", async () => {
  const options = { turnLimit: 1, optionalRules: { 'nuclear-weapons': { powers: [] } } };
  const run = await simulate({
    ruleset: 'kriegspiel',
    scenario: 'b-aggression',
    options,
    ...QUICK,
  });
  expect(run.left).toBeUndefined();
});

it('a question of odds uses the figure of a piece that the position lacks', () => {
  const units = [
    { id: 'a', player: 'crusaders', type: 'templars', at: 'I6' },
    { id: 'b', player: 'moslems', type: 'mamelukes', at: 'I9' },
  ];
  const options = { armies: { crusaders: { knights: { value: 6 } } }, position: { units } };
  const terms = { attacker: 'knights', defender: 'mamelukes' };
  expect(orThrow(odds({ ruleset: 'arsouf', terms, options })).working.join()).toContain('adds 6');
});
