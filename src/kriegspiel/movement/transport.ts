import { isFriendlyCity } from '../cities.js';
import type { Manner } from '../model/events.js';
import type { Refusal, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { enter } from './entry.js';
import { checkFree } from './march.js';

/* What invasions, drops and air lifts share: they start in a city, and skip the hexes between. */

/** The units that have done nothing yet this turn, and stand in a city. */
export function waitingInCities(survey: Survey, player: Player): Unit[] {
  const waiting: Unit[] = [];
  for (const cell of survey.ground.cityCells) {
    for (const unit of survey.unitsAt(cell)) {
      if (unit.player === player && unit.activity === 'ready') waiting.push(unit);
    }
  }
  return waiting;
}

export function checkFromCity(survey: Survey, unit: Unit, rule: string): Refusal | null {
  const isWaiting =
    unit.activity === 'ready' && isFriendlyCity(survey, unit.player, survey.cell(unit.at));
  return checkFree(unit) ?? (isWaiting ? null : refuse('not-from-city', rule, { unit: unit.id }));
}

/** Sets a unit down in a cell. It may march on, unless that is at sea or in the enemy's zone. */
export function land(umpire: Umpire, survey: Survey, id: string, to: number, manner: Manner): void {
  const mustStop =
    survey.zoneAgainst(survey.state.toMove)[to] || survey.ground.surface[to] === 'sea';
  const unit = edit(umpire, id);
  unit.activity = mustStop ? 'moved' : 'landed';
  enter(umpire, survey, { unit: id, from: survey.cell(unit.at), path: [to], manner });
}
