import { best, ofType } from '../../bots/scoring.js';
import { isRefusal } from '../../core/engine/admission.js';
import { directionOf, turned } from '../geometry/bearings.js';
import { distance, middleOf, type Point } from '../geometry/points.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Action } from '../model/game.js';
import { BEARINGS } from '../model/names.js';
import { placedUnit } from '../setup/placement.js';
import { townNamed } from '../table/board.js';
import type { Outlook } from './outlook.js';
import { routeTo } from './routes.js';
import { beginsSquare, fitsSquare, nextOfSquare } from './squares.js';

const MOBILITIES = { infantry: 'foot', cavalry: 'horse', artillery: 'guns' } as const;

/** Guns and foot take the centre before horse can, which leaves the wings to the horse. */
const PRECEDENCE = { artillery: 2, infantry: 1, cavalry: 0 };

/** What it costs to stand behind a friend, in inches. Foot may, as a reserve. */
const MASKED = { artillery: 30, infantry: 8, cavalry: 30 };

/** What the cover of a town is worth, in inches nearer to the enemy. */
const SHELTER = 6;

function goalOf({ view, enemies }: Outlook): Point {
  const { width, depth } = view.rules.table;
  const centre = { x: width / 2, y: depth / 2 };
  return middleOf([centre, centre, ...enemies.map(({ unit }) => unit.at)]);
}

/** Groups stand together, as near as the ground allows to the enemy or the middle of the table. */
export function bestPlace(outlook: Outlook, places: readonly Action<'deploy'>[]) {
  if (places.length === 0) return undefined;
  const { lookups, view } = outlook;
  const goal = goalOf(outlook);
  const friends = lookups.unitsOf(outlook.player);
  const waiting = (id: string) => view.offTable.find((one) => one.id === id);
  const candidates = [...new Set(places.map(({ unit }) => unit))].flatMap(
    (id) => waiting(id) ?? [],
  );
  const troops = best(candidates, (one) => PRECEDENCE[lookups.profile(one).arm]);
  if (!troops) return places[0];
  const { arm } = lookups.profile(troops);
  const route = routeTo(view.rules, MOBILITIES[arm], goal);
  const fellows = lookups.group(troops.command).map(({ at }) => at);
  const masked = (at: Point, { x, y }: Point) =>
    friends.filter(
      (one) => Math.abs((one.at.x - at.x) * y - (one.at.y - at.y) * x) < one.width / 2 + 1,
    );
  const own = places.filter(({ unit }) => unit === troops.id);
  const hasRoomBehind = (place: Action<'deploy'>) => {
    const front = placedUnit(lookups, troops, place);
    return !isRefusal(front) && fitsSquare(outlook, front);
  };
  const fronts = beginsSquare(outlook, troops) ? own.filter(hasRoomBehind) : [];
  return best(
    fronts.length > 0 ? fronts : own,
    ({ at, facing }) =>
      -distance(at, goal) -
      route.detour(at) / 2 -
      (fellows.length > 0 ? distance(at, middleOf(fellows)) : 0) -
      lookups.scaled(MASKED[arm]) * masked(at, directionOf(facing)).length,
  );
}

/** §4.23 Foot with firearms garrison a town that is about as far forward as the best open place. */
function bestGarrison(
  outlook: Outlook,
  towns: readonly Action<'enter-town'>[],
  open: Point | undefined,
) {
  const { lookups, view } = outlook;
  const goal = goalOf(outlook);
  const isMusketry = ({ unit }: Action<'enter-town'>) =>
    view.offTable.some(
      (one) => one.id === unit && one.weapon !== null && lookups.profile(one).arm === 'infantry',
    );
  return best(
    towns.filter(isMusketry),
    ({ town }) => -distance(townNamed(lookups.board, town)?.box ?? goal, goal),
    open ? -distance(open, goal) - lookups.scaled(SHELTER) : -Infinity,
  );
}

/** A square that has been begun is finished first. */
export function onDeployment(outlook: Outlook, actions: readonly FieldOfBattleAction[]) {
  const heading = turned(BEARINGS[outlook.view.rules.sides[outlook.player].edge], 180);
  const places = ofType(actions, 'deploy');
  const side = nextOfSquare(
    outlook,
    places.filter(({ facing }) => facing !== heading),
    heading,
  );
  if (side) return side;
  const open = bestPlace(
    outlook,
    places.filter(({ facing }) => facing === heading),
  );
  return bestGarrison(outlook, ofType(actions, 'enter-town'), open?.at) ?? open;
}
