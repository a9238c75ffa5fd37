import type { Die } from '../dice/dice.js';
import { required } from '../errors.js';
import { chanceOf, oddsOf, type Throw } from './odds.js';

/** The totals of an opposed roll. */
export interface Opposed {
  readonly attack: number;
  readonly defence: number;
}

/** One side of an opposed roll. */
export interface Contestant {
  readonly die: Die;
  /** What is added to its face. */
  readonly modifier: number;
}

/** Each side throws a die, the attacker first, and adds its modifier. Equal totals may be thrown `again`. */
export function opposedRoll(
  attacker: Contestant,
  defender: Contestant,
  ties: 'stand' | 'again' = 'stand',
): Throw<Opposed> {
  const isTie = (a: number, b: number) => a + attacker.modifier === b + defender.modifier;
  return (dice) => {
    const [a, b] =
      ties === 'again'
        ? dice.rollOff(attacker.die, defender.die, isTie)
        : [dice.roll(attacker.die), dice.roll(defender.die)];
    return { attack: a + attacker.modifier, defence: b + defender.modifier };
  };
}

/** The attacker's exact chances in an opposed roll. */
export function opposedOdds(roll: Throw<Opposed>): { win: number; tie: number; lose: number } {
  const odds = oddsOf((dice) => {
    const { attack, defence } = roll(dice);
    return Math.sign(attack - defence);
  });
  const of = (sign: number) => odds.find(({ result }) => result === sign)?.probability ?? 0;
  return { win: of(1), tie: of(0), lose: of(-1) };
}

/** The face of a die that was held against a number, and whether it made it. */
export interface Tested {
  readonly face: number;
  readonly passed: boolean;
}

/** One die that must show at least some number, at most some number, or both. */
export function thresholdRoll(
  die: Die,
  { atLeast = -Infinity, atMost = Infinity }: { atLeast?: number; atMost?: number },
): Throw<Tested> {
  return (dice) => {
    const face = dice.roll(die);
    return { face, passed: face >= atLeast && face <= atMost };
  };
}

/** The exact chance that a roll against a threshold passes. */
export const passChance = (roll: Throw<Tested>): number => chanceOf(roll, ({ passed }) => passed);

/** The total of some dice. `score` turns a face into its worth, such as 1 for a hit. */
export function poolRoll(
  pool: readonly Die[],
  score?: (face: number, index: number) => number,
): Throw<number> {
  return (dice) => dice.pool(pool, score);
}

/** The exact chance of each total of a roll, from 0 up to the highest. */
export function totalOdds(roll: Throw<number>): number[] {
  const odds: number[] = [];
  for (const { result, probability } of oddsOf(roll)) odds[result] = probability;
  return Array.from(odds, (probability = 0) => probability);
}

/** One die that picks a cell from a column of a table, which has a cell for each face. */
export function tableRoll<Cell>(die: Omit<Die, 'sides'>, column: readonly Cell[]): Throw<Cell> {
  const { player, purpose } = die;
  return (dice) => required(column[dice.roll({ sides: column.length, player, purpose }) - 1]);
}
