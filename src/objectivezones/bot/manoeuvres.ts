import { best, ofType, total } from '../../bots/scoring.js';
import { indexBy } from '../../core/groups.js';
import type { Action } from '../model/game.js';
import { OUTSIDE } from '../model/names.js';
import type { ObjectiveZonesAction } from '../model/play.js';
import type { Appraisal } from './appraisal.js';
import { punchOf } from './troops.js';

type Actions = readonly ObjectiveZonesAction[];

/** The defender charges with troops that have no zone to hold, where they are strong enough to retake one. */
function counterattacks(appraisal: Appraisal, offered: readonly Action<'charge'>[]) {
  const { lookups, weights } = appraisal;
  if (lookups.state.zones.every(({ holder }) => holder === 'attacker')) return offered;
  const spare = offered.filter(({ unit }) => lookups.unit(unit).zone === null);
  const chargesOn = indexBy(spare, ({ zone }) => zone);
  return [...new Set(spare.map(({ zone }) => zone))].flatMap((zone) => {
    const charges = chargesOn(zone);
    const punch = total(charges, ({ unit }) => punchOf(lookups.rules.tables, lookups.unit(unit)));
    return appraisal.balanceIn(zone, punch) >= weights.promising ? charges : [];
  });
}

/** Masses against one zone until that has enough, and then against the next. */
export function bestCharge(appraisal: Appraisal, actions: Actions) {
  const { lookups, weights, player } = appraisal;
  const offered = ofType(actions, 'charge');
  const charges =
    player === 'attacker'
      ? offered.filter(({ unit }) => !appraisal.isGuard(lookups.unit(unit)))
      : counterattacks(appraisal, offered);
  return best(charges, ({ unit, zone }) => {
    const balance = appraisal.balanceIn(zone);
    const punch = punchOf(lookups.rules.tables, lookups.unit(unit));
    return (balance < weights.ample ? 10 + balance : -balance) + punch / 100;
  });
}

function worthOfMove(appraisal: Appraisal, { player, unit: id, to, as }: Action<'move'>): number {
  const unit = appraisal.lookups.unit(id);
  if (unit.sector !== null || unit.arm === 'cavalry') return 0;
  if (unit.zone === to) return as === 'garrison' ? 6 : 0;
  if (unit.place === 'garrison' && player === 'defender') return 0;
  if (appraisal.isGuard(unit)) return 0;
  if (to === OUTSIDE) {
    // The attacker's spare troops go back out if there is a zone to be reached only from there.
    const isSpare = player === 'attacker' && appraisal.needOf(unit.zone ?? to) === 0;
    return isSpare && unit.place === 'in-transit' ? 0.1 : 0;
  }
  if (unit.arm === 'artillery') return player === 'defender' && as === 'garrison' ? 1 : 0;
  const need = appraisal.needOf(to);
  if (unit.zone !== null) return need - appraisal.needOf(unit.zone) - 0.6;
  // Troops on the roads are a mass target, so reserves wait outside until they are needed.
  return as === 'garrison' ? need * 1.2 : need - 2;
}

/** Fills garrisons, and sends reserves where they are needed. */
export const bestMove = (appraisal: Appraisal, actions: Actions) =>
  best(ofType(actions, 'move'), (move) => worthOfMove(appraisal, move), 0);
