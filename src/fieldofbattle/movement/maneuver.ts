import { menu, type Menu } from '../../core/engine/procedures.js';
import { isFoot, isOnTheMarch } from '../arithmetic/fighters.js';
import { contest, contestOf, raised, roll } from '../contests.js';
import { offerOpportunity } from '../fire/opportunity.js';
import { angleBetween, bearingTo, turned } from '../geometry/bearings.js';
import { boxOf, distanceTo, pointOf, touches } from '../geometry/boxes.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { breakSquare, unitIn } from '../losses.js';
import type { Change } from '../model/frames.js';
import type { Action, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import { opponentOf, type Formation, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { enemiesTouching, nearestEnemy } from '../table/contact.js';
import { meetEnemies } from './encounters.js';
import { snakes } from './pace.js';
import { changed, checkGround, checkReach } from './pivots.js';

export type ManeuverAction = Action<'turn' | 'face' | 'form'>;

/** The turns that are listed, in degrees to the right. */
const TURNS = [-90, -45, 45, 90, 180];

/** The turns of a column on its head that are listed, besides those along a road. */
const BENDS = [-45, 45];

/** §4.31 The further anchors that are listed under the optional rule. */
const FLANKS = ['left', 'right'] as const;

/** How near dismounted cavalry must be to their horses to mount. */
const STIRRUP = 1;

export function checkFormation(survey: Survey, unit: Unit, formation: Formation): Refusal | null {
  const { formations, traits } = survey.profile(unit);
  if (
    formations.includes(formation) &&
    !(formation === 'limbered' && traits.includes('emplaced'))
  ) {
    return null;
  }
  return refuse('formation-barred', formations.includes(formation) ? '§10.0' : '§1.31', {
    unit: unit.id,
    formation,
  });
}

/** §10.0 Whether a unit has not left any horses out of reach. */
export const isByHorses = (survey: Survey, unit: Unit): boolean =>
  !unit.horses || distanceTo(boxOf(unit), unit.horses) <= survey.scaled(STIRRUP);

function formChange(survey: Survey, unit: Unit, action: Action<'form'>): Change | Refusal {
  const { formation, facing = unit.facing, anchor = 'front' } = action;
  const details = { unit: unit.id };
  if (formation === unit.formation) return refuse('no-change', '§4.31', { piece: unit.id });
  const barred = checkFormation(survey, unit, formation);
  if (barred) return barred;
  if (!isByHorses(survey, unit)) return refuse('far-from-horses', '§10.0', details);
  if (anchor !== 'front' && survey.hooks.freeAnchor.length === 0) {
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

function turnChange(survey: Survey, unit: Unit, action: Action<'turn' | 'face'>): Change | Refusal {
  const { formation } = unit;
  let change: Change;
  if (action.type === 'turn') {
    change = { formation, facing: action.facing, pivot: action.pivot ?? 'centre' };
  } else {
    const enemy = survey.own(opponentOf(unit.player), action.target);
    if (!enemy) return refuse('unknown-target', '§4.32', { target: action.target });
    change = { formation, facing: bearingTo(boxOf(unit), boxOf(enemy)), pivot: 'centre' };
  }
  if (change.pivot === 'front' && !snakes(survey, unit)) {
    return refuse('facing-barred', '§4.32', { unit: unit.id });
  }
  return change.facing === unit.facing ? refuse('no-change', '§4.32', { piece: unit.id }) : change;
}

/** §5.14 Whether a battery has fellows of its grand battery on both sides. */
function isInnerBattery(survey: Survey, unit: Unit): boolean {
  if (unit.formation !== 'unlimbered' || !survey.officer(unit.command).grandBattery) return false;
  const box = boxOf(unit);
  const fellows = survey
    .group(unit.command)
    .filter((one) => one.id !== unit.id && one.formation === 'unlimbered');
  return [-box.halfWidth, box.halfWidth].every((right) => {
    const side = { ...box, ...pointOf(box, 0, right), halfWidth: 0 };
    return fellows.some((fellow) => touches(side, boxOf(fellow)));
  });
}

/** §4.3 The change that an action asks of a unit, if the unit has the drill and the ground for it. */
export function changeAsked(survey: Survey, unit: Unit, action: ManeuverAction): Change | Refusal {
  const details = { unit: unit.id };
  if (unit.status === 'routed') return refuse('routed', '§5.43', details);
  if (unit.town !== null) return refuse('in-town', '§4.23', details);
  if (isInnerBattery(survey, unit)) return refuse('inner-battery', '§5.14', details);
  const change =
    action.type === 'form' ? formChange(survey, unit, action) : turnChange(survey, unit, action);
  if ('code' in change) return change;
  return checkGround(survey, unit, change) ?? change;
}

/** §4.3 The same, for a maneuver that stands on its own and is no part of a move. */
export function changeFor(survey: Survey, unit: Unit, action: ManeuverAction): Change | Refusal {
  const change = changeAsked(survey, unit, action);
  return 'code' in change ? change : (checkReach(survey, unit, change) ?? change);
}

/** Makes a change at once. Cavalry leave their horses where they dismount. */
export function applyChange(umpire: Umpire, after: Unit): void {
  const { id, at, facing, formation, width, depth } = after;
  breakSquare(umpire, id);
  const draft = unitIn(umpire.game, id);
  const before = boxOf(draft);
  const horses = formation === 'dismounted' ? (draft.horses ?? at) : null;
  Object.assign(draft, { at, facing, formation, width, depth, horses });
  umpire.emit?.({ type: 'maneuvered', unit: id, at, facing, formation });
  reachOfficers(umpire, id, before);
}

/** Declares a change, at which the enemy may fire first. */
export function beginManeuver({ game }: Umpire, unit: Unit, change: Change): void {
  game.stack.push({ kind: 'maneuver', player: unit.player, unit: unit.id, change });
  offerOpportunity(game, unit);
}

/** §10.0 In the English Civil War, foot and guns may fall into disorder as they change facing. */
export const maneuverRoll = contest<'maneuver-roll'>((umpire, { player, unit }, played) => {
  const dice = raised([umpire.survey().unit(unit).defenseDie, 'D6'], played);
  if (roll(umpire, 'maneuver', player, unit, dice).margin > 0) return;
  unitIn(umpire.game, unit).maneuverDisorder = true;
  umpire.emit?.({ type: 'maneuver-disorder', unit, disordered: true });
});

/** §3.1 A unit that has been driven back still makes its change, if it has the room. */
export const maneuver: Procedure<'maneuver'> = {
  resolve(umpire, { player, unit: id, change }) {
    umpire.game.stack.pop();
    const survey = umpire.survey();
    const unit = survey.find(id);
    if (!unit || unit.status === 'routed') return;
    if (checkGround(survey, unit, change)) return;
    const after = changed(survey, unit, change);
    const { arm } = survey.profile(unit);
    const isTested =
      survey.rules.practices.maneuverTests &&
      after.formation === unit.formation &&
      !isOnTheMarch(unit) &&
      (arm === 'artillery' || isFoot({ arm, formation: unit.formation }));
    const meets = enemiesTouching(survey, after).some(
      (enemy) => !touches(boxOf(unit), boxOf(enemy)),
    );
    applyChange(umpire, after);
    if (meets) meetEnemies(umpire, id);
    if (isTested) umpire.game.stack.push({ kind: 'maneuver-roll', ...contestOf(player), unit: id });
  },
};

/** The bearings of the road that a unit's front is on. */
function roadBearings(survey: Survey, unit: Unit): number[] {
  const roads = survey.ground.roads.filter((road) => distanceTo(road, unit.at) === 0);
  if (roads.length === 0) return [];
  const bearings = roads.map(({ fx, fy }) => bearingTo({ x: 0, y: 0 }, { x: fx, y: fy }));
  return [...new Set(bearings.flatMap((bearing) => [bearing, turned(bearing, 180)]))];
}

export function turnsOf(
  survey: Survey,
  player: Player,
  units: readonly Unit[],
): Menu<Action<'turn'>>[] {
  const menus: Menu<Action<'turn'>>[] = [];
  for (const unit of units) {
    const { id, facing } = unit;
    menus.push(
      menu(TURNS, (angle) => ({ type: 'turn', player, unit: id, facing: turned(facing, angle) })),
    );
    if (!isOnTheMarch(unit)) continue;
    const ways = [...roadBearings(survey, unit), ...BENDS.map((angle) => turned(facing, angle))];
    menus.push(
      menu([...new Set(ways)], (way) => ({
        type: 'turn',
        player,
        unit: id,
        facing: way,
        pivot: 'front',
      })),
    );
  }
  return menus;
}

export function facingsOf(
  survey: Survey,
  player: Player,
  units: readonly Unit[],
): Menu<Action<'face'>>[] {
  return [
    menu(units, (unit) => {
      const target = nearestEnemy(survey, unit)?.id ?? unit.id;
      return { type: 'face', player, unit: unit.id, target };
    }),
  ];
}

export function formsOf(
  survey: Survey,
  player: Player,
  units: readonly Unit[],
): Menu<Action<'form'>>[] {
  const anchors = survey.hooks.freeAnchor.length > 0 ? FLANKS : [];
  const menus: Menu<Action<'form'>>[] = [];
  for (const unit of units) {
    const { formations } = survey.profile(unit);
    const form = (formation: Formation) =>
      ({ type: 'form', player, unit: unit.id, formation }) as const;
    menus.push(menu(formations, form));
    for (const anchor of anchors) {
      menus.push(menu(formations, (formation) => ({ ...form(formation), anchor })));
    }
  }
  return menus;
}
