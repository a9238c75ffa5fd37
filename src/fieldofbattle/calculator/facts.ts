import { decode, type Codec } from '../../core/codec/codec.js';
import { orThrow, throwRefusal } from '../../core/errors.js';
import { refuseOption } from '../../core/option-errors.js';
import {
  HITS_PER_INTEGRITY,
  ROUTING_HITS,
  isFoot,
  isOnTheMarch,
  isSquare,
} from '../arithmetic/fighters.js';
import { isDeployedToFire, rangeShift, rangesMissed, type FireFacts } from '../arithmetic/fire.js';
import type { MeleeFacts } from '../arithmetic/melee.js';
import type { MovementFacts } from '../arithmetic/movement.js';
import type { RallyFacts } from '../arithmetic/rally.js';
import type { PeriodId } from '../model/names.js';
import type { Playsheet } from '../model/period.js';
import { refuse } from '../refusals.js';
import { lookUp, periodWith } from '../setup/sides.js';
import {
  fireCodec,
  meleeCodec,
  movementCodec,
  rallyCodec,
  type MovementSituation,
} from './situations.js';
import { rulingOf, unscaled } from './umpire.js';
import { checkSquare, fighterOf, listOf, weaponOf } from './units.js';

/* From a situation that a player describes to the facts that the tables ask for. These throw a refusal. */

export interface Case<Facts> {
  readonly sheet: Playsheet;
  readonly facts: Facts;
}

/** A case whose result has distances. */
export interface MeasuredCase<Facts> extends Case<Facts> {
  readonly scale: number;
}

function read<Situation extends { period?: PeriodId; tables?: object }>(
  codec: Codec<Situation>,
  input: unknown,
) {
  const situation = orThrow(decode(codec, input, 'invalid-options'));
  return { situation, period: periodWith(situation.period ?? 'napoleonic', situation.tables) };
}

export function fireCase(input: unknown): MeasuredCase<FireFacts> {
  const { situation, period } = read(fireCodec, input);
  const { scale = 1, aspect = 'front' } = situation;
  const range = unscaled(situation.range, scale);
  const firer = fighterOf(period, situation.firer, '/firer');
  const target = fighterOf(period, situation.target, '/target');
  for (const role of ['firer', 'target'] as const) checkSquare(period, situation[role], `/${role}`);
  const name = weaponOf(period, situation.firer, '/firer');
  if (name === undefined || !isDeployedToFire(firer)) {
    return throwRefusal(refuse('cannot-fire', '§5.1', { unit: 'The firer' }));
  }
  const { entry: weapon } = lookUp(period.weapons, 'weapon', name, '/firer/weapon');
  if (rangeShift(weapon, firer, range) === undefined) {
    const ranges = rangesMissed(weapon, firer, range, scale);
    throwRefusal(
      refuse('out-of-range', '§5.12', { unit: 'the firer', target: 'The target', ...ranges }),
    );
  }
  const { firstShot = false } = situation.firer;
  const { spareHits = 0 } = situation.target;
  return {
    sheet: period.sheet,
    scale,
    facts: { firer, target, weapon, range, aspect, firstShot, spareHits },
  };
}

export function meleeCase(input: unknown): MeasuredCase<MeleeFacts> {
  const { situation, period } = read(meleeCodec, input);
  const { scale = 1, aspect = 'front', supported = false } = situation;
  const combatant = (role: 'attacker' | 'defender') => {
    const fighter = fighterOf(period, situation[role], `/${role}`);
    if (fighter.status === 'routed') {
      throwRefusal(refuse('routed', '§5.26', { unit: `The ${role}` }));
    }
    const { spears = false } = situation[role];
    if (spears && !fighter.traits.includes('spear-thrower')) {
      refuseOption(`/${role}/spears`, 'these troops throw no spears (§10.0).');
    }
    return { ...fighter, hits: 0, pistols: false, spears };
  };
  const [attacker, defender] = [combatant('attacker'), combatant('defender')];
  const forcing = attacker.formation === 'march' && attacker.place === 'crossing';
  const isPassive = attacker.arm === 'artillery' || isSquare(attacker) || attacker.inSquare;
  if (
    isPassive ||
    defender.traits.includes('gunboat') ||
    (isOnTheMarch(attacker) && !forcing) ||
    (defender.place === 'town' && !isFoot(attacker))
  ) {
    throwRefusal(
      refuse('cannot-attack', '§5.22', { unit: 'The attacker', target: 'the defender' }),
    );
  }
  checkSquare(period, situation.defender, '/defender');
  return {
    sheet: period.sheet,
    scale,
    facts: { attacker, defender, round: 1, aspect, supported, forcing },
  };
}

const rulingsOn = (roll: MovementSituation) => ({
  ruling: rulingOf(roll.modifier, roll.reason, '/reason'),
  enemyRuling: rulingOf(roll.enemyModifier, roll.enemyReason, '/enemyReason'),
});

export function rallyCase(input: unknown): Case<RallyFacts> {
  const { situation, period } = read(rallyCodec, input);
  const { inTown, mounted, routing, footSupported } = situation;
  if (inTown && (mounted === true || routing)) {
    refuseOption('/inTown', 'neither mounted troops nor routers hold a town section.');
  }
  if (mounted && footSupported) refuseOption('/footSupported', 'it is for foot only (§6.11).');
  const facts: RallyFacts = {
    enemy: 'far',
    routing: false,
    inTown: false,
    noMoralePoints: false,
    footSupported: false,
    // §5.16 The hits that rout a unit cost it this much at the least.
    integrityLost: routing ? ROUTING_HITS / HITS_PER_INTEGRITY : 0,
    daring: 0,
    advantage: false,
    enemyAdvantage: false,
    ...situation,
    ...rulingsOn(situation),
    scatters: period.practices.horseScatter && mounted === true,
  };
  return { sheet: period.sheet, facts };
}

export function movementCase(input: unknown): MovementFacts {
  const { situation, period } = read(movementCodec, input);
  const armyShift = listOf(period, situation.army, '')?.movementShift ?? 0;
  return {
    commanderLost: false,
    advantage: false,
    enemyAdvantage: false,
    ...situation,
    ...rulingsOn(situation),
    armyShift,
  };
}
