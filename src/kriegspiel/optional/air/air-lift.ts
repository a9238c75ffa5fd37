import * as c from '../../../core/codec/index.js';
import { friendlyCityAt, friendlyCityCells } from '../../cities.js';
import type { ActionRules, Lookups } from '../../model/game.js';
import type { Unit } from '../../model/pieces.js';
import {
  badWeather,
  checkEntry,
  checkJourney,
  checkManoeuvre,
  enter,
  journeysTo,
} from '../../movement/entry.js';
import { checkFromCity, waitingInCities } from '../../movement/transport.js';
import { refuse, type Refusal } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { edit, firstCf } from '../../units.js';
import { isInZone } from '../../zones.js';
import { optionalRule, termsOf } from '../hooks.js';

/** Air factors carry a unit from one friendly city to another. */
export const airLift = optionalRule({
  id: 'air-lift',
  title: 'Air lift',
  section: '§17.3',
  requires: ['ground-support-and-cap'],
  parameters: {
    codec: c.object({ cfPerFactor: c.integer(1, 1000) }),
    defaults: { cfPerFactor: 2 },
  },
  hooks: () => ({}),
});

export const fareOf = (lookups: Lookups, unit: Unit): number =>
  Math.ceil(firstCf(unit) / termsOf(lookups, airLift).cfPerFactor);

/** A lift goes from one friendly city to another, no hex of which is in the enemy's zone. */
function checkAirfields(lookups: Lookups, unit: Unit, cell: number): Refusal | null {
  const { board } = lookups;
  const origin = friendlyCityAt(lookups, unit.player, lookups.cell(unit.at));
  if (!origin) return refuse('not-from-city', '§17.3', { unit: unit.id });
  const city = friendlyCityAt(lookups, unit.player, cell);
  if (!city || city === origin) {
    return refuse('not-friendly-city', '§17.3', { hex: board.label(cell) });
  }
  const covered = [cell, ...city.cells].find((each) => isInZone(lookups, unit, each, 'air-lift'));
  return covered === undefined
    ? checkEntry(lookups, unit, cell)
    : refuse('enemy-zoc', '§17.3', { unit: unit.id, hex: board.label(covered) });
}

export function checkFlight(lookups: Lookups, unit: Unit, cell: number): Refusal | null {
  if (lookups.board.climate.isWinter) return badWeather(lookups);
  return (
    checkFromCity(lookups, unit, '§17.3') ??
    checkAirfields(lookups, unit, cell) ??
    checkStock(lookups, unit.player, 'airFactors', fareOf(lookups, unit), '§17.3')
  );
}

export const liftByAir: ActionRules<'air-lift'> = {
  needs: [airLift],
  candidates: (lookups, player, _frame, only) =>
    waitingInCities(lookups, player, only).map((unit) =>
      journeysTo(lookups, 'air-lift', unit, friendlyCityCells(lookups, player)),
    ),
  check: (lookups, action) =>
    checkJourney(
      lookups,
      action,
      (unit, cell) =>
        checkFlight(lookups, unit, cell) ?? checkManoeuvre(lookups, unit, cell, 'air-lift'),
    ),
  effect(_game, { player, unit: id, to }, referee) {
    const lookups = referee.before;
    const unit = lookups.unit(id);
    changeStock(referee, player, 'airFactors', -fareOf(lookups, unit));
    edit(referee, id).activity = 'moved';
    const from = lookups.cell(unit.at);
    enter(referee, { unit: id, from, path: [lookups.cell(to)], manner: 'air-lift' });
  },
};
