import { oddsOf } from '../../core/combat/odds.js';
import type { Dice } from '../../core/dice/dice.js';
import { rollOpposed, shifted, type DieSize, type OpposedRoll } from '../../core/dice/ladder.js';
import { PLAYERS, type Arm, type Formation, type Status, type Trait } from '../model/names.js';

/** Where a unit stands. A `crossing` is a bridge, a ford or a defile. */
export type Place = 'open' | 'town' | 'works' | 'river' | 'crossing';

/** All that the tables ask about one unit. */
export interface Fighter {
  readonly arm: Arm;
  readonly formation: Formation;
  readonly traits: readonly Trait[];
  readonly combatDie: DieSize;
  readonly defenseDie: DieSize;
  readonly integrity: number;
  /** §1.4 Of a unit of its kind and the usual size. */
  readonly standardIntegrity: number;
  readonly status: Status;
  readonly maneuverDisorder: boolean;
  /** The class of its cover, from 1 to 4. */
  readonly cover: number;
  /** In hill contours. */
  readonly height: number;
  readonly place: Place;
  /** Whether it is part of a multiple-unit square. */
  readonly inSquare: boolean;
  /** §7.1 Whether its side plays Tactical Advantage on the roll. */
  readonly advantage: boolean;
  /** An umpire's own modifier to its die, on a real table. */
  readonly ruling?: Modifier | undefined;
}

/** One entry of a playsheet that applies, an `umpire`'s own modifier, or all that a `house-rule` changes. */
export interface Modifier {
  /** Its key in the playsheet. One for a formation reads like `firer-in-square`. */
  readonly name: string;
  /** 1 is Up 1, and -2 is Down 2. */
  readonly shift: number;
  /** What an umpire gave as the reason for his own. */
  readonly reason?: string;
}

/** What house rules make of the sum of a die's shifts. */
export type Amendment = (shift: number) => number;

/** A die with all that modifies it. */
export interface ModifiedDie {
  readonly modifiers: readonly Modifier[];
  /** Their sum. */
  readonly shift: number;
  /** The die to throw. */
  readonly die: DieSize;
}

/** The die that a roll has to beat. */
export interface OpposingDie {
  readonly against: DieSize;
  /** All that modifies that die, if an umpire's own modifier is among it. */
  readonly againstModifiers?: readonly Modifier[];
}

/** Something that may happen, and how likely it is. */
export type Chance<Result> = Result & { readonly probability: number };

/** Gathers the entries of one table that apply. */
export class Tally<Name extends string> {
  private readonly modifiers: Modifier[] = [];
  private shift = 0;

  constructor(private readonly table: Readonly<Partial<Record<Name, number>>>) {}

  /** Counts an entry once if a condition holds, or so many times. */
  count(name: Name, times: boolean | number): void {
    if (times) this.add(name, (this.table[name] ?? 0) * Number(times));
  }

  add(name: string, shift: number | undefined): void {
    if (!shift) return;
    this.modifiers.push({ name, shift });
    this.shift += shift;
  }

  /** Counts an umpire's own modifier, if there is one. */
  include(ruling: Modifier | undefined): void {
    if (!ruling) return;
    this.modifiers.push(ruling);
    this.shift += ruling.shift;
  }

  /** Counts what house rules change in the sum so far. Tactical Advantage comes on top of that. */
  amend(amendment: Amendment | undefined): void {
    if (!amendment) return;
    const advantage = this.modifiers.find(({ name }) => name === 'tactical-advantage');
    const printed = this.shift - (advantage?.shift ?? 0);
    this.add('house-rule', amendment(printed) - printed);
  }

  /** §1.1 All shifts are added up before the die is changed. */
  applyTo(die: DieSize): ModifiedDie {
    return { modifiers: this.modifiers, shift: this.shift, die: shifted(die, this.shift) };
  }
}

/** An opposing die, which only Tactical Advantage and an umpire can shift. */
export function opposingDie(base: DieSize, advantage: boolean, ruling?: Modifier): OpposingDie {
  if (!ruling) return { against: shifted(base, Number(advantage)) };
  const tally = new Tally({ 'tactical-advantage': 1 });
  tally.count('tactical-advantage', advantage);
  tally.include(ruling);
  const { die, modifiers } = tally.applyTo(base);
  return { against: die, againstModifiers: modifiers };
}

/** The exact odds of what comes of one die against another, most likely first. */
export function chancesOf<Result extends object>(
  pair: readonly [DieSize, DieSize],
  resultOf: (roll: OpposedRoll, dice: Dice) => Result,
): Chance<Result>[] {
  const odds = oddsOf((dice) => resultOf(rollOpposed(dice, 'odds', PLAYERS, pair), dice));
  return merged(odds.map(({ result, probability }) => [result, probability]));
}

/** Adds up the chances of equal results. */
export function merged<Result extends object>(
  chances: readonly (readonly [Result, number])[],
): Chance<Result>[] {
  const sums = new Map<string, Chance<Result>>();
  for (const [result, chance] of chances) {
    const key = JSON.stringify(result);
    sums.set(key, { ...result, probability: chance + (sums.get(key)?.probability ?? 0) });
  }
  return [...sums.values()].sort((a, b) => b.probability - a.probability);
}

export const HITS_PER_INTEGRITY = 3;

/** §5.43 So many hits from one roll are enough for a rout. */
export const ROUTING_HITS = 2 * HITS_PER_INTEGRITY;

export const isEven = (face: number): boolean => face % 2 === 0;

/** §1.11 */
export const isWonEven = ({ face, margin }: OpposedRoll): boolean => margin > 0 && isEven(face);

type Drawn = Pick<Fighter, 'arm' | 'formation'>;

export const isMounted = ({ arm, formation }: Drawn): boolean =>
  arm === 'cavalry' && formation !== 'dismounted';

/** Infantry, or cavalry on foot. */
export const isFoot = ({ arm, formation }: Drawn): boolean =>
  arm === 'infantry' || formation === 'dismounted';

/** In March or limbered. */
export const isOnTheMarch = ({ formation }: Pick<Fighter, 'formation'>): boolean =>
  formation === 'march' || formation === 'limbered';

export const isSquare = ({ formation }: Pick<Fighter, 'formation'>): boolean =>
  formation === 'square' || formation === 'hedgehog';

/** The formation under which the playsheets list a unit. */
export function postureOf({ formation, traits }: Pick<Fighter, 'formation' | 'traits'>): Formation {
  if (formation !== 'dismounted') return formation;
  return traits.includes('dragoon') ? 'shot-forward' : 'skirmish';
}

/** §1.4 A large unit's first loss goes unpunished, and a small one starts with a penalty. */
export const integrityLacked = ({ integrity, standardIntegrity }: Fighter): number =>
  Math.max(0, standardIntegrity - integrity);
