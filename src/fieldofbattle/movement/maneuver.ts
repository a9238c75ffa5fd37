import { menu, type Menu } from '../../core/engine/menus.js';
import { isOnTheMarch } from '../arithmetic/fighters.js';
import { contest, contestOf, raised, roll, type Advantages } from '../contests.js';
import { angleBetween, bearingTo, turned } from '../geometry/bearings.js';
import { boxBehind, boxOf, distanceTo, pointOf, reshaped, touches } from '../geometry/boxes.js';
import { plain } from '../geometry/points.js';
import { offerOpportunity } from '../interruptions.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { breakSquare, unitIn } from '../losses.js';
import type { Change } from '../model/frames.js';
import type { Action, FrameRules, Lookups, Referee, Refusal } from '../model/game.js';
import { opponentOf, type Formation, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { enemiesTouching, nearestEnemy } from '../table/contact.js';
import { meetEnemies } from './encounters.js';
import { snakes } from './pace.js';
import { changed, checkReach, checkSpace } from './pivots.js';

export type ManeuverAction = Action<'turn' | 'face' | 'form'>;

/** Gives the maneuvers of one type that some units might make. */
export type Offer = (
  lookups: Lookups,
  player: Player,
  units: readonly Unit[],
) => Menu<ManeuverAction>[];

/** The turns that are listed, in degrees to the right. */
export const TURNS = [-90, -45, 45, 90, 180];

/** The turns of a column on its head that are listed, besides those along a road. */
const BENDS = [-45, 45];

/** §4.31 The further anchors that are listed under the optional rule. */
const FLANKS = ['left', 'right'] as const;

/** How near dismounted cavalry must be to their horses to mount. */
const STIRRUP = 1;

export function checkFormation(lookups: Lookups, unit: Unit, formation: Formation): Refusal | null {
  const { formations, traits } = lookups.profile(unit);
  const details = { unit: unit.id, formation };
  if (!formations.includes(formation)) return refuse('formation-barred', '§1.31', details);
  const isEmplaced = formation === 'limbered' && traits.includes('emplaced');
  return isEmplaced ? refuse('formation-barred', '§10.0', details) : null;
}

/** §10.0 Whether a unit has not left any horses out of reach. */
export const isByHorses = (lookups: Lookups, unit: Unit): boolean =>
  !unit.horses || distanceTo(boxOf(unit), unit.horses) <= lookups.scaled(STIRRUP);

function formChange(lookups: Lookups, unit: Unit, action: Action<'form'>): Change | Refusal {
  const { formation, facing = unit.facing, anchor = 'front' } = action;
  const details = { unit: unit.id };
  if (formation === unit.formation) return refuse('no-change', '§4.31', { piece: unit.id });
  const barred = checkFormation(lookups, unit, formation);
  if (barred) return barred;
  if (!isByHorses(lookups, unit)) return refuse('far-from-horses', '§10.0', details);
  if (anchor !== 'front' && lookups.hooks.freeAnchor.length === 0) {
    return refuse('facing-barred', '§4.31', details);
  }
  if (facing === unit.facing) return { formation, facing, pivot: anchor };
  // §7.1 Between March and Line, the stands may simply turn to the left or right.
  const isFlankMarch = [formation, unit.formation].sort().join() === 'line,march';
  if (isFlankMarch && angleBetween(facing, unit.facing) === 90) {
    return { formation, facing, pivot: 'centre' };
  }
  return refuse('facing-barred', '§4.31', details);
}

function turnChange(
  lookups: Lookups,
  unit: Unit,
  action: Action<'turn' | 'face'>,
): Change | Refusal {
  const { formation } = unit;
  let change: Change;
  if (action.type === 'turn') {
    change = { formation, facing: action.facing, pivot: action.pivot ?? 'centre' };
  } else {
    const enemy = lookups.own(opponentOf(unit.player), action.target);
    if (!enemy) return refuse('unknown-target', '§4.32', { target: action.target });
    change = { formation, facing: bearingTo(boxOf(unit), boxOf(enemy)), pivot: 'centre' };
  }
  if (change.pivot === 'front' && !snakes(lookups, unit)) {
    return refuse('facing-barred', '§4.32', { unit: unit.id });
  }
  return change.facing === unit.facing ? refuse('no-change', '§4.32', { piece: unit.id }) : change;
}

/** §5.14 Whether a battery has fellows of its grand battery on both sides. */
function isInnerBattery(lookups: Lookups, unit: Unit): boolean {
  if (unit.formation !== 'unlimbered' || !lookups.officer(unit.command).grandBattery) return false;
  const box = boxOf(unit);
  const fellows = lookups
    .group(unit.command)
    .filter((one) => one.id !== unit.id && one.formation === 'unlimbered');
  return [-box.halfWidth, box.halfWidth].every((right) => {
    const side = reshaped(box, pointOf(box, 0, right), 0, box.halfDepth);
    return fellows.some((fellow) => touches(side, boxOf(fellow)));
  });
}

/** §4.3 The change that an action asks of a unit, if the unit has the drill and the space for it. */
export function changeAsked(
  lookups: Lookups,
  unit: Unit,
  action: ManeuverAction,
): Change | Refusal {
  const details = { unit: unit.id };
  if (unit.status === 'routed') return refuse('routed', '§5.43', details);
  if (unit.town !== null) return refuse('in-town', '§4.23', details);
  if (isInnerBattery(lookups, unit)) return refuse('inner-battery', '§5.14', details);
  const change =
    action.type === 'form' ? formChange(lookups, unit, action) : turnChange(lookups, unit, action);
  if ('code' in change) return change;
  return checkSpace(lookups, unit, change) ?? change;
}

/** §4.3 The same, for a maneuver that stands on its own and is no part of a move. */
export function changeFor(lookups: Lookups, unit: Unit, action: ManeuverAction): Change | Refusal {
  const change = changeAsked(lookups, unit, action);
  return 'code' in change ? change : (checkReach(lookups, unit, change) ?? change);
}

/** Makes a change at once. Cavalry leave their horses where they dismount. */
export function applyChange(referee: Referee, after: Unit): void {
  const { id, at, facing, formation, width, depth } = after;
  breakSquare(referee, id);
  const draft = unitIn(referee.game, id);
  const before = boxBehind(plain(draft.at), draft.facing, draft.width, draft.depth);
  const horses = formation === 'dismounted' ? (draft.horses ?? at) : null;
  Object.assign(draft, { at, facing, formation, width, depth, horses });
  referee.emit?.({ type: 'maneuvered', unit: id, at, facing, formation });
  reachOfficers(referee, id, before);
}

/** Declares a change, at which the enemy may fire first. */
export function beginManeuver({ game }: Referee, unit: Unit, change: Change): void {
  game.stack.push({ kind: 'maneuver', player: unit.player, unit: unit.id, change });
  offerOpportunity(game, unit);
}

/** §10.0 The dice of a unit's test for Maneuver Disorder. */
export const maneuverDice = (lookups: Lookups, unit: string, played: Advantages) =>
  raised([lookups.unit(unit).defenseDie, 'D6'], played);

/** §10.0 In the English Civil War, foot and guns may fall into disorder as they change facing. */
export const maneuverRoll = contest<'maneuver-roll'>((referee, { player, unit }, played) => {
  const dice = maneuverDice(referee.lookups(), unit, played);
  if (roll(referee, 'maneuver', player, unit, dice).margin > 0) return;
  unitIn(referee.game, unit).maneuverDisorder = true;
  referee.emit?.({ type: 'maneuver-disorder', unit, disordered: true });
});

/** §3.1 A unit that has been driven back still makes its change, if it has the room. */
export const maneuver: FrameRules<'maneuver'> = {
  resolve(game, referee, { player, unit: id, change }) {
    game.stack.pop();
    const lookups = referee.before;
    const unit = lookups.find(id);
    if (!unit || unit.status === 'routed') return;
    if (checkSpace(lookups, unit, change)) return;
    const after = changed(lookups, unit, change);

    const isTested =
      lookups.rules.practices.maneuverTests &&
      after.formation === unit.formation &&
      !isOnTheMarch(unit) &&
      !lookups.isMounted(unit);
    const meets = enemiesTouching(lookups, after).some(
      (enemy) => !touches(boxOf(unit), boxOf(enemy)),
    );
    applyChange(referee, after);
    if (meets) meetEnemies(referee, id);
    if (isTested) game.stack.push({ kind: 'maneuver-roll', ...contestOf(player), unit: id });
  },
};

/** The ways that a column might turn on its head: along the road that it is on, or by a bend. */
function bendsOf(lookups: Lookups, unit: Unit): number[] {
  const ways: number[] = [];
  for (const road of lookups.board.roads) {
    if (distanceTo(road, unit.at) > 0) continue;
    const bearing = bearingTo({ x: 0, y: 0 }, { x: road.fx, y: road.fy });
    ways.push(bearing, turned(bearing, 180));
  }
  for (const angle of BENDS) ways.push(turned(unit.facing, angle));
  return ways.filter((way, index) => ways.indexOf(way) === index);
}

export const turnsOf: Offer = (lookups, player, units) => {
  const menus: Menu<Action<'turn'>>[] = [];
  for (const unit of units) {
    const { id, facing } = unit;
    const turn = (way: number) => ({ type: 'turn', player, unit: id, facing: way }) as const;
    const bend = (way: number) =>
      ({ type: 'turn', player, unit: id, facing: way, pivot: 'front' }) as const;
    menus.push(menu(TURNS, (angle) => turn(turned(facing, angle))));
    if (isOnTheMarch(unit)) menus.push(menu(bendsOf(lookups, unit), bend));
  }
  return menus;
};

export const facingsOf: Offer = (lookups, player, units) => [
  menu(units, (unit) => {
    const target = nearestEnemy(lookups, unit)?.id ?? unit.id;
    return { type: 'face', player, unit: unit.id, target };
  }),
];

export const formsOf: Offer = (lookups, player, units) => {
  const anchors = lookups.hooks.freeAnchor.length > 0 ? FLANKS : [];
  const menus: Menu<Action<'form'>>[] = [];
  for (const unit of units) {
    const formations = lookups.profile(unit).formations.filter((one) => one !== unit.formation);
    const form = (formation: Formation) =>
      ({ type: 'form', player, unit: unit.id, formation }) as const;
    menus.push(menu(formations, form));
    for (const anchor of anchors) {
      menus.push(menu(formations, (formation) => ({ ...form(formation), anchor })));
    }
  }
  return menus;
};
