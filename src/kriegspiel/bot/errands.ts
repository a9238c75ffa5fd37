import { best, least, total } from '../../bots/scoring.js';
import { entriesInOrder } from '../../core/key-order.js';
import { controls, occupies } from '../cities.js';
import type { City } from '../map/theatre.js';
import type { Lookups } from '../model/game.js';
import { opponentOf, WEAPONS, type Player, type Weapon } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { specificObjectives } from '../optional/victory-conditions.js';
import { stockOf } from '../stocks.js';
import { poolOf } from '../units.js';
import { pieceOf, type Outlook, type Piece } from './outlook.js';
import { isReadyToDrop } from './paratroopers.js';
import { citiesOf, isHeldBy, nearConquest, worthOfCity } from './stakes.js';

/** A hex that one unit may be sent to, and what that would be worth. */
export interface Errand {
  readonly goal: number;
  readonly worth: number;
}

/** An enemy within so many hexes is a threat to a city. */
const ALARM = 8;

/** An enemy within so many hexes can turn a raider out of a city. */
const SHELTER = 4;

/** What a camp, a launch site or a hex that scores is worth, and a guard that can fortify. */
const PRIZE = 8;

/** With a lead of this, a faction can spare a unit for each of the enemy's cities. */
const MASTERY = 0.4;

/** With no enemy on the map a unit is hardly missed, but the nearest should still be sent. */
const UNOPPOSED = 0.001;

/** §8.1.5, §8.1.6 About how many turns a piece needs to get to a cell, by land, air or sea. */
function turnsTo(lookups: Lookups, piece: Piece, goal: number): number {
  const { board, rules } = lookups;
  const { unit, cell } = piece;
  const turnsFrom = (start: number) => board.distance(start, goal) / Math.max(1, unit.mf);
  if (board.terrain[cell] !== 'city' || unit.activity !== 'ready') return turnsFrom(cell);
  if (isReadyToDrop(lookups, unit)) return Math.min(0.5, turnsFrom(cell));
  const isInPort = board.neighbours(cell).some((other) => board.terrain[other] === 'sea');
  if (!isInPort || !rules.figures.invaders.includes(unit.type)) return turnsFrom(cell);
  const beaches = lookups.once('beaches', () =>
    board.cells.filter((other) => board.terrain[other] === 'beach'),
  );
  return least(beaches, turnsFrom, turnsFrom(cell));
}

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

/** The enemy's cities. While all of them lie open, each is worth its share of a conquest. */
function raidsOf(outlook: Outlook): Errand[] {
  const { lookups, player, enemies, lead } = outlook;
  const cities = citiesOf(outlook, opponentOf(player));
  const goalIn = ({ cells }: City) =>
    best(
      cells,
      (cell) =>
        Number(occupies(lookups, player, cell)) - Number(lookups.holdsEnemyOf(player, cell)),
    ) ?? 0;
  const isOpen = (city: City) =>
    isHeldBy(outlook, player, city) ||
    enemies.every(({ cell }) => lookups.board.distance(cell, goalIn(city)) > SHELTER);
  const isInSight = lead >= MASTERY || cities.every(isOpen);
  const share = isInSight ? nearConquest(outlook, player, 0) / cities.length : 0;
  return cities.map((city) => ({
    goal: goalIn(city),
    worth: Math.max(share, worthOfCity(outlook, city)),
  }));
}

/** Two units are sent against an invader of a city, and one to take back a hex that it has left. */
function reliefsOf(outlook: Outlook, city: City): Errand[] {
  const { lookups, player } = outlook;
  const { board, state } = lookups;
  const worth = worthOfCity(outlook, city);
  const invaded = city.cells.find((cell) => lookups.holdsEnemyOf(player, cell));
  if (invaded !== undefined) return [invaded, invaded].map((goal) => ({ goal, worth }));
  return city.cells
    .filter((cell) => state.captured.includes(board.label(cell)))
    .map((goal) => ({ goal, worth }));
}

/**
 * A unit guards a city while the enemy could get there, and two always guard a vital one. §18 In the
 * capital it may dig in, or have a second build for it.
 */
function guardsOf(outlook: Outlook, city: City): Errand[] {
  const { lookups, player, enemies } = outlook;
  const { board, rules } = lookups;
  const [goal] = city.cells;
  if (goal === undefined || isHeldBy(outlook, opponentOf(player), city)) return [];
  const isAlarmed = enemies.some(({ cell }) => board.distance(cell, goal) <= ALARM);
  if (goal === board.capitals[player].cells[0]) {
    const works = { goal, worth: PRIZE };
    if (rules.fortification === 'dug-in') return [works];
    if (rules.fortification === 'position' && isAlarmed) return [works, works];
  }
  const isAtRisk = isAlarmed || enemies.some((enemy) => turnsTo(lookups, enemy, goal) <= 1);
  const guard = { goal, worth: worthOfCity(outlook, city) / 2 };
  if (guard.worth >= PRIZE) return [guard, guard];
  return isAtRisk ? [guard] : [];
}

/** All that a faction might send a unit to do. What is being done comes first, and then the richest. */
function wantsOf(outlook: Outlook): Errand[] {
  const { lookups, player } = outlook;
  const isManned = ({ goal }: Errand) => Number(occupies(lookups, player, goal));
  const wants = raidsOf(outlook);
  for (const city of citiesOf(outlook, player)) {
    wants.push(...reliefsOf(outlook, city), ...guardsOf(outlook, city));
  }
  for (const goal of prizesOf(lookups, player)) wants.push({ goal, worth: PRIZE });
  return wants.sort((a, b) => isManned(b) - isManned(a) || b.worth - a.worth);
}

function assignErrands(outlook: Outlook): Map<Unit, Errand> {
  const { lookups, player, weights, enemies, lead } = outlook;
  // §18.1 A position is given its errand too, so that it is not torn down while it is wanted.
  const idle = new Set(lookups.unitsOf(player).map((unit) => pieceOf(lookups, unit)));
  const usual = total(idle, ({ cf }) => cf) / Math.max(1, idle.size);
  // The further a faction is ahead, the less it misses a unit.
  const need = enemies.length > 0 ? Math.min(1, 1 - lead) : UNOPPOSED;
  const priceOf = (cf: number, turns: number) =>
    (weights.errand * need * (cf + usual) * (0.5 + turns)) / 2;
  const errands = new Map<Unit, Errand>();
  for (const errand of wantsOf(outlook).filter(({ worth }) => worth > priceOf(0, 0))) {
    const gainBy = (piece: Piece) =>
      errand.worth - priceOf(piece.cf, turnsTo(lookups, piece, errand.goal));
    const runner = best(idle, gainBy, 0);
    if (!runner) continue;
    errands.set(runner.unit, errand);
    idle.delete(runner);
  }
  return errands;
}

/** Each errand goes to the unit that is least missed, if it is worth that. */
export function errandsOf(outlook: Outlook): ReadonlyMap<Unit, Errand> {
  const key = outlook.player === 'red' ? 'red errands' : 'blue errands';
  return outlook.lookups.once(key, () => assignErrands(outlook));
}

/** Whether a unit stands on the hex that it was sent to. */
export function isOnGuard(outlook: Outlook, unit: Unit): boolean {
  return errandsOf(outlook).get(unit)?.goal === outlook.lookups.cell(unit.at);
}

/** The other units that were sent to the same hex. */
export function matesOf(outlook: Outlook, unit: Unit): Unit[] {
  const errands = errandsOf(outlook);
  const goal = errands.get(unit)?.goal;
  return [...errands].flatMap(([other, errand]) =>
    other !== unit && errand.goal === goal ? other : [],
  );
}
