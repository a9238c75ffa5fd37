import type { AsyncBot } from '../../tools/bots.js';
import { codec as c, orThrow, type Match, type Ruleset } from '../../core/index.js';
import { canonicalJson } from '../../core/json.js';
import { encodingOf, type Encoding } from '../../learning/index.js';
import type { Toolkit } from '../../toolkit.js';
import { read, refuse } from '../input.js';
import { withScene } from '../scene.js';
import type { Environment } from './environment.js';
import { positionReport } from './position.js';
import type { Extras, Request } from './requests.js';

/** So that a client which forgets `close` is told so before memory runs out. */
export const MOST_GAMES = 10_000;

/** How many set-ups' encodings are kept for the next request. */
const MOST_ENCODINGS = 32;

/** All the code that requests may name. None of them can add to it. */
export interface Library {
  /** Sandtable's version. */
  readonly version: string;
  readonly toolkits: ReadonlyMap<string, Toolkit>;
  /** The ids and names of what came from the user's modules, which a client knows only by path. */
  readonly own: { readonly rulesets: readonly string[]; readonly bots: readonly string[] };
  /** The bot of a name. A refusal is thrown. */
  bot(name: string): AsyncBot;
}

/** What some requests do. Each gives its reply, and a refusal is thrown. */
export type Operations<Ops extends Request['op']> = {
  readonly [Op in Ops]: (session: Session, request: Request<Op>) => object;
};

/** One client's open games. Its refusals are thrown. */
export class Session {
  private readonly games = new Map<string, Match>();
  private opened = 0;
  private readonly encodings = new Map<string, Encoding>();
  private readonly environments = new Map<string, Environment>();
  private environmentsOpened = 0;
  private change: (() => void) | undefined;

  constructor(readonly library: Library) {}

  toolkit(typed: string): Toolkit {
    const { toolkits } = this.library;
    const id = read(c.oneOf('ruleset', [...toolkits.keys()]), typed, 'request', '/ruleset');
    return toolkits.get(id) as Toolkit;
  }

  ruleset(typed: string): Ruleset {
    return withScene(this.toolkit(typed));
  }

  match(game: string): Match {
    const message = `There is no open game "${game}".`;
    return this.games.get(game) ?? orThrow(refuse('unknown-game', message, { game }));
  }

  /** Gives a match a handle, which is never used again, and reports on it. */
  open(match: Match, extras: Extras): object {
    if (this.games.size >= MOST_GAMES) {
      orThrow(refuse('too-many-games', `${MOST_GAMES} games are open. Close some first.`));
    }
    const game = `g${this.opened + 1}`;
    const { ruleset, state } = match;
    const head = { game, ruleset: ruleset.id, players: ruleset.players(state) };
    this.change = () => {
      this.games.set(game, match);
      this.opened++;
    };
    return { ...head, ...positionReport(match, extras) };
  }

  /** Moves a game on. */
  keep(game: string, match: Match): void {
    this.change = () => this.games.set(game, match);
  }

  /** Makes a reply. A game is opened or moved on only if that succeeds. */
  transact(reply: () => string): string {
    try {
      const line = reply();
      this.change?.();
      return line;
    } finally {
      this.change = undefined;
    }
  }

  close(game: string): void {
    this.match(game);
    this.games.delete(game);
  }

  encoding(toolkit: Toolkit, options: unknown): Encoding {
    const key = canonicalJson([toolkit.ruleset.id, options]);
    const encoding = this.encodings.get(key) ?? orThrow(encodingOf(toolkit, options));
    this.encodings.set(key, encoding);
    const [oldest = key] = this.encodings.keys();
    if (this.encodings.size > MOST_ENCODINGS) this.encodings.delete(oldest);
    return encoding;
  }

  environment(env: string): Environment {
    const message = `There is no open environment "${env}".`;
    return this.environments.get(env) ?? orThrow(refuse('unknown-env', message, { env }));
  }

  /** Gives an environment a handle, which is never used again. */
  openEnvironment(environment: Environment): string {
    const all = [...this.environments.values(), environment];
    if (all.reduce((count, { games }) => count + games, 0) > MOST_GAMES) {
      const message = `Environments may hold ${MOST_GAMES} games in all. Close some first.`;
      orThrow(refuse('too-many-games', message));
    }
    const env = `e${++this.environmentsOpened}`;
    this.environments.set(env, environment);
    return env;
  }

  closeEnvironment(env: string): void {
    this.environment(env);
    this.environments.delete(env);
  }
}
