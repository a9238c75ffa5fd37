import * as c from '../../core/codec/index.js';
import { patch } from '../../core/codec/patch.js';
import type { GameOf } from '../../core/kit/design.js';
import { labelCodec } from '../codecs.js';
import type { Labelling } from '../labels.js';
import { mapCodec } from './map.js';
import { tablesCodec, type Named } from './tables.js';

/** A counter, wherever it is. Its own figures, if it has any, replace its type's. */
export interface HexCounter {
  readonly id: string;
  readonly player: string;
  readonly type: string;
  /** What a player calls it, by default its id. */
  readonly name?: string;
  readonly attack?: number;
  readonly defence?: number;
  readonly movement?: number;
}

/** A unit on the map. */
export interface HexUnit extends HexCounter {
  readonly at: string;
}

/** A unit that may come on from some `turn`, in any of its `entry` hexes. */
export interface HexReinforcement extends HexCounter {
  readonly turn: number;
  readonly entry: readonly string[];
}

/** Where a game starts. */
export interface HexPosition {
  readonly units: readonly HexUnit[];
  readonly reinforcements?: readonly HexReinforcement[];
  readonly eliminated?: readonly HexCounter[];
  /** Who holds each victory hex that is empty. */
  readonly control?: Named<string>;
  readonly turn?: number;
  /** Whose phase it is. */
  readonly player?: string;
  readonly phase?: string;
}

function counterCodecs(player: c.Codec<string>, label: c.Codec<string>) {
  const counter = {
    id: c.text,
    player,
    type: c.text,
    name: c.optional(c.text),
    attack: c.optional(c.integer()),
    defence: c.optional(c.integer()),
    movement: c.optional(c.number()),
  };
  const unit: c.Codec<HexUnit> = c.object({ ...counter, at: label });
  const reinforcement: c.Codec<HexReinforcement> = c.object({
    ...counter,
    turn: c.integer(1),
    entry: c.array(label, 1),
  });
  const eliminated: c.Codec<HexCounter> = c.object(counter);
  return {
    units: c.array(unit),
    reinforcements: c.array(reinforcement),
    eliminated: c.array(eliminated),
    control: c.record(label, player),
  };
}

/** The codec of a position. */
export function positionCodec(
  players: readonly string[],
  labelling: Labelling,
): c.Codec<HexPosition> {
  const player = c.oneOf('player', players);
  const { units, reinforcements, eliminated, control } = counterCodecs(
    player,
    labelCodec(labelling),
  );
  return c.object({
    units,
    reinforcements: c.optional(reinforcements),
    eliminated: c.optional(eliminated),
    control: c.optional(control),
    turn: c.optional(c.integer(1)),
    player: c.optional(player),
    phase: c.optional(c.text),
  });
}

/** The shapes of a hex game's data, as `defineGame` takes them. */
export function hexFields(players: readonly string[], labelling: Labelling) {
  const player = c.oneOf('player', players);
  const label = labelCodec(labelling);
  const [map, tables] = [mapCodec(labelling), tablesCodec(player, label)];
  const unit = c.text;
  const units = c.array(unit);
  const targets = c.array(label, 1, 6);
  const attack = { attackers: c.array(unit, 1), targets };
  const step = { unit, to: label };
  const stepped = { player, unit, from: label, to: label };

  return {
    options: {
      map: c.optional(patch(map)),
      tables: c.optional(patch(tables)),
      position: c.optional(patch(positionCodec(players, labelling))),
    },
    state: {
      map,
      tables,
      ...counterCodecs(player, label),
      /** The turn and the phase, by its place in the turn, at which a position starts, until it has. */
      start: c.nullable(c.object({ turn: c.integer(1), phase: c.integer() })),
    },
    frames: {
      start: {},
      reinforcement: { player },
      movement: { player, moved: units },
      combat: { player, fought: units, begun: c.optional(c.object(attack)) },
      losses: { player, units, owed: c.integer(), smallest: c.nullable(c.integer()) },
      retreat: { player, units, hexes: c.integer(1, 9) },
      advance: { player, units, into: c.array(label), left: c.integer() },
    },
    actions: {
      enter: step,
      move: step,
      attack,
      commit: { unit, targets },
      lose: { unit },
      retreat: step,
      advance: step,
      stay: {},
      'end-phase': {},
    },
    events: {
      entered: { player, ...step },
      moved: { ...stepped, path: c.array(label), cost: c.number() },
      fought: {
        player,
        ...attack,
        defenders: units,
        attack: c.number(),
        defence: c.number(),
        odds: c.text,
        result: c.text,
      },
      eliminated: { player, unit, at: label, cause: c.text },
      retreated: stepped,
      advanced: stepped,
      captured: { player, hex: label },
    },
  };
}

/** The shapes of a hex game's data. */
export type HexFields = ReturnType<typeof hexFields>;

/** The types of a hex game that adds nothing to the kit. */
export type KitGame = GameOf<HexFields>;

/** The state of a hex game. */
export type HexState = KitGame['state'];

/** What a hex game's state and its views have in common. */
export type HexTable = Omit<HexState, 'rng' | 'stack'>;

/** One of the kit's frames. */
export type Frame<Kind extends string> = Extract<HexState['stack'][number], { kind: Kind }>;

/** One of the kit's actions. */
export type Action<Type extends string> = Extract<KitGame['action'], { type: Type }>;
