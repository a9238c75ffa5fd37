import { cachedByIdentity, choicesOf, codec as c, matchFrom } from '../../core/index.js';
import { caughtRefusal } from '../../core/errors.js';
import { isDeadEnd } from '../../core/match/dead-ends.js';
import { orThrow, seatView, secretSeed, viewLog } from '../../core/index.js';
import type { BaseState, Match, RuleError, Ruleset, Seed } from '../../core/index.js';
import { chosenOptions, read, refused } from '../input.js';
import type { Choice, Offer } from './offer.js';
import { listedReports, playOrReport } from './reports.js';
import type { GameSettings, SeatView } from './shapes.js';

/** What one seat, or the spectators, have been told. It stands in for the record, which would grow. */
type Told = Pick<SeatView, 'events' | 'eventCount' | 'answered' | 'refusal'>;

/** What one seat, or the spectators, are shown of a state. */
type Shown = Omit<SeatView, 'players' | keyof Told>;

/**
 * `G` on the server. boardgame.io sends every client the first one unfiltered, so that one has
 * nothing but its creator's choice: the game is set up, and its seed drawn, at the first move.
 */
export interface Table {
  /** What the match's creator laid over the host's `defaults`. */
  readonly choice?: Choice;
  /** In a match that release 1.0 stored, a choice that stands in place of the `defaults`. */
  readonly setupData?: Choice | null;
  readonly state: BaseState | null;
  /** For each seat, and last for the spectators. Empty until the first move. */
  readonly told: readonly Told[];
  /** Whether the last move told the spectators anything. */
  readonly isNews?: boolean;
}

const NOTHING: Told = { events: [], eventCount: 0, answered: 0, refusal: null };

/** Whether `G` is the server's, and not a client's. */
export function isTable(G: unknown): G is Table {
  return 'told' in (G as object);
}

/** Thrown on, a ruleset's error would end the server and all its matches. Its text may hold a secret. */
function failed(error: unknown, message: string): RuleError {
  if (isDeadEnd(error)) return caughtRefusal(error);
  console.error(error);
  return refused('ruleset-failed', message);
}

/** Runs a ruleset for the seats of boardgame.io's matches. */
export class Referee {
  private readonly keptEvents: number;
  private readonly unseeded = cachedByIdentity((table: Table) => this.setUp(table, 0));
  /** boardgame.io asks for each client's view of a state several times. */
  private readonly shown = cachedByIdentity<BaseState, Map<string | null, Shown>>(() => new Map());

  constructor(
    private readonly ruleset: Ruleset,
    private readonly offer: Offer,
    private readonly settings: GameSettings,
  ) {
    const { keptEvents = 100 } = settings;
    if (keptEvents !== Infinity) read(c.integer(), keptEvents, 'settings', '/keptEvents');
    this.keptEvents = keptEvents;
  }

  private setUp({ choice = {}, setupData }: Table, seed: Seed): BaseState {
    const options = setupData
      ? chosenOptions(this.ruleset, setupData, 'setup-data')
      : this.offer.optionsFor(choice);
    return orThrow(this.ruleset.setup(options, seed));
  }

  /** A match before its first move. A refusal is thrown. */
  open(choice: Choice): Table {
    const table = { choice, state: null, told: [] };
    this.stateOf(table);
    return table;
  }

  /** Setting up rolls nothing, so until the first move any seed gives the same views. */
  stateOf(table: Table): BaseState {
    return table.state ?? this.unseeded(table);
  }

  playersOf(table: Table): readonly string[] {
    return this.ruleset.players(this.stateOf(table));
  }

  /** A seat's view, or the spectators'. */
  viewOf(table: Table, playerID: string): SeatView['view'] {
    const players = this.playersOf(table);
    return this.ruleset.view(this.stateOf(table), players[seatOf(players, playerID)] ?? null);
  }

  private show(state: BaseState, viewer: string | null): Shown {
    const match = matchFrom(this.ruleset, state);
    const { view, prompt, promptFacts, choices } = orThrow(seatView(match, viewer));
    const reports = viewer === null ? [] : listedReports(match, viewer);
    const all = [...choices, ...choicesOf(this.ruleset, view, reports)];
    return { view, prompt, promptFacts, choices: all };
  }

  /** All that a client is sent. Whoever has no seat is a spectator. */
  clientsView(table: Table, playerID: string | null | undefined): SeatView {
    const [state, players] = [this.stateOf(table), this.playersOf(table)];
    const seat = seatOf(players, playerID);
    const viewer = players[seat] ?? null;
    const told = table.told.at(seat) ?? NOTHING;
    try {
      const shown = this.shown(state).get(viewer) ?? this.show(state, viewer);
      this.shown(state).set(viewer, shown);
      return { players, ...shown, ...told };
    } catch (error) {
      const refusal = failed(error, 'The ruleset failed to say what this seat may do.');
      const promptFacts = { code: refusal.code, details: {}, about: { pieces: [], cells: [] } };
      const view = this.ruleset.view(state, viewer);
      return { players, view, prompt: refusal.message, promptFacts, choices: [], ...told, refusal };
    }
  }

  private tell(told: Told, move: Match, viewer: string | null): Told {
    const news = viewLog(move, viewer);
    if (news.length === 0) return told;
    const kept = [...told.events, ...news].slice(-Math.max(this.keptEvents, news.length));
    return { ...told, events: kept, eventCount: told.eventCount + news.length };
  }

  /** The table after a seat's move. A refusal changes only what that seat is told. */
  act(table: Table, playerID: string, input: unknown): Table {
    const state = table.state ?? this.setUp(table, (this.settings.seed ?? secretSeed)());
    const players = this.ruleset.players(state);
    const seat = seatOf(players, playerID);
    const player = players[seat];
    if (player === undefined) return table;

    /** `move` is a match whose record holds this move alone, or nothing if it was refused. */
    const answer = (move: Match, refusal: RuleError | null) => {
      const told = [...players, null].map((viewer, index) => {
        const now = this.tell(table.told[index] ?? NOTHING, move, viewer);
        return index === seat ? { ...now, answered: now.answered + 1, refusal } : now;
      });
      const isNews = told.at(-1) !== (table.told.at(-1) ?? NOTHING);
      return { ...table, state: move.state, told, isNews };
    };
    const before = matchFrom(this.ruleset, state);
    try {
      const next = playOrReport(before, player, input);
      return next._tag === 'Left' ? answer(before, next.left) : answer(next.right, null);
    } catch (error) {
      return answer(before, failed(error, 'The ruleset failed on this action.'));
    }
  }
}

/** The index of a seat, or -1. */
function seatOf(players: readonly string[], playerID: string | null | undefined): number {
  return players.findIndex((_, seat) => String(seat) === playerID);
}
