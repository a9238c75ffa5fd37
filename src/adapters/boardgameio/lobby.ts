import { isObject } from '../../core/json.js';
import { PLUGIN } from './plugin.js';
import type { Table } from './referee.js';
import type { SetupData } from './shapes.js';

interface Listing {
  readonly gameName?: string;
  readonly matches?: readonly Listing[];
  setupData?: SetupData | null;
}

interface Context {
  readonly request: object;
  readonly body?: Listing | null;
  throw(status: number, message: string): never;
}

/** The part of the lobby's router that the guard works with. */
export interface Router {
  use(path: string, handle: (context: Context, next: () => Promise<void>) => Promise<void>): void;
}

interface Stored {
  readonly G: Table;
  readonly ctx: { readonly gameover?: unknown };
  readonly plugins?: object;
}

/** The parts of boardgame.io's database that a move writes to. */
export interface Storage {
  setState(matchID: string, state: Stored, log: unknown): unknown;
  setMetadata(matchID: string, metadata: unknown): unknown;
}

/** The scenario, and which optional rules are on or off. Any other option may hold a secret. */
function publicPart({ scenario, options }: SetupData): SetupData {
  const { optionalRules } = Object(options) as { optionalRules?: unknown };
  if (!isObject(optionalRules)) return { scenario };
  const switches = Object.entries(optionalRules).map(([id, rule]) => [id, Boolean(rule)] as const);
  return { scenario, options: { optionalRules: Object.fromEntries(switches) } };
}

/**
 * To join as `__proto__` would give the client's credentials to every free seat on the server. The
 * route parses the request's body itself, so it is checked as it is set.
 */
function refuseInheritedSeats(context: Context): void {
  let body: unknown = Reflect.get(context.request, 'body');
  Object.defineProperty(context.request, 'body', {
    configurable: true,
    get: () => body,
    set(parsed: { playerID?: string } | null) {
      const seat = String(parsed?.playerID);
      if (seat in Object.prototype) context.throw(404, `Player ${seat} not found`);
      body = parsed;
    },
  });
}

/** Keeps the lobby's routes from showing the secrets in a match's `setupData`. */
export function guardLobby(router: Router, guarded: ReadonlySet<string>): void {
  router.use('/games', async (context, next) => {
    refuseInheritedSeats(context);
    await next();
    const { body } = context;
    for (const match of body?.matches ?? [body]) {
      if (match?.setupData && guarded.has(match.gameName ?? '')) {
        match.setupData = publicPart(match.setupData);
      }
    }
  });
}

/**
 * The database, as the server's moves write to it. The lobby shows a match's `updatedAt`, and searches
 * by it, so it must stand still for a move that the spectators do not hear of. boardgame.io stores a
 * move's state, and then at once the metadata with the new time.
 */
export function quietly(db: Storage): Storage {
  let unheard: string | null = null;
  const writes: Storage = {
    setState(matchID, state, log) {
      const isOurs = state.plugins !== undefined && PLUGIN in state.plugins;
      if (isOurs && state.G.isNews === false && state.ctx.gameover === undefined) {
        unheard = matchID;
        queueMicrotask(() => (unheard = null));
      }
      return db.setState(matchID, state, log);
    },
    setMetadata(matchID, metadata) {
      if (matchID !== unheard) return db.setMetadata(matchID, metadata);
      unheard = null;
      return undefined;
    },
  };
  return new Proxy(db, {
    get(_db, key) {
      const member: unknown = Reflect.get(Object.hasOwn(writes, key) ? writes : db, key);
      return typeof member === 'function' ? (member.bind(db) as unknown) : member;
    },
  });
}
