import * as c from '../../core/codec/index.js';
import { stateFields } from '../../core/engine/fields.js';
import { LIMITS } from '../../core/limits.js';
import { label, name, player, PLAYERS, troopType, unitType } from './names.js';
import { rulesCodec, terrainCodec } from './tables.js';

const cell = c.integer(0, LIMITS.cells);

export const disguiseFields = {
  /** The id by which the enemy knows it. */
  cover: c.text,
  /** The types that its place and its moves leave possible. */
  couldBe: c.array(troopType, 1),
};

const unitShape = c.object({
  id: c.text,
  player,
  type: unitType,
  at: cell,
  // The last turn in which it did each thing, or 0, so that nothing needs resetting.
  movedOn: c.integer(),
  /** It attacked, or moved in a way that bars attacking. */
  spentOn: c.integer(),
  defendedOn: c.integer(),
  faceDown: c.nullable(c.object(disguiseFields)),
});

/** A unit on the board. */
export interface Unit extends c.TypeOf<typeof unitShape> {}
const unitCodec: c.Codec<Unit> = unitShape;

export const lossCodec = c.object({ id: c.text, player, type: unitType });

export const vacatedCodec = c.object({ hex: label, attackers: c.array(c.text, 1, 6) });

/** A hex emptied by combat, with the units that may advance into it. */
export type Vacated = c.TypeOf<typeof vacatedCodec>;

export const laidTileCodec = c.object({ tile: name, hexes: c.array(label, 1) });

/** A tile that a faction has put down. */
export type LaidTile = c.TypeOf<typeof laidTileCodec>;

export const chainCodec = c.array(c.object({ unit: c.text, from: label }));

export const clocksCodec = c.each(PLAYERS, c.number(0, Number.MAX_VALUE));

const frameCodec = c.variants('kind', {
  buying: { pending: c.array(player, 0, 2) },
  terrain: { laid: c.each(PLAYERS, c.array(laidTileCodec)) },
  deployment: {},
  opening: {},
  movement: { seconds: c.number(0, Number.MAX_VALUE) },
  'make-room': { displaced: c.text, chain: chainCodec },
  combat: { vacated: c.array(vacatedCodec) },
  advance: { vacated: c.array(vacatedCodec) },
});

export type Frame = c.TypeOf<typeof frameCodec>;

const stateShape = c.object({
  ...stateFields,
  rules: rulesCodec,
  terrain: terrainCodec,
  turn: c.integer(1),
  toMove: player,
  /** The phase of the turn comes first. Above it lie the steps of set-up, or a move to finish. */
  stack: c.array(frameCodec, 1, 5),
  units: c.array(unitCodec, 0, LIMITS.units),
  /** Units that have yet to be deployed. */
  reserves: c.each(PLAYERS, c.array(troopType, 0, LIMITS.units)),
  eliminated: c.array(lossCodec),
  clocks: clocksCodec,
  stalemateCalledOn: c.nullable(c.integer(1)),
});

/** A game of Battle. Its fields are private, apart from `rng`: read it through `view`. */
export interface BattleState extends c.TypeOf<typeof stateShape> {}
export const stateCodec: c.Codec<BattleState> = stateShape;
