import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf, isFort } from '../units.js';

/** §22.1 Whether the attacker is barred from combat, and so owes no battles. */
export function isAtPeace(survey: Survey): boolean {
  return survey.hooks.checkHostilities.some((check) => check(survey, survey.state.toMove));
}

/** §9.1 The enemy-held cells in a unit's zone of control. §8.1.5 An invader at sea has its beach only. */
export function cellsFacing(survey: Survey, unit: Unit): number[] {
  if (isFort(survey.rules, unit)) return [];
  const around = survey.isAtSea(unit)
    ? [unit.beach].flatMap((beach) => (beach ? survey.cell(beach) : []))
    : survey.board.neighbours(survey.cell(unit.at));
  return around.filter(
    (cell) => survey.holdsEnemyOf(unit.player, cell) && garrisonOf(survey, cell).length > 0,
  );
}

/** §9.1 The units of both factions that must fight, as the battles begin. */
export function unitsInContact(survey: Survey): Set<Unit> {
  const { hooks, state } = survey;
  const engaged = new Set<Unit>();
  if (isAtPeace(survey)) return engaged;
  const zone = survey.zoneAgainst(state.toMove);
  for (const unit of survey.unitsOf(state.toMove)) {
    const cells = unit.beach || zone[survey.cell(unit.at)] ? cellsFacing(survey, unit) : [];
    if (cells.length === 0 || hooks.checkAttacker.some((check) => check(survey, unit))) continue;
    engaged.add(unit);
    for (const cell of cells) {
      for (const defender of garrisonOf(survey, cell)) engaged.add(defender);
    }
  }
  return engaged;
}

/** The battles still owed: each attacker's id, with the cells that it could attack. */
export type Front = ReadonlyMap<string, readonly number[]>;

/** The units in a cell that have yet to be attacked. */
export function defendersIn(survey: Survey, cell: number): Unit[] {
  return survey
    .unitsAt(cell)
    .filter(({ engaged, player }) => engaged && player !== survey.state.toMove);
}

/** Who is engaged was settled as the battles began. Contacts made by advances owe nothing. */
export function frontOf(survey: Survey): Front {
  return survey.once('front', () => {
    const { units, toMove } = survey.state;
    const front = new Map<string, readonly number[]>();
    if (isAtPeace(survey)) return front;
    for (const unit of units) {
      if (!unit.engaged || unit.player !== toMove) continue;
      const cells = cellsFacing(survey, unit).filter(
        (cell) => defendersIn(survey, cell).length > 0,
      );
      if (cells.length > 0) front.set(unit.id, cells);
    }
    return front;
  });
}
