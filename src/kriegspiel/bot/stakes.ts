import { occupies } from '../cities.js';
import type { City } from '../map/theatre.js';
import type { Lookups } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { replacementFactors } from '../optional/replacements.js';
import { logisticUnits } from '../optional/supply/logistic-units.js';
import { specificObjectives } from '../optional/victory-conditions.js';
import { reserveOf, type Outlook } from './outlook.js';
import { footholdAt } from './territory.js';

/* What cities are worth to the faction that invades them. */

/** §3 What it is worth to have a unit in every enemy city. */
const CONQUEST = 30;

/** §16.1 About what a city yields its nation in the time that an invader keeps it. */
const INCOME = 3;

/** §20.2 What all of a nation's supply installations are worth, since it cannot attack without them. */
const SUPPLY = 20;

/** §12 The factors that a victory point is worth. */
const POINT = 2;

/** §3 One unit in any of a city's hexes holds it. */
export const isHeldBy = ({ lookups }: Outlook, player: Player, { cells }: City): boolean =>
  cells.some((cell) => occupies(lookups, player, cell));

/** The cities of a faction's own nation. */
export const citiesOf = ({ lookups }: Outlook, player: Player): City[] =>
  lookups.board.cities.filter(({ nation }) => nation === player);

/** §3 What it is worth to be only some cities short of a conquest. */
export function nearConquest(outlook: Outlook, invader: Player, missing: number): number {
  if (outlook.lookups.rules.figures.noConquest?.includes(invader)) return 0;
  return CONQUEST / ((1 + missing) * (1 + missing));
}

/** §20.2 A city's share of its nation's supply installations. */
function supplyFrom(lookups: Lookups, { nation, cells }: City): number {
  if (!isInForce(lookups, logisticUnits)) return 0;
  const sites = lookups.rules.maps[nation].installations.supply ?? [];
  const here = sites.filter((hex) => cells.includes(lookups.cell(hex)));
  return here.length / Math.max(1, sites.length);
}

/** §7.1, §12, §16.1, §20.2 What holding a city takes from its nation. A capital shuts out the reserve. */
export function tollOfCity({ lookups, weights }: Outlook, city: City): number {
  const { nation, cells } = city;
  const isCapital = lookups.board.capitals[nation].cells[0] === cells[0];
  const reserve = isCapital ? reserveOf(lookups, nation) : 0;
  const points = isInForce(lookups, specificObjectives)
    ? termsOf(lookups, specificObjectives).cityHex
    : 0;
  const income = isInForce(lookups, replacementFactors) ? INCOME : 0;
  return weights.siege * reserve + income + POINT * points + SUPPLY * supplyFrom(lookups, city);
}

/** What a city is worth to an invader, while the others stay as they are. */
export function worthOfCity(outlook: Outlook, city: City): number {
  return outlook.lookups.once(city, () => {
    const invader = opponentOf(city.nation);
    const others = citiesOf(outlook, city.nation).filter((other) => other !== city);
    const missing = others.filter((other) => !isHeldBy(outlook, invader, other)).length;
    const progress =
      nearConquest(outlook, invader, missing) - nearConquest(outlook, invader, missing + 1);
    return progress + tollOfCity(outlook, city);
  });
}

/**
 * What it is worth to a faction to have a unit in a cell, where any that it has in `apart` is left out.
 * A defender's place is worth half, since the enemy has yet to take it.
 */
function cityStakeAt(outlook: Outlook, player: Player, cell: number, apart = cell): number {
  const { lookups } = outlook;
  if (lookups.board.terrain[cell] !== 'city') return 0;
  const city = lookups.board.cities.find(({ cells }) => cells.includes(cell));
  if (!city) return 0;
  if (city.nation === player) {
    return isHeldBy(outlook, opponentOf(player), city) ? 0 : worthOfCity(outlook, city) / 2;
  }
  const isHeld = city.cells.some((other) => other !== apart && occupies(lookups, player, other));
  return isHeld ? 0 : worthOfCity(outlook, city);
}

/** What it is worth to drive a faction's units from a cell. */
export const stakeAt = (outlook: Outlook, player: Player, cell: number): number =>
  cityStakeAt(outlook, player, cell) + footholdAt(outlook, cell);

/** What a unit that stands in a cell takes from the enemy's nation. */
export function prizeAt(outlook: Outlook, cell: number, apart = cell): number {
  const { lookups, player } = outlook;
  return lookups.board.nation[cell] === player ? 0 : cityStakeAt(outlook, player, cell, apart);
}
