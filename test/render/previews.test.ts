import { expect, test } from 'vitest';
import { chanceLines, chanceText } from '../../src/core/previews.js';
import { rulesets } from '../../src/tools/rulesets.js';

test('only what is certain reads as 0% or 100%', () => {
  expect([0, 0.001, 1 / 6, 0.999, 1].map(chanceText)).toEqual([
    '0%',
    'under 1%',
    '17%',
    'over 99%',
    '100%',
  ]);
});

test('outcomes of one name are summed, and the likeliest comes first', () => {
  const outcomes = [0.25, 0.4, 0.35, 0].map((probability, index) => ({
    probability,
    name: 'ABAC'[index],
  }));
  expect(chanceLines(outcomes, ({ name }) => name)).toEqual(['A: 60%.', 'B: 40%.']);
});

const score = { value: 3, leadership: 0, charge: 1, support: 0, total: 4 };
const prospect = { needs: 5, probability: 1 / 3, fate: 'eliminated', retreats: [] };
const side = (fightingValue, wins) => ({ units: [], fightingValue, wins, scores: [] });

const results = {
  blitzkrieg: { standfast: 'A4/DE', 'fighting-retreat': '-', 'abandon-position': '-' },
};

test.each([
  [
    'kriegspiel',
    {
      kind: 'attack',
      attackers: [],
      defenders: [],
      attack: 8,
      defence: 4,
      odds: '2:1',
      airFactors: 0,
      results,
    },
    /2:1.*no loss against abandon position and fighting retreat; A4\/DE against standfast\.\nA4: the attacker loses 4 factors\.\nDE: [^\n]*$/s,
  ],
  [
    'arsouf',
    { kind: 'attack', attacker: score, defender: score, odds: { win: 0.5, tie: 0.2, lose: 0.3 } },
    /^The attacker adds 4 to its die: value 3, charge 1\..*attacker wins: 50%.*tie: 20%.*defender wins: 30%/s,
  ],
  [
    'siege',
    { kind: 'attack', weapon: 'boiling-oil', ...prospect },
    /^With boiling oil\.\nIt needs 5 or more on the die: 33%\.\n.*is killed/,
  ],
  [
    'siege',
    { kind: 'assault', attack: { engine: 1 }, defence: { wall: 9 }, ...prospect, needs: 9 },
    /engine 1.*wall 9.*No throw can succeed/s,
  ],
  [
    'border-raiders',
    { kind: 'attack', fight: { karl: side(4, 0.75), conrad: side(2, 0.25) } },
    /^Karl.* 4, wins: 75%\.\nConrad.* 2, wins: 25%/,
  ],
  [
    'objective-zones',
    { kind: 'fire', dice: 1, toHit: 1, odds: [0.8, 0.2] },
    /^1 die .*\n0 hits: 80%\.\n1 hit: 20%/,
  ],
])('%s gives the odds of a preview in English', (id, preview, text) => {
  expect(rulesets[id].describe(preview)).toMatch(text);
});
