import type { ActionRules, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { checkEntry, checkJourney, checkManoeuvre, journeysTo } from './entry.js';
import { checkFromCity, land, waitingInCities } from './transport.js';

const mayDrop = ({ rules }: Lookups, unit: Unit): boolean =>
  rules.figures.paratroopers.includes(unit.type);

function checkDropZone(lookups: Lookups, unit: Unit, cell: number): Refusal | null {
  if (
    !lookups.zoneAgainst(unit.player)[cell] ||
    lookups.hooks.allowsDropInZone.some((allows) => allows())
  ) {
    return null;
  }
  return refuse('enemy-zoc', '§8.1.6', { unit: unit.id, hex: lookups.board.label(cell) });
}

/** §8.1.6 An airborne unit flies from a friendly city to any hex that it may enter. */
export const drop: ActionRules<'drop'> = {
  candidates: (lookups, player, _frame, only) =>
    waitingInCities(lookups, player, only)
      .filter((unit) => mayDrop(lookups, unit))
      .map((unit) => journeysTo(lookups, 'drop', unit, lookups.board.cells)),

  check: (lookups, action) =>
    checkJourney(lookups, action, (unit, cell) =>
      mayDrop(lookups, unit)
        ? (checkFromCity(lookups, unit, '§8.1.6') ??
          checkEntry(lookups, unit, cell) ??
          checkDropZone(lookups, unit, cell) ??
          checkManoeuvre(lookups, unit, cell, 'drop'))
        : refuse('wrong-type', '§8.1.6', { unit: unit.id, unitType: unit.type }),
    ),

  effect: (_game, { unit, to }, referee) => land(referee, unit, referee.before.cell(to), 'drop'),
};
