import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf, isFort } from '../units.js';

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
    if (survey.hooks.checkHostilities.some((check) => check(survey, toMove))) return front;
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

export function cellsOn(front: Front): number[] {
  return [...new Set([...front.values()].flat())];
}

/** The part of a front that hangs together with one cell, in order of nearness to it. */
export function sectorOf(front: Front, start: number): Front {
  const sector = new Map<string, readonly number[]>();
  const cells = new Set([start]);
  for (const cell of cells) {
    for (const [id, faced] of front) {
      if (sector.has(id) || !faced.includes(cell)) continue;
      sector.set(id, faced);
      for (const other of faced) cells.add(other);
    }
  }
  return sector;
}

/** What is left of a front after a battle. Some attackers may then face nothing. */
export function frontAfter(
  front: Front,
  attackers: readonly string[],
  targets: readonly number[],
): Front {
  const rest = [...front].filter(([id]) => !attackers.includes(id));
  return new Map(rest.map(([id, cells]) => [id, cells.filter((cell) => !targets.includes(cell))]));
}
