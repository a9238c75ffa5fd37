import { rankOf, type OpposedRoll } from '../../core/dice/ladder.js';
import type { Aspect } from '../model/names.js';
import type { MeleeCircumstance, Playsheet } from '../model/period.js';
import {
  HITS_PER_INTEGRITY,
  integrityLacked,
  isEven,
  isFoot,
  isMounted,
  isOnTheMarch,
  isSquare,
  postureOf,
  ROUTING_HITS,
  Tally,
  type Amendment,
  type Fighter,
  type ModifiedDie,
} from './fighters.js';
import { hasFlanks } from './fire.js';

/** One side of a melee. */
export type Role = 'attacker' | 'defender';

export interface Combatant extends Fighter {
  /** The hits that it has taken in this melee. */
  readonly hits: number;
  /** Whether it won the roll of Defense Dice that trotters make before a melee. */
  readonly pistols: boolean;
  /** Whether it has spears to throw. */
  readonly spears: boolean;
}

/** A round of melee, as facts. */
export interface MeleeFacts {
  readonly attacker: Combatant;
  readonly defender: Combatant;
  /** From 1. */
  readonly round: number;
  /** The defender's zone that the attack comes from. */
  readonly aspect: Aspect;
  /** §5.3 Whether a second unit supports the attacker. */
  readonly supported: boolean;
  /** §5.3 Whether the attacker is a column of march that forces a passage. */
  readonly forcing: boolean;
  /** It is asked anew in each round. */
  readonly amendmentFor?: (facts: MeleeFacts, role: Role) => Amendment | undefined;
}

/** How a melee ends. */
export interface MeleeResult {
  readonly loser: Role;
  readonly integrityLost: number;
  /** A square or unlimbered artillery `holds` where others fall back. */
  readonly effect: 'holds' | 'falls-back' | 'routs' | 'destroyed';
  /** Inches that the loser and any unit that supports it are driven. */
  readonly distance: number;
  /** Whether the winner's last roll was even, so that it may follow up. */
  readonly wonEven: boolean;
  readonly winnerDisordered: boolean;
}

/** From this round on, the modifiers change only with disorder. */
export const SETTLED_ROUND = 3;

export const opposite = (role: Role): Role => (role === 'attacker' ? 'defender' : 'attacker');

/** §5.3 The special rules for squares, which a multiple-unit square has too. */
const fightsAsSquare = (unit: Fighter): boolean =>
  unit.place !== 'town' && (isSquare(unit) || unit.inSquare);

/** §5.3 A unit that is caught in March or limbered loses, in a single round. */
export const isHelpless = ({ defender }: { defender: Fighter }): boolean =>
  isOnTheMarch(defender) && defender.place !== 'town';

export const hasTrotters = ({ attacker, defender }: MeleeFacts): boolean =>
  attacker.traits.includes('trotter') || defender.traits.includes('trotter');

/** §5.25 Who has the Initiated Melee bonus in the first round. */
function hasImpetus(facts: MeleeFacts, role: Role): boolean {
  const unit = facts[role];
  const foe = facts[opposite(role)];
  if (facts.forcing || fightsAsSquare(unit) || fightsAsSquare(foe)) return false;
  if (unit.arm === 'artillery' || unit.traits.includes('no-shock')) return false;
  if (postureOf(unit) === 'skirmish' || isOnTheMarch(unit) || unit.place === 'river') return false;
  if (foe.place === 'river') return true;
  if (!isMounted(unit)) return role === 'attacker' && !isMounted(foe);

  if (foe.cover > 1 || foe.place === 'works') return false;
  if (unit.traits.includes('trotter')) return unit.pistols;
  if (unit.traits.includes('lancer')) return role === 'attacker' && unit.cover === 1;
  return role === 'attacker' || (isFoot(foe) && unit.cover === 1);
}

/** §5.3 A rear attack counts as a flank attack in the second round, and then as frontal. */
function aspectNow({ defender, aspect, round }: MeleeFacts): Aspect {
  if (!hasFlanks(defender) || defender.inSquare) return 'front';
  if (round === 1) return aspect;
  return round === 2 && aspect === 'rear' ? 'flank' : 'front';
}

const isShot = (unit: Fighter): boolean =>
  unit.traits.includes('commanded-shot') ||
  (unit.traits.includes('dragoon') && unit.formation === 'dismounted');

/** §5.3 Formations count for nothing in a town, or where a passage is forced. */
const formationsCount = ({ attacker, defender, forcing }: MeleeFacts): boolean =>
  !forcing && attacker.place !== 'town' && defender.place !== 'town';

/** §10.0 The pairings of the English Civil War. */
function countPairings(tally: Tally<MeleeCircumstance>, facts: MeleeFacts, role: Role): void {
  const unit = facts[role];
  const foe = facts[opposite(role)];
  tally.count('guns', unit.arm === 'artillery');
  tally.count('against-guns', foe.arm === 'artillery');
  if (!isMounted(unit)) return;
  tally.count('dragoons', unit.traits.includes('dragoon'));
  if (formationsCount(facts)) {
    const facesItsFront = role === 'defender' || aspectNow(facts) === 'front';
    tally.count('mounted-against-pikes', foe.formation === 'pike-forward' && facesItsFront);
    tally.count('mounted-against-hedgehog', foe.formation === 'hedgehog');
  }
  tally.count('mounted-against-shot', isShot(foe));
  tally.count(
    'against-cuirassiers',
    foe.traits.includes('cuirassier') && !unit.traits.includes('cuirassier'),
  );
}

/** §5.24, §5.25 One side's Combat Die for a round. */
export function meleeDie({ melee: table }: Playsheet, facts: MeleeFacts, role: Role): ModifiedDie {
  const unit = facts[role];
  const foe = facts[opposite(role)];
  const town = [facts.defender, facts.attacker].find(({ place }) => place === 'town');
  const tally = new Tally(table.circumstances);
  tally.count('initiated', facts.round === 1 && hasImpetus(facts, role));
  tally.count('throwing-spears', facts.round === 1 && unit.spears);
  tally.count('outnumbered', role === 'defender' && facts.supported);
  tally.count('higher-defense-die', rankOf(unit.defenseDie) > rankOf(foe.defenseDie));
  tally.count('uphill', unit.height > foe.height);
  tally.count('no-bayonets', unit.traits.includes('no-bayonets'));
  tally.count('tactical-advantage', unit.advantage);
  countPairings(tally, facts, role);

  tally.count(
    'disordered',
    unit.status !== 'ordered' || (role === 'defender' && isHelpless(facts)),
  );
  tally.count('maneuver-disorder', unit.maneuverDisorder);
  tally.count('integrity-lost', integrityLacked(unit));

  const aspect = aspectNow(facts);
  if (aspect !== 'front') tally.count(role === 'attacker' ? aspect : 'flanked', true);

  if (formationsCount(facts)) {
    const posture = postureOf(unit);
    if (isShot(unit) && posture !== 'march') tally.count('commanded-shot', true);
    else tally.add(`in-${posture}`, table.formation[posture]);
    if (unit.arm === 'infantry' && isMounted(foe)) {
      tally.add(`${posture}-against-cavalry`, table.againstCavalry[posture]);
    }
  }
  const { cover } = town ?? foe;
  tally.count('cover-2', cover === 2);
  tally.count('cover-3', cover > 2);
  tally.include(unit.ruling);
  tally.amend(facts.amendmentFor?.(facts, role));
  return tally.applyTo(unit.combatDie);
}

function effectOf(loser: Fighter, integrityLost: number, hits: number): MeleeResult['effect'] {
  if (integrityLost === loser.integrity) return 'destroyed';
  if (hits >= ROUTING_HITS) return loser.arm === 'artillery' ? 'destroyed' : 'routs';
  return fightsAsSquare(loser) || loser.formation === 'unlimbered' ? 'holds' : 'falls-back';
}

/** §5.26 What a roll of the attacker's die against the defender's leads to. */
export function meleeRound(
  facts: MeleeFacts,
  roll: OpposedRoll,
): { next: MeleeFacts; result: MeleeResult | null } {
  const round = facts.round + 1;
  if (roll.margin === 0) {
    return { next: isHelpless(facts) ? facts : { ...facts, round }, result: null };
  }

  const loser: Role = roll.margin > 0 || isHelpless(facts) ? 'defender' : 'attacker';
  const winner = opposite(loser);
  const wonEven = isEven(winner === 'attacker' ? roll.face : roll.againstFace);
  const hits = loser === 'defender' ? Math.max(0, roll.margin) : -roll.margin;
  const beaten: Combatant = {
    ...facts[loser],
    hits: facts[loser].hits + hits,
    status: 'disordered',
  };
  const victor: Combatant = wonEven ? facts[winner] : { ...facts[winner], status: 'disordered' };
  const next = { ...facts, round, [loser]: beaten, [winner]: victor };

  const integrityLost = Math.min(Math.floor(beaten.hits / HITS_PER_INTEGRITY), beaten.integrity);
  if (integrityLost === 0 && !isHelpless(facts)) return { next, result: null };
  return {
    next,
    result: {
      loser,
      integrityLost,
      effect: effectOf(beaten, integrityLost, hits),
      distance: isHelpless(facts) ? Math.abs(roll.margin) : beaten.hits,
      wonEven,
      winnerDisordered: victor.status !== 'ordered',
    },
  };
}

/** §10.0 The melee once trotters have rolled the attacker's Defense Die against the defender's. */
export function afterPistols(facts: MeleeFacts, margin: number): MeleeFacts {
  const attacker = { ...facts.attacker, pistols: margin > 0 };
  return { ...facts, attacker, defender: { ...facts.defender, pistols: margin < 0 } };
}

/** The next round of a melee, on which nobody has played Tactical Advantage yet. */
export function withoutAdvantage(facts: MeleeFacts): MeleeFacts {
  const attacker = { ...facts.attacker, advantage: false };
  return { ...facts, attacker, defender: { ...facts.defender, advantage: false } };
}
