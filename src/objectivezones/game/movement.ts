import { itsPlayer, menu, type Menu } from '../../core/engine/procedures.js';
import {
  exitTurnOf,
  hasRoom,
  keepsToRoads,
  mayJoinGarrison,
  shunsContest,
} from '../arithmetic/zones.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import { OUTSIDE, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { endPhase, isNextTo } from './charges.js';
import { settleZone } from './control.js';
import type { Plan } from './survey.js';
import { retreat, sendOutside, station, unitIn } from './units.js';

type Movement = Pending<'movement'>;

const isFree = (unit: Unit, { player, moved }: Movement): boolean =>
  unit.player === player &&
  unit.place !== 'eliminated' &&
  unit.charging === null &&
  !moved.includes(unit.id);

/** Trafficability: it takes time to get through a zone, and horse and guns keep to any road out of it. */
function checkLeaving(survey: Survey, unit: Unit, to: string): Refusal | null {
  const details = { unit: unit.id, to };
  if (unit.readyOn > survey.state.turn) {
    return refuse('not-ready', '§Trafficability', { unit: unit.id, turn: unit.readyOn });
  }
  if (unit.zone === null) return null;
  const { roads, approach } = survey.plan(unit.zone);
  if (to === OUTSIDE && !approach.includes(unit.player)) {
    return refuse('no-route', '§Trafficability', details);
  }
  const isOffRoad = keepsToRoads(unit.arm) && roads.length > 0 && !roads.includes(to);
  return isOffRoad ? refuse('no-road', '§Trafficability', details) : null;
}

function checkEntering(
  survey: Survey,
  unit: Unit,
  plan: Plan,
  isGarrison: boolean,
): Refusal | null {
  const { id: zone } = plan;
  if (survey.zone(zone).holder !== unit.player) return refuse('enemy-zone', '§Assault.A', { zone });
  if (!isNextTo(unit, plan)) return refuse('no-route', '§Basic.C', { unit: unit.id, to: zone });
  if (isGarrison && unit.zone !== null) {
    return refuse('transit-first', '§Basic.C', { unit: unit.id, zone });
  }
  if (shunsContest(unit.arm) && survey.isContested(zone)) {
    return refuse('contested', '§Basic.F', { zone });
  }
  return checkLeaving(survey, unit, zone);
}

function checkGarrison(survey: Survey, unit: Unit, plan: Plan): Refusal | null {
  const { id: zone } = plan;
  if (survey.isContested(zone) && !mayJoinGarrison(unit.arm, true, survey.isInvaded(zone))) {
    return refuse('contested', '§Assault.B', { zone });
  }
  if (hasRoom(plan, survey.garrisonOf(zone), unit)) return null;
  return refuse('no-room', unit.arm === 'artillery' ? '§Basic.D' : '§Capacity', {
    unit: unit.id,
    zone,
  });
}

function checkMove(
  survey: Survey,
  unit: Unit,
  { to, as = 'in-transit' }: Action<'move'>,
): Refusal | null {
  const plan = survey.findPlan(to);
  if (survey.isEngaged(unit)) return refuse('engaged', '§Assault.D', { unit: unit.id });
  if (to === OUTSIDE && as !== 'garrison') {
    return unit.zone === null
      ? refuse('already-there', '§Trafficability', { unit: unit.id })
      : checkLeaving(survey, unit, to);
  }
  if (!plan) return refuse('unknown-zone', '§Basic.C', { zone: to });
  if (unit.zone === to && unit.sector !== null) {
    return refuse('contested', '§Basic.C', { zone: to });
  }
  if (unit.zone === to && unit.place === as) {
    return refuse('already-there', '§Capacity', { unit: unit.id });
  }
  const error = unit.zone === to ? null : checkEntering(survey, unit, plan, as === 'garrison');
  return error ?? (as === 'garrison' ? checkGarrison(survey, unit, plan) : null);
}

/** The moves that a quick look does not rule out: for each place to go, the units that might. */
function movesOf(survey: Survey, player: Player, frame: Movement): Menu<Action<'move'>>[] {
  const { units, turn, zones } = survey.state;
  const free = units.filter((unit) => isFree(unit, frame));
  const leavers = free.filter(({ zone, readyOn }) => zone !== null && readyOn <= turn);
  const menus: Menu<Action<'move'>>[] = [
    menu(leavers, ({ id }) => ({ type: 'move', player, unit: id, to: OUTSIDE })),
  ];
  for (const { id: to, holder } of zones) {
    if (holder !== player) continue;
    const plan = survey.plan(to);
    const garrison = survey.garrisonOf(to);
    const isContested = survey.isContested(to);
    const isInvaded = isContested && survey.isInvaded(to);
    const travellers: string[] = [];
    const settlers: string[] = [];
    for (const unit of free) {
      const isHere = unit.zone === to;
      if (isHere ? unit.sector !== null : unit.readyOn > turn || !isNextTo(unit, plan)) continue;
      if (!isHere && isContested && shunsContest(unit.arm)) continue;
      if (!isHere || unit.place === 'garrison') travellers.push(unit.id);
      if (
        (isHere ? unit.place !== 'garrison' : unit.zone === null) &&
        mayJoinGarrison(unit.arm, isContested, isInvaded) &&
        hasRoom(plan, garrison, unit)
      ) {
        settlers.push(unit.id);
      }
    }
    menus.push(menu(travellers, (unit) => ({ type: 'move', player, unit, to })));
    menus.push(menu(settlers, (unit) => ({ type: 'move', player, unit, to, as: 'garrison' })));
  }
  return menus;
}

function checkFree(survey: Survey, id: string, frame: Movement): Refusal | null {
  const unit = survey.own(frame.player, id);
  if (!unit) return refuse('unknown-unit', '§Assault.A', { unit: id });
  return isFree(unit, frame) ? null : refuse('already-acted', '§Assault.A', { unit: id });
}

const move: Order<'move', 'movement'> = {
  candidates: movesOf,
  check: (survey, action, frame) =>
    checkFree(survey, action.unit, frame) ?? checkMove(survey, survey.unit(action.unit), action),
  effect(umpire, { unit: id, to, as = 'in-transit' }, survey, frame) {
    const { game } = umpire;
    const { zone: from, sector } = survey.unit(id);
    const unit = unitIn(game, id);
    frame.moved.push(id);
    if (to === OUTSIDE) {
      sendOutside(umpire, id, 'move');
    } else {
      if (to !== from) unit.readyOn = exitTurnOf(survey.plan(to), game.turn);
      station(unit, as, to);
      umpire.emit?.({
        type: 'moved',
        player: unit.player,
        unit: id,
        zone: to,
        place: as,
        cause: 'move',
      });
    }
    if (from !== null && sector !== null) settleZone(umpire, from);
  },
};

const withdraw: Order<'withdraw', 'movement'> = {
  candidates(survey, player) {
    const engaged = survey.state.units.filter(
      (unit) => unit.player === player && survey.isEngaged(unit),
    );
    return [menu(engaged, ({ id }) => ({ type: 'withdraw', player, unit: id }))];
  },
  check: (survey, { unit }, frame) =>
    checkFree(survey, unit, frame) ??
    (survey.isEngaged(survey.unit(unit)) ? null : refuse('not-engaged', '§Assault.D', { unit })),
  effect(umpire, { unit }, survey, frame) {
    const { zone } = survey.unit(unit);
    frame.moved.push(unit);
    retreat(umpire, unit, 'withdrawal', 0);
    if (zone !== null) settleZone(umpire, zone);
  },
};

/** Basic F: batteries that are left in transit in a contested zone flee. */
export function fleeContests(umpire: Umpire, players: readonly Player[]): void {
  const survey = umpire.survey();
  const caught = survey.state.units.filter(
    ({ player, arm, place, zone }) =>
      shunsContest(arm) &&
      place === 'in-transit' &&
      players.includes(player) &&
      zone !== null &&
      survey.isContested(zone),
  );
  for (const { id } of caught) sendOutside(umpire, id, 'flight');
}

/** Each unit may make one move. */
export const movement: Procedure<'movement'> = {
  toAct: itsPlayer,
  orders: {
    move,
    withdraw,
    'end-phase': {
      ...endPhase,
      effect(umpire, { player }) {
        umpire.game.stack.pop();
        fleeContests(umpire, [player]);
      },
    },
  },
};
