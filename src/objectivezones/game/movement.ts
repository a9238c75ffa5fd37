import { itsPlayer } from '../../core/engine/frames.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { pieceById } from '../../core/pieces.js';
import {
  exitTurnOf,
  hasRoom,
  keepsToRoads,
  mayJoinGarrison,
  shunsContest,
} from '../arithmetic/zones.js';
import type { Action, ActionRules, FrameOf, FrameRules, Referee, Refusal } from '../model/game.js';
import { OUTSIDE, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { isNextTo } from './charges.js';
import { settleZone } from './control.js';
import type { Lookups, ProfiledSite } from './lookups.js';
import { retreat, sendOutside, station } from './units.js';

type Movement = FrameOf<'movement'>;

const isFree = (unit: Unit, { player, moved }: Movement): boolean =>
  unit.player === player &&
  unit.place !== 'eliminated' &&
  unit.charging === null &&
  !moved.includes(unit.id);

/** Trafficability: it takes time to get through a zone, and horse and guns keep to any road out of it. */
function checkLeaving(lookups: Lookups, unit: Unit, to: string): Refusal | null {
  const details = { unit: unit.id, to };
  if (unit.readyOn > lookups.state.turn) {
    return refuse('not-ready', '§Trafficability', { unit: unit.id, turn: unit.readyOn });
  }
  if (unit.zone === null) return null;
  const { roads, approach } = lookups.site(unit.zone);
  if (to === OUTSIDE && !approach.includes(unit.player)) {
    return refuse('no-route', '§Trafficability', details);
  }
  const isOffRoad = keepsToRoads(unit.arm) && roads.length > 0 && !roads.includes(to);
  return isOffRoad ? refuse('no-road', '§Trafficability', details) : null;
}

function checkEntering(
  lookups: Lookups,
  unit: Unit,
  site: ProfiledSite,
  isGarrison: boolean,
): Refusal | null {
  const { id: zone } = site;
  if (lookups.zone(zone).holder !== unit.player) {
    return refuse('enemy-zone', '§Assault.A', { zone });
  }
  if (!isNextTo(unit, site)) return refuse('no-route', '§Basic.C', { unit: unit.id, to: zone });
  if (isGarrison && unit.zone !== null) {
    return refuse('transit-first', '§Basic.C', { unit: unit.id, zone });
  }
  if (shunsContest(unit.arm) && lookups.isContested(zone)) {
    return refuse('contested', '§Basic.F', { zone });
  }
  return checkLeaving(lookups, unit, zone);
}

function checkGarrison(lookups: Lookups, unit: Unit, site: ProfiledSite): Refusal | null {
  const { id: zone } = site;
  if (lookups.isContested(zone) && !mayJoinGarrison(unit.arm, true, lookups.isInvaded(zone))) {
    return refuse('contested', '§Assault.B', { zone });
  }
  if (hasRoom(site, lookups.garrisonOf(zone), unit)) return null;
  const rule = unit.arm === 'artillery' ? '§Basic.D' : '§Capacity';
  return refuse('no-room', rule, { unit: unit.id, zone });
}

function checkMove(
  lookups: Lookups,
  unit: Unit,
  { to, as = 'in-transit' }: Action<'move'>,
): Refusal | null {
  const site = lookups.findSite(to);
  if (lookups.isEngaged(unit)) return refuse('engaged', '§Assault.D', { unit: unit.id });
  if (to === OUTSIDE && as !== 'garrison') {
    return unit.zone === null
      ? refuse('already-there', '§Trafficability', { unit: unit.id })
      : checkLeaving(lookups, unit, to);
  }
  if (!site) return refuse('unknown-zone', '§Basic.C', { zone: to });
  if (unit.zone === to && unit.sector !== null) {
    return refuse('contested', '§Basic.C', { zone: to });
  }
  if (unit.zone === to && unit.place === as) {
    return refuse('already-there', '§Capacity', { unit: unit.id });
  }
  const error = unit.zone === to ? null : checkEntering(lookups, unit, site, as === 'garrison');
  return error ?? (as === 'garrison' ? checkGarrison(lookups, unit, site) : null);
}

/** The moves that a quick look does not rule out: for each place to go, the units that might. */
function movesOf(
  lookups: Lookups,
  player: Player,
  frame: Movement,
  only?: string,
): Menu<Action<'move'>>[] {
  const { turn, zones } = lookups.state;
  const free = lookups.unitsOrOnly(only).filter((unit) => isFree(unit, frame));
  const leavers = free.filter(({ zone, readyOn }) => zone !== null && readyOn <= turn);
  const menus: Menu<Action<'move'>>[] = [
    menu(leavers, ({ id }) => ({ type: 'move', player, unit: id, to: OUTSIDE })),
  ];
  for (const { id: to, holder } of zones) {
    if (holder !== player) continue;
    const site = lookups.site(to);
    const garrison = lookups.garrisonOf(to);
    const isContested = lookups.isContested(to);
    const isInvaded = isContested && lookups.isInvaded(to);
    const travellers: string[] = [];
    const settlers: string[] = [];
    for (const unit of free) {
      const isHere = unit.zone === to;
      if (isHere ? unit.sector !== null : unit.readyOn > turn || !isNextTo(unit, site)) continue;
      if (!isHere && isContested && shunsContest(unit.arm)) continue;
      if (!isHere || unit.place === 'garrison') travellers.push(unit.id);
      if (
        (isHere ? unit.place !== 'garrison' : unit.zone === null) &&
        mayJoinGarrison(unit.arm, isContested, isInvaded) &&
        hasRoom(site, garrison, unit)
      ) {
        settlers.push(unit.id);
      }
    }
    menus.push(menu(travellers, (unit) => ({ type: 'move', player, unit, to })));
    menus.push(menu(settlers, (unit) => ({ type: 'move', player, unit, to, as: 'garrison' })));
  }
  return menus;
}

/** The units that still have a move or a withdrawal to make. */
export function moversOf(lookups: Lookups, frame: Movement): Unit[] {
  const able = new Set<string>();
  for (const moves of movesOf(lookups, frame.player, frame)) {
    for (let place = 0; place < moves.size; place++) {
      const action = required(moves.actionAt(place));
      if (able.has(action.unit) || checkMove(lookups, lookups.unit(action.unit), action)) continue;
      able.add(action.unit);
    }
  }
  return lookups.state.units.filter(
    (unit) => able.has(unit.id) || (isFree(unit, frame) && lookups.isEngaged(unit)),
  );
}

function checkFree(lookups: Lookups, id: string, frame: Movement): Refusal | null {
  const unit = lookups.own(frame.player, id);
  if (!unit) return refuse('unknown-unit', '§Assault.A', { unit: id });
  return isFree(unit, frame) ? null : refuse('already-acted', '§Assault.A', { unit: id });
}

const move: ActionRules<'move', 'movement'> = {
  candidates: movesOf,
  check: (lookups, action, frame) =>
    checkFree(lookups, action.unit, frame) ?? checkMove(lookups, lookups.unit(action.unit), action),
  effect(game, { player, unit: id, to, as = 'in-transit' }, referee, frame) {
    const lookups = referee.before;
    const { zone: from, sector } = lookups.unit(id);
    const unit = pieceById(game.units, id);
    frame.moved.push(id);
    if (to === OUTSIDE) {
      sendOutside(referee, id, 'move');
    } else {
      if (to !== from) unit.readyOn = exitTurnOf(lookups.site(to), game.turn);
      station(unit, as, to);
      referee.emit?.({ type: 'moved', player, unit: id, zone: to, place: as, cause: 'move' });
    }
    if (from !== null && sector !== null) settleZone(referee, from);
  },
};

const withdraw: ActionRules<'withdraw', 'movement'> = {
  candidates(lookups, player, _frame, only) {
    const engaged = lookups
      .unitsOrOnly(only)
      .filter((unit) => unit.player === player && lookups.isEngaged(unit));
    return engaged.map(({ id }) => ({ unit: id }));
  },
  check: (lookups, { unit }, frame) =>
    checkFree(lookups, unit, frame) ??
    (lookups.isEngaged(lookups.unit(unit)) ? null : refuse('not-engaged', '§Assault.D', { unit })),
  effect(_game, { unit }, referee, frame) {
    const { zone } = referee.before.unit(unit);
    frame.moved.push(unit);
    retreat(referee, unit, 'withdrawal', 0);
    if (zone !== null) settleZone(referee, zone);
  },
};

/** Basic F: a battery may not stay in transit in a contested zone. */
export const isCaught = (lookups: Lookups, { arm, place, zone }: Unit): boolean =>
  shunsContest(arm) && place === 'in-transit' && zone !== null && lookups.isContested(zone);

/** Basic F: batteries that are left in transit in a contested zone flee. */
export function fleeContests(referee: Referee, players: readonly Player[]): void {
  const lookups = referee.lookups();
  for (const unit of lookups.state.units) {
    if (players.includes(unit.player) && isCaught(lookups, unit)) {
      sendOutside(referee, unit.id, 'flight');
    }
  }
}

/** Each unit may make one move. */
export const movement: FrameRules<'movement'> = {
  toAct: itsPlayer,
  actions: {
    move,
    withdraw,
    'end-phase': {
      effect(game, { player }, referee) {
        game.stack.pop();
        fleeContests(referee, [player]);
      },
    },
  },
};
