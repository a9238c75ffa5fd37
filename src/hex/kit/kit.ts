import { checkedHooks } from '../../core/answers.js';
import { cachedByIdentity } from '../../core/cache.js';
import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { unknownName } from '../../core/codec/names.js';
import { patchTable, type Patch } from '../../core/codec/patch.js';
import type { FrameRules } from '../../core/engine/frames.js';
import { isRuleError, orThrow } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import type { GameRules, OptionsOf } from '../../core/kit/design.js';
import { refuseOption } from '../../core/option-errors.js';
import type { Prompt } from '../../core/prompt-facts.js';
import type { Scene } from '../../core/scene.js';
import { advance } from './advance.js';
import { combat } from './combat.js';
import { hexFields, positionCodec } from './fields.js';
import type { HexFields, HexPosition, HexState, HexTable, KitGame } from './fields.js';
import { flawsInGround } from './flaws.js';
import { boardOf, groundOf } from './ground.js';
import { ANSWERS, HexLookups, type HexRules, type Look } from './lookups.js';
import { labellingOf, mapOf, type BoardMap, type DrawnMap, type HexMap } from './map.js';
import { movement } from './movement.js';
import { reinforcement } from './reinforcements.js';
import { losses } from './results.js';
import { retreat } from './retreat.js';
import { sceneOf } from './scene.js';
import { openingOf, type Defaults, type HexOpening } from './setup.js';
import { USUAL_TABLES, type HexTables } from './tables.js';
import { eliminate, place, type HexReferee } from './units.js';
import { goalOf, metricsOf, winnersOf } from './victory.js';
import { violationsOf } from './violations.js';
import { describe, promptFor } from './words.js';

/** A hex game as data. The options `map`, `tables` and `position` patch the members of those names. */
export interface HexData<Player extends string = string, State = HexTable> {
  /** In the order of play. */
  readonly players: readonly [Player, Player];
  readonly map: DrawnMap | BoardMap;
  /** Laid over the usual tables. */
  readonly tables: Patch<HexTables>;
  readonly position: HexPosition;
  /** The kinds of frame in each player's turn: by default `reinforcement`, `movement` and `combat`. */
  readonly phases?: readonly string[];
  readonly rules?: HexRules<NoInfer<State>>;
}

/** The parts of a hex game. Those that `defineGame` takes have the names that it gives them. */
export interface HexKit {
  readonly fields: HexFields;
  readonly constants: readonly ('map' | 'tables')[];
  /** The rules of each kind of frame. They fit any game that takes the fields they use from the kit. */
  readonly frames: Readonly<Record<keyof HexFields['frames'], object>>;
  readonly describe: NonNullable<GameRules<HexFields, KitGame>['describe']>;
  setup(options: OptionsOf<HexFields>): HexOpening;
  sequence(state: HexTable): HexState['stack'];
  winners(state: HexTable): string[];
  violations(state: HexState): string[];
  metrics(state: HexTable): Record<string, number>;
  scene(view: HexTable): Scene;
  prompt(view: KitGame['view']): Prompt | string;
  goal(view: HexTable): string;
  /** Who stands where, zones of control and the like, in a state or a view. */
  lookups(state: HexTable): HexLookups;
  /** In an effect, puts a unit in a hex, and gives it the hex if that scores. */
  place(referee: HexReferee, id: string, hex: string): void;
  /** In an effect, takes a unit off the map, to its enemy's credit. */
  eliminate(referee: HexReferee, id: string, cause: string): void;
}

/** The members of a game's data. */
export const DATA = ['players', 'map', 'tables', 'position', 'phases', 'rules'];
const RULES = Object.keys(ANSWERS);

/** The phases that the kit has rules for, in their usual order. */
export const PHASES: readonly string[] = ['reinforcement', 'movement', 'combat'];

/** Runs some checks of a game's own data, and throws what they refuse as a mistake in its definition. */
export function asDefinition<A>(check: () => A, base = ''): A {
  try {
    return check();
  } catch (error) {
    if (!isRuleError(error)) throw error;
    const { path, problem } = error.details as { path: string; problem: string };
    const where = base + path;
    throw new TypeError(`Invalid definition${where && ` at ${where}`}: ${problem}`, {
      cause: error,
    });
  }
}

function defaultsOf(data: HexData): Defaults {
  const checked = <A>(codec: c.Codec<A>, value: unknown, path: string) =>
    orThrow(decode(codec, value, 'invalid-options', path));
  const stray = Object.keys(data).find((name) => !DATA.includes(name));
  if (stray) refuseOption('', unknownName('member', stray, DATA));
  for (const [name, rule] of Object.entries(data.rules ?? {})) {
    if (!RULES.includes(name)) refuseOption('/rules', unknownName('rule', name, RULES));
    if (typeof rule !== 'function') refuseOption(`/rules/${name}`, 'expected a function.');
  }
  const [first = '', second = ''] = checked(c.array(c.text, 2, 2), data.players, '/players');
  if (first === second) refuseOption('/players', 'the two players need different names.');
  if (!isObject(data.map) || '_tag' in data.map) {
    refuseOption('/map', 'expected `rows` and a `legend`, or `orThrow(readTiled(…))`.');
  }

  const players = [first, second] as const;
  const labelling = labellingOf(data.map);
  const fields = hexFields(players, labelling);
  return {
    players,
    labelling,
    fields,
    phases: checked(c.array(c.text, 1), data.phases ?? PHASES, '/phases'),
    map: mapOf(data.map),
    tables: orThrow(patchTable(fields.state.tables, USUAL_TABLES, data.tables, '/tables')),
    position: checked(positionCodec(players, labelling), data.position, '/position'),
  };
}

function sequenceOf({ players, phases }: Defaults, { start }: HexTable): HexState['stack'] {
  const frames = players.flatMap((player) =>
    phases.map((kind) => ({
      kind,
      player,
      ...(kind === 'movement' && { moved: [] }),
      ...(kind === 'combat' && { fought: [] }),
    })),
  ) as HexState['stack'];
  return start ? [{ kind: 'start' }, ...frames.slice(start.phase)] : frames;
}

/** Goes straight to the turn in which a position starts. */
const start: FrameRules<KitGame, 'start'> = {
  resolve(game) {
    game.turn = game.start?.turn ?? game.turn;
    game.start = null;
    game.stack.pop();
  },
};

/**
 * The parts of a hex-and-counter game, to take some of them into `defineGame`. `defineHexGame` puts
 * them all together. It throws at a mistake in the data.
 */
export function hexKit(data: HexData): HexKit {
  const defaults = asDefinition(() => defaultsOf(data));
  const { players, labelling } = defaults;
  const rules = checkedHooks(data.rules ?? {}, ANSWERS, (name) => `The rule "${name}"`);
  const perGround = <A>(build: (map: HexMap, tables: HexTables) => A) =>
    cachedByIdentity((map: HexMap) => cachedByIdentity((tables: HexTables) => build(map, tables)));
  const grounds = perGround((map, tables) => groundOf(boardOf(map, labelling), map, tables));
  const flaws = perGround((map, tables) => flawsInGround(map, tables, labelling));
  const look: Look = (state) => new HexLookups(state, grounds(state.map)(state.tables), rules);
  asDefinition(() => openingOf(defaults, look, {}));

  const frames = {
    start,
    reinforcement: reinforcement(look),
    movement: movement(look),
    combat: combat(look),
    losses,
    retreat: retreat(look),
    advance: advance(look),
  };
  return {
    fields: defaults.fields,
    constants: ['map', 'tables'],
    frames,
    describe,
    setup: (options) => openingOf(defaults, look, options),
    sequence: (state) => sequenceOf(defaults, state),
    winners: (state) => winnersOf(look(state), players),
    violations: (state) => violationsOf(look, state, flaws(state.map)(state.tables)),
    metrics: (state) => metricsOf(look(state), players),
    scene: (view) => sceneOf(look(view)),
    prompt: (view) => promptFor(look, view),
    goal: (view) => goalOf(look(view), players),
    lookups: look,
    place,
    eliminate,
  };
}
