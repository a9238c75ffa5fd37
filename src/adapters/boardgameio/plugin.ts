import { isRefusing } from './host.js';
import { isTable, type Table } from './referee.js';

/** The parts of boardgame.io's `ctx` that say who may move. */
interface Turn {
  readonly currentPlayer: string;
  readonly playOrderPos: number;
  readonly activePlayers: Readonly<Record<string, null>> | null;
}

interface Flow {
  isPlayerActive(G: unknown, ctx: Turn, playerID: string): boolean;
}

interface Hook {
  readonly game: { readonly flow: Flow };
  readonly data: unknown;
}

/** What a move is handed. `table` is `G` as plain data. */
export interface MoveContext {
  readonly table: Table;
  readonly playerID: string;
}

/** By this name the guard knows the games that it is to watch. */
export const PLUGIN = 'sandtable';

const opened = new WeakSet<Flow>();

/**
 * boardgame.io drops the moves of a seat that is not active, and its bots move for every seat that
 * is. So only those who must decide are active, and the server is made to hear the others too: they
 * may resign, and are told why anything else is refused. A server with no guard hears nobody.
 */
function hearEverySeat({ game, data }: Hook): unknown {
  const { flow } = game;
  if (!opened.has(flow)) {
    const { isPlayerActive } = flow;
    flow.isPlayerActive = (G, ctx, playerID) =>
      isTable(G) ? !isRefusing(game) : isPlayerActive(G, ctx, playerID);
    opened.add(flow);
  }
  return data ?? {};
}

function turnOf(seats: readonly number[]): Partial<Turn> {
  const [first] = seats;
  if (first === undefined) return {};
  const activePlayers = seats.length > 1 ? Object.fromEntries(seats.map((s) => [s, null])) : null;
  return { currentPlayer: String(first), playOrderPos: first, activePlayers };
}

/** The plugin that keeps boardgame.io's turn in step with the seats that the ruleset has to act. */
export function turnPlugin(seatsToAct: (table: Table) => readonly number[]): object {
  return {
    name: PLUGIN,
    setup: hearEverySeat,
    // A server that has restarted sets up no match, but shows one before it takes a move in it.
    playerView: hearEverySeat,
    // This wraps boardgame.io's Immer, through whose draft the rules would run many times slower.
    fnWrap:
      (run: (context: object, ...args: unknown[]) => unknown) =>
      (context: { G: Table }, ...args: unknown[]) =>
        run({ ...context, table: context.G }, ...args),
    dangerouslyFlushRawState: ({ state }: { state: { G: Table; ctx: Turn } }) => ({
      ...state,
      ctx: { ...state.ctx, ...turnOf(seatsToAct(state.G)) },
    }),
  };
}
