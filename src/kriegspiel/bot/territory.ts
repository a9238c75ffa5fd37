import { costsFrom, type Costs } from '../../bots/marches.js';
import { cachedByIdentity } from '../../core/cache.js';
import { friendlyCityCells } from '../cities.js';
import type { Board } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { farSideOf, specificTerritory } from '../optional/victory-conditions.js';
import type { Outlook } from './outlook.js';
import { isParatrooper, isReadyToDrop } from './paratroopers.js';

/* §12 The race for territory, which is won by having more units across a line at the end. */

/** How many hexes a unit will go round, rather than through a hex that the enemy holds or covers. */
const DETOUR = 4;

export const isRace = (lookups: Lookups): boolean => isInForce(lookups, specificTerritory);

const turnsLeft = ({ rules, state }: Lookups): number => rules.turnLimit - state.turn;

const farSides = cachedByIdentity<Board, Partial<Record<Player, ReadonlySet<number>>>>(() => ({}));

/** The cells in which a faction's units count. A board belongs to one set of rules, and so to one line. */
function farSideFor(lookups: Lookups, player: Player): ReadonlySet<number> {
  const { line } = termsOf(lookups, specificTerritory);
  return (farSides(lookups.board)[player] ??= new Set(farSideOf(lookups, player, line)));
}

/** What it is worth to have one more unit across. It grows as the count comes nearer. */
const worthAcross = ({ lookups, weights }: Outlook): number =>
  weights.across / (1 + turnsLeft(lookups));

/** A paratrooper is as good as across while it waits in a city, to drop in the last turn. */
function isAcross(lookups: Lookups, unit: Unit, cell: number): boolean {
  return (
    farSideFor(lookups, unit.player).has(cell) ||
    (turnsLeft(lookups) > 0 && isReadyToDrop(lookups, unit, cell))
  );
}

/** What it costs a unit of either faction to end in a cell that does not count. */
export function shortfallAt(outlook: Outlook, unit: Unit, cell: number): number {
  const { lookups } = outlook;
  return isRace(lookups) && !isAcross(lookups, unit, cell) ? worthAcross(outlook) : 0;
}

/** What it is worth to throw back the units in a cell, if they are across. */
export function footholdAt(outlook: Outlook, cell: number): number {
  const { lookups } = outlook;
  if (!isRace(lookups)) return 0;
  const across = lookups.unitsAt(cell).filter((unit) => isAcross(lookups, unit, cell));
  return across.length * worthAcross(outlook);
}

/** A paratrooper that is not across yet keeps its drop for the last turn, when it cannot be hunted down. */
export function worthOfWaiting(outlook: Outlook, unit: Unit): number {
  const { lookups, weights } = outlook;
  const isWaiting = isRace(lookups) && turnsLeft(lookups) > 0 && isReadyToDrop(lookups, unit);
  return isWaiting ? weights.across / 2 : 0;
}

/** How many hexes each cell is from one that would count for a unit, going round the enemy. */
export function crossingFor({ lookups, player }: Outlook, unit: Pick<Unit, 'type'>): Costs {
  const { board } = lookups;
  return lookups.once(`crossing ${player} ${unit.type}`, () => {
    const [zone, admitted] = [lookups.zoneAgainst(player), board.admits[unit.type]];
    const isFlying = isParatrooper(lookups, unit) && turnsLeft(lookups) > 0;
    const cities = isFlying ? friendlyCityCells(lookups, player) : [];
    const goals = [...farSideFor(lookups, player), ...cities].filter(
      (cell) => admitted[cell] && !zone[cell],
    );
    const cost = (_from: number, to: number) => (admitted[to] ? (zone[to] ? DETOUR : 1) : Infinity);
    return costsFrom(board, goals, cost, () => 0);
  });
}
