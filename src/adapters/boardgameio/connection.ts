import { codec as c } from '../../core/index.js';
import { discreetSender, type Packet } from './outgoing.js';
import { MOVE } from './shapes.js';

/** The parts of a client's socket that the guard works with. */
export interface Socket {
  readonly conn: { close(): void };
  use(check: (packet: Packet, pass: () => void) => void): void;
  emit(...packet: Packet): boolean;
}

interface Metadata {
  readonly gameName: string;
  readonly players: Readonly<Partial<Record<string, { readonly credentials?: string }>>>;
}

/** The part of boardgame.io's database that a connection reads. */
export interface Matches {
  fetch(
    matchID: string,
    parts: { metadata?: true; state?: true },
  ): Promise<{ metadata?: Metadata; state?: unknown }>;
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

/** The match and seat that a message speaks for, if it is one of boardgame.io's. */
function subjectOf([event, ...args]: Packet): readonly unknown[] | null {
  if (event === 'sync') return args;
  if (event === 'update') return args.slice(2);
  if (event === 'chat') return [args[0], (Object(args[1]) as { sender?: unknown }).sender];
  return null;
}

/** Runs steps that wait for the database, and lets none overtake another. */
function inOrder(): (step: () => Promise<unknown>) => void {
  let earlier: Promise<unknown> = Promise.resolve();
  return (step) => void (earlier = earlier.then(step).catch((error) => console.error(error)));
}

/** One client's connection to the game `name`, which need not be among the `guarded`. */
export class Connection {
  /** The seats that it has asked for, each with the credentials of whoever had it then. */
  private readonly claims: { matchID: string; playerID: string; holder: string }[] = [];

  constructor(
    private readonly db: Matches,
    private readonly guarded: ReadonlySet<string>,
    private readonly name: string,
  ) {}

  private async metadataOf(matchID: string): Promise<Metadata | undefined> {
    return (await this.db.fetch(matchID, { metadata: true })).metadata;
  }

  /** Whether a client's message may reach boardgame.io. A move is rewritten in place. */
  private async admits(packet: Packet): Promise<boolean> {
    const { guarded, name, claims } = this;
    const [event] = packet;
    const subject = subjectOf(packet);
    if (!subject) return true;
    const [matchID, playerID] = subject;
    if (typeof matchID !== 'string') return false;
    const metadata = await this.metadataOf(matchID);
    // A match that is asked for through another game would be shown by that game's `playerView`.
    if (metadata && metadata.gameName !== name) return false;
    if (!guarded.has(name)) {
      // `FlatFile` would take the id `ID:metadata` for a match, and show its players' credentials.
      return Boolean(metadata) || !(await this.db.fetch(matchID, { state: true })).state;
    }
    if (!metadata) return false;

    if (playerID === null || playerID === undefined) return event === 'sync';
    if (typeof playerID !== 'string') return false;
    // Until somebody has joined, boardgame.io lets anyone listen in on any seat, and stay there.
    const holder = metadata.players[playerID]?.credentials;
    if (!holder) return false;
    if (event === 'chat') return true;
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
