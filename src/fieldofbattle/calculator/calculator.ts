import type { Either } from 'fp-ts/lib/Either.js';
import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { opposed, sidesOf, type DieSize, type OpposedRoll } from '../../core/dice/ladder.js';
import {
  catchRefusal,
  failure,
  orThrow,
  throwRefusal,
  type CoreErrorCode,
  type CoreRefusal,
  type RuleError,
} from '../../core/errors.js';
import { opposingDie, type Fighter, type ModifiedDie } from '../arithmetic/fighters.js';
import {
  fireAssessment,
  fireDie,
  fireResult,
  type FireAssessment,
  type FireResult,
} from '../arithmetic/fire.js';
import { meleeAssessment, type MeleeAssessment } from '../arithmetic/melee-odds.js';
import {
  afterPistols,
  hasTrotters,
  meleeDie,
  meleeRound,
  withoutAdvantage,
  type MeleeResult,
} from '../arithmetic/melee.js';
import {
  movementAssessment,
  movementDice,
  movementResult,
  type MovementAssessment,
  type MovementResult,
} from '../arithmetic/movement.js';
import {
  rallyAssessment,
  rallyDice,
  rallyResult,
  type RallyAssessment,
  type RallyResult,
} from '../arithmetic/rally.js';
import type { FieldOfBattleErrorCode, FieldOfBattleRefusal } from '../refusals.js';
import { fireCase, meleeCase, movementCase, rallyCase } from './facts.js';
import type {
  FireSituation,
  MeleeSituation,
  MovementSituation,
  RallySituation,
} from './situations.js';
import { scaled } from './umpire.js';

/** The answer to a situation, or the reason that it is malformed or against the rules. */
export type Reckoning<Answer> = Either<
  RuleError<FieldOfBattleErrorCode | CoreErrorCode> & (FieldOfBattleRefusal | CoreRefusal),
  Answer
>;

const reckon = <Answer>(work: () => Answer) => catchRefusal(work) as Reckoning<Answer>;

/** The faces of a die and of the one against it, as thrown, before anything is added. */
export type Faces = readonly [face: number, againstFace: number];

/** A melee as far as the faces go. */
export interface MeleeReport {
  readonly rounds: readonly { attacker: ModifiedDie; defender: ModifiedDie; roll: OpposedRoll }[];
  /** `null` while it goes on. */
  readonly result: MeleeResult | null;
  /** The dice to throw next, while it goes on. */
  readonly next: { attacker: ModifiedDie; defender: ModifiedDie } | null;
}

const pairCodec = c.array(c.integer(1), 2, 2);

function thrown(die: DieSize, against: DieSize, faces: unknown): OpposedRoll {
  const [face = 0, againstFace = 0] = orThrow(decode(pairCodec, faces, 'invalid-faces'));
  for (const [size, shown] of [[die, face] as const, [against, againstFace] as const]) {
    if (shown <= sidesOf(size)) continue;
    throwRefusal(
      failure('invalid-faces', `A ${size} has no face ${shown}.`, { die: size, face: shown }),
    );
  }
  return opposed(die, face, against, againstFace);
}

const defenseDieOf = (unit: Fighter): ModifiedDie => ({
  modifiers: [],
  shift: 0,
  die: unit.defenseDie,
});

/** §5.15 The modifiers, the dice and the exact odds of a shot. */
export function assessFire(situation: FireSituation): Reckoning<FireAssessment> {
  return reckon(() => {
    const { sheet, scale, facts } = fireCase(situation);
    const shot = fireAssessment(sheet, facts);
    return { ...shot, odds: shot.odds.map((result) => scaled(result, scale)) };
  });
}

/** §5.16 What a shot does, for the faces of the Combat Die and the Defense Die. A rocket flies straight. */
export function resolveFire(situation: FireSituation, faces: Faces): Reckoning<FireResult> {
  return reckon(() => {
    const { sheet, scale, facts } = fireCase(situation);
    const { target, spareHits } = facts;
    const { against } = opposingDie(target.defenseDie, target.advantage, target.ruling);
    const roll = thrown(fireDie(sheet, facts).die, against, faces);
    return scaled(fireResult(target, spareHits, roll), scale);
  });
}

/** §5.24 The modifiers and dice of a melee's first round, and the exact odds of the whole of it. */
export function assessMelee(situation: MeleeSituation): Reckoning<MeleeAssessment> {
  return reckon(() => {
    const { sheet, scale, facts } = meleeCase(situation);
    const fight = meleeAssessment(sheet, facts);
    return { ...fight, odds: fight.odds.map((result) => scaled(result, scale)) };
  });
}

/**
 * §5.26 Fights a melee with a pair of faces for each round, the attacker's first. If either unit is
 * trotters, the first pair is for their Defense Dice.
 */
export function resolveMelee(
  situation: MeleeSituation,
  faces: readonly Faces[],
): Reckoning<MeleeReport> {
  return reckon(() => {
    const { sheet, scale, facts: opening } = meleeCase(situation);
    const pairs = [...orThrow(decode(c.array(pairCodec), faces, 'invalid-faces'))];
    const { attacker, defender } = opening;
    let facts = opening;
    if (hasTrotters(facts)) {
      if (pairs.length === 0) {
        const next = { attacker: defenseDieOf(attacker), defender: defenseDieOf(defender) };
        return { rounds: [], result: null, next };
      }
      const { margin } = thrown(attacker.defenseDie, defender.defenseDie, pairs.shift());
      facts = afterPistols(facts, margin);
    }

    const diceNow = () => ({
      attacker: meleeDie(sheet, facts, 'attacker'),
      defender: meleeDie(sheet, facts, 'defender'),
    });
    const rounds: MeleeReport['rounds'][number][] = [];
    for (const pair of pairs) {
      const dice = diceNow();
      const roll = thrown(dice.attacker.die, dice.defender.die, pair);
      const { next, result } = meleeRound(facts, roll);
      rounds.push({ ...dice, roll });
      if (result && rounds.length < pairs.length) {
        const details = { given: pairs.length, wanted: rounds.length };
        throwRefusal(
          failure(
            'invalid-faces',
            `Too many faces: the melee ends with round ${rounds.length}.`,
            details,
          ),
        );
      }
      if (result) return { rounds, result: scaled(result, scale), next: null };
      if (next !== facts) facts = withoutAdvantage(next);
    }
    return { rounds, result: null, next: diceNow() };
  });
}

/** §6.1 The modifiers, the dice and the exact odds of a rally attempt. */
export function assessRally(situation: RallySituation): Reckoning<RallyAssessment> {
  return reckon(() => {
    const { sheet, facts } = rallyCase(situation);
    return rallyAssessment(sheet, facts);
  });
}

/** §7.1 What a rally achieves, for the faces of the Leadership Die and the D8. */
export function resolveRally(situation: RallySituation, faces: Faces): Reckoning<RallyResult> {
  return reckon(() => {
    const { sheet, facts } = rallyCase(situation);
    const { die, against } = rallyDice(sheet, facts);
    return rallyResult(facts, thrown(die, against, faces));
  });
}

/** §4.0 The modifiers, the dice and the exact odds of a movement roll. */
export function assessMovement(situation: MovementSituation): Reckoning<MovementAssessment> {
  return reckon(() => movementAssessment(movementCase(situation)));
}

/** §4.0 What a movement roll allows, for the faces of the Leadership Die and the D6. */
export function resolveMovement(
  situation: MovementSituation,
  faces: Faces,
): Reckoning<MovementResult> {
  return reckon(() => {
    const { die, against } = movementDice(movementCase(situation));
    return movementResult(thrown(die, against, faces));
  });
}
