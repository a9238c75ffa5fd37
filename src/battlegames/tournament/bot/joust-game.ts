import { bestMix, type Mix } from '../../../bots/matrix-game.js';
import { courseOdds } from '../jousting/course.js';
import { MARKERS } from '../model/names.js';
import type { Odds } from '../model/previews.js';
import type { TournamentFigures } from '../model/tables.js';

/** A joust that may last longer is solved as if it ended here. */
export const MOST_COURSES = 1000;

/** Once one more course changes the value by less than this share of the stakes, the rest are skipped. */
const SETTLED = 1e-10;

/** What each end of a joust is worth to the first knight. The other knight gets the opposite. */
export interface Stakes {
  readonly win: number;
  readonly lose: number;
  /** Both are still in the saddle after the last course. */
  readonly undecided: number;
}

export const EVEN_STAKES: Stakes = { win: 1, lose: -1, undecided: 0 };

/** The odds of a course for each marker of one's own (the rows) and each of the opponent's. */
export function oddsTable(
  figures: TournamentFigures,
  run: number,
  own: number,
  other: number,
): Odds[][] {
  return MARKERS.map((mine) =>
    MARKERS.map((theirs) =>
      courseOdds(figures, run, { marker: mine, prowess: own }, { marker: theirs, prowess: other }),
    ),
  );
}

/**
 * The first course of a joust as a matrix game, with the mix that solves it. It is found by backward
 * induction: a double miss is worth what the joust is worth with one course fewer.
 */
export function solveJoust(
  odds: readonly (readonly Odds[])[],
  courses: number,
  stakes: Stakes,
): Mix & { readonly payoffs: number[][] } {
  const unit = Math.max(...[stakes.win, stakes.lose, stakes.undecided].map(Math.abs)) || 1;
  let later = stakes.undecided / unit;
  for (let left = 1; ; left++) {
    const payoffs = odds.map((row) =>
      row.map(
        ({ win, lose }) =>
          (win * stakes.win + lose * stakes.lose) / unit + (1 - win - lose) * later,
      ),
    );
    // Without their noise, payoffs that are equal stay so, and a marker that is never better is dropped.
    const mix = bestMix(payoffs.map((row) => row.map((worth) => Math.round(worth * 1e12) / 1e12)));
    if (Math.abs(mix.value - later) <= SETTLED || left >= Math.min(courses, MOST_COURSES)) {
      const inStakes = (worth: number) => (unit * Math.round(worth * 1e9)) / 1e9 + 0;
      return {
        ...mix,
        value: inStakes(mix.value),
        payoffs: payoffs.map((row) => row.map(inStakes)),
      };
    }
    later = mix.value;
  }
}
