import { refuseOption } from '../../core/option-errors.js';
import { PLAYERS } from '../model/names.js';
import type { OffTableUnit, Officer, Troops, Unit } from '../model/pieces.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import type { Recruit } from './forces.js';

/* The units of a view, given back in a position. These throw a refusal of the options. */

/** Where every unit is, and the officers who lead them. */
export interface Dispositions {
  readonly units: readonly Unit[];
  readonly offTable: readonly OffTableUnit[];
  readonly officers: readonly Officer[];
}

/** What play never changes in a unit, and its army's deck and playsheet are made from. */
const ENLISTED = ['player', 'command', 'type', 'weapon'] as const;

/** A listed unit must be one of the armies'. One that is not yet rated takes the die that they give it. */
function enrolment(recruits: readonly Recruit[]) {
  const roster = new Map(recruits.map(({ troops }) => [troops.id, troops]));
  const seen = new Set<string>();
  return <Listed extends Troops>(unit: Listed, path: string): Listed => {
    const { id } = unit;
    const troops = roster.get(id) ?? refuseOption(`${path}/id`, `"armies" has no unit "${id}".`);
    if (seen.has(id)) refuseOption(`${path}/id`, `"${id}" is listed twice.`);
    seen.add(id);
    for (const key of ENLISTED) {
      if (unit[key] === troops[key]) continue;
      refuseOption(`${path}/${key}`, `expected ${JSON.stringify(troops[key])}, as in "armies".`);
    }
    if (unit.integrity > unit.fullIntegrity) {
      refuseOption(`${path}/integrity`, `expected at most ${unit.fullIntegrity}.`);
    }
    return { ...unit, combatDie: unit.combatDie ?? troops.combatDie };
  };
}

/** A unit that no list has is gone, unless its group has yet to arrive or its army to deploy. */
function absentee(
  { troops, options }: Recruit,
  { units, officers }: Omit<Dispositions, 'offTable'>,
): OffTableUnit {
  if (options.fate) return { ...troops, fate: options.fate };
  const arrival = officers.find(({ id }) => id === troops.command)?.arrival;
  const isUnplaced = !options.at && options.town === undefined;
  const isToCome = arrival
    ? !arrival.arrived
    : isUnplaced && !units.some(({ player }) => player === troops.player);
  return isToCome ? { ...troops, fate: 'reserve' } : { ...troops, integrity: 0, fate: 'destroyed' };
}

/** The armies as `position.units` and `position.offTable` leave them. */
export function listedDispositions(
  { optionalRules }: FieldOfBattleRules,
  recruits: readonly Recruit[],
  posted: readonly Officer[],
  lists: Omit<Dispositions, 'officers'>,
): Dispositions {
  const enrol = enrolment(recruits);
  const units = lists.units.map((unit, index) => enrol(unit, `/position/units/${index}`));
  const away = lists.offTable.map((unit, index) => enrol(unit, `/position/offTable/${index}`));
  const charger = units.findIndex(({ charging }) => charging);
  if (charger >= 0 && !('uncontrolled-charge' in optionalRules)) {
    refuseOption(
      `/position/units/${charger}/charging`,
      'it needs the optional rule "uncontrolled-charge".',
    );
  }

  const seen = [...units, ...away.filter(({ fate }) => fate !== 'reserve')];
  const officers = posted.map((officer) => {
    const { id, arrival } = officer;
    const hasArrived = arrival && seen.some(({ command }) => command === id);
    return hasArrived ? { ...officer, arrival: { ...arrival, arrived: true } } : officer;
  });
  const listed = new Set([...units, ...away].map(({ id }) => id));
  const absent = recruits.filter(({ troops }) => !listed.has(troops.id));
  const offTable = [...away, ...absent.map((recruit) => absentee(recruit, { units, officers }))];

  const left = [...units, ...offTable.filter(({ fate }) => fate === 'reserve')];
  const beaten = PLAYERS.find((side) => !left.some(({ player }) => player === side));
  if (beaten) refuseOption('/position/units', `${beaten} would have no unit left.`);
  return { units, offTable, officers };
}
