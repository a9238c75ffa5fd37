import fc from 'fast-check';
import { map } from 'fp-ts/lib/Either.js';
import { expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { checkContract } from '../../../src/testing/index.js';
import { deploying, positionOptions, untilInBattle } from './campaigns.js';

const { napoleonic, 'english-civil-war': civilWar } = seasonOfBattle.scenarios;

const checking =
  (options, maxActions, ruleset = seasonOfBattle) =>
  () =>
    checkContract(ruleset, {
      options: fc.constant(options),
      openTable: true,
      games: 1,
      maxActions,
    });

it('keeps the contract with reported battles', () => {
  expect(checking({ ...napoleonic.options, battles: 'reported' }, 180)).not.toThrow();
});

it('keeps the contract with played battles', () => {
  const short = { turnLimit: 1, battleTurnLimit: 1, position: { toMove: 'red', unturned: [] } };
  expect(checking({ ...civilWar.options, ...short }, 50)).not.toThrow();
});

it('keeps the contract from inside a played battle', () => {
  const start = untilInBattle(
    deploying({ turnLimit: 1, battleTurnLimit: 2 }, [5, 5, 6, 5]),
    'cards',
  );
  const setup = (options, seed) =>
    map(({ rng }) => Object.freeze({ ...start, rng }))(seasonOfBattle.setup(options, seed));
  expect(checking(positionOptions(), 60, { ...seasonOfBattle, setup })).not.toThrow();
});
