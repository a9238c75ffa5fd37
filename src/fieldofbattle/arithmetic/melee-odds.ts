import { everyOpposed, type OpposedRoll } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import type { Playsheet } from '../model/period.js';
import { chancesOf, merged, type Chance, type ModifiedDie } from './fighters.js';
import {
  afterPistols,
  hasTrotters,
  isHelpless,
  meleeDie,
  meleeRound,
  SETTLED_ROUND,
  withoutAdvantage,
  type MeleeFacts,
  type MeleeResult,
  type Role,
} from './melee.js';

/** A melee before the dice are thrown. */
export interface MeleeAssessment {
  /** The dice of the first round, before any roll for trotters. */
  readonly attacker: ModifiedDie;
  readonly defender: ModifiedDie;
  /** Of the whole melee, fought to its end. */
  readonly odds: readonly Chance<MeleeResult>[];
  /** The chance that the defender loses. */
  readonly attackerWins: number;
}

function keyOf({ attacker, defender }: MeleeFacts): string {
  return [attacker, defender].map(({ hits, status, pistols }) => [hits, status, pistols]).join();
}

/** A last round: how it began, a roll that ends it, and the chance of all that end a melee alike. */
export interface Ending {
  readonly facts: MeleeFacts;
  readonly roll: OpposedRoll;
  /** `null` if the melee breaks off with no loser. */
  readonly result: MeleeResult | null;
  readonly chance: number;
}

/**
 * Follows every line of a melee round by round. Hits only mount, so all but ties come to an end.
 * `breaksOff` tells whether a roll that costs nobody Unit Integrity ends the melee all the same.
 */
export function endingsOf(
  sheet: Playsheet,
  opening: MeleeFacts,
  breaksOff: (roll: OpposedRoll) => boolean = () => false,
): Ending[] {
  const endings = new Map<string, Ending>();
  for (let open = openingsOf(opening); open.length > 0;) {
    const further = new Map<string, [MeleeFacts, number]>();
    for (const [facts, chance] of open) {
      const dice = [
        meleeDie(sheet, facts, 'attacker').die,
        meleeDie(sheet, facts, 'defender').die,
      ] as const;
      const repeats = (roll: OpposedRoll) =>
        roll.margin === 0 &&
        (isHelpless(facts) || (facts.round >= SETTLED_ROUND && !breaksOff(roll)));
      const rolls = everyOpposed(...dice).filter((roll) => !repeats(roll));
      for (const roll of rolls) {
        const { next, result } = meleeRound(facts, roll);
        const share = chance / rolls.length;
        if (result || breaksOff(roll)) {
          const key = JSON.stringify(result ?? Math.abs(roll.margin));
          endings.set(key, {
            facts,
            roll,
            result,
            chance: share + (endings.get(key)?.chance ?? 0),
          });
        } else {
          const key = keyOf(next);
          further.set(key, [withoutAdvantage(next), share + (further.get(key)?.[1] ?? 0)]);
        }
      }
    }
    open = [...further.values()];
  }
  return [...endings.values()];
}

function openingsOf(facts: MeleeFacts): [MeleeFacts, number][] {
  if (!hasTrotters(facts)) return [[facts, 1]];
  const pair = [facts.attacker.defenseDie, facts.defender.defenseDie] as const;
  const odds = chancesOf(pair, ({ margin }) => ({ sign: Math.sign(margin) }));
  return odds
    .sort((a, b) => b.sign - a.sign)
    .map(({ sign, probability }) => [afterPistols(facts, sign), probability]);
}

/** §5.26 A router is destroyed without a roll. */
function overrun({ attacker }: MeleeFacts): Chance<MeleeResult> {
  const winnerDisordered = attacker.status !== 'ordered';
  const end = { integrityLost: 0, distance: 0, wonEven: false, winnerDisordered };
  return { loser: 'defender', effect: 'destroyed', ...end, probability: 1 };
}

/** A melee's first dice and its odds, which are `fought` for unless the defender is routing. */
export function assessmentOf<Result extends { readonly loser: Role | null }>(
  sheet: Playsheet,
  facts: MeleeFacts,
  fought: () => Chance<Result>[],
) {
  const odds = facts.defender.status === 'routed' ? [overrun(facts)] : fought();
  let attackerWins = 0;
  for (const { loser, probability } of odds) if (loser === 'defender') attackerWins += probability;
  return {
    attacker: meleeDie(sheet, facts, 'attacker'),
    defender: meleeDie(sheet, facts, 'defender'),
    odds,
    attackerWins,
  };
}

export function meleeAssessment(sheet: Playsheet, facts: MeleeFacts): MeleeAssessment {
  return assessmentOf(sheet, facts, () =>
    merged(endingsOf(sheet, facts).map(({ result, chance }) => [required(result), chance])),
  );
}
