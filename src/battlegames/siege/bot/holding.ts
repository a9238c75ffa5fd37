import { cachedByIdentity } from '../../../core/cache.js';
import { pieceAt } from '../../../core/pieces.js';
import { castleOf, type Castle } from '../board/castle.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState } from '../model/state.js';
import { weaponAt } from '../weapons.js';
import { distancesTo, isOnFoot, walkTo } from './distances.js';
import { send, type Goals } from './goals.js';

/** The places that matter in a castle, each list with the most important first. */
export const strongpointsOf = cachedByIdentity((castle: Castle) => {
  const { square, inside, walls, donjon, engines } = castle;
  const toDonjon = distancesTo(castle, donjon, isOnFoot);
  const innermost = (a: number, b: number) => toDonjon(a) - toDonjon(b);
  const isDoor = (cell: number) => castle.waysFrom(cell).some(({ to }) => !donjon.includes(to));
  const innerBailey = inside
    .filter((cell) => square(cell).terrain === 'inner-bailey')
    .sort(innermost);
  return {
    toDonjon,
    doors: donjon.filter(isDoor),
    /** The walls from which a weapon piece commands the way to the donjon. */
    galleries: [
      ...new Set(
        innerBailey.flatMap((cell) => walls.filter((wall) => castle.below(wall).includes(cell))),
      ),
    ],
    /** The walls that face an engine. */
    ramparts: engines
      .toSorted((a, b) => b.cells.length - a.cells.length)
      .flatMap(({ targets }) => targets),
    approach: inside.filter((cell) => square(cell).level === 0).sort(innermost),
  };
});

/** How many galleries are manned from the start, with a weapon piece kept back for each. */
const GALLERIES = 1;

/** With this many attackers inside, the outer wall is given up. */
const OVERRUN = 1;

/** Each post takes a search of the castle. In a larger garrison, the rest gather at the donjon. */
const MOST_POSTS = 64;

/** The squares that the garrison should hold now, the most important first. */
export function postsOf(state: SiegeState): number[] {
  const castle = castleOf(state.rules);
  const { doors, galleries, ramparts, approach } = strongpointsOf(castle);
  const intruders = state.units.filter(
    ({ player, at }) => player === 'attacker' && castle.square(at).isInside,
  );
  const above = galleries.slice(0, GALLERIES);
  const keep = approach.slice(0, 6);
  const isLost = intruders.length >= OVERRUN;
  const posts = isLost
    ? [...above, ...keep, ...doors, ...galleries, ...approach]
    : [...above, ...keep.slice(0, 2), ...ramparts, ...approach];
  return [...new Set(posts)];
}

/** The defender's plan: hold the wall for as long as it pays, and then the way to the donjon. */
export function garrisonsGoals(state: SiegeState): Goals {
  const castle = castleOf(state.rules);
  const knights = state.units.filter((man) => man.player === 'defender' && !isDeFender(man));
  const posts = postsOf(state).slice(0, Math.min(knights.length, MOST_POSTS));
  const goals: Goals = new Map();
  for (const post of posts) send(goals, knights, walkTo(castle, post), 0);
  for (const post of posts) {
    if (!knights.some(({ at }) => at === post)) send(goals, knights, walkTo(castle, post));
  }
  const { doors, toDonjon } = strongpointsOf(castle);
  if (knights.length > MOST_POSTS) {
    for (const { id } of knights) if (!goals.has(id)) goals.set(id, toDonjon);
  }
  const baron = state.units.find(isDeFender);
  if (baron) goals.set(baron.id, (cell) => (doors.includes(cell) ? 1 : 0));
  return goals;
}

/** §9 A weapon piece goes under a knight once the enemy is at his feet, and some are kept back. */
export function wantsWeapon(state: SiegeState, cell: number): boolean {
  const castle = castleOf(state.rules);
  if (pieceAt(state.units, cell)?.player !== 'defender') return false;
  if (!castle.below(cell).some((under) => pieceAt(state.units, under)?.player === 'attacker')) {
    return false;
  }
  const { galleries } = strongpointsOf(castle);
  if (galleries.includes(cell)) return true;
  const stock = Object.values(state.rules.figures.weapons).reduce((sum, count) => sum + count);
  const unarmed = galleries.slice(0, GALLERIES).filter((gallery) => !weaponAt(state, gallery));
  return stock - state.weapons.length > unarmed.length;
}
