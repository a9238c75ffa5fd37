import { formatted } from '../codec/values.js';
import type { Codec } from '../codec/codec.js';
import type { Dice } from './dice.js';

/** A step of the die ladder. Above the D12, each step adds 1 to the face, up to a total of 12. */
export type DieSize = 'D4' | 'D6' | 'D8' | 'D10' | 'D12' | `D12+${number}`;

const HIGHEST_TOTAL = 12;
const RANK_OF_D12 = 4;

/** It ends at D12+10, the last die that can still be beaten, so that no roll-off ties for ever. */
const LADDER: readonly DieSize[] = [
  ...(['D4', 'D6', 'D8', 'D10', 'D12'] as const),
  ...Array.from({ length: HIGHEST_TOTAL - 2 }, (_, index): DieSize => `D12+${index + 1}`),
];

/** A die size in any letter case: `d12+1`. */
export const dieSize = formatted(
  'a die: D4, D6, D8, D10, D12, or D12+1 to D12+10',
  (text) => {
    const name = text.replace(/\s/g, '').toUpperCase();
    return LADDER.find((die) => die === name) ?? null;
  },
  { enum: LADDER },
) as Codec<DieSize>;

/** How many steps a die stands above the D4. */
export const rankOf = (die: DieSize): number => LADDER.indexOf(die);

/** The die so many steps up the ladder, or down it for a negative shift. */
export function shifted(die: DieSize, shift: number): DieSize {
  return LADDER[Math.max(0, Math.min(rankOf(die) + shift, LADDER.length - 1))] ?? die;
}

export const sidesOf = (die: DieSize): number => 4 + 2 * Math.min(rankOf(die), RANK_OF_D12);

/** What a face counts for. */
export function totalOf(die: DieSize, face: number): number {
  return Math.min(face + Math.max(0, rankOf(die) - RANK_OF_D12), HIGHEST_TOTAL);
}

/** One die thrown against another. */
export interface OpposedRoll {
  readonly die: DieSize;
  readonly face: number;
  readonly against: DieSize;
  readonly againstFace: number;
  /** By how much the first total beats the second. It is negative if the second is higher. */
  readonly margin: number;
}

export function opposed(
  die: DieSize,
  face: number,
  against: DieSize,
  againstFace: number,
): OpposedRoll {
  const margin = totalOf(die, face) - totalOf(against, againstFace);
  return { die, face, against, againstFace, margin };
}

/** Throws one player's die and then the other's. */
export function rollOpposed(
  dice: Dice,
  purpose: string,
  [player, opponent]: readonly [string, string],
  [die, against]: readonly [DieSize, DieSize],
): OpposedRoll {
  const face = dice.roll({ sides: sidesOf(die), player, purpose });
  const againstFace = dice.roll({ sides: sidesOf(against), player: opponent, purpose });
  return opposed(die, face, against, againstFace);
}

/** Every way for two dice to fall. Each is as likely as the next. */
export function everyOpposed(die: DieSize, against: DieSize): OpposedRoll[] {
  const rolls: OpposedRoll[] = [];
  for (let face = 1; face <= sidesOf(die); face++) {
    for (let other = 1; other <= sidesOf(against); other++) {
      rolls.push(opposed(die, face, against, other));
    }
  }
  return rolls;
}
