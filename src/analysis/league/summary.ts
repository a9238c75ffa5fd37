import type { Summary } from '../summary.js';

/** A figure on the Elo scale, with the ends of its 95% interval. All three are finite. */
export interface Rating {
  readonly rating: number;
  readonly low: number;
  readonly high: number;
}

/** How far a bot is rated above the next. */
export interface Lead extends Rating {
  /**
   * Whether this bot and those above it won every game against those below. The games then set no
   * upper limit to the lead, and only `low` says anything.
   */
  readonly isOpen: boolean;
}

/** Games won, drawn and lost. Forfeited games are among them. */
export interface Results {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Wins over games, with a draw as half a win. */
  readonly score: number;
  /** The ends of the 95% interval of `score`, in which the games of one seed count as one. */
  readonly scoreLow: number;
  readonly scoreHigh: number;
}

/** A game that a bot lost by failing. */
export interface Forfeit {
  /** As it is named in the summary. */
  readonly bot: string;
  /** The game's number in the rows. */
  readonly game: number;
  readonly player: string;
  readonly cause: string;
  /** The match just before the decision. A game that is read from the rows has none. */
  readonly save?: string;
  /** The seed that the bot was given for that decision. */
  readonly decisionSeed?: number;
}

/** How one bot fared in a league. The mean of all the ratings is 0. */
export interface RatedBot extends Rating, Results {
  /** Bots that share a name have their places in the list after it, from 1: `'mine #2'`. */
  readonly name: string;
  /** `null` for the last. */
  readonly lead: Lead | null;
  /** The games that it lost by failing. */
  readonly forfeits: number;
  /** The first of them, by its number in the rows, and what the bot did wrong. */
  readonly firstForfeit: Pick<Forfeit, 'game' | 'cause'> | null;
  /** Its row of the cross-table, in the order of `bots`. It is `null` against itself. */
  readonly against: readonly (Results | null)[];
}

/** The result of a league, with all that is needed to run it again. */
export interface LeagueSummary extends Pick<
  Summary,
  'version' | 'ruleset' | 'scenario' | 'options' | 'seed' | 'provenance' | 'houseRules'
> {
  /** The number of games that each pair played. */
  readonly gamesAPair: number;
  /** The number of games in all. */
  readonly games: number;
  readonly stopped: 'games' | 'interrupted';
  /** The ids of the seats. If there are more than two, the bots of a pair take every other one. */
  readonly seats: readonly string[];
  /** Best first. */
  readonly bots: readonly RatedBot[];
}
