import type { Flaw } from '../../core/option-errors.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit, Zone } from '../model/pieces.js';
import type { Lookups } from './lookups.js';

/** The holder that a unit implies for a zone. An assailant that is in one always has a sector. */
function holderShownBy({ player, place, zone, sector, charging }: Unit, id: string): Player[] {
  if (charging === id) return [opponentOf(player)];
  return zone === id && (place === 'garrison' || sector === null) ? [player] : [];
}

/** A zone as some units leave it. Where they do not show who has it or a sector, it stays as it was. */
export function zoneUnder(units: readonly Unit[], opening: Zone): Zone {
  const { id } = opening;
  const [holder = opening.holder] = units.flatMap((unit) => holderShownBy(unit, id));
  const fighting = units.filter(({ zone, sector }) => zone === id && sector !== null);
  const isAsBefore = fighting.length > 0 && holder === opening.holder;
  const control = opening.control.map((owner, index) => {
    const present = fighting.filter(({ sector }) => sector === index + 1);
    const [first, second] = new Set(present.map(({ player }) => player));
    if (first && !second) return first;
    return isAsBefore ? owner : holder;
  });
  return { id, holder, control };
}

/** Assault A: a charge comes from outside, or from an adjoining zone that the charger's side holds. */
function* chargeFlaws(lookups: Lookups, { id, player, charging, readyOn }: Unit): Iterable<Flaw> {
  if (charging === null) return;
  const { approach, adjoins } = lookups.site(charging);
  if (readyOn > lookups.state.turn) {
    yield ['/readyOn', `${id} cannot be charging before it is ready.`];
  }
  if (!approach.includes(player) && !adjoins.some((zone) => lookups.zone(zone).holder === player)) {
    yield ['/charging', `${id} has no way to ${charging}.`];
  }
}

/** Assault B: a side that is alone in a sector controls it. */
function* controlFlaws(lookups: Lookups, zone: string): Iterable<Flaw> {
  for (const [index, owner] of lookups.zone(zone).control.entries()) {
    const isAlone = (unit: Unit) => unit.sector === index + 1 && !lookups.isEngaged(unit);
    if (lookups.unitsIn(zone, opponentOf(owner)).some(isAlone)) {
      yield [
        `/control/${index}`,
        `the ${opponentOf(owner)} is alone in sector ${index + 1}, and so controls it.`,
      ];
    }
  }
}

/** The ways in which the units of a sound state have got round a rule. */
export function* unitFlaws(lookups: Lookups): Iterable<Flaw> {
  for (const [index, unit] of lookups.state.units.entries()) {
    if (unit.supporting && (unit.arm !== 'artillery' || unit.zone !== null)) {
      yield [`/units/${index}/supporting`, 'only a battery that is outside supports an assault.'];
    }
    for (const [path, problem] of chargeFlaws(lookups, unit)) {
      yield [`/units/${index}${path}`, problem];
    }
  }
}

/** The same for some of its zones, in the order in which they were given. */
export function* zoneFlaws(lookups: Lookups, zones: readonly { id: string }[]): Iterable<Flaw> {
  for (const [index, { id }] of zones.entries()) {
    for (const [path, problem] of controlFlaws(lookups, id)) {
      yield [`/zones/${index}${path}`, problem];
    }
  }
}
