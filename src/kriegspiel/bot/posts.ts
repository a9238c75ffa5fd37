import { entriesInOrder } from '../../core/key-order.js';
import { controls, friendlyCityCells, isFriendlyCity, occupies } from '../cities.js';
import { MF, type Ground } from '../map/ground.js';
import type { Survey } from '../model/game.js';
import { opponentOf, WEAPONS, type Player, type UnitType, type Weapon } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { obstacleAt } from '../movement/entry.js';
import { airLift } from '../optional/air/air-lift.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { specificObjectives } from '../optional/victory-conditions.js';
import { stockOf } from '../stocks.js';
import { firstCf, poolOf } from '../units.js';
import { costsFrom, remembered, type Costs } from '../../bots/marches.js';
import { best } from '../../bots/scoring.js';

/** An enemy within so many hexes is a threat to a city. */
const ALARM = 8;

/** More hexes than lie between any two on the printed maps. */
const AFAR = 40;

/** About how many movement factors it is from each cell to a goal, for a type of unit. */
const marchTo = remembered(({ board, admits, stepCost }: Ground, type: UnitType, goal) => {
  // Half of each step is counted as a plain hex, so that a unit does not cling to the roads.
  const cost = (from: number, to: number) =>
    admits[type][to] ? (stepCost(to, from) + MF) / 2 : Infinity;
  const sixths = costsFrom(board, [goal], cost, (cell) => 3 * MF * board.distance(cell, goal));
  return (cell) => sixths(cell) / MF;
});

/** §12, §19, §21 The enemy's camp and launch sites while there is something in them, and hexes that score. */
function prizesOf(survey: Survey, player: Player): number[] {
  const enemy = opponentOf(player);
  const { sites } = survey.state.factions[enemy];
  const scoring = isInForce(survey, specificObjectives)
    ? termsOf(survey, specificObjectives)
    : null;
  const isWorthTaking = (weapon: Weapon) =>
    stockOf(survey, enemy, weapon) > 0 || Boolean(scoring?.launchSite);
  const hexes = [
    poolOf(survey, player, 'prisoner').length > 0 ? sites.camp : null,
    ...WEAPONS.filter(isWorthTaking).map((weapon) => sites[weapon]),
  ];
  const scored = entriesInOrder(scoring?.hexes ?? {})
    .flatMap(([hex, points]) => (points > 0 ? (survey.board.find(hex) ?? []) : []))
    .filter((cell) => !controls(survey, player, cell));
  return [...hexes.flatMap((hex) => (hex ? survey.cell(hex) : [])), ...scored];
}

/** The hexes to take: the enemy's cities and other prizes, and any of one's own that it has captured. */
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
  return [...cities, ...prizesOf(survey, player)];
}

/** §18.1 One unit guards the capital. While the enemy is near, a second builds a position for it. */
function guardPostsOf(survey: Survey, player: Player): number[] {
  const posts = survey.ground.capitals[player].cells.slice(0, 1);
  if (survey.rules.fortification !== 'position') return posts;
  const enemies = survey.unitsOf(opponentOf(player));
  const isThreatened = (post: number) =>
    enemies.some(({ at }) => survey.board.distance(survey.cell(at), post) <= ALARM);
  return [...posts, ...posts.filter(isThreatened)];
}

/** Sends the nearest unit to each objective, and the nearest of the rest to guard the capital. */
function errandsOf(survey: Survey, player: Player): Map<string, number> {
  return survey.once(`errands ${player}`, () => {
    const { board } = survey;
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
    for (const goal of [...goals, ...guardPostsOf(survey, player)]) {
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

/** The other units that were sent to the same hex. */
export function matesOf(survey: Survey, unit: Unit): Unit[] {
  const errands = errandsOf(survey, unit.player);
  const goal = errands.get(unit.id);
  return survey
    .unitsOf(unit.player)
    .filter(({ id }) => id !== unit.id && goal !== undefined && errands.get(id) === goal);
}

/** §17.3 How far off a goal is for a unit that waits in a friendly city, to fly on its next turn. */
function byAir(survey: Survey, unit: Unit, march: Costs): number {
  if (!isInForce(survey, airLift) || survey.ground.climate.isWinter) return Infinity;
  const fare = firstCf(unit) / termsOf(survey, airLift).cfPerFactor;
  if (stockOf(survey, unit.player, 'airFactors') < fare) return Infinity;
  const zone = survey.zoneAgainst(unit.player);
  const airfields = friendlyCityCells(survey, unit.player).filter(
    (cell) => !zone[cell] && !obstacleAt(survey, unit, cell),
  );
  return unit.mf + 1 + Math.min(...airfields.map((cell) => march(cell)));
}

/** The nearest enemy. From afar, one stands for all those around it, so that few ways need be found. */
function quarryOf(survey: Survey, { player, at }: Unit): number | undefined {
  const { board } = survey;
  const here = survey.cell(at);
  const nearestOf = (cells: readonly number[]) =>
    best(cells, (cell) => -board.distance(here, cell));
  const enemies = survey.once(`enemies ${player}`, () =>
    survey.unitsOf(opponentOf(player)).map((enemy) => survey.cell(enemy.at)),
  );
  const nearest = nearestOf(enemies);
  if (nearest === undefined || board.distance(here, nearest) <= AFAR) return nearest;
  const landmarks = survey.once(`landmarks ${player}`, () =>
    enemies.reduce<number[]>(
      (kept, cell) =>
        kept.some((other) => board.distance(cell, other) < AFAR) ? kept : [...kept, cell],
      [],
    ),
  );
  return nearestOf(landmarks);
}

/** Gives how good each cell is for a unit to end in, unless it goes there to attack. */
export function postsFor(survey: Survey, unit: Unit): (cell: number) => number {
  return survey.once(`posts ${unit.id}`, () => {
    const { ground, rules } = survey;
    const here = survey.cell(unit.at);
    const goal = errandsOf(survey, unit.player).get(unit.id) ?? quarryOf(survey, unit) ?? here;
    const march = marchTo(ground, unit.type, goal);
    const flight = byAir(survey, unit, march);
    const toGo = (cell: number) => {
      const onFoot = march(cell);
      return flight < onFoot && isFriendlyCity(survey, unit.player, cell) ? flight : onFoot;
    };
    const zone = survey.zoneAgainst(unit.player);
    const cover = (cell: number) =>
      rules.terrainEffects?.defence[ground.surface[cell] ?? 'clear'] ?? 1;
    const isOnIce = (cell: number) => ground.terrain[cell] === 'sea';
    return (cell: number) =>
      -toGo(cell) +
      0.5 * cover(cell) +
      (cell === goal ? 12 : 0) -
      (zone[cell] ? 10 : 0) -
      (isOnIce(cell) ? 30 : 0);
  });
}
