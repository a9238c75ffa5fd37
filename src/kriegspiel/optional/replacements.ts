import * as c from '../../core/codec/index.js';
import { findById } from '../../core/pieces.js';
import { controlsCity, friendlyCityCells } from '../cities.js';
import type { City } from '../map/theatre.js';
import type { ActionRules, Hooks, Lookups } from '../model/game.js';
import type { OffBoardUnit, Stock } from '../model/pieces.js';
import { isStruck } from '../movement/entry.js';
import { refuse } from '../refusals.js';
import { changeStock, checkStock, earn, setStock } from '../stocks.js';
import { poolOf, transfer } from '../units.js';
import { isInForce, optionalRule } from './hooks.js';

/** §16 A replacement enters in any friendly city. */
const entrances: Hooks['entrances'] = (lookups, { pool, player }) =>
  pool === 'rebuilt' ? friendlyCityCells(lookups, player) : [];

/** §19 A city yields nothing while its supply installation has a nuclear strike marker. */
function isProducing(lookups: Lookups, city: City): boolean {
  const depots = lookups.state.depots
    .flatMap(({ hexes, isWorking }) => (isWorking ? hexes : []))
    .map((hex) => lookups.cell(hex));
  return (
    controlsCity(lookups, lookups.state.toMove, city) &&
    !city.cells.some((cell) => depots.includes(cell) && isStruck(lookups, cell))
  );
}

/** Cities yield factors, which buy eliminated units back. */
export const replacementFactors = optionalRule({
  id: 'replacement-factors',
  title: 'Replacement factors',
  section: '§16.1',
  excludes: ['replacement-units'],
  parameters: {
    codec: c.object({ perCity: c.integer(0, 1000), mostPerTurn: c.integer(0, 1000) }),
    defaults: { perCity: 1, mostPerTurn: 3 },
  },
  hooks: ({ perCity, mostPerTurn }) => ({
    entrances,
    prepare(referee) {
      const lookups = referee.lookups();
      const cities = lookups.board.cities.filter((city) => isProducing(lookups, city));
      earn(referee, 'replacementFactors', Math.min(mostPerTurn, perCity * cities.length));
    },
  }),
});

/** One eliminated unit comes back each turn, for nothing. */
export const replacementUnits = optionalRule({
  id: 'replacement-units',
  title: 'Replacement units',
  section: '§16.2',
  hooks: () => ({
    entrances,
    prepare(referee) {
      const state = referee.read();
      const dead = poolOf({ state }, state.toMove, 'eliminated');
      setStock(referee, state.toMove, 'replacementUnits', Math.min(1, dead.length));
    },
    atStartOfMovement: (referee) => setStock(referee, referee.game.toMove, 'replacementUnits', 0),
  }),
});

function priceOf(lookups: Lookups, unit: OffBoardUnit): [Stock, number] {
  return isInForce(lookups, replacementFactors)
    ? ['replacementFactors', unit.cf]
    : ['replacementUnits', 1];
}

export const rebuild: ActionRules<'rebuild'> = {
  needs: [replacementFactors, replacementUnits],
  candidates: (lookups, player) =>
    poolOf(lookups, player, 'eliminated').map(({ id }) => ({ unit: id })),
  check(lookups, { player, unit: id }) {
    const unit = findById(poolOf(lookups, player, 'eliminated'), id);
    return unit
      ? checkStock(lookups, player, ...priceOf(lookups, unit), '§16')
      : refuse('unknown-unit', '§16', { unit: id });
  },
  effect(_game, { player, unit: id }, referee) {
    const [stock, price] = priceOf(referee.before, transfer(referee, id, 'rebuilt'));
    changeStock(referee, player, stock, -price);
  },
};
