import { codec as c, orThrow, secretSeed } from '../../core/index.js';
import type { BaseAction, BaseEvent, BaseState, Either } from '../../core/index.js';
import type { RuleError, Ruleset, Seed, Step } from '../../core/index.js';
import { chosenOptions, read, refuse, refused } from '../input.js';
import type { Choice, Offer } from './offer.js';
import type { GameSettings, SeatView } from './shapes.js';

/** What one seat, or the spectators, have been told. */
type Told = Omit<SeatView, 'players' | 'view'>;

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

/** Remembers an answer for as long as its question is alive. */
function remembered<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => answers.get(key) ?? (answers.set(key, work(key)).get(key) as V);
}

/** Runs a ruleset for the seats of boardgame.io's matches. */
export class Referee {
  private readonly keptEvents: number;
  private readonly unseeded = remembered((table: Table) => this.setUp(table, 0));
  private readonly listed = remembered<BaseState, Map<string, readonly BaseAction[]>>(
    () => new Map(),
  );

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

  /** The legal actions of a player, listed once for a bot and for the check of its move. */
  legalActions(state: BaseState, player: string): readonly BaseAction[] {
    const lists = this.listed(state);
    const actions = lists.get(player) ?? this.ruleset.legalActions(state, player);
    lists.set(player, actions);
    return actions;
  }

  /** All that a client is sent. Whoever has no seat is a spectator. */
  seatView(table: Table, playerID: string | null | undefined): SeatView {
    const players = this.playersOf(table);
    const seat = seatOf(players, playerID);
    const view = this.ruleset.view(this.stateOf(table), players[seat] ?? null);
    return { players, view, ...(table.told.at(seat) ?? NOTHING) };
  }

  /** The contract lists every type of action that is a player's own, apart from resigning. */
  private isHosts(state: BaseState, action: BaseAction): boolean {
    if (action.type === 'resign') return false;
    const legal = this.legalActions(state, action.player);
    if (!action.type.startsWith('report-')) return !legal.some(({ type }) => type === action.type);
    // A listed report, such as of one's own defeat, is a player's to give, but no other form of it.
    return !legal.some((other) => JSON.stringify(this.tidy(other)) === JSON.stringify(action));
  }

  private tidy(action: unknown): BaseAction {
    return orThrow(c.decode(this.ruleset.codecs.action, action, 'invalid-action'));
  }

  private judge(
    state: BaseState,
    player: string,
    input: unknown,
  ): Either<RuleError, Step<BaseState, BaseEvent>> {
    const decoded = c.decode(this.ruleset.codecs.action, input, 'invalid-action');
    if (decoded._tag === 'Left') return decoded;
    const action = decoded.right;
    // This comes before the rules, whose refusal of another's action could tell that one's secrets.
    if (action.player !== player) {
      return refuse('wrong-seat', `This seat plays ${player}, not ${action.player}.`, { player });
    }
    const step = this.ruleset.step(state, action);
    if (step._tag === 'Left' || !this.isHosts(state, action)) return step;
    const { type } = action;
    return refuse('host-only', `"${type}" is for the host to report, not a player.`, { type });
  }

  private tell(told: Told, events: readonly BaseEvent[], viewer: string | null): Told {
    const news = this.ruleset.viewEvents(events, viewer);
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

    const answer = (next: BaseState, events: readonly BaseEvent[], refusal: RuleError | null) => {
      const told = [...players, null].map((viewer, index) => {
        const now = this.tell(table.told[index] ?? NOTHING, events, viewer);
        return index === seat ? { ...now, answered: now.answered + 1, refusal } : now;
      });
      const isNews = told.at(-1) !== (table.told.at(-1) ?? NOTHING);
      return { ...table, state: next, told, isNews };
    };
    try {
      const step = this.judge(state, player, input);
      if (step._tag === 'Left') return answer(state, [], step.left);
      return answer(step.right.state, step.right.events, null);
    } catch (error) {
      // Thrown on, it would end the server and all its matches. Its text may hold a secret.
      console.error(error);
      return answer(state, [], refused('ruleset-failed', 'The ruleset failed on this action.'));
    }
  }
}

/** The index of a seat, or -1. */
function seatOf(players: readonly string[], playerID: string | null | undefined): number {
  return players.findIndex((_, seat) => String(seat) === playerID);
}
