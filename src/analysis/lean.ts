import { required } from '../core/errors.js';
import { endsOf, type Scored } from './report/figures.js';
import { stretched } from './significance.js';

/** With fewer seeds, even a clean sweep is too likely by chance. */
export const FEWEST_SEEDS = 10;

/** No side has a large lead if no score can be farther from even than this. A hundred games can show that. */
export const NO_LARGE_LEAD = 0.15;

/** What some scores, of players or of bots, show about who is ahead. */
export interface Lean<Entrant> {
  /** The score that each would have if all were equal. */
  readonly even: number;
  /** The one with the highest score, or the first of those. */
  readonly best: Entrant;
  /** The best, if it is above `even` by more than chance explains. */
  readonly ahead: Entrant | null;
  /** Likewise the worst, if it is below. */
  readonly behind: Entrant | null;
  /** The one to speak of: whoever is ahead or behind, or else the first of two, or the best of more. */
  readonly subject: Entrant;
  /** The farthest from `even` that any score may truly be. */
  readonly reach: number;
}

/** How many questions some scores pose. Two that add up to 1 pose one. */
export const questionsIn = (entrants: readonly unknown[]): number =>
  entrants.length === 2 ? 1 : entrants.length;

/** Reads the scores from so many seeds, allowing for how many scores there are. */
export function leanOf<Entrant extends Scored>(
  entrants: readonly Entrant[],
  seeds: number,
): Lean<Entrant> {
  const even = entrants.reduce((sum, { score }) => sum + score, 0) / entrants.length;
  const ranked = [...entrants].sort((a, b) => b.score - a.score);
  const [best, worst] = [required(ranked[0]), required(ranked.at(-1))];
  const ends = (one: Scored) => stretched(one.score, endsOf(one), questionsIn(entrants));
  const isEnough = seeds >= FEWEST_SEEDS;
  const ahead = isEnough && ends(best).low > even ? best : null;
  const behind = isEnough && ends(worst).high < even ? worst : null;
  return {
    even,
    best,
    ahead,
    behind,
    subject: ahead ?? behind ?? (entrants.length === 2 ? required(entrants[0]) : best),
    reach: Math.max(...entrants.flatMap((one) => [even - one.scoreLow, one.scoreHigh - even])),
  };
}

/** The scores that are worth showing. Of two that add up to 1, the second only mirrors the first. */
export function unmirrored<Entrant extends Scored>(
  entrants: readonly Entrant[],
): readonly Entrant[] {
  const total = entrants.reduce((sum, { score }) => sum + score, 0);
  return entrants.length === 2 && Math.abs(total - 1) < 1e-9 ? entrants.slice(0, 1) : entrants;
}

/** Whether the commonest result of a run is a draw. One player alone has no opponent to draw with. */
export function isDrawish(run: { drawRate: number; players: readonly unknown[] }): boolean {
  return run.drawRate > 0.5 && run.players.length > 1;
}
