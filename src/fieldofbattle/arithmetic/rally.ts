import type { DieSize, OpposedRoll } from '../../core/dice/ladder.js';
import type { Playsheet } from '../model/period.js';
import {
  chancesOf,
  HITS_PER_INTEGRITY,
  opposingDie,
  Tally,
  type Amendment,
  type Chance,
  type ModifiedDie,
  type Modifier,
  type OpposingDie,
} from './fighters.js';

/** A rally attempt, as facts. */
export interface RallyFacts {
  readonly leadershipDie: DieSize;
  /** §6.11 `near` is an enemy that is not routing, within 12 inches and in sight. */
  readonly enemy: 'contact' | 'near' | 'far';
  readonly routing: boolean;
  readonly inTown: boolean;
  readonly noMoralePoints: boolean;
  /** Whether it is foot with two more units of foot within 6 inches. */
  readonly footSupported: boolean;
  /** Whether it is horse that scatters when a rally goes badly, as in the English Civil War. */
  readonly scatters: boolean;
  /** The Unit Integrity that it could regain. */
  readonly integrityLost: number;
  /** The shift of a Daring Deed, from 0 to 3. */
  readonly daring: number;
  /** Whether Tactical Advantage is played on the officer's die, and on the enemy's D8. */
  readonly advantage: boolean;
  readonly enemyAdvantage: boolean;
  /** An umpire's own modifiers to the same two dice. */
  readonly ruling?: Modifier | undefined;
  readonly enemyRuling?: Modifier | undefined;
  readonly amendment?: Amendment | undefined;
}

/** What a rally attempt achieves. */
export interface RallyResult {
  /** Whether the unit is ordered again. */
  readonly rallied: boolean;
  /** Unit Integrity regained, or -1 for horse that scatter. */
  readonly integrityChange: number;
  /** Whether the officer rolled a 1, and can do no more on this card. */
  readonly stopsOfficer: boolean;
}

/** A rally attempt before the dice are thrown. */
export interface RallyAssessment extends ModifiedDie, OpposingDie {
  readonly odds: readonly Chance<RallyResult>[];
  /** The chance that the officer falls in his Daring Deed. */
  readonly risk: number;
}

/** §6.1 The officer's die, and the die against it. */
export function rallyDice(sheet: Playsheet, facts: RallyFacts): ModifiedDie & OpposingDie {
  const tally = new Tally(sheet.rally);
  tally.count('contact', facts.enemy === 'contact');
  tally.count('enemy-near', facts.enemy === 'near');
  tally.count('no-morale-points', facts.noMoralePoints);
  tally.count('routing', facts.routing);
  tally.count('in-town', facts.inTown);
  tally.count('foot-supported', facts.footSupported);
  tally.count('daring-deed', facts.daring);
  tally.count('tactical-advantage', facts.advantage);
  tally.include(facts.ruling);
  tally.amend(facts.amendment);
  const { modifiers, shift, die } = tally.applyTo(facts.leadershipDie);
  return { modifiers, shift, die, ...opposingDie('D8', facts.enemyAdvantage, facts.enemyRuling) };
}

/** §7.1 */
export function rallyResult(facts: RallyFacts, { face, margin }: OpposedRoll): RallyResult {
  const rallied = face !== 1 && margin > 0;
  const regained = Math.min(Math.floor(margin / HITS_PER_INTEGRITY), facts.integrityLost);
  const scattered = facts.scatters && margin <= -HITS_PER_INTEGRITY ? -1 : 0;
  return { rallied, integrityChange: rallied ? regained : scattered, stopsOfficer: face === 1 };
}

/** §6.11 The faces of a D12 on which an officer falls in a Daring Deed. */
export const fatalFaces = (daring: number): number => (daring > 0 ? 1 + daring : 0);

export function rallyAssessment(sheet: Playsheet, facts: RallyFacts): RallyAssessment {
  const dice = rallyDice(sheet, facts);
  const odds = chancesOf([dice.die, dice.against], (roll) => rallyResult(facts, roll));
  return { ...dice, odds, risk: fatalFaces(facts.daring) / 12 };
}
