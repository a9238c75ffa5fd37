import { cachedByIdentity } from '../core/cache.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { definitionOf } from '../core/engine/define-ruleset.js';
import { orThrow, required } from '../core/errors.js';
import type { Variant } from '../core/house/variant.js';
import { entriesOf } from '../core/json.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import type { Name, Names } from '../core/typed-names.js';
import { GAMES } from '../games.js';
import { defaultPicture } from '../render/scene/draw.js';
import type { Toolkit } from '../toolkit.js';

type Games = typeof GAMES;

/** One member of each game's toolkit, by the game's id. An id that is known only at run time gives the plain type. */
export type ByGame<Member extends keyof Toolkit> = Readonly<
  { [Id in keyof Games]: Games[Id][Member] } & Record<string, Toolkit[Member]>
>;

/** Every game's toolkit by its id. */
export const toolkits = GAMES as Readonly<Games & Record<string, Toolkit>>;

export function byGame<Member extends keyof Toolkit>(member: Member): ByGame<Member> {
  const entries = entriesOf<string, Toolkit>(toolkits).map(([id, kit]) => [id, kit[member]]);
  return Object.fromEntries(entries) as ByGame<Member>;
}

/** The toolkit of one of this package's games, in any letter case. A refusal is thrown. */
export function toolkitNamed(typed: string): Toolkit {
  const id = orThrow(decode(c.oneOf('ruleset', Object.keys(GAMES)), typed, 'invalid-experiment'));
  return required(toolkits[id]);
}

/** The toolkit of the game that a ruleset is, or is a variant of. A user's game may share an id by chance. */
function knownAs(ruleset: Ruleset): Toolkit | undefined {
  const id = ruleset.variantOf ?? ruleset.id;
  const known = Object.hasOwn(GAMES, id) ? toolkits[id] : undefined;
  const game: Partial<Variant> | undefined = definitionOf(ruleset);
  const isNamesake = game && (game.variant?.printed ?? game).title !== known?.ruleset.title;
  return isNamesake ? undefined : known;
}

const ownOrKnown = /* @__PURE__ */ cachedByIdentity((ruleset: Ruleset): Toolkit => {
  const known = knownAs(ruleset);
  if (known?.ruleset === ruleset) return known;
  const { scene, render } = ruleset;
  return { ...known, ruleset, ...(scene && { scene }), ...(render && { render }) };
});

const withPicture = /* @__PURE__ */ cachedByIdentity((toolkit: Toolkit): Toolkit => {
  if (toolkit.scene && toolkit.render) return toolkit;
  const { ruleset } = toolkit;
  const inherited = ownOrKnown(ruleset);
  const scene = toolkit.scene ?? inherited.scene;
  const render = toolkit.render ?? inherited.render ?? (scene && defaultPicture(ruleset, scene));
  return render ? { ...toolkit, ...(scene && { scene }), render } : toolkit;
});

/**
 * All that the tools know of a game. One of the nine, or a variant of one, gets that game's picture and
 * bots. Any other game that has a scene and no `render` gets the default picture.
 */
export function toolkitOf<R extends Ruleset>(game: R | Toolkit<R>): Toolkit<R>;
export function toolkitOf(game: Ruleset | Toolkit): Toolkit {
  return withPicture('ruleset' in game ? game : ownOrKnown(game));
}

type RulesetIn<Game> = Game extends keyof Games
  ? Games[Game]['ruleset']
  : Game extends { readonly ruleset: infer Held }
    ? Held
    : Game;

type ScenarioOf<Game> =
  RulesetIn<Game> extends Ruleset<
    unknown,
    BaseState,
    BaseAction,
    BaseView,
    BaseEvent,
    unknown,
    string,
    infer Named extends Names
  >
    ? Named['scenario']
    : string;

/** A game and one of its scenarios, so that a misspelt scenario does not compile. */
export interface Setting<Game, Scenario extends string> {
  readonly ruleset: Game;
  readonly scenario?: Name<Scenario, ScenarioOf<Game>>;
}
