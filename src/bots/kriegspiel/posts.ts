import { occupies } from '../../kriegspiel/cities.js';
import { MF, type Ground } from '../../kriegspiel/map/ground.js';
import type { Survey } from '../../kriegspiel/model/game.js';
import { opponentOf, type Player, type UnitType } from '../../kriegspiel/model/names.js';
import type { Unit } from '../../kriegspiel/model/pieces.js';
import { poolOf } from '../../kriegspiel/units.js';
import { costsFrom, remembered } from '../marches.js';
import { best } from '../scoring.js';

/** About how many movement factors it is from each cell to a goal, for a type of unit. */
const marchTo = remembered(({ board, admits, stepCost }: Ground, type: UnitType, goal) => {
  // Half of each step is counted as a plain hex, so that a unit does not cling to the roads.
  const cost = (from: number, to: number) =>
    admits[type][to] ? (stepCost(to, from) + MF) / 2 : Infinity;
  return costsFrom(board, goal, cost, (cell) => 3 * MF * board.distance(cell, goal)).map(
    (sixths) => sixths / MF,
  );
});

/** The hexes to take: the enemy's cities and its camp, and any of one's own that it has captured. */
function objectivesOf(survey: Survey, player: Player): number[] {
  const { ground, state } = survey;
  const cities = ground.cities.flatMap(({ nation, cells }) => {
    const lost = cells.filter((cell) => state.captured.includes(ground.board.label(cell)));
    if (nation === player) return lost;
    return (
      best(
        cells,
        (cell) =>
          Number(occupies(survey, player, cell)) - Number(survey.holdsEnemyOf(player, cell)),
      ) ?? []
    );
  });
  const { camp } = state.factions[opponentOf(player)].sites;
  return camp && poolOf(survey, player, 'prisoner').length > 0
    ? [...cities, survey.cell(camp)]
    : cities;
}

/** Sends the nearest unit to each objective, and one to guard the capital. */
function errandsOf(survey: Survey, player: Player): Map<string, number> {
  return survey.once(`errands ${player}`, () => {
    const { board, ground } = survey;
    const units = survey.unitsOf(player);
    const errands = new Map<string, number>();
    const nearness = (unit: Unit, goal: number) => -board.distance(survey.cell(unit.at), goal);
    const nearest = (goal: number) =>
      best(
        units.filter(({ id }) => !errands.has(id)),
        (unit) => nearness(unit, goal) - unit.cf / 100,
      );
    const goals = objectivesOf(survey, player).sort(
      (a, b) => Number(occupies(survey, player, b)) - Number(occupies(survey, player, a)),
    );
    for (const goal of [...goals, ...ground.capitals[player].cells.slice(0, 1)]) {
      const unit = nearest(goal);
      if (unit) errands.set(unit.id, goal);
    }
    return errands;
  });
}

/** Whether a unit stands on the hex that it was sent to. */
export function isOnGuard(survey: Survey, unit: Unit): boolean {
  return errandsOf(survey, unit.player).get(unit.id) === survey.cell(unit.at);
}

/** Gives how good each cell is for a unit to end in, unless it goes there to attack. */
export function postsFor(survey: Survey, unit: Unit): (cell: number) => number {
  return survey.once(`posts ${unit.id}`, () => {
    const { board, ground, rules } = survey;
    const here = survey.cell(unit.at);
    const enemies = survey.unitsOf(opponentOf(unit.player)).map(({ at }) => survey.cell(at));
    const goal =
      errandsOf(survey, unit.player).get(unit.id) ??
      best(enemies, (cell) => -board.distance(here, cell)) ??
      here;
    const march = marchTo(ground, unit.type, goal);
    const zone = survey.zoneAgainst(unit.player);
    const cover = (cell: number) =>
      rules.terrainEffects?.defence[ground.surface[cell] ?? 'clear'] ?? 1;
    const isOnIce = (cell: number) => ground.terrain[cell] === 'sea';
    return (cell: number) =>
      -(march[cell] ?? 0) +
      0.5 * cover(cell) +
      (cell === goal ? 12 : 0) -
      (zone[cell] ? 10 : 0) -
      (isOnIce(cell) ? 30 : 0);
  });
}
