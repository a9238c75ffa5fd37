import type { ActionRules, Lookups } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { isInZone } from '../zones.js';
import {
  checkEntry,
  checkJourney,
  checkManoeuvre,
  journeysTo,
  listJourneys,
  obstacleAt,
} from './entry.js';
import { checkFromCity, land, waitingInCities } from './transport.js';

function checkParatrooper(lookups: Lookups, unit: Unit): Refusal | null {
  return lookups.rules.figures.paratroopers.includes(unit.type)
    ? checkFromCity(lookups, unit, '§8.1.6')
    : refuse('wrong-type', '§8.1.6', { unit: unit.id, unitType: unit.type });
}

function checkDropZone(lookups: Lookups, unit: Unit, cell: number): Refusal | null {
  const isBarred =
    isInZone(lookups, unit, cell, 'drop') &&
    !lookups.hooks.allowsDropInZone.some((allows) => allows());
  return isBarred
    ? refuse('enemy-zoc', '§8.1.6', { unit: unit.id, hex: lookups.board.label(cell) })
    : checkManoeuvre(lookups, unit, cell, 'drop');
}

const paratroopers = (lookups: Lookups, player: Player, only?: string): Unit[] =>
  waitingInCities(lookups, player, only).filter(({ type }) =>
    lookups.rules.figures.paratroopers.includes(type),
  );

/** §8.1.6 An airborne unit flies from a friendly city to any hex that it may enter. */
export const drop: ActionRules<'drop'> = {
  candidates: (lookups, player) =>
    paratroopers(lookups, player).map((unit) =>
      journeysTo(lookups, 'drop', unit, lookups.board.cells),
    ),

  list: (lookups, player, _frame, only) =>
    listJourneys(lookups, 'drop', paratroopers(lookups, player, only), (unit) => {
      if (checkParatrooper(lookups, unit)) return [];
      const start = lookups.cell(unit.at);
      return lookups.board.cells.filter(
        (cell) =>
          cell !== start && !obstacleAt(lookups, unit, cell) && !checkDropZone(lookups, unit, cell),
      );
    }),

  check: (lookups, action) =>
    checkJourney(
      lookups,
      action,
      (unit, cell) =>
        checkParatrooper(lookups, unit) ??
        checkEntry(lookups, unit, cell) ??
        checkDropZone(lookups, unit, cell),
    ),

  effect: (_game, { unit, to }, referee) => land(referee, unit, referee.before.cell(to), 'drop'),
};
