import { itsPlayer, menu, type Menu } from '../../core/engine/procedures.js';
import {
  barrageOn,
  hitOdds,
  musketry,
  sectionFire,
  throwVolleys,
  type Volley,
} from '../arithmetic/volleys.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { risksOfFire } from './aftermath.js';
import { endPhase } from './charges.js';
import { inflict } from './losses.js';
import type { Plan } from './survey.js';

type Fire = Pending<'fire'>;

/** Basic E: a garrison's sections fire one by one. Any other unit fires once. */
function hasShotLeft({ id, place, arm, sections }: Unit, { fired }: Fire): boolean {
  let shots = place === 'garrison' && arm === 'artillery' ? sections : 1;
  for (const name of fired) if (name === id) shots--;
  return shots > 0;
}

/** Basic A, Basic E, Assault B: whether a unit may fire in this phase, from where it is. */
function mayFire(survey: Survey, unit: Unit): boolean {
  const { phase, turn } = survey.state;
  if (unit.arm === 'cavalry' || unit.place === 'eliminated') return false;
  if (unit.zone === null) return unit.readyOn <= turn && unit.charging === null && !unit.supporting;
  if (unit.arm === 'infantry') return survey.plan(unit.zone).isOpen && !survey.isEngaged(unit);
  return unit.place === 'garrison' && phase === 'initial-fire' && !survey.isEngaged(unit);
}

/** Whether fire from outside can reach a zone: the enemy's, with none of the firer's troops in it. */
function isExposed(survey: Survey, player: Player, plan: Plan): boolean {
  return (
    survey.zone(plan.id).holder !== player &&
    plan.approach.includes(player) &&
    !survey.isInvaded(plan.id)
  );
}

const isOccupied = (survey: Survey, zone: string): boolean =>
  survey.around(zone).some((unit) => unit.zone === zone);

function shotsOf(survey: Survey, player: Player, frame: Fire): Menu<Action<'fire'>>[] {
  const menus: Menu<Action<'fire'>>[] = [];
  const { units } = survey.state;
  const zones = survey.plans.filter(
    (plan) => isExposed(survey, player, plan) && isOccupied(survey, plan.id),
  );
  const openZones = zones.filter(({ isOpen }) => isOpen);
  let outside: Unit[] | undefined;
  for (const unit of units) {
    if (
      unit.player !== player ||
      (unit.zone === null && (unit.arm === 'artillery' ? zones : openZones).length === 0)
    ) {
      continue;
    }
    if (!mayFire(survey, unit) || !hasShotLeft(unit, frame)) continue;
    let targets: readonly { id: string }[] = unit.arm === 'artillery' ? zones : openZones;
    if (unit.zone !== null) {
      targets = outside ??= units.filter(
        (other) => other.player !== player && other.place === 'outside',
      );
    }
    if (targets.length > 0) {
      menus.push(menu(targets, ({ id }) => ({ type: 'fire', player, unit: unit.id, target: id })));
    }
  }
  return menus;
}

function checkTarget(survey: Survey, unit: Unit, target: string): Refusal | null {
  const plan = survey.findPlan(target);
  const details = { unit: unit.id, target };
  if (unit.zone !== null) {
    return survey.own(opponentOf(unit.player), target)?.place === 'outside'
      ? null
      : refuse('bad-target', '§Basic.E', details);
  }
  if (!plan || !isExposed(survey, unit.player, plan)) {
    return refuse('bad-target', '§Basic.G', details);
  }
  if (unit.arm === 'infantry' && !plan.isOpen) {
    return refuse('no-musketry', '§Basic.A', { zone: target });
  }
  return isOccupied(survey, target) ? null : refuse('no-enemy', '§Basic.G', { zone: target });
}

function volleyOf(survey: Survey, unit: Unit, target: string): Volley {
  const { tables } = survey.rules;
  if (unit.zone !== null) {
    return unit.arm === 'infantry' ? musketry(tables, unit.castings, false) : sectionFire(tables);
  }
  const hasTransit = survey.state.units.some(
    ({ zone, place }) => zone === target && place === 'in-transit',
  );
  if (unit.arm === 'infantry') return musketry(tables, unit.castings, !hasTransit);
  return barrageOn(
    tables,
    survey.plan(target),
    unit.sections * tables.artillery.dicePerSection,
    hasTransit,
  );
}

const victimsOf = (survey: Survey, { zone, player }: Unit, target: string): Unit[] =>
  zone === null ? survey.unitsIn(target, opponentOf(player)) : [survey.unit(target)];

const fire: Order<'fire', 'fire'> = {
  candidates: shotsOf,
  check(survey, { player, unit: id, target }, frame) {
    const unit = survey.own(player, id);
    if (!unit) return refuse('unknown-unit', '§Basic.G', { unit: id });
    if (unit.arm === 'infantry' && unit.zone !== null && !survey.plan(unit.zone).isOpen) {
      return refuse('no-musketry', '§Basic.A', { zone: unit.zone });
    }
    const rule = unit.arm === 'artillery' ? '§Basic.E' : '§Basic.A';
    if (!mayFire(survey, unit)) {
      return refuse('cannot-fire', unit.supporting ? '§Assault.B' : rule, { unit: id });
    }
    return hasShotLeft(unit, frame)
      ? checkTarget(survey, unit, target)
      : refuse('already-acted', rule, { unit: id });
  },
  effect({ game, dice, emit }, { player, unit: id, target }, survey, frame) {
    const unit = survey.unit(id);
    const enemy = opponentOf(player);
    const volley = volleyOf(survey, unit, target);
    const hits = throwVolleys(dice, [volley], player, 'fire');
    frame.fired.push(id);
    emit?.({ type: 'fired', player, unit: id, target, dice: volley.dice, hits });
    if (hits === 0) return;
    const victims = victimsOf(survey, unit, target);
    const exposed = victims.filter(({ place }) => place !== 'garrison');
    const sheltered = victims.filter(({ place }) => place === 'garrison');
    const cause = unit.arm === 'artillery' ? 'artillery' : 'musketry';
    inflict(game, enemy, hits, cause, exposed, sheltered);
  },
  preview(survey, { unit: id, target }) {
    const unit = survey.unit(id);
    const volley = volleyOf(survey, unit, target);
    const odds = hitOdds([volley]);
    const victims = victimsOf(survey, unit, target);
    const units = risksOfFire(survey.rules.tables, victims, odds, unit.arm === 'artillery');
    return { kind: 'fire', ...volley, odds, aftermath: { units } };
  },
};

export const firing: Procedure<'fire'> = {
  toAct: itsPlayer,
  orders: { fire, 'end-phase': endPhase },
};
