import { directionOf } from '../../fieldofbattle/geometry/bearings.js';
import { distance, middleOf, type Point } from '../../fieldofbattle/geometry/points.js';
import type { Action } from '../../fieldofbattle/model/game.js';
import { best } from '../scoring.js';
import type { Outlook } from './outlook.js';
import { routeTo } from './routes.js';

const MOBILITIES = { infantry: 'foot', cavalry: 'horse', artillery: 'guns' } as const;

/** Groups stand together, as near as the ground allows to the enemy or the middle of the table. */
export function bestPlace(outlook: Outlook, places: readonly Action<'deploy'>[]) {
  if (places.length === 0) return undefined;
  const { survey, view, enemies } = outlook;
  const { width, depth } = view.rules.table;
  const centre = { x: width / 2, y: depth / 2 };
  const goal = middleOf([centre, centre, ...enemies.map(({ unit }) => unit.at)]);
  const friends = survey.unitsOf(outlook.player);
  const waiting = (id: string) => view.offTable.find((one) => one.id === id);
  // Foot and guns take the centre before horse can, which leaves the wings to the horse.
  const next = places.find(({ unit }) => {
    const troops = waiting(unit);
    return troops && survey.profile(troops).arm !== 'cavalry';
  });
  const troops = waiting(next?.unit ?? places[0]?.unit ?? '');
  if (!troops) return places[0];
  const route = routeTo(view.rules, MOBILITIES[survey.profile(troops).arm], goal);
  const fellows = survey.group(troops.command).map(({ at }) => at);
  const masked = (at: Point, { x, y }: Point) =>
    friends.filter(
      (one) => Math.abs((one.at.x - at.x) * y - (one.at.y - at.y) * x) < one.width / 2,
    );
  return best(
    places.filter(({ unit }) => unit === troops.id),
    ({ at, facing }) =>
      -distance(at, goal) -
      route.detour(at) / 2 -
      (fellows.length > 0 ? distance(at, middleOf(fellows)) : 0) -
      survey.scaled(6) * masked(at, directionOf(facing)).length,
  );
}
