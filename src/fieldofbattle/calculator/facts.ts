import { decode, type Codec } from '../../core/codec/codec.js';
import { orThrow, throwRefusal } from '../../core/errors.js';
import { refuseOption } from '../../core/option-errors.js';
import { isFoot, isOnTheMarch, isSquare, type Fighter } from '../arithmetic/fighters.js';
import { isDeployedToFire, rangeShift, type FireFacts } from '../arithmetic/fire.js';
import type { MeleeFacts } from '../arithmetic/melee.js';
import type { MovementFacts } from '../arithmetic/movement.js';
import type { RallyFacts } from '../arithmetic/rally.js';
import type { Formation, PeriodId } from '../model/names.js';
import type { Period, Playsheet } from '../model/period.js';
import { refuse } from '../refusals.js';
import { lookUp, periodWith, profileOf } from '../setup/sides.js';
import {
  fireCodec,
  meleeCodec,
  movementCodec,
  rallyCodec,
  type UnitSituation,
} from './situations.js';

/* From a situation that a player describes to the facts that the tables ask for. These throw a refusal. */

export interface Case<Facts> {
  readonly sheet: Playsheet;
  readonly facts: Facts;
}

function read<Situation extends { period?: PeriodId; tables?: object }>(
  codec: Codec<Situation>,
  input: unknown,
) {
  const situation = orThrow(decode(codec, input, 'invalid-options'));
  return { situation, period: periodWith(situation.period ?? 'napoleonic', situation.tables) };
}

const listOf = (period: Period, army: string | undefined, path: string) =>
  army === undefined ? undefined : lookUp(period.armies, 'army list', army, `${path}/army`).entry;

/** §1.31 The formations of a type in one army, or else in any of the period's, with Line first. */
function formationsOf(period: Period, unit: UnitSituation, path: string): Formation[] {
  const named = listOf(period, unit.army, path);
  const lists = named ? [named] : Object.values(period.armies);
  const formations = new Set(
    (lists.length > 0 ? lists : [undefined]).flatMap(
      (list) => profileOf(period, list, unit.type, `${path}/type`).profile.formations,
    ),
  );
  return [
    ...(!named && formations.has('line') ? new Set(['line', ...formations] as const) : formations),
  ];
}

function fighterOf(
  period: Period,
  unit: UnitSituation,
  path: string,
): Fighter & { weapon?: string } {
  const { profile } = profileOf(period, listOf(period, unit.army, path), unit.type, `${path}/type`);
  const { arm, traits, weapon } = profile;
  const formations = formationsOf(period, unit, path);
  const { formation = formations[0] ?? 'line' } = unit;
  if (!formations.includes(formation)) {
    const problem = `these troops cannot form "${formation}", only "${formations.join('", "')}".`;
    refuseOption(`${path}/formation`, problem);
  }
  if (unit.place === 'town' && !isFoot({ arm, formation })) {
    refuseOption(`${path}/place`, 'only infantry and dismounted cavalry hold a town section.');
  }
  return {
    arm,
    traits,
    weapon,
    formation,
    combatDie: unit.combatDie ?? 'D10',
    defenseDie: unit.defenseDie ?? 'D6',
    integrity: unit.integrity ?? profile.integrity,
    standardIntegrity: profile.integrity,
    status: unit.status ?? 'ordered',
    maneuverDisorder: unit.maneuverDisorder ?? false,
    cover: unit.cover ?? 1,
    height: unit.height ?? 0,
    place: unit.place ?? 'open',
    inSquare: unit.inSquare ?? false,
    advantage: unit.advantage ?? false,
  };
}

export function fireCase(input: unknown): Case<FireFacts> {
  const { situation, period } = read(fireCodec, input);
  const { range, aspect = 'front' } = situation;
  const firer = fighterOf(period, situation.firer, '/firer');
  const target = fighterOf(period, situation.target, '/target');
  const name = situation.firer.weapon ?? firer.weapon;
  if (name === undefined || !isDeployedToFire(firer)) {
    return throwRefusal(refuse('cannot-fire', '§5.1', { unit: 'The firer' }));
  }
  const { entry: weapon } = lookUp(period.weapons, 'weapon', name, '/firer/weapon');
  if (rangeShift(weapon, firer, range) === undefined) {
    throwRefusal(refuse('out-of-range', '§5.12', { unit: 'the firer', target: 'The target' }));
  }
  const { firstShot = false } = situation.firer;
  const { spareHits = 0 } = situation.target;
  return {
    sheet: period.sheet,
    facts: { firer, target, weapon, range, aspect, firstShot, spareHits },
  };
}

export function meleeCase(input: unknown): Case<MeleeFacts> {
  const { situation, period } = read(meleeCodec, input);
  const { aspect = 'front', supported = false } = situation;
  const combatant = (role: 'attacker' | 'defender') => {
    const fighter = fighterOf(period, situation[role], `/${role}`);
    if (fighter.status === 'routed') {
      throwRefusal(refuse('routed', '§5.26', { unit: `The ${role}` }));
    }
    return { ...fighter, hits: 0, pistols: false, spears: situation[role].spears ?? false };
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
  return {
    sheet: period.sheet,
    facts: { attacker, defender, round: 1, aspect, supported, forcing },
  };
}

export function rallyCase(input: unknown): Case<RallyFacts> {
  const { situation, period } = read(rallyCodec, input);
  const facts: RallyFacts = {
    enemy: 'far',
    routing: false,
    inTown: false,
    noMoralePoints: false,
    footSupported: false,
    integrityLost: 0,
    daring: 0,
    advantage: false,
    enemyAdvantage: false,
    ...situation,
    scatters: period.practices.horseScatter && situation.mounted === true,
  };
  return { sheet: period.sheet, facts };
}

export function movementCase(input: unknown): MovementFacts {
  const { situation, period } = read(movementCodec, input);
  const armyShift = listOf(period, situation.army, '')?.movementShift ?? 0;
  return { commanderLost: false, advantage: false, enemyAdvantage: false, ...situation, armyShift };
}
