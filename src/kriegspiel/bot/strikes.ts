import type { Random } from '../../core/random.js';
import { occupies } from '../cities.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Action, Lookups } from '../model/game.js';
import { opponentOf, type Weapon } from '../model/names.js';
import { checkRange } from '../optional/nuclear/impact.js';
import { WIDEST_SPREAD } from '../optional/nuclear/strike.js';
import { totalCf } from '../units.js';
import { bestMix, drawWeighted, fromOtherSide } from '../../bots/matrix-game.js';
import { best, ofType } from '../../bots/scoring.js';

/** The least that is worth a weapon, in combat factors. */
const WORTH_A_WEAPON = 6;

/** What the attacker gains by wiping out a hex. */
function yieldOf(lookups: Lookups, hex: string): number {
  const cell = lookups.cell(hex);
  return (
    totalCf(lookups.unitsAt(cell)) * (lookups.holdsEnemyOf(lookups.state.toMove, cell) ? 1 : -1)
  );
}

/** §19 Whether the enemy holds a launch site, or is within half a move of one that has no guard. */
function isFalling(lookups: Lookups, weapon: Weapon): boolean {
  const { toMove, factions } = lookups.state;
  const site = factions[toMove].sites[weapon];
  if (!site || occupies(lookups, toMove, lookups.cell(site))) return false;
  return lookups
    .unitsOf(opponentOf(toMove))
    .some(({ at, mf }) => lookups.board.distance(lookups.cell(at), lookups.cell(site)) <= mf / 2);
}

/** What could not be fired from a site that is about to fall is destroyed, to keep it from the enemy. */
export function chooseDisarming(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  return ofType(actions, 'disarm').find(({ weapon }) => isFalling(lookups, weapon));
}

/** The enemy's hexes that a weapon might hit. A defender who may guess is sure to guess a lone one. */
function targetsFor(lookups: Lookups, weapon: Weapon): string[] {
  const hexes = [
    ...new Set(lookups.unitsOf(opponentOf(lookups.state.toMove)).map(({ at }) => at)),
  ].filter((hex) => !checkRange(lookups, weapon, lookups.cell(hex)));
  if (lookups.hooks.strikeFrame.length > 0) return hexes;
  const isNear = (hex: string, other: string) =>
    hex !== other &&
    lookups.board.distance(lookups.cell(hex), lookups.cell(other)) <= WIDEST_SPREAD;
  return hexes.filter((hex) => hexes.some((other) => isNear(hex, other)));
}

/** A weapon waits for a rich target, unless it is about to be lost. */
export function chooseLaunch(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  return ofType(actions, 'launch').find(({ weapon }) => {
    const least = isFalling(lookups, weapon) ? 0 : WORTH_A_WEAPON;
    return targetsFor(lookups, weapon).some((hex) => yieldOf(lookups, hex) >= least);
  });
}

/** The markers go on hexes that could each be the real target, for as long as there are any. */
export function chooseMark(
  lookups: Lookups,
  weapon: Weapon,
  options: readonly Action<'mark'>[],
  random: Random,
): KriegspielAction | undefined {
  const targets = targetsFor(lookups, weapon);
  const likely = options.filter(({ hex }) => targets.includes(hex));
  return chooseTarget(lookups, likely.length > 0 ? likely : options, random);
}

/** The richest hex that is on offer. */
export function chooseTarget(
  lookups: Lookups,
  options: readonly Action<'mark' | 'aim' | 'spread'>[],
  random: Random,
): KriegspielAction | undefined {
  return best(options, ({ hex }) => yieldOf(lookups, hex) + random.fraction());
}

/** Both sides mix among the markers, so that neither can be outguessed. */
export function chooseMarker(
  lookups: Lookups,
  marked: readonly string[],
  options: readonly Action<'aim' | 'intercept'>[],
  random: Random,
): KriegspielAction | undefined {
  const isAiming = options[0]?.type === 'aim';
  const targets = isAiming ? options.map(({ hex }) => hex) : marked;
  const payoffs = targets.map((target) =>
    marked.map((guess) => (guess === target ? 0 : yieldOf(lookups, target))),
  );
  return drawWeighted(
    options,
    bestMix(isAiming ? payoffs : fromOtherSide(payoffs)).weights,
    random,
  );
}

/** Spends up to the top of the table on a hex that has troops in it, and nothing on any other. */
export function chooseAbm(
  lookups: Lookups,
  target: string,
  options: readonly Action<'spend-abm'>[],
): KriegspielAction | undefined {
  return best(options, ({ points }) =>
    yieldOf(lookups, target) > 0 ? -Math.abs(13 - points) : -points,
  );
}
