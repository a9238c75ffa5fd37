import { cachedByIdentity } from '../../../core/cache.js';
import { chanceOf, type Throw } from '../../../core/combat/odds.js';
import { required } from '../../../core/errors.js';
import type { Board, Course } from '../board.js';
import { dieOf } from '../knights.js';
import { MARKERS, type Marker, type Phase, type Player } from '../model/names.js';
import type { Odds } from '../model/previews.js';
import type { Knight } from '../model/state.js';
import type { TournamentFigures } from '../model/tables.js';

/** The course on which a knight jousts: across the lists to open the melee (§8), or the tilt (§6). */
export function courseFor(board: Board, phase: Phase, { tent }: Pick<Knight, 'tent'>): Course {
  return phase === 'opening-joust' ? board.crossing(required(tent, 'a tent')) : board.tilt;
}

/** What a knight brings to a course. */
export interface Lance {
  /** Who throws for him, which makes no difference to the odds. */
  readonly player?: Player;
  readonly marker: Marker;
  readonly prowess: number;
}

export function lanceOf({ player, prowess }: Knight, marker: Marker): Lance {
  return { player, marker, prowess };
}

/** One knight's part in a course that has been thrown for. */
export interface Tally {
  readonly marker: Marker;
  readonly face: number;
  readonly squares: number;
  readonly total: number;
}

/** §6 The higher throw is ridden in full, and the other knight covers what is left of the run. */
export function courseRoll(
  figures: TournamentFigures,
  run: number,
  own: Lance,
  other: Lance,
): Throw<[Tally, Tally]> {
  const dieFor = ({ player }: Lance) => dieOf(player ?? null, 'joust');
  const tallyOf = ({ marker, prowess }: Lance, face: number, against: number): Tally => {
    const squares = face > against ? face : run - against;
    return { marker, face, squares, total: figures.markers[marker] + prowess + squares };
  };
  return (dice) => {
    const [a, b] = dice.rollOff(dieFor(own), dieFor(other));
    return [tallyOf(own, a, b), tallyOf(other, b, a)];
  };
}

/** §6 Whether a knight unhorses his opponent. */
export function unhorses({ needed }: TournamentFigures, own: Tally, other: Tally): boolean {
  if (own.total < needed.joust) return false;
  if (own.marker === other.marker) return own.total > other.total;
  const hitsFirst = MARKERS.indexOf(own.marker) < MARKERS.indexOf(other.marker);
  return hitsFirst || other.total < needed.joust;
}

// Each choice of a marker after a miss asks for odds, in playouts too.
const knownOdds = cachedByIdentity<TournamentFigures, Map<number, Odds>>(() => new Map());

/** A number below 1000, since prowess stops at 100. */
const keyOf = ({ marker, prowess }: Lance): number =>
  prowess * MARKERS.length + MARKERS.indexOf(marker);

/** The exact odds of one course, for the first of two knights. */
export function courseOdds(
  figures: TournamentFigures,
  run: number,
  own: Lance,
  other: Lance,
): Odds {
  const known = knownOdds(figures);
  const key = (run * 1000 + keyOf(own)) * 1000 + keyOf(other);
  let odds = known.get(key);
  if (!odds) {
    const roll = courseRoll(figures, run, own, other);
    const win = chanceOf(roll, ([a, b]) => unhorses(figures, a, b));
    const lose = chanceOf(roll, ([a, b]) => unhorses(figures, b, a));
    known.set(key, (odds = { win, lose }));
  }
  return { ...odds };
}
