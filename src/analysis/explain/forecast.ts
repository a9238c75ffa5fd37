import { required } from '../../core/errors.js';
import { Moments } from '../samples.js';
import { LOOKS, type Look } from './story.js';

/** One game, for the lead. The winners are seats. */
export interface Course {
  readonly looks: readonly Look[];
  readonly winners: readonly number[];
}

/** Gives the seat that is clearly ahead at each step of a game before its end, or `null` where none is. */
export type Leaders = (looks: readonly Look[]) => (number | null)[];

/** A lead under this share of the game's largest is no lead. */
const NARROW = 0.1;

/** A seat is ahead if it is this many times as likely to win as any other: 60 to 40. */
const CLEAR_ODDS = 1.5;

function frontOf(values: readonly number[]) {
  const [best = 0, next = best] = values.toSorted((a, b) => b - a);
  return { seat: values.indexOf(best), best, next };
}

/** Takes the judge at its word. */
export const asJudged: Leaders = (looks) => {
  const fronts = looks.slice(0, LOOKS).map(({ standings }) => frontOf(standings));
  const least = NARROW * Math.max(...fronts.map(({ best, next }) => best - next));
  return fronts.map(({ seat, best, next }) => (best - next > least ? seat : null));
};

function marginOf({ standings }: Look, seat: number): number {
  const others = standings.filter((_, other) => other !== seat);
  return required(standings[seat]) - (others.length > 0 ? Math.max(...others) : 0);
}

/** A seat's chance of winning by its margin at one step, from a linear discriminant of some games. */
function chanceIn(games: readonly Course[], step: number, seat: number): (look: Look) => number {
  const [won, lost, all] = [new Moments(), new Moments(), new Moments()];
  for (const { looks, winners } of games) {
    const margin = marginOf(required(looks[step]), seat);
    (winners.includes(seat) ? won : lost).add(margin);
    all.add(margin);
  }
  const prior = Math.log((won.count + 1) / (lost.count + 1));
  const isTelling = won.count > 0 && lost.count > 0 && won.mean() > lost.mean() && all.sd() > 0;
  if (!isTelling) return () => 1 / (1 + Math.exp(-prior));
  // The last term keeps the slope finite where the margin alone tells every win from every loss.
  const squares = won.count * won.sd() ** 2 + lost.count * lost.sd() ** 2 + all.sd() ** 2;
  const slope = ((won.mean() - lost.mean()) * all.count) / squares;
  const middle = (won.mean() + lost.mean()) / 2;
  return (look) => 1 / (1 + Math.exp(-prior - slope * (marginOf(look, seat) - middle)));
}

/**
 * A judge that only has to compare moves may favour one side in every position, or more as time goes by.
 * So this learns from some games what its figure at each step says of who will win.
 */
export function learntFrom(games: readonly Course[], seats: number): Leaders {
  const steps = Array.from({ length: LOOKS }, (_, step) =>
    Array.from({ length: seats }, (_, seat) => chanceIn(games, step, seat)),
  );
  return (looks) =>
    steps.map((chances, step) => {
      const { seat, best, next } = frontOf(chances.map((chance) => chance(required(looks[step]))));
      return best * seats >= 1 && best >= CLEAR_ODDS * next ? seat : null;
    });
}
