import { expect, it } from 'vitest';
import { odds } from '../../../src/analysis/index.js';
import { orThrow } from '../../../src/core/index.js';

it.each(['field-of-battle', 'season-of-battle'])(
  '§5.24 a question of %s may change troops that its scenario does not field',
  (ruleset) => {
    const terms = { attacker: 'cossacks', defender: 'infantry' };
    const asking = (options) => odds({ ruleset, question: 'melee', terms, options });
    const changed = asking({
      tables: { troops: { cossacks: { traits: ['no-shock'], integrity: 1 } } },
    });
    expect(orThrow(changed).results).not.toEqual(orThrow(asking({})).results);
    expect(asking({ tabels: {} }).left.code).toBe('invalid-options');
  },
);

it('§11.61 a question of the campaign takes the tables of its map', () => {
  const options = { campaignTables: { mapCards: [9] }, battlefields: { 1: [] } };
  const query = { ruleset: 'season-of-battle', question: 'engagement', options };
  const { results } = orThrow(odds({ ...query, terms: { red: 'D8', blue: 'D8' } }));
  expect(results[0].probability).toBeCloseTo(0.5, 9);
});
