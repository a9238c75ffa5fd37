import { costsFrom, remembered, type Costs } from '../../bots/marches.js';
import { best } from '../../bots/scoring.js';
import { entriesInOrder } from '../../core/key-order.js';
import { controls, friendlyCityCells, isFriendlyCity, occupies } from '../cities.js';
import { MF, type Board } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import { opponentOf, WEAPONS, type Player, type UnitType, type Weapon } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { obstacleAt } from '../movement/entry.js';
import { airLift, fareOf } from '../optional/air/air-lift.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { specificObjectives } from '../optional/victory-conditions.js';
import { stockOf } from '../stocks.js';
import { poolOf } from '../units.js';

/** An enemy within so many hexes is a threat to a city. */
const ALARM = 8;

/** More hexes than lie between any two on the printed maps. */
const AFAR = 40;

/** About how many movement factors it is from each cell to a goal, for a type of unit. */
const marchTo = remembered((board: Board, type: UnitType, goal) => {
  const { admits, stepCost } = board;
  // Half of each step is counted as a plain hex, so that a unit does not cling to the roads.
  const cost = (from: number, to: number) =>
    admits[type][to] ? (stepCost(to, from) + MF) / 2 : Infinity;
  const sixths = costsFrom(board, [goal], cost, (cell) => 3 * MF * board.distance(cell, goal));
  return (cell) => sixths(cell) / MF;
});

/** §12, §19, §21 The enemy's camp and launch sites while there is something in them, and hexes that score. */
function prizesOf(lookups: Lookups, player: Player): number[] {
  const enemy = opponentOf(player);
  const { sites } = lookups.state.factions[enemy];
  const scoring = isInForce(lookups, specificObjectives)
    ? termsOf(lookups, specificObjectives)
    : null;
  const isWorthTaking = (weapon: Weapon) =>
    stockOf(lookups, enemy, weapon) > 0 || Boolean(scoring?.launchSite);
  const hexes = [
    poolOf(lookups, player, 'prisoner').length > 0 ? sites.camp : null,
    ...WEAPONS.filter(isWorthTaking).map((weapon) => sites[weapon]),
  ];
  const scored = entriesInOrder(scoring?.hexes ?? {})
    .flatMap(([hex, points]) => (points > 0 ? (lookups.board.find(hex) ?? []) : []))
    .filter((cell) => !controls(lookups, player, cell));
  return [...hexes.flatMap((hex) => (hex ? lookups.cell(hex) : [])), ...scored];
}

/** The hexes to take: the enemy's cities and other prizes, and any of one's own that it has captured. */
function objectivesOf(lookups: Lookups, player: Player): number[] {
  const { board, state } = lookups;
  const cities = board.cities.flatMap(({ nation, cells }) => {
    const lost = cells.filter((cell) => state.captured.includes(board.label(cell)));
    if (nation === player) return lost;
    return (
      best(
        cells,
        (cell) =>
          Number(occupies(lookups, player, cell)) - Number(lookups.holdsEnemyOf(player, cell)),
      ) ?? []
    );
  });
  return [...cities, ...prizesOf(lookups, player)];
}

/** §18.1 One unit guards the capital. While the enemy is near, a second builds a position for it. */
function guardPostsOf(lookups: Lookups, player: Player): number[] {
  const posts = lookups.board.capitals[player].cells.slice(0, 1);
  if (lookups.rules.fortification !== 'position') return posts;
  const enemies = lookups.unitsOf(opponentOf(player));
  const isThreatened = (post: number) =>
    enemies.some(({ at }) => lookups.board.distance(lookups.cell(at), post) <= ALARM);
  return [...posts, ...posts.filter(isThreatened)];
}

/** Sends the nearest unit to each objective, and the nearest of the rest to guard the capital. */
function errandsOf(lookups: Lookups, player: Player): Map<string, number> {
  return lookups.once(player === 'red' ? 'red errands' : 'blue errands', () => {
    const { board } = lookups;
    const idle = lookups
      .unitsOf(player)
      .map(({ id, cf, at }) => ({ id, cf, cell: lookups.cell(at) }));
    const errands = new Map<string, number>();
    const goals = objectivesOf(lookups, player).sort(
      (a, b) => Number(occupies(lookups, player, b)) - Number(occupies(lookups, player, a)),
    );
    for (const goal of [...goals, ...guardPostsOf(lookups, player)]) {
      const nearest = best(idle, ({ cell, cf }) => -board.distance(cell, goal) - cf / 100);
      if (!nearest) break;
      errands.set(nearest.id, goal);
      idle.splice(idle.indexOf(nearest), 1);
    }
    return errands;
  });
}

/** Whether a unit stands on the hex that it was sent to. */
export function isOnGuard(lookups: Lookups, unit: Unit): boolean {
  return errandsOf(lookups, unit.player).get(unit.id) === lookups.cell(unit.at);
}

/** The other units that were sent to the same hex. */
export function matesOf(lookups: Lookups, unit: Unit): Unit[] {
  const errands = errandsOf(lookups, unit.player);
  const goal = errands.get(unit.id);
  return lookups
    .unitsOf(unit.player)
    .filter(({ id }) => id !== unit.id && goal !== undefined && errands.get(id) === goal);
}

/** §17.3 How far off a goal is for a unit that waits in a friendly city, to fly on its next turn. */
function byAir(lookups: Lookups, unit: Unit, march: Costs): number {
  if (!isInForce(lookups, airLift) || lookups.board.climate.isWinter) return Infinity;
  const fare = fareOf(lookups, unit);
  if (stockOf(lookups, unit.player, 'airFactors') < fare) return Infinity;
  const zone = lookups.zoneAgainst(unit.player);
  const airfields = friendlyCityCells(lookups, unit.player).filter(
    (cell) => !zone[cell] && !obstacleAt(lookups, unit, cell),
  );
  return unit.mf + 1 + Math.min(...airfields.map((cell) => march(cell)));
}

/** The nearest enemy. From afar, one stands for all those around it, so that few ways need be found. */
function quarryOf(lookups: Lookups, { player, at }: Unit): number | undefined {
  const { board } = lookups;
  const here = lookups.cell(at);
  const nearestOf = (cells: readonly number[]) =>
    best(cells, (cell) => -board.distance(here, cell));
  const enemies = lookups.once(`enemies ${player}`, () =>
    lookups.unitsOf(opponentOf(player)).map((enemy) => lookups.cell(enemy.at)),
  );
  const nearest = nearestOf(enemies);
  if (nearest === undefined || board.distance(here, nearest) <= AFAR) return nearest;
  const landmarks = lookups.once(`landmarks ${player}`, () =>
    enemies.reduce<number[]>(
      (kept, cell) =>
        kept.some((other) => board.distance(cell, other) < AFAR) ? kept : [...kept, cell],
      [],
    ),
  );
  return nearestOf(landmarks);
}

/** Gives how good each cell is for a unit to end in, unless it goes there to attack. */
export function postsFor(lookups: Lookups, unit: Unit): (cell: number) => number {
  return lookups.once(unit, () => {
    const { board, rules } = lookups;
    const here = lookups.cell(unit.at);
    const goal = errandsOf(lookups, unit.player).get(unit.id) ?? quarryOf(lookups, unit) ?? here;
    const march = marchTo(board, unit.type, goal);
    const flight = byAir(lookups, unit, march);
    const toGo = (cell: number) => {
      const onFoot = march(cell);
      return flight < onFoot && isFriendlyCity(lookups, unit.player, cell) ? flight : onFoot;
    };
    const zone = lookups.zoneAgainst(unit.player);
    const cover = (cell: number) =>
      rules.terrainEffects?.defence[board.surface[cell] ?? 'clear'] ?? 1;
    const isOnIce = (cell: number) => board.terrain[cell] === 'sea';
    return (cell: number) =>
      -toGo(cell) +
      0.5 * cover(cell) +
      (cell === goal ? 12 : 0) -
      (zone[cell] ? 10 : 0) -
      (isOnIce(cell) ? 30 : 0);
  });
}
