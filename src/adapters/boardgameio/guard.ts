import { Connection, type Matches, type Socket } from './connection.js';
import { introduce, type Namespace as Listeners } from './introduce.js';
import { guardLobby, quietly, type Router, type Storage } from './lobby.js';
import { PLUGIN } from './plugin.js';

interface Namespace extends Listeners {
  use(admit: (socket: Socket, pass: () => void) => void): void;
}

interface Transport {
  addClient(client: { readonly socket: { readonly id: string } }, game: unknown): void;
  removeClient(socketID: string): void;
}

/** The parts of boardgame.io's server that the guard works with. */
interface Server {
  readonly app: {
    readonly _io?: { readonly _nsps?: ReadonlyMap<string, Namespace> };
    readonly server?: { readonly listening: boolean };
    readonly context: { db: Storage; auth: unknown };
  };
  readonly db: Matches;
  readonly router: Router;
  readonly transport: Transport;
}

function isAdapted(game: object): game is { name: string } {
  const { plugins = [] } = game as { plugins?: readonly { name: string }[] };
  return plugins.some(({ name }) => name === PLUGIN);
}

/**
 * A client that asks for two matches at once stays in both, and is shown each from the seat that it
 * has in the later one.
 */
function keepToOneMatch(transport: Transport): void {
  const addClient = transport.addClient.bind(transport);
  transport.addClient = (client, game) => {
    transport.removeClient(client.socket.id);
    addClient(client, game);
  };
}

/**
 * Makes a boardgame.io server safe for the games that `createGame` made, which refuse to run on it
 * otherwise. By itself the server takes a client's word for its seat, runs events that a game has
 * turned off, and tells everyone of every secret move. Call this before `server.run`, with the same
 * `games` that the server has.
 */
export function guardServer(server: object, games: readonly object[]): void {
  const namespaces = (server as Partial<Server>).app?._io?._nsps;
  if (!namespaces) throw new TypeError("Expected what boardgame.io's `Server` returns.");
  const { app, db, router, transport } = server as Server;
  if (app.server?.listening) throw new TypeError('Call `guardServer` before `server.run`.');
  const guarded = new Set(games.filter(isAdapted).map(({ name }) => name));
  if (guarded.size === 0) throw new TypeError('Expected a game that `createGame` made.');
  const hosts = [...guarded].map((name) => {
    const namespace = namespaces.get(`/${name}`);
    const host = namespace && introduce(app.context, namespace);
    if (!host) throw new TypeError(`The server has no game "${name}" that \`createGame\` made.`);
    return host;
  });

  for (const [path, namespace] of namespaces) {
    namespace.use((socket, pass) => {
      new Connection(db, guarded, path.slice(1)).watch(socket);
      pass();
    });
  }
  keepToOneMatch(transport);
  guardLobby(router, guarded);
  app.context.db = quietly(app.context.db);
  for (const host of hosts) host.kind = 'guarded';
}
