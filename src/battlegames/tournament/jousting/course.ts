import { required } from '../../../core/errors.js';
import type { Board, Course } from '../board.js';
import { MARKERS, type Marker, type Phase } from '../model/names.js';
import type { Odds } from '../model/previews.js';
import type { Knight } from '../model/state.js';
import type { TournamentFigures } from '../model/tables.js';

/** The course on which a knight jousts: across the lists to open the melee (§8), or the tilt (§6). */
export function courseFor(board: Board, phase: Phase, { tent }: Pick<Knight, 'tent'>): Course {
  return phase === 'opening-joust' ? board.crossing(required(tent, 'a tent')) : board.tilt;
}

/** What a knight brings to a course. */
export interface Lance {
  readonly marker: Marker;
  readonly prowess: number;
}

/** §6 The higher throw is ridden in full, and the other knight covers what is left of the run. */
export function squaresRidden(own: number, other: number, run: number): number {
  return own > other ? own : run - other;
}

/** §6 */
export function totalOf(figures: TournamentFigures, lance: Lance, squares: number): number {
  return figures.markers[lance.marker] + lance.prowess + squares;
}

/** §6 Whether a knight unhorses his opponent, given both markers and both totals. */
export function unhorses(
  { needed }: TournamentFigures,
  marker: Marker,
  total: number,
  otherMarker: Marker,
  otherTotal: number,
): boolean {
  if (total < needed.joust) return false;
  if (marker === otherMarker) return total > otherTotal;
  const hitsFirst = MARKERS.indexOf(marker) < MARKERS.indexOf(otherMarker);
  return hitsFirst || otherTotal < needed.joust;
}

const FACES = [1, 2, 3, 4, 5, 6];

/** The ways for two dice to fall without a tie, each as likely as the next. */
const UNTIED = FACES.flatMap((a) => FACES.filter((b) => a !== b).map((b) => [a, b] as const));

/** The exact odds of one course, for the first of two knights. */
export function courseOdds(
  figures: TournamentFigures,
  run: number,
  own: Lance,
  other: Lance,
): Odds {
  let [wins, losses] = [0, 0];
  for (const [face, otherFace] of UNTIED) {
    const total = totalOf(figures, own, squaresRidden(face, otherFace, run));
    const otherTotal = totalOf(figures, other, squaresRidden(otherFace, face, run));
    if (unhorses(figures, own.marker, total, other.marker, otherTotal)) wins++;
    if (unhorses(figures, other.marker, otherTotal, own.marker, total)) losses++;
  }
  return { win: wins / UNTIED.length, lose: losses / UNTIED.length };
}

/** Whether any throw of the dice would unhorse one of two knights. */
export function canDecide(
  figures: TournamentFigures,
  run: number,
  own: Lance,
  other: Lance,
): boolean {
  const { win, lose } = courseOdds(figures, run, own, other);
  return win + lose > 0;
}
