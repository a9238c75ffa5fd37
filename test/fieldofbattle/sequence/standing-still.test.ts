import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { fieldOfBattle, seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { act, at, game, position, refusal, roll, step } from '../positions.js';
import { skirmishes } from '../random-battles.js';
import { campaignOptions } from '../season/campaigns.js';
import { APART, battle, BETWEEN, eventsOf, rated } from './fixtures.js';

const EDGE = { x: 0, y: 9 };
const LAST_TURN = { ...BETWEEN, turnLimit: 1 };
const TIE = [5, 5];
const DRAW = { winners: [], reason: 'turn-limit' };

const withBlueAway = (arrival, units = { R1: at(36, 36), B2: { command: 'BB' } }) =>
  position(units, { ...LAST_TURN, blue: { officers: { BB: { arrival } } } });

it('§8.0 an army that keeps all its units off the table loses at the turn limit', () => {
  const report = step(withBlueAway({ by: 'segments', needs: 2, at: EDGE }), { type: 'roll' }, TIE);
  expect(fieldOfBattle.result(report.state)).toEqual({
    winners: ['red'],
    reason: 'field-abandoned',
  });
  expect(eventsOf(report, 'field-won')).toHaveLength(1);
});

it('§8.0 the limit is a draw if it has a unit on the table, or its cards have not come', () => {
  const holding = withBlueAway(
    { by: 'segments', needs: 2, at: EDGE },
    { ...APART, B2: { command: 'BB' } },
  );
  const late = withBlueAway({ by: 'move-cards', needs: 9, at: EDGE });
  expect([holding, late].map((state) => fieldOfBattle.result(roll(state, TIE)))).toEqual([
    DRAW,
    DRAW,
  ]);
});

it('§2.0 a side places each officer once, so that deployment comes to an end', () => {
  const riding = (officer, x) => ({ type: 'move-officer', officer, to: { x, y: 44 } });
  const state = act(game(rated(battle())), riding('R', 10));
  expect(refusal(state, riding('R', 20)).code).toBe('already-placed');
  expect(refusal(state, riding('red-commander', 20))).toBeUndefined();
});

/** Repeats its last action while it may, and declines only when nothing else is left. */
function* repeating(ruleset, start, seed, actions) {
  const random = createRandom(seed);
  let [state, last] = [start, null];
  for (let taken = 0; taken < actions && !ruleset.result(state); taken++) {
    let next = last && last.type !== 'pass' ? ruleset.apply(state, last).right : undefined;
    if (!next) {
      const legal = ruleset.legalActions(state, ruleset.toAct(state)[0]);
      const busy = legal.filter(({ type }) => type !== 'pass' && type !== 'concede');
      last = random.pick(busy.length > 0 ? busy : legal);
      next = orThrow(ruleset.apply(state, last));
    }
    yield (state = next);
  }
}

it.each([
  ['a battle', fieldOfBattle, skirmishes],
  [
    'a campaign',
    seasonOfBattle,
    fc.constant(campaignOptions({ red: { size: 4 }, blue: { size: 4 } })),
  ],
])(
  '§1.5 sides that repeat themselves never bring %s back to where it was',
  (_what, ruleset, options) => {
    const property = fc.property(options, fc.nat(), (chosen, seed) => {
      const seen = new Set();
      for (const state of repeating(ruleset, orThrow(ruleset.setup(chosen, seed)), seed, 120)) {
        const key = JSON.stringify({ ...state, rules: null });
        expect(seen.has(key)).toBe(false);
        seen.add(key);
      }
    });
    fc.assert(property, { numRuns: 2, seed: 1, endOnFailure: true });
  },
);
