import { itsPlayer, menu, only, type Menu } from '../../core/engine/procedures.js';
import { MOST_AGAINST_A_FORT_SECTOR } from '../arithmetic/allocation.js';
import type { Action, Order, Procedure, Survey } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import type { Plan } from './survey.js';
import { station, unitIn } from './units.js';

export const endPhase: Order<'end-phase'> = {
  candidates: (_survey, player) => only({ type: 'end-phase', player }),
  effect: ({ game }) => void game.stack.pop(),
};

/** Whether a unit can get to a zone in one step: from outside, or from a zone that adjoins it. */
export const isNextTo = (unit: Unit, plan: Plan): boolean =>
  unit.zone === null ? plan.approach.includes(unit.player) : plan.adjoins.includes(unit.zone);

/** §A.36 */
function isCrowded(survey: Survey, player: Player, plan: Plan): boolean {
  if (plan.shape !== 'fort') return false;
  const against = survey
    .around(plan.id)
    .filter((unit) => unit.player === player && (unit.charging ?? unit.zone) === plan.id);
  return against.length >= plan.capacity * MOST_AGAINST_A_FORT_SECTOR;
}

const isFree = ({ state }: Survey, unit: Unit): boolean =>
  unit.arm === 'infantry' &&
  unit.charging === null &&
  unit.sector === null &&
  unit.readyOn <= state.turn &&
  unit.place !== 'eliminated';

const charge: Order<'charge', 'charges'> = {
  candidates(survey, player) {
    const menus: Menu<Action<'charge'>>[] = [];
    for (const plan of survey.plans) {
      if (survey.zone(plan.id).holder === player) continue;
      const units = survey.state.units.filter(
        (unit) => unit.player === player && isFree(survey, unit) && isNextTo(unit, plan),
      );
      if (units.length > 0) {
        menus.push(menu(units, ({ id }) => ({ type: 'charge', player, unit: id, zone: plan.id })));
      }
    }
    return menus;
  },
  check(survey, { player, unit: id, zone }) {
    const unit = survey.own(player, id);
    const plan = survey.findPlan(zone);
    if (!unit) return refuse('unknown-unit', '§Assault.A', { unit: id });
    if (!plan) return refuse('unknown-zone', '§Assault.A', { zone });
    if (unit.arm !== 'infantry') return refuse('infantry-only', '§Assault.B', { unit: id });
    if (unit.charging !== null) return refuse('already-acted', '§Assault.A', { unit: id });
    if (survey.zone(zone).holder === player) return refuse('own-zone', '§Assault.A', { zone });
    if (!isNextTo(unit, plan)) return refuse('no-route', '§Assault.A', { unit: id, to: zone });
    if (unit.zone !== null && survey.isContested(unit.zone)) {
      return refuse('contested', '§Assault.A', { zone: unit.zone });
    }
    if (unit.readyOn > survey.state.turn) {
      return refuse('not-ready', '§Trafficability', { unit: id, turn: unit.readyOn });
    }
    return isCrowded(survey, player, plan) ? refuse('no-room', '§A.36', { unit: id, zone }) : null;
  },
  effect({ game, emit }, { player, unit: id, zone }) {
    const unit = unitIn(game, id);
    station(unit, 'outside', null);
    unit.charging = zone;
    emit?.({ type: 'charged', player, unit: id, zone });
  },
};

/** Assault A: a side names the battalions that attack each zone. Nobody may counter-charge them. */
export const charges: Procedure<'charges'> = {
  toAct: itsPlayer,
  orders: { charge, 'end-phase': endPhase },
};
