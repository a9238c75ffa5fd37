import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { decisionSeeds, playMatch, random } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';

it("a decision's seed is the head of a SHA-256 of the game's seed, the player and a count", () => {
  const next = decisionSeeds(7);
  const hashed = (text) => createHash('sha256').update(text).digest().readUInt32BE();
  expect([next('red'), next('blue'), next('red')]).toEqual(
    ['["7","red",0]', '["7","blue",0]', '["7","red",1]'].map(hashed),
  );
});

it("a bot's seeds do not tell how many decisions its opponent has taken in secret", () => {
  const seedsAgainst = (purchases) => {
    const seeds = [];
    const buyer = {
      name: 'buyer',
      choose({ actions }) {
        const wanted = purchases-- > 0 ? 'buy' : 'end-phase';
        return actions.find(({ type }) => type === wanted) ?? actions[0];
      },
    };
    const watcher = {
      name: 'watcher',
      choose: (situation) => (seeds.push(situation.seed), random.choose(situation)),
    };
    const options = { turnLimit: 1, optionalRules: { 'buying-armies': true } };
    orThrow(playMatch(battle, options, 7, [buyer, watcher]));
    return seeds.slice(0, 3);
  };
  const next = decisionSeeds(7);
  const expected = [next('blue'), next('blue'), next('blue')];
  expect([seedsAgainst(1), seedsAgainst(5)]).toEqual([expected, expected]);
});
