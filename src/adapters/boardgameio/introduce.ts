import { HOST_PLUGIN, type Host } from './host.js';

type Handler = (...args: unknown[]) => Promise<void>;

/** The part of a game's socket.io namespace in which boardgame.io greets a client. */
export interface Namespace {
  listeners(event: 'connection'): readonly ((socket: object) => void)[];
}

/**
 * Finds the `Host` of a server's own copy of a game. The server hands that copy to nobody but the
 * game's plugins, and one game may serve many servers. So a socket that goes nowhere sends an event
 * for a match that no database holds, and the plugin answers. None of the game's rules run.
 */
export function introduce(
  context: { db: unknown; auth: unknown },
  namespace: Namespace,
): Host | undefined {
  let found: Host | undefined;
  function answer(host: Host | undefined): never {
    found = host;
    throw new Error('The event goes no further.');
  }
  const state = {
    G: {},
    ctx: { currentPlayer: '0', activePlayers: null, phase: null },
    plugins: { [HOST_PLUGIN]: { data: answer } },
    _stateID: 0,
  };

  const handlers = new Map<string, Handler>();
  namespace.listeners('connection')[0]?.({ on: handlers.set.bind(handlers) });
  const { db, auth } = context;
  // With a database of type 0 and no credentials to check, boardgame.io waits for nothing.
  Object.assign(context, { db: { type: () => 0, fetch: () => ({ state }) }, auth: undefined });
  const event = { type: 'GAME_EVENT', payload: {} };
  // Each match has a queue, which would make a second event wait.
  handlers
    .get('update')?.(event, 0, Symbol(), '0')
    .catch(() => undefined);
  Object.assign(context, { db, auth });
  return found;
}
