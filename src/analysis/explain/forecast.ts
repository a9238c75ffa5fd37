import { memoized } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { Moments } from '../samples.js';
import { LOOKS, type Judgement, type Look } from './story.js';

/** One game, for the lead. The winners are seats. */
export interface Course {
  readonly looks: readonly Look[];
  readonly trace: readonly Judgement[];
  readonly winners: readonly number[];
}

/** Gives the seat that is clearly ahead at each step of a game before its end, or `null` where none is. */
export type Leaders = (looks: readonly Look[]) => (number | null)[];

/** A lead under this share of the game's largest is no lead. */
const NARROW = 0.1;

/** A seat is ahead if it is this many times as likely to win as any other: 60 to 40. */
const CLEAR_ODDS = 1.5;

/** A gap this small between two mean margins comes from rounding alone. */
const ROUNDING = 1e-9;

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

function marginOf({ standings }: Judgement, seat: number): number {
  const others = standings.filter((_, other) => other !== seat);
  return required(standings[seat]) - (others.length > 0 ? Math.max(...others) : 0);
}

/** How a game stood in one turn, or just before it. It is `undefined` if the game had no such turn. */
function judgedIn({ looks, trace }: Course, turn: number): Judgement | undefined {
  if (turn > required(looks[LOOKS]).turn) return undefined;
  const within = trace.filter((judged) => judged.turn === turn);
  return within[Math.floor(within.length / 2)] ?? trace.findLast((judged) => judged.turn < turn);
}

/** A seat's chance of winning by its margin in one turn, from a linear discriminant of some games. */
function chanceIn(games: readonly Course[], turn: number, seat: number): (look: Look) => number {
  const [won, lost, all] = [new Moments(), new Moments(), new Moments()];
  for (const game of games) {
    const judged = judgedIn(game, turn);
    if (!judged) continue;
    (game.winners.includes(seat) ? won : lost).add(marginOf(judged, seat));
    all.add(marginOf(judged, seat));
  }
  const odds = (won.count + 1) / (lost.count + 1);
  if (!(won.mean() - lost.mean() > ROUNDING)) return () => odds / (1 + odds);
  // The last term keeps the slope finite where the margin alone tells every win from every loss.
  const squares = won.count * won.sd() ** 2 + lost.count * lost.sd() ** 2 + all.sd() ** 2;
  const slope = ((won.mean() - lost.mean()) * all.count) / squares;
  const middle = (won.mean() + lost.mean()) / 2;
  return (look) => odds / (odds + Math.exp(-slope * (marginOf(look, seat) - middle)));
}

/**
 * A judge that only has to compare moves may favour one side in every position, or more as time goes by.
 * So this learns from some games what its figure in each turn says of who will win. It must not go by the
 * step, which gives away how long the game will last.
 */
export function learntFrom(games: readonly Course[], seats: number): Leaders {
  const chancesIn = memoized((turn: number) =>
    Array.from({ length: seats }, (_, seat) => chanceIn(games, turn, seat)),
  );
  return (looks) =>
    looks.slice(0, LOOKS).map((look) => {
      const { seat, best, next } = frontOf(chancesIn(look.turn).map((chance) => chance(look)));
      return best * seats >= 1 && best >= CLEAR_ODDS * next ? seat : null;
    });
}
