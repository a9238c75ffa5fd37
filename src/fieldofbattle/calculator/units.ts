import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { isFoot, isMounted, isOnTheMarch, isSquare, type Fighter } from '../arithmetic/fighters.js';
import type { Formation } from '../model/names.js';
import type { ArmyList, Period } from '../model/period.js';
import type { Profile } from '../model/rules.js';
import { lookUp, profileOf } from '../setup/sides.js';
import { substitute } from '../setup/weapons.js';
import type { UnitSituation } from './situations.js';
import { rulingOf } from './umpire.js';

/* From a unit that a player describes to a fighter. These throw a refusal of one that no game could hold. */

/** §4.21 The lightest town sections and works that give any cover are Class II. */
const BUILT_COVER = 2;

/** A unit's type as one army has it. */
interface Service {
  readonly list: ArmyList | undefined;
  readonly id: string;
  readonly profile: Profile;
}

export const listOf = (period: Period, army: string | undefined, path: string) =>
  army === undefined ? undefined : lookUp(period.armies, 'army list', army, `${path}/army`).entry;

const isFielded = ({ list, id, profile: { arm, traits } }: Service): boolean =>
  entriesOf(list?.limits ?? {}).every(
    ([kind, most]) => most > 0 || ![id, arm, ...traits].includes(kind),
  );

/** §10.0 A unit's type in its army, or else in each of the period's that may field it. */
function servicesOf(period: Period, unit: UnitSituation, path: string): Service[] {
  const named = listOf(period, unit.army, path);
  const lists = named ? [named] : Object.values(period.armies);
  const services = (lists.length > 0 ? lists : [undefined])
    .map((list) => ({ list, ...profileOf(period, list, unit.type, `${path}/type`) }))
    .filter(isFielded);
  if (services.length === 0) {
    refuseOption(`${path}/type`, `${named ? 'its army may not' : 'no army may'} field it (§10.0).`);
  }
  return services;
}

/** §1.31 The formation that a unit names, or else its usual one. With no army named, that is Line. */
function formationOf(services: readonly Service[], unit: UnitSituation, path: string): Formation {
  const formations = [...new Set(services.flatMap(({ profile }) => profile.formations))];
  const isLine = unit.army === undefined && formations.includes('line');
  const { formation = isLine ? 'line' : (formations[0] ?? 'line') } = unit;
  if (formations.includes(formation)) return formation;
  const problem = `these troops cannot form "${formation}", only "${formations.join('", "')}".`;
  return refuseOption(`${path}/formation`, problem);
}

function checkCondition({ sheet }: Period, fighter: Fighter, path: string): void {
  const { place, status } = fighter;
  if (place === 'town' && !isFoot(fighter)) {
    refuseOption(`${path}/place`, 'only infantry and dismounted cavalry hold a town section.');
  }
  if (place === 'town' && (status === 'routed' || isSquare(fighter))) {
    refuseOption(`${path}/place`, 'neither a router nor a square holds a town section.');
  }
  if (fighter.traits.includes('gunboat') && status !== 'ordered') {
    refuseOption(`${path}/status`, 'a gunboat is never disordered or routed (§10.0).');
  }
  const tables = [sheet.fire.circumstances, sheet.melee.circumstances];
  if (fighter.maneuverDisorder && !tables.some((table) => table['maneuver-disorder'])) {
    refuseOption(`${path}/maneuverDisorder`, "this period's playsheet has no modifier for it.");
  }
}

/** §10.0 Only the foot and guns of a colonial power stand in a square of several units. */
export function checkSquare(period: Period, unit: UnitSituation, path: string): void {
  if (!unit.inSquare) return;
  if (!servicesOf(period, unit, path).some(({ list }) => list?.imperial)) {
    refuseOption(`${path}/inSquare`, 'only a colonial power forms squares of several units.');
  }
  const fighter = fighterOf(period, unit, path);
  const { place, status, traits } = fighter;
  const isApart = place === 'town' || status === 'routed' || traits.includes('gunboat');
  if (isApart || isMounted(fighter) || isOnTheMarch(fighter)) {
    refuseOption(`${path}/inSquare`, 'such a unit cannot be a side of a square.');
  }
}

/** §5.12 The id of the weapon that a unit fires, if it has one. */
export function weaponOf(
  period: Period,
  unit: UnitSituation & { readonly weapon?: string },
  path: string,
): string | undefined {
  const own = profileOf(period, listOf(period, unit.army, path), unit.type, `${path}/type`);
  // Some types have firearms only in certain armies.
  const { id, profile } =
    [own, ...servicesOf(period, unit, path)].find((one) => one.profile.weapon !== undefined) ?? own;
  if (unit.weapon === undefined) return profile.weapon;
  return substitute(period, id, profile, unit.weapon, `${path}/weapon`);
}

export function fighterOf(period: Period, unit: UnitSituation, path: string): Fighter {
  const { profile } = profileOf(period, listOf(period, unit.army, path), unit.type, `${path}/type`);
  const { place = 'open' } = unit;
  const fighter: Fighter = {
    arm: profile.arm,
    traits: profile.traits,
    formation: formationOf(servicesOf(period, unit, path), unit, path),
    combatDie: unit.combatDie ?? 'D10',
    defenseDie: unit.defenseDie ?? 'D6',
    integrity: unit.integrity ?? profile.integrity,
    standardIntegrity: profile.integrity,
    status: unit.status ?? 'ordered',
    maneuverDisorder: unit.maneuverDisorder ?? false,
    cover: unit.cover ?? (place === 'town' || place === 'works' ? BUILT_COVER : 1),
    height: unit.height ?? 0,
    place,
    inSquare: unit.inSquare ?? false,
    advantage: unit.advantage ?? false,
    ruling: rulingOf(unit.modifier, unit.reason, `${path}/reason`),
  };
  checkCondition(period, fighter, path);
  return fighter;
}
