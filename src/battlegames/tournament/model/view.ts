import * as c from '../../../core/codec/index.js';
import { viewFields } from '../../../core/engine/fields.js';
import { squareCodec } from '../../../core/grid.js';
import { marker, phase, player, prowess, tent, unitType } from './names.js';
import { rulesCodec } from './tables.js';

/** What a view has of every knight, in play or not. */
export const knightFields = { id: c.text, player, tent: c.nullable(tent), prowess };
const ids = c.array(c.text);

const decisionCodec = c.variants('kind', {
  roll: {},
  challenge: {},
  /** The viewer's knights that still need a marker: two, when team-mates meet. */
  'choose-target': { units: ids },
  melee: {},
  courtesy: {},
});

const fields = {
  ...viewFields,
  phase,
  decision: c.nullable(decisionCodec),
  rules: rulesCodec,
  /** Who challenges on the first day, or moves in the melee. */
  toMove: player,
  /** The knights on the board. On the first two days, those on foot have lost and are in their tents. */
  units: c.array(c.object({ ...knightFields, type: unitType, at: squareCodec })),
  /** The knights who are out of the game. */
  eliminated: c.array(c.object(knightFields)),
  /** §5, §8 The players who are throwing for the right to begin. */
  contenders: c.array(player),
  /** §5 The winner of the day's last joust, and the tent of its loser. */
  holder: c.nullable(c.text),
  lastBeaten: c.nullable(tent),
  /** §6 The two who are jousting. Only its owner sees a `marker`. */
  joust: c.nullable(
    c.array(c.object({ unit: c.text, chosen: c.boolean, marker: c.nullable(marker) }), 2, 2),
  ),
  /** §6 Present once they have missed each other. */
  missed: c.optional(c.boolean),
  /** §8 Who begins each turn of the melee. */
  first: c.nullable(player),
  /** In the melee: nobody has fallen in this turn, or later. It counts toward `figures.lull`. */
  quietSince: c.optional(c.integer(1)),
  /** §8 The knights that have moved in this turn, and those that can no longer attack in it. */
  moved: ids,
  spent: ids,
  /** §3 The supreme champion, once there is one. */
  champion: c.nullable(c.text),
};

/** What one player, or a spectator, knows of a game of Tournament. */
export interface TournamentView extends c.Shape<typeof fields> {}
export const viewCodec: c.Codec<TournamentView> = c.object(fields);
