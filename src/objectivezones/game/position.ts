import type { Flaw } from '../../core/option-errors.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Lookups } from './lookups.js';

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

/** The ways in which a sound state has got round a rule. */
export function* positionFlaws(lookups: Lookups): Iterable<Flaw> {
  const { units, zones } = lookups.state;
  for (const [index, unit] of units.entries()) {
    for (const [path, problem] of chargeFlaws(lookups, unit)) {
      yield [`/units/${index}${path}`, problem];
    }
  }
  for (const [index, { id }] of zones.entries()) {
    for (const [path, problem] of controlFlaws(lookups, id)) {
      yield [`/zones/${index}${path}`, problem];
    }
  }
}
