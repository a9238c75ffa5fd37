import { everyOpposed } from '../../core/dice/ladder.js';
import type { Playsheet } from '../model/period.js';
import { merged, type Chance, type ModifiedDie } from './fighters.js';
import {
  afterPistols,
  hasTrotters,
  isHelpless,
  meleeDie,
  meleeRound,
  withoutAdvantage,
  type MeleeFacts,
  type MeleeResult,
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

/** From this round on, the modifiers change only with disorder. */
const SETTLED_ROUND = 3;

function keyOf({ attacker, defender }: MeleeFacts): string {
  return [attacker, defender].map(({ hits, status, pistols }) => [hits, status, pistols]).join();
}

/** Follows every line of a melee round by round. Hits only mount, so all but ties come to an end. */
function endings(sheet: Playsheet, openings: [MeleeFacts, number][]): [MeleeResult, number][] {
  const results: [MeleeResult, number][] = [];
  for (let open = openings; open.length > 0;) {
    const further = new Map<string, [MeleeFacts, number]>();
    for (const [facts, chance] of open) {
      const dice = [
        meleeDie(sheet, facts, 'attacker').die,
        meleeDie(sheet, facts, 'defender').die,
      ] as const;
      const tiesRepeat = facts.round >= SETTLED_ROUND || isHelpless(facts);
      const rolls = everyOpposed(...dice).filter(({ margin }) => margin !== 0 || !tiesRepeat);
      for (const roll of rolls) {
        const { next, result } = meleeRound(facts, roll);
        const share = chance / rolls.length;
        if (result) {
          results.push([result, share]);
        } else {
          const key = keyOf(next);
          further.set(key, [withoutAdvantage(next), share + (further.get(key)?.[1] ?? 0)]);
        }
      }
    }
    open = [...further.values()];
  }
  return results;
}

function openingsOf(facts: MeleeFacts): [MeleeFacts, number][] {
  if (!hasTrotters(facts)) return [[facts, 1]];
  const rolls = everyOpposed(facts.attacker.defenseDie, facts.defender.defenseDie);
  return [1, 0, -1].map((sign) => [
    afterPistols(facts, sign),
    rolls.filter(({ margin }) => Math.sign(margin) === sign).length / rolls.length,
  ]);
}

/** §5.26 A router is destroyed without a roll. */
function overrun({ attacker }: MeleeFacts): [MeleeResult, number][] {
  const winnerDisordered = attacker.status !== 'ordered';
  const end = { integrityLost: 0, distance: 0, wonEven: false, winnerDisordered };
  return [[{ loser: 'defender', effect: 'destroyed', ...end }, 1]];
}

export function meleeAssessment(sheet: Playsheet, facts: MeleeFacts): MeleeAssessment {
  const isRouter = facts.defender.status === 'routed';
  const odds = merged(isRouter ? overrun(facts) : endings(sheet, openingsOf(facts)));
  const wins = odds.filter(({ loser }) => loser === 'defender');
  return {
    attacker: meleeDie(sheet, facts, 'attacker'),
    defender: meleeDie(sheet, facts, 'defender'),
    odds,
    attackerWins: wins.reduce((sum, { probability }) => sum + probability, 0),
  };
}
