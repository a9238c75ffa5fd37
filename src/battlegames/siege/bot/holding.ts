import { least } from '../../../bots/scoring.js';
import { cachedByIdentity } from '../../../core/cache.js';
import { pieceAt } from '../../../core/pieces.js';
import { castleOf, type Castle } from '../board/castle.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { distancesTo, walkTo } from './distances.js';
import { send, type Goals } from './goals.js';

/** The places that matter in a castle, each list with the most important first. */
export const strongpointsOf = cachedByIdentity((castle: Castle) => {
  const { square, inside, walls, donjon, engines, gates, waysFrom, below } = castle;
  const toDonjon = distancesTo(castle, donjon, () => true);
  const innermost = (a: number, b: number) => toDonjon(a) - toDonjon(b);
  const isDoor = (cell: number) => waysFrom(cell).some(({ to }) => square(to).terrain !== 'donjon');
  const isInner = (cell: number) => square(cell).terrain === 'inner-bailey';
  const ground = inside.filter((cell) => square(cell).level === 0).sort(innermost);
  const line = ground.filter(
    (cell) => isInner(cell) && waysFrom(cell).some(({ to }) => square(to).terrain === 'bailey'),
  );
  const climbers = engines
    .filter(({ kind }) => kind !== 'ram')
    .sort((a, b) => b.cells.length - a.cells.length);
  return {
    toDonjon,
    doors: donjon.filter(isDoor),
    /** The edge of the inner bailey, where a row of knights has room behind it to give ground. */
    line,
    /** The walls from which a weapon piece commands the inner bailey. */
    galleries: walls.filter((wall) => below(wall).some(isInner)),
    /** §6 The squares behind the gates, where knights stop all who would come through. */
    courtyards: gates.flatMap(({ courtyard }) => courtyard),
    /** The walls that face a tower or a ladder. */
    ramparts: climbers.flatMap(({ targets }) => targets),
    ground,
  };
});

/** The steps from the donjon of the besieger who has got nearest to it. It is `Infinity` until one is in the castle. */
export function foremostOf({ rules, units }: SiegeState): number {
  const castle = castleOf(rules);
  const { toDonjon } = strongpointsOf(castle);
  const stepsOf = ({ player, at }: Unit): number =>
    player === 'attacker' && castle.square(at).isInside ? toDonjon(at) : Infinity;
  return least(units, stepsOf, Infinity);
}

/** Each post takes a search of the castle. In a larger garrison, the rest gather at the donjon. */
const MOST_POSTS = 64;

/** The squares that the garrison should hold now, the most important first. */
export function postsOf(state: SiegeState): number[] {
  const castle = castleOf(state.rules);
  const { doors, line, courtyards, ramparts, ground, toDonjon } = strongpointsOf(castle);
  const nearest = foremostOf(state);
  const walls = nearest === Infinity ? [...courtyards, ...ramparts] : [];
  const front = line.some((cell) => toDonjon(cell) < nearest) ? line : [];
  return [...new Set([...walls, ...front, ...doors, ...ground])];
}

/** The defender's plan: hold the wall until a man is over it, then the inner bailey, and last the donjon's doors. */
export function garrisonsGoals(state: SiegeState): Goals {
  const castle = castleOf(state.rules);
  const knights = state.units.filter((man) => man.player === 'defender' && !isDeFender(man));
  const posts = postsOf(state).slice(0, Math.min(knights.length, MOST_POSTS));
  const goals: Goals = new Map();
  for (const post of posts) send(goals, knights, walkTo(castle, post));
  const { doors, toDonjon } = strongpointsOf(castle);
  if (knights.length > MOST_POSTS) {
    for (const { id } of knights) if (!goals.has(id)) goals.set(id, toDonjon);
  }
  const baron = state.units.find(isDeFender);
  if (baron) goals.set(baron.id, (cell) => (doors.includes(cell) ? 1 : 0));
  return goals;
}

/** §7 A weapon piece goes under a knight once the enemy is at his feet. */
export function wantsWeapon({ rules, units }: SiegeState, cell: number): boolean {
  const isBesieger = (under: number) => pieceAt(units, under)?.player === 'attacker';
  return (
    pieceAt(units, cell)?.player === 'defender' && castleOf(rules).below(cell).some(isBesieger)
  );
}
