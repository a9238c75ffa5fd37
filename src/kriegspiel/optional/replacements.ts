import * as c from '../../core/codec/index.js';
import { menu } from '../../core/engine/procedures.js';
import { controlsCity, friendlyCityCells } from '../cities.js';
import type { City } from '../map/theatre.js';
import type { Order, Survey } from '../model/game.js';
import type { OffBoardUnit, Stock } from '../model/pieces.js';
import { isStruck } from '../movement/entry.js';
import { refuse } from '../refusals.js';
import { changeStock, checkStock, earn, setStock } from '../stocks.js';
import { poolOf, transfer } from '../units.js';
import { isInForce, optionalRule, type Hooks } from './hooks.js';

/** §16 A replacement enters in any friendly city. */
const entrances: Hooks['entrances'] = (survey, { pool, player }) =>
  pool === 'rebuilt' ? friendlyCityCells(survey, player) : [];

/** §19 A city yields nothing while its supply installation has a nuclear strike marker. */
function isProducing(survey: Survey, city: City): boolean {
  const depots = survey.state.depots
    .flatMap(({ hexes, isWorking }) => (isWorking ? hexes : []))
    .map((hex) => survey.cell(hex));
  return (
    controlsCity(survey, survey.state.toMove, city) &&
    !city.cells.some((cell) => depots.includes(cell) && isStruck(survey, cell))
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
    prepare(umpire) {
      const survey = umpire.survey();
      const cities = survey.ground.cities.filter((city) => isProducing(survey, city));
      earn(umpire, 'replacementFactors', Math.min(mostPerTurn, perCity * cities.length));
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
    prepare(umpire) {
      const state = umpire.read();
      setStock(
        umpire,
        state.toMove,
        'replacementUnits',
        Math.min(1, poolOf({ state }, state.toMove, 'eliminated').length),
      );
    },
    atStartOfMovement: (umpire) => setStock(umpire, umpire.game.toMove, 'replacementUnits', 0),
  }),
});

function priceOf(survey: Survey, unit: OffBoardUnit): [Stock, number] {
  return isInForce(survey, replacementFactors)
    ? ['replacementFactors', unit.cf]
    : ['replacementUnits', 1];
}

const deadUnit = (survey: Survey, player: OffBoardUnit['player'], id: string) =>
  poolOf(survey, player, 'eliminated').find((unit) => unit.id === id);

export const rebuild: Order<'rebuild'> = {
  needs: [replacementFactors, replacementUnits],
  candidates: (survey, player) => [
    menu(poolOf(survey, player, 'eliminated'), ({ id }) => ({ type: 'rebuild', player, unit: id })),
  ],
  check(survey, { player, unit: id }) {
    const unit = deadUnit(survey, player, id);
    return unit
      ? checkStock(survey, player, ...priceOf(survey, unit), '§16')
      : refuse('unknown-unit', '§16', { unit: id });
  },
  effect(umpire, { player, unit: id }, survey) {
    const [stock, price] = priceOf(survey, transfer(umpire, id, 'rebuilt'));
    changeStock(umpire, player, stock, -price);
  },
};
