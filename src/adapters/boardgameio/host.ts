import type { RuleError } from '../../core/index.js';
import { refused } from '../input.js';

/** The name of the plugin that keeps a game from running on a server with no guard. */
export const HOST_PLUGIN = 'sandtable-host';

/** Why a server with no guard runs no match. */
export const UNGUARDED: RuleError = refused(
  'unguarded-server',
  'This server would show secrets and let clients cheat, so it runs no match of this game. ' +
    'Call `guardServer(server, games)` from "sandtable/boardgameio" before `server.run`, ' +
    'with this game among the `games`.',
);

/**
 * Who runs one copy of a game. boardgame.io makes a copy for each client, server and bot, and does
 * not say which is which. But each copy keeps a list of its plugins' names, and only a `Client` spells
 * them out, to make `client.plugins`. So a `Host` stands in that list as a name, and notices. A
 * `Local` game runs on its client's copy.
 */
export class Host {
  kind: 'unknown' | 'client' | 'reducer' | 'guarded' | 'unguarded' = 'unknown';
  /** Marks it for the ES module and the CommonJS build alike. */
  readonly plugin = HOST_PLUGIN;

  /** boardgame.io looks for spaces in a name. */
  includes(text: string): boolean {
    return HOST_PLUGIN.includes(text);
  }

  toString(): string {
    this.kind = 'client';
    return HOST_PLUGIN;
  }
}

/** Who runs a copy. The game as `createGame` gave it is no copy, and has no host. */
function hostOf(game: unknown): Host | undefined {
  const { pluginNames } = Object(game) as { pluginNames?: readonly Partial<Host>[] };
  return pluginNames?.find((name): name is Host => name.plugin === HOST_PLUGIN);
}

/** Whether a copy that is asked to create or show a match belongs to a server with no guard. */
export function isUnguarded(game: unknown): boolean {
  const kind = hostOf(game)?.kind;
  return kind !== undefined && kind !== 'client' && kind !== 'guarded';
}

/** Whether a copy has been found to be on a server with no guard. */
export function isRefusing(game: unknown): boolean {
  return hostOf(game)?.kind === 'unguarded';
}

/** Notes that a copy's server has no guard, and says so once in its log. */
export function complain(game: unknown): RuleError {
  const host = hostOf(game);
  if (host && host.kind !== 'unguarded') {
    console.error(`${(game as { name: string }).name}: ${UNGUARDED.message}`);
    host.kind = 'unguarded';
  }
  return UNGUARDED;
}

/**
 * A server that has just started may be sent a move before it has created or shown any match. Only
 * its caller then tells it from a bot's reducer. Minifiers keep the names of methods.
 */
function isCalledByServer(): boolean {
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, 'stackTraceLimit', 30);
  const { stack = '' } = new Error();
  Reflect.set(Error, 'stackTraceLimit', limit);
  return /\.onUpdate\b/.test(stack);
}

interface Hook {
  readonly game: unknown;
  readonly G: { readonly state?: unknown };
  readonly data?: unknown;
}

/** Each reading gives a new name. It is not enumerable, so that no copy of the plugin shares one. */
function withFreshName(plugin: object): object {
  return Object.defineProperty(plugin, 'name', { get: () => new Host() });
}

/** The plugin that finds out who runs each copy, and undoes what a server with no guard does. */
export const hostPlugin = withFreshName({
  api({ game, data }: Hook): undefined {
    // No client or database can put a function here: this is the guard, asking for the host.
    if (typeof data === 'function') (data as (host?: Host) => void)(hostOf(game));
  },
  playerView({ game }: Hook): undefined {
    if (isUnguarded(game)) complain(game);
  },
  isInvalid({ game, G }: Hook): string | false {
    const host = hostOf(game);
    if (host?.kind === 'unknown') {
      if (isCalledByServer()) complain(game);
      else if (G.state) host.kind = 'reducer';
    }
    return isRefusing(game) && UNGUARDED.message;
  },
});
