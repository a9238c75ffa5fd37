import type { DieSize, OpposedRoll } from '../../core/dice/ladder.js';
import {
  chancesOf,
  isWonEven,
  opposingDie,
  Tally,
  type Amendment,
  type Chance,
  type ModifiedDie,
  type Modifier,
  type OpposingDie,
} from './fighters.js';

/** A movement roll, as facts. */
export interface MovementFacts {
  readonly leadershipDie: DieSize;
  /** §6.2 */
  readonly commanderLost: boolean;
  /** §10.0 What the army's list gives, as for Zulus. */
  readonly armyShift: number;
  /** Whether Tactical Advantage is played on the officer's die, and on the enemy's D6. */
  readonly advantage: boolean;
  readonly enemyAdvantage: boolean;
  /** An umpire's own modifiers to the same two dice. */
  readonly ruling?: Modifier | undefined;
  readonly enemyRuling?: Modifier | undefined;
  readonly amendment?: Amendment | undefined;
}

/** What a movement roll allows. */
export interface MovementResult {
  readonly segments: number;
  /** §1.11 Whether the group may maneuver and make immediate melees. */
  readonly wonEven: boolean;
}

/** A movement roll before the dice are thrown. */
export interface MovementAssessment extends ModifiedDie, OpposingDie {
  readonly odds: readonly Chance<MovementResult>[];
}

/** §4.0 The officer's die, and the die against it. */
export function movementDice(facts: MovementFacts): ModifiedDie & OpposingDie {
  const tally = new Tally({ 'commander-lost': -2, 'tactical-advantage': 1 });
  tally.count('commander-lost', facts.commanderLost);
  tally.add('army', facts.armyShift);
  tally.count('tactical-advantage', facts.advantage);
  tally.include(facts.ruling);
  tally.amend(facts.amendment);
  const { modifiers, shift, die } = tally.applyTo(facts.leadershipDie);
  return { modifiers, shift, die, ...opposingDie('D6', facts.enemyAdvantage, facts.enemyRuling) };
}

/** §4.0 */
export function movementResult(roll: OpposedRoll): MovementResult {
  if (roll.face === 1) return { segments: 0, wonEven: false };
  const segments = roll.margin >= 6 ? 3 : roll.margin >= 3 ? 2 : 1;
  return { segments, wonEven: isWonEven(roll) };
}

export function movementAssessment(facts: MovementFacts): MovementAssessment {
  const dice = movementDice(facts);
  return { ...dice, odds: chancesOf([dice.die, dice.against], movementResult) };
}
