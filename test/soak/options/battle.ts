import fc from 'fast-check';
import { battle } from '../../../src/battle/index.js';
import { CARDS, randomOpenings, randomPositions } from '../../battle/random-games.js';
import { withoutIdleCells } from '../idle-cells.js';
import { variedScenarios } from '../scenarios.js';

const between = (min, max) => fc.integer({ min, max });
const some = (fields) => fc.record(fields, { requiredKeys: [] });

const PARAMETERS = {
  stalemate: some({ turns: between(1, 10) }),
  'victory-points': some({ turns: between(1, 20) }),
  'alternative-setups': some({ setup: fc.constantFrom('a', 'b', 'c') }),
  'ignore-part-of-the-rivers': some({ hexsides: fc.constant(['0208|0209', '1004|1005']) }),
  'storming-the-bridge': some({ penalty: between(0, 3) }),
  'to-the-other-shore': some({ penalty: between(0, 3) }),
};

const row = some({
  strength: some({ hills: between(0, 6), woods: between(0, 6) }),
  cost: between(0, 30),
});
const pace = between(0, 4).map((move) => ({ move, strategicMove: move + 1 }));

function cardOf(period) {
  const rows = fc.oneof(row, pace);
  const types = Object.keys(CARDS[period].units);
  return some({
    units: some(Object.fromEntries(types.map((type) => [type, rows]))),
    points: between(0, 200),
  });
}

/** The same game with other parameters for its optional rules, a house card and a turn limit. */
const varied = (options) =>
  fc
    .tuple(fc.record(PARAMETERS), some({ card: cardOf(options.period), turnLimit: between(3, 40) }))
    .map(([parameters, more]) => {
      const ids = Object.keys(options.optionalRules);
      const optionalRules = Object.fromEntries(ids.map((id) => [id, parameters[id] ?? true]));
      return { ...options, ...more, optionalRules };
    });

/** An opening with any of its period's armies, set-up lines, and ground of the factions' own. */
function opening(options) {
  const rules = options.optionalRules;
  const army = fc.constantFrom(...Object.keys(CARDS[options.period].armies));
  const ground = rules['faction-defined']
    ? {
        board: some({
          columns: fc.constantFrom(11, 13),
          rows: between(12, 15),
          setupRows: between(3, 5),
        }),
        tiles: some({
          town: fc.constant(null),
          woods: fc.constant({ shape: ['0202', '0203', '0204'] }),
        }),
      }
    : {
        board: some({ setupRows: between(2, 5) }),
        ...(!rules['alternative-setups'] && {
          terrain: fc.constant({ woods: ['0503', '0709'], hills: ['0606', '0607'] }),
        }),
      };
  const armies = !rules['buying-armies'] && { armies: some({ red: army, blue: army }) };
  return some({ ...ground, ...armies }).map((more) => ({ ...options, ...more }));
}

const midTurn = (options) =>
  some({
    toMove: fc.constantFrom('red', 'blue'),
    phase: fc.constantFrom('combat', 'advance'),
    turn: between(1, 3),
  }).map((progress) => ({ ...options, position: { ...options.position, ...progress } }));

export default fc
  .oneof(
    variedScenarios(battle),
    randomOpenings.chain(opening).chain(varied),
    randomPositions({ radius: 3, most: 24 }).chain(midTurn).chain(varied),
  )
  .map(withoutIdleCells(battle, 'card'));
