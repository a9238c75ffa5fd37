import type { Scene, ScenePiece } from '../../core/scene.js';

/** How one type of piece fared on one side. */
export interface UnitSummary {
  readonly player: string;
  /** As it took the field. */
  readonly type: string;
  /** How many take the field in a game, on average. One that is lost and replaced counts again. */
  readonly fielded: number;
  /** The share of those that were not lost. */
  readonly survival: number;
  /** The same in the games that its side won, and in those that it lost. `null` if none took the field in them. */
  readonly survivalInWins: number | null;
  readonly survivalInDefeats: number | null;
  /** The pieces that one of them kills in a game. A kill is shared equally among its attackers. */
  readonly kills: number;
  /** Those kills by victim, the most first. */
  readonly victims: readonly {
    readonly player: string;
    readonly type: string;
    readonly kills: number;
  }[];
  /** The mean of its figure `cost` in the scene, or `null` if it has none. */
  readonly cost: number | null;
  /** The cost of what one of them kills in a game, or `null` if no piece has a cost. */
  readonly costKilled: number | null;
}

/** Amounts by the id of a cell, or by `COLUMN,ROW` on an open table that is cut into 24 columns of squares. */
export type Heat = Readonly<Record<string, number>>;

/** Where the pieces of each side were, on one board. */
export interface HeatMap {
  readonly surface: 'cells' | 'table';
  /** Its place in `boards`, or `null` if no game that was drawn reached such a board. */
  readonly board: number | null;
  readonly sides: readonly {
    readonly id: string;
    /** The mean number of the side's pieces there, after the set-up. */
    readonly stands: Heat;
    /** How often in a game one of them attacks from there, or is attacked there. */
    readonly fights: Heat;
    /** How many are lost there in a game. */
    readonly dies: Heat;
  }[];
}

/** The games at one step of their length. */
export interface LeadStep {
  /** How far through a game, from 0 to 1. */
  readonly progress: number;
  /** The mean turn. */
  readonly turn: number;
  /** The share of games in which each player is ahead. At the end, the share that it won alone. */
  readonly ahead: readonly number[];
  /** Of the games that have a leader here, the share that it went on to win. */
  readonly leaderWins: number | null;
  /** The mean number of pieces that each player has lost. */
  readonly losses: readonly number[];
}

/** Who was ahead, and when. A game is judged ten times, and then by its result. */
export interface Lead {
  /** The toolkit's `standing`, its guide's `evaluate`, or the game's points with the pieces and marked cells of its scene. */
  readonly judge: 'standing' | 'guide' | 'scene';
  /**
   * Whether a side is ahead when the run's own results make it half as likely again to win as any other.
   * A run of under 40 games takes the judge's figures as they are.
   */
  readonly isCalibrated: boolean;
  readonly steps: readonly LeadStep[];
  /** The mean number of times that the lead changes hands, from step to step. */
  readonly changes: number;
  /** The share of games in which it changes hands at all. */
  readonly changeRate: number;
  /**
   * In three won games out of four, the winner is ahead at every step from this turn on, and from
   * this share of the game on. `null` if no game had one winner.
   */
  readonly plainBy: { readonly turn: number; readonly progress: number } | null;
}

/** A board with no pieces. */
export interface Board extends Pick<Scene, 'cells' | 'hexsides' | 'table'> {
  /** As SVG. */
  readonly picture: string;
}

/** One picture of a game. */
export interface Frame {
  readonly turn: number;
  /** Its place in `boards`. */
  readonly board: number;
  readonly pieces: readonly ScenePiece[];
  /** Where pieces were lost since the frame before. */
  readonly losses: readonly Pick<ScenePiece, 'player' | 'at'>[];
}

/** The pictures of one game, each with its board. */
export type Film = readonly (Omit<Frame, 'board'> & { readonly board: Board })[];

/** One game of the run. */
export interface Example {
  /** Its number, as in the rows. */
  readonly game: number;
  /** Its own seed, which `playMatch` takes. */
  readonly seed: string;
  readonly winners: readonly string[];
  readonly reason: string;
  readonly turns: number;
  /** A hash of its actions and rolls. */
  readonly history: string;
  /** Plays it again and saves it. `null` if a ruleset or a bot has no path, or if there is a `failure`. */
  readonly command: string | null;
  /** Empty if there is a `failure`. */
  readonly frames: readonly Frame[];
  /** Why it could not be played again and drawn, as with a bot that has a time limit. */
  readonly failure?: string;
}

/** The games that went nowhere. */
export interface Stalls {
  /** How many games are of any of the three kinds below. */
  readonly games: number;
  /** Those with five turns or more in a row in which nothing moved forward, fought or died. */
  readonly lulls: number;
  /** Those that were drawn at the turn limit. */
  readonly turnLimitDraws: number;
  /** By player, those in which it never moved a piece, except after a fight. */
  readonly neverMoved: Readonly<Record<string, number>>;
  /** The one with the longest lull. */
  readonly worst:
    | (Example & {
        readonly lull: { readonly from: number; readonly turns: number };
        readonly neverMoved: readonly string[];
      })
    | null;
}

/** Why the games of a simulation went as they did. */
export interface Explanation {
  /** By player, the games that it lost, by the reason that they ended. */
  readonly defeats: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly units: readonly UnitSummary[];
  readonly lead: Lead;
  readonly stalls: Stalls;
  /**
   * A win for each player that has one, and then a draw if there was any. Each has the commonest
   * ending of such games, and about their median length.
   */
  readonly typical: readonly (Example & {
    /** `null` for the draw. */
    readonly player: string | null;
    /** The share of the player's wins, or of the draws, that ended in this way. */
    readonly share: number;
  })[];
  /** One, or two in a game that has both a map and a table. */
  readonly maps: readonly HeatMap[];
  /** Whether the terrain differed from game to game, so that a map's board is only one of them. */
  readonly isTerrainVaried: boolean;
  /** The cells that were marked as play began in most games. */
  readonly marks: readonly string[];
  readonly boards: readonly Board[];
}
