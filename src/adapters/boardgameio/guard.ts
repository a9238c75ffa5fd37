import { codec as c } from '../../core/index.js';
import { discreetSender, type Packet } from './outgoing.js';
import { PLUGIN } from './plugin.js';
import { MOVE } from './shapes.js';

interface Socket {
  readonly conn: { close(): void };
  use(check: (packet: Packet, pass: () => void) => void): void;
  emit(...packet: Packet): boolean;
}

interface Namespace {
  use(admit: (socket: Socket, pass: () => void) => void): void;
}

interface Metadata {
  readonly gameName: string;
  readonly players: Readonly<Partial<Record<string, { readonly credentials?: string }>>>;
}

/** The parts of boardgame.io's server that the guard works with. */
interface Server {
  readonly app?: { readonly _io?: { readonly _nsps?: ReadonlyMap<string, Namespace> } };
  readonly db: {
    fetch(matchID: string, parts: { metadata: true }): Promise<{ metadata?: Metadata }>;
  };
}

interface Move {
  readonly type?: unknown;
  readonly payload?: Readonly<Record<string, unknown>>;
}

/** A client's move with nothing but what a move needs, or `null` if it is anything else. */
function plainMove(sent: unknown, playerID: string): object | null {
  const { type, payload } = Object(sent) as Move;
  if (type !== 'MAKE_MOVE' || payload?.type !== MOVE || payload.playerID !== playerID) return null;
  const action: unknown = Array.isArray(payload.args) ? payload.args[0] : null;
  // The server stores the arguments, and must be able to write them out again.
  const args = [c.jsonObject.is(action) ? action : null];
  return { type, payload: { type: MOVE, args, playerID, credentials: payload.credentials } };
}

/** Runs steps that wait for the database, and lets none overtake another. */
function inOrder(): (step: () => Promise<unknown>) => void {
  let earlier: Promise<unknown> = Promise.resolve();
  return (step) => void (earlier = earlier.then(step).catch((error) => console.error(error)));
}

/** One client's connection to the game `name`, which need not be among the `guarded`. */
class Connection {
  /** The seats that it has asked for, each with the credentials of whoever had it then. */
  private readonly claims: { matchID: string; playerID: string; holder: string }[] = [];

  constructor(
    private readonly server: Server,
    private readonly guarded: ReadonlySet<string>,
    private readonly name: string,
  ) {}

  private async metadataOf(matchID: string): Promise<Metadata | undefined> {
    return (await this.server.db.fetch(matchID, { metadata: true })).metadata;
  }

  /** Whether a client's message may reach boardgame.io. A move is rewritten in place. */
  private async admits(packet: Packet): Promise<boolean> {
    const { guarded, name, claims } = this;
    const [event] = packet;
    if (event !== 'sync' && event !== 'update') return true;
    const [matchID, playerID] = packet.slice(event === 'sync' ? 1 : 3);
    if (typeof matchID !== 'string') return false;
    const metadata = await this.metadataOf(matchID);
    // A match that is asked for through another game would be shown by that game's `playerView`.
    if (!guarded.has(name)) return !metadata || !guarded.has(metadata.gameName);
    if (metadata?.gameName !== name) return false;

    if (playerID === null || playerID === undefined) return event === 'sync';
    if (typeof playerID !== 'string') return false;
    // Until somebody has joined, boardgame.io lets anyone listen in on any seat, and stay there.
    const holder = metadata.players[playerID]?.credentials;
    if (!holder) return false;
    if (event === 'update') return (packet[1] = plainMove(packet[1], playerID)) !== null;
    if (!claims.some((claim) => claim.matchID === matchID && claim.playerID === playerID)) {
      claims.push({ matchID, playerID, holder });
    }
    return true;
  }

  /** boardgame.io goes on showing a seat to a client that has left it, whoever joins next. */
  private async hasLostSeat(matchID: unknown): Promise<boolean> {
    const claims = this.claims.filter((claim) => claim.matchID === matchID);
    if (claims.length === 0) return false;
    const metadata = await this.metadataOf(matchID as string);
    return claims.some(
      ({ playerID, holder }) => metadata?.players[playerID]?.credentials !== holder,
    );
  }

  watch(socket: Socket): void {
    const [incoming, outgoing] = [inOrder(), inOrder()];
    socket.use((packet, pass) => incoming(async () => (await this.admits(packet)) && pass()));
    if (!this.guarded.has(this.name)) return;

    const emit = socket.emit.bind(socket);
    const filter = discreetSender();
    socket.emit = (...packet) => {
      const filtered = filter(packet);
      if (filtered === null) return true;
      outgoing(async () => {
        // A client whose connection is closed dials again, and is then checked afresh.
        if (await this.hasLostSeat(filtered[1])) socket.conn.close();
        else emit(...filtered);
      });
      return true;
    };
  }
}

function isAdapted(game: object): game is { name: string } {
  const { plugins = [] } = game as { plugins?: readonly { name: string }[] };
  return plugins.some(({ name }) => name === PLUGIN);
}

/**
 * Makes a boardgame.io server safe for the games that `createGame` made. By itself the server takes
 * a client's word for its seat, runs events that a game has turned off, and tells everyone of every
 * secret move. Call this before `server.run`, with the same `games` that the server has.
 */
export function guardServer(server: object, games: readonly object[]): void {
  const namespaces = (server as Server).app?._io?._nsps;
  if (!namespaces) throw new TypeError("Expected what boardgame.io's `Server` returns.");
  const guarded = new Set(games.filter(isAdapted).map(({ name }) => name));
  if (guarded.size === 0) throw new TypeError('Expected a game that `createGame` made.');
  for (const name of guarded) {
    if (!namespaces.has(`/${name}`)) throw new TypeError(`The server has no game "${name}".`);
  }

  for (const [path, namespace] of namespaces) {
    namespace.use((socket, pass) => {
      new Connection(server as Server, guarded, path.slice(1)).watch(socket);
      pass();
    });
  }
}
