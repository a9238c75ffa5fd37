import type { Throw } from '../../core/combat/odds.js';
import { poolRoll } from '../../core/combat/rolls.js';
import type { OpposedRoll } from '../../core/dice/ladder.js';
import type { Aspect, Player } from '../model/names.js';
import type { Playsheet, Weapon } from '../model/period.js';
import type { Unit } from '../model/pieces.js';
import {
  chancesOf,
  HITS_PER_INTEGRITY,
  integrityLacked,
  isEven,
  isOnTheMarch,
  isSquare,
  opposingDie,
  postureOf,
  ROUTING_HITS,
  Tally,
  type Amendment,
  type Chance,
  type Fighter,
  type ModifiedDie,
  type OpposingDie,
} from './fighters.js';

const SALVO_RANGE = 4;

/** §10.0 For each face of a D6, the die for the inches that a rocket veers: negative to the left. */
const VEER = [-12, -6, 0, 0, 6, 12];

export const rocketPath = (player: Player): Throw<number> =>
  poolRoll([{ sides: 6, player, purpose: 'rocket-path' }], (face) => VEER[face - 1] ?? 0);

/** A shot, as facts. */
export interface FireFacts {
  readonly firer: Fighter;
  readonly target: Fighter;
  readonly weapon: Weapon;
  readonly range: number;
  readonly aspect: Aspect;
  /** Whether the firer has not fired before in this battle. */
  readonly firstShot: boolean;
  /** §5.11 Hits that other units have left on the target since the last card. */
  readonly spareHits: number;
  readonly amendment?: Amendment | undefined;
}

/** What a shot does to its target. */
export interface FireResult {
  readonly hits: number;
  readonly integrityLost: number;
  /** The hits that are left over, for another unit's fire to add to. */
  readonly spareHits: number;
  readonly effect: 'none' | 'disordered' | 'falls-back' | 'routs' | 'destroyed';
  /** Inches that it falls back or routs. */
  readonly distance: number;
}

/** A shot before the dice are thrown. It is `against` the target's Defense Die. */
export interface FireAssessment extends ModifiedDie, OpposingDie {
  /** They count a rocket that goes wide as a miss, and leave out the disorder under its path. */
  readonly odds: readonly Chance<FireResult>[];
}

/** A unit on the table, or a fighter. */
type Bearer = Pick<Fighter, 'formation'> & (Pick<Unit, 'town'> | Pick<Fighter, 'place'>);

/** §10.0 A garrison keeps no formation, so it is no more in close order than skirmishers are. */
const isInCloseOrder = (firer: Bearer): boolean =>
  firer.formation !== 'skirmish' &&
  ('town' in firer ? firer.town === null : firer.place !== 'town');

/** §5.12 The range bands of a weapon in the hands of troops as they stand. */
export function bandsOf({ bands, closeOrder }: Weapon, firer: Bearer) {
  return closeOrder && isInCloseOrder(firer) ? closeOrder : bands;
}

/** §5.12 The shift for a range, or `undefined` if the weapon cannot fire at that range. */
export function rangeShift(weapon: Weapon, firer: Bearer, range: number) {
  if (range < (weapon.minimumRange ?? 0)) return undefined;
  for (const band of bandsOf(weapon, firer)) if (range <= band.upTo) return band.shift;
  return undefined;
}

/** §5.12 A range that a weapon cannot fire at, beside those that it can, in the inches of the table. */
export function rangesMissed(weapon: Weapon, firer: Bearer, range: number, scale: number) {
  const least = weapon.minimumRange ?? 0;
  const reach = bandsOf(weapon, firer).at(-1)?.upTo ?? 0;
  const shown = (inches: number) => Math.round(inches * scale * 1000) / 1000;
  return { range: shown(range), least: shown(least), reach: shown(reach) };
}

/** §5.1 */
export function isDeployedToFire(firer: Pick<Fighter, 'arm' | 'formation' | 'status'>): boolean {
  if (firer.status === 'routed' || isOnTheMarch(firer)) return false;
  return firer.arm !== 'cavalry' || firer.formation === 'dismounted';
}

/** §5.17 Towns and squares have no flanks or rear. */
export const hasFlanks = (unit: Fighter): boolean => unit.place !== 'town' && !isSquare(unit);

function hasFirstFire({ firer, firstShot }: FireFacts): boolean {
  if (!firstShot || firer.arm !== 'infantry' || firer.place === 'town') return false;
  return firer.formation !== 'skirmish' && !firer.traits.includes('native');
}

/** §5.15, §5.18 The firer's Combat Die for a shot that is within range. */
export function fireDie({ fire: table }: Playsheet, facts: FireFacts): ModifiedDie {
  const { firer, target, weapon, range, aspect } = facts;
  const tally = new Tally(table.circumstances);
  const posture = postureOf(firer);
  tally.add('range', rangeShift(weapon, firer, range));
  tally.count('counterbattery', firer.arm === 'artillery' && target.formation === 'unlimbered');
  tally.count('highlanders', firer.traits.includes('highlander'));
  tally.count('half-battery', firer.traits.includes('half-battery'));
  tally.count('first-fire', hasFirstFire(facts));
  tally.count('tactical-advantage', firer.advantage);

  if (firer.place === 'town') {
    tally.count('from-town', true);
  } else if (posture === 'skirmish' && (firer.cover > 1 || weapon.repeating)) {
    tally.count('skirmish-in-cover', firer.cover > 1);
  } else {
    tally.add(`firer-in-${posture}`, table.firerIn[posture]);
    tally.count('salvo', posture === 'shot-forward' && range <= SALVO_RANGE);
  }
  tally.count('disordered', firer.status !== 'ordered');
  tally.count('maneuver-disorder', firer.maneuverDisorder);
  tally.count('integrity-lost', integrityLacked(firer));

  tally.count('target-uphill', target.height > firer.height);
  if (aspect !== 'front') tally.count(aspect, hasFlanks(target));
  if (target.place !== 'town') {
    const row = weapon.firesAs === 'infantry' ? table.infantryAt : table.artilleryAt;
    tally.add(`target-in-${postureOf(target)}`, row[postureOf(target)]);
  }
  tally.count('forcing-passage', target.formation === 'march' && target.place === 'crossing');
  tally.count('cover-2', target.cover === 2);
  tally.count('cover-3', target.cover > 2);
  tally.include(firer.ruling);
  tally.amend(facts.amendment);
  return tally.applyTo(firer.combatDie);
}

/** §5.11 The shift against a friend who is in contact with the target: as if from the rear. */
export function strayShift({ modifiers, shift }: ModifiedDie): number {
  const orientation = modifiers.find(({ name }) => name === 'flank' || name === 'rear');
  return shift - (orientation?.shift ?? 0) + 2;
}

/** §4.51 Whether fire leaves a unit where it is, when it would drive another back. */
export function standsUnderFire(unit: Fighter): boolean {
  if (unit.place === 'town' || unit.place === 'works') return true;
  return isSquare(unit) || unit.inSquare || unit.formation === 'unlimbered';
}

function effectOf(target: Fighter, hits: number, face: number): FireResult['effect'] {
  if (hits === 0 || !isEven(face) || target.traits.includes('gunboat')) return 'none';
  if (target.status === 'routed') return 'routs';
  if (hits >= ROUTING_HITS && target.formation !== 'unlimbered') return 'routs';
  return standsUnderFire(target) ? 'disordered' : 'falls-back';
}

/** §5.16 */
export function fireResult(target: Fighter, spare: number, roll: OpposedRoll): FireResult {
  const hits = Math.max(0, roll.margin);
  const integrityLost = Math.min(Math.floor((spare + hits) / HITS_PER_INTEGRITY), target.integrity);
  if (integrityLost === target.integrity) {
    return { hits, integrityLost, spareHits: 0, effect: 'destroyed', distance: 0 };
  }
  const effect = effectOf(target, hits, roll.face);
  const distance = effect === 'falls-back' || effect === 'routs' ? hits : 0;
  return { hits, integrityLost, spareHits: (spare + hits) % HITS_PER_INTEGRITY, effect, distance };
}

export function fireAssessment(sheet: Playsheet, facts: FireFacts): FireAssessment {
  const { target, spareHits } = facts;
  const modified = fireDie(sheet, facts);
  const defense = opposingDie(target.defenseDie, target.advantage, target.ruling);
  const miss: FireResult = { hits: 0, integrityLost: 0, spareHits, effect: 'none', distance: 0 };
  const odds = chancesOf([modified.die, defense.against], (roll, dice) =>
    facts.weapon.rocket && rocketPath('red')(dice) !== 0
      ? miss
      : fireResult(target, spareHits, roll),
  );
  return { ...modified, ...defense, odds };
}
