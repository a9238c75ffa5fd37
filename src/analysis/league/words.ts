import { listed } from '../../core/english.js';
import type { LeagueSummary, Rating, RatedBot, Results } from './summary.js';

/* What the command and the report both say of a league. */

/** A rating, in whole points with its sign. */
export function elo(rating: number): string {
  const whole = Math.round(rating);
  return whole > 0 ? `+${whole}` : String(whole);
}

/** The interval of a rating. */
export const eloRange = ({ low, high }: Rating): string => `${elo(low)} to ${elo(high)}`;

/** A bot's lead over the next. */
export function leadText({ lead }: RatedBot): string {
  if (!lead) return '';
  return lead.isOpen ? `${elo(lead.low)} or more` : `${elo(lead.rating)} (${eloRange(lead)})`;
}

/** Wins, draws and losses. */
export const resultsText = ({ wins, draws, losses }: Results): string =>
  `${wins}-${draws}-${losses}`;

/** How to read the ratings. */
export const SCALE =
  'Ratings are on the Elo scale, with a mean of 0. To tell two neighbours apart, go by the lead and its 95% interval.';

/** What a reader must know before trusting the ratings. */
export function cautions({ bots, seats, stopped }: LeagueSummary): string[] {
  const names = bots.map(({ name }) => name);
  const sweeps = bots.flatMap(({ lead }, rank) => {
    if (!lead?.isOpen) return [];
    const [better, worse] = [listed(names.slice(0, rank + 1)), listed(names.slice(rank + 1))];
    return `${better} won every game against ${worse}. The games set no upper limit to that gap, so the ratings may lie further apart than their intervals show.`;
  });
  const interrupted =
    'The league was interrupted. These figures cover the seeds that were finished.';
  const crowded = `The game has ${seats.length} players, so the two bots of a pair took every other seat, and then changed places.`;
  return [
    ...(stopped === 'interrupted' ? [interrupted] : []),
    ...(seats.length > 2 ? [crowded] : []),
    ...sweeps,
  ];
}

/** A sentence for each bot that forfeited, with the first cause. */
export function forfeitSentences({ bots, gamesAPair }: LeagueSummary): string[] {
  const games = gamesAPair * (bots.length - 1);
  return bots.flatMap(({ name, forfeits, firstForfeit: first }) =>
    first
      ? `${name} forfeited ${forfeits} of its ${games} games. The first was game ${first.game}. ${first.cause}`
      : [],
  );
}
