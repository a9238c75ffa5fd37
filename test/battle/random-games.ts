import fc from 'fast-check';
import { battle } from '../../src/battle/index.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { game, seen } from './positions.js';
import { distance, HEXES, terrainAt } from './printed-board.js';

export const PERIODS = [
  'basic',
  'modern',
  'american-civil-war',
  'napoleonic',
  'pike-and-shot',
  'medieval',
  'ancient',
];

export const CARDS = Object.fromEntries(
  PERIODS.map((period) => [period, seen(game({ period })).rules.card]),
);

const SETUP_RULES = ['buying-armies', 'alternative-setups', 'user-defined', 'faction-defined'];

/** Some of the optional rules beside `always`, less any that an earlier one excludes. */
function optionalRules(never, always) {
  const ids = battle.optionalRules.map(({ id }) => id).filter((id) => !never.includes(id));
  return fc.shuffledSubarray(ids).map((wanted) => {
    const chosen = {};
    for (const id of [...always, ...wanted]) {
      const { excludes } = battle.optionalRules.find((rule) => rule.id === id);
      if (!excludes.some((other) => chosen[other])) chosen[id] = true;
    }
    return chosen;
  });
}

/** A position on random terrain, with all its units within `radius` of a hex by a river. */
export function randomPositions({ radius, most, always = [] }) {
  return fc
    .record({
      period: fc.constantFrom(...PERIODS),
      optionalRules: optionalRules(SETUP_RULES, always),
      centre: fc.constantFrom('0208', '0308', '0904', '1005'),
      count: fc.integer({ min: 2, max: most }),
      seed: fc.nat(),
    })
    .map(({ centre, count, seed, ...options }) => {
      const random = createRandom(seed);
      const covered = random.shuffled(HEXES);
      const terrain = {
        hills: covered.slice(0, 12),
        woods: covered.slice(12, 36),
        town: covered.slice(36, 44),
      };
      const rows = { ...CARDS[options.period].units, headquarters: { strength: { clear: 0 } } };
      const hexes = random.shuffled(HEXES.filter((hex) => distance(hex, centre) <= radius));
      const units = hexes.slice(0, count).map((at, index) => ({
        id: `u${index}`,
        player: random.pick(['red', 'red', 'blue']),
        type: random.pick(
          Object.keys(rows).filter((type) => terrainAt({ terrain }, at) in rows[type].strength),
        ),
        at,
      }));
      return { ...options, terrain, position: { units } };
    });
}

/** The options of a game that starts with §4. */
export const randomOpenings = fc.record({
  period: fc.constantFrom(...PERIODS),
  optionalRules: optionalRules(['user-defined'], []),
});

/** Each step of some random legal play, in which a host also reports time now and then. */
export function* randomSteps(options, seed, length) {
  const random = createRandom(seed);
  let before = game(options);
  const isTimed = Boolean(options.optionalRules['timed-moves']);
  for (let taken = 0; taken < length && !battle.result(before); taken++) {
    const player = random.pick(battle.toAct(before));
    const actions = battle.legalActions(before, player);
    // Picking the type first keeps the many moves from crowding out all else.
    const { type } = random.pick([...actions.slice(0, 3), ...actions.slice(-2)]);
    const action =
      isTimed && random.pick([true, false, false, false, false, false])
        ? { type: 'report-time', player, seconds: 120 }
        : random.pick(actions.filter((other) => other.type === type));
    const { state, events } = orThrow(battle.step(before, action));
    yield { before, action, state, events };
    before = state;
  }
}
