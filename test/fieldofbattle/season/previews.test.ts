import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { fieldOfBattle, seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { CAMPAIGN_MAP } from '../../../src/fieldofbattle/season/data/map.js';
import { CAMPAIGN_TABLES } from '../../../src/fieldofbattle/season/data/tables.js';
import { arbitraryOptionalRules } from '../../../src/testing/index.js';
import { withoutIdleRules } from '../random-battles.js';
import {
  act,
  decision,
  everywhere,
  game,
  legal,
  nation,
  position,
  positionOptions,
  preview,
  toAct,
  turnCard,
  until,
  view,
} from './campaigns.js';

const among = (values) => fc.constantFrom(...values);
const die = among(['D4', 'D6', 'D8', 'D10', 'D12', 'D12+1']);

const MAP = Object.fromEntries(
  Object.entries(CAMPAIGN_MAP).map(([name, area], index) => [
    name,
    { ...area, density: ['open', 'moderate', 'dense'][index % 3] },
  ]),
);

const seasons = fc.record({
  front: among(Object.keys(MAP)),
  season: among(['spring', 'summer', 'fall', 'winter']),
  year: fc.integer({ min: 1, max: 12 }),
  weather: among(['good', 'bad']),
  optionalRules: arbitraryOptionalRules(seasonOfBattle.optionalRules),
  red: fc.record({ size: fc.constant(2), commander: fc.record({ die }) }),
  nations: fc.record({ blue: fc.record({ opposition: fc.array(die, { maxLength: 2 }) }) }),
});

/** §11.5 What red has to show for each kind of card, if it wins the roll. */
const SPOILS = {
  battle: (state) => nation(state).holdsBattle || decision(state) === 'battle-card',
  move: (state, { to }) => view(state).front === to,
  plan: (state) => decision(state) === 'plan',
  supply: (state) => nation(state).supply > 0,
  initiative: (state) => nation(state).initiatives.length > 0,
};

const CARDS = Object.keys(CAMPAIGN_TABLES.deck).filter((card) => card !== 'weather');

it.each(CARDS)(
  '§11.5 the odds and areas in the preview of %s are those of its outcomes',
  (card) => {
    const isWon = SPOILS[card.split('-')[1]];
    const property = fc.property(seasons, fc.nat(), (settings, choice) => {
      const state = turnCard(position({ ...settings, map: MAP }), card);
      const attempts = legal(state, 'attempt');
      const attempt = attempts[choice % attempts.length];
      const { odds, move } = preview(state, attempt);
      const opposed = act(state, attempt);
      expect(odds.map(({ against }) => against)).toEqual(legal(opposed).map((one) => one.die));
      for (const [index, oppose] of legal(opposed).entries()) {
        let chance = 0;
        for (const outcome of orThrow(seasonOfBattle.outcomes(opposed, oppose))) {
          const won = isWon(outcome.state, attempt);
          const front = move ? move[won ? 'to' : 'from'] : settings.front;
          chance += won ? outcome.probability : 0;
          expect(view(outcome.state).front).toBe(front);
        }
        expect(odds[index].probability).toBeCloseTo(chance, 9);
      }
    });
    fc.assert(property, { numRuns: 5, seed: CARDS.indexOf(card) });
  },
);

it('§11.5 the preview of a Move card says where the armies would be', () => {
  const shown = preview(turnCard(position(), 'red-move'), { type: 'attempt', to: 'blue-ford' });
  expect(seasonOfBattle.describe(shown)).toContain(
    'Success moves the armies to blue-ford, and failure leaves them in frontier.',
  );
});

it('§11.6 a played battle has the previews and the outcomes of the same battle on its own', () => {
  const rules = arbitraryOptionalRules(fieldOfBattle.optionalRules);
  const kinds = new Set();
  const property = fc.property(rules, fc.nat(), (battleRules, seed) => {
    const random = createRandom(seed);
    const army = { size: 2, units: { R1: { type: 'medium-artillery' } } };
    const close = { table: { width: 36, depth: 24 }, deploymentSquare: 4, ...everywhere([]) };
    const settings = { battles: 'played', battleRules, red: army, blue: army, unturned: [] };
    const options = withoutIdleRules(seasonOfBattle, positionOptions({ ...settings, ...close }));
    let state = until(game(options, seed), 'battle');
    for (let taken = 0; taken < 80 && state.battle; taken++) {
      const action = random.pick(legal(state));
      const shown = preview(state, action);
      const alone = { ...state.battle, rng: state.rng };
      const seen = fieldOfBattle.view(alone, toAct(state));
      expect(shown).toEqual(orThrow(fieldOfBattle.preview(seen, action)));
      if (shown.odds && !kinds.has(`${shown.kind} ${seed}`)) {
        const chances = (ruleset, from) =>
          orThrow(ruleset.outcomes(from, action)).map(({ probability }) => probability);
        expect(chances(seasonOfBattle, state)).toEqual(chances(fieldOfBattle, alone));
        kinds.add(`${shown.kind} ${seed}`);
      }
      state = orThrow(seasonOfBattle.apply(state, action));
    }
  });
  fc.assert(property, { numRuns: 3, seed: 1, endOnFailure: true });
  expect(kinds.size).toBeGreaterThan(2);
});
