import { isFriendlyCity } from '../cities.js';
import type { Manner } from '../model/events.js';
import type { Lookups, Referee } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { edit, isWanted } from '../units.js';
import { isInZone } from '../zones.js';
import { enter } from './entry.js';
import { checkFree } from './march.js';

/* What invasions, drops and air lifts share: they start in a city, and skip the hexes between. */

/** The units that have done nothing yet this turn, and stand in a city. */
export function waitingInCities(lookups: Lookups, player: Player, only?: string): Unit[] {
  const waiting: Unit[] = [];
  for (const cell of lookups.board.cityCells) {
    for (const unit of lookups.unitsAt(cell)) {
      if (unit.player === player && unit.activity === 'ready' && isWanted(unit, only)) {
        waiting.push(unit);
      }
    }
  }
  return waiting;
}

export function checkFromCity(lookups: Lookups, unit: Unit, rule: string): Refusal | null {
  const isWaiting =
    unit.activity === 'ready' && isFriendlyCity(lookups, unit.player, lookups.cell(unit.at));
  return checkFree(unit) ?? (isWaiting ? null : refuse('not-from-city', rule, { unit: unit.id }));
}

/** Sets a unit down in a cell. It may march on, unless that is at sea or in the enemy's zone. */
export function land(referee: Referee, id: string, to: number, manner: Manner): void {
  const lookups = referee.before;
  const landed = { ...lookups.unit(id), at: lookups.board.label(to) };
  const mustStop = isInZone(lookups, landed, to, 'move') || lookups.board.surface[to] === 'sea';
  const unit = edit(referee, id);
  unit.activity = mustStop ? 'moved' : 'landed';
  enter(referee, { unit: id, from: lookups.cell(unit.at), path: [to], manner });
}
