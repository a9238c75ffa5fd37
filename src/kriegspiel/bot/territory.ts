import { best } from '../../bots/scoring.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { farSideOf, specificTerritory } from '../optional/victory-conditions.js';
import type { Outlook } from './outlook.js';

/* §12 The race for territory, which is won by having more units across a line at the end. */

/** The turns in which units make for the far side. */
const DASH = 7;

/** What it is worth to be there in the last turn. */
const ACROSS = 10;

const turnsLeft = ({ lookups }: Outlook): number => lookups.rules.turnLimit - lookups.state.turn;

/** The cells in which a unit counts, once the race is on. */
function farSideFor(outlook: Outlook): ReadonlySet<number> | undefined {
  const { lookups, player } = outlook;
  if (!isInForce(lookups, specificTerritory) || turnsLeft(outlook) >= DASH) return undefined;
  const { line } = termsOf(lookups, specificTerritory);
  return lookups.once(`far side ${player}`, () => new Set(farSideOf(lookups, player, line)));
}

/** What it costs to end in a cell that does not count. */
export function shortfallAt(outlook: Outlook, cell: number): number {
  return farSideFor(outlook)?.has(cell) === false ? ACROSS / (1 + turnsLeft(outlook)) : 0;
}

/** The nearest cell that counts, for a unit that is not in one. */
export function crossingFrom(outlook: Outlook, here: number): number | undefined {
  const farSide = farSideFor(outlook);
  if (!farSide || farSide.has(here)) return undefined;
  return best(farSide, (cell) => -outlook.lookups.board.distance(here, cell));
}
