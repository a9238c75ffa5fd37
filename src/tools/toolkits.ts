import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow, required } from '../core/errors.js';
import { entriesOf } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import { GAMES } from '../games.js';
import type { Toolkit } from '../toolkit.js';

type Games = typeof GAMES;

/** One member of each game's toolkit, by the game's id. An id that is known only at run time gives the plain type. */
export type ByGame<Member extends keyof Toolkit> = Readonly<
  { [Id in keyof Games]: Games[Id][Member] } & Partial<Record<string, Toolkit[Member]>>
>;

/** Every game's toolkit by its id. */
export const toolkits = GAMES as Readonly<Games & Partial<Record<string, Toolkit>>>;

export function byGame<Member extends keyof Toolkit>(member: Member): ByGame<Member> {
  const entries = entriesOf<string, Toolkit>(toolkits).map(([id, kit]) => [id, kit[member]]);
  return Object.fromEntries(entries) as ByGame<Member>;
}

/** The toolkit of one of this package's games, in any letter case. A refusal is thrown. */
export function toolkitNamed(typed: string): Toolkit {
  const id = orThrow(decode(c.oneOf('ruleset', Object.keys(GAMES)), typed, 'invalid-experiment'));
  return required(toolkits[id]);
}

/** A toolkit as it is. A ruleset gets the toolkit of the game with its id, if there is one, and its own `render`. */
export function toolkitOf(game: Ruleset | Toolkit): Toolkit {
  if ('ruleset' in game) return game;
  const known = Object.hasOwn(GAMES, game.id) ? toolkits[game.id] : undefined;
  if (known?.ruleset === game) return known;
  return { ...known, ruleset: game, ...(game.render && { render: game.render }) };
}
