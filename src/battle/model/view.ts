import * as c from '../../core/codec/index.js';
import { viewFields } from '../../core/engine/fields.js';
import { pieceFields } from './events.js';
import { name, player, SETUP_PHASES, troopType, TURN_PHASES } from './names.js';
import {
  chainCodec,
  clocksCodec,
  disguiseFields,
  laidTileCodec,
  lossCodec,
  vacatedCodec,
} from './state.js';
import { rulesCodec, terrainCodec } from './tables.js';

const decisionCodec = c.variants('kind', {
  buying: { pointsLeft: c.integer() },
  /** Once no tiles are left, the headquarters is deployed. */
  terrain: { tilesLeft: c.array(name) },
  deployment: {},
  movement: {},
  /** A friend has entered this unit's hex, so it must move now. */
  'make-room': { unit: c.text },
  combat: {},
  advance: {},
});

/** What a faction is being asked. */
export type BattleDecision = c.TypeOf<typeof decisionCodec>;

const ids = c.array(c.text);

const viewShape = c.object({
  ...viewFields,
  phase: c.oneOf('phase', [...SETUP_PHASES, ...TURN_PHASES]),
  decision: c.nullable(decisionCodec),
  /** Whose half of the turn it is. */
  toMove: player,
  rules: rulesCodec,
  terrain: terrainCodec,
  /** The units on the board that the viewer can see. */
  units: c.array(c.object(pieceFields)),
  /** What open play has shown of each face-down unit, of either faction. */
  faceDown: c.array(c.object({ unit: c.text, ...disguiseFields })),
  eliminated: c.array(lossCodec),
  /** The viewer's units that have yet to be deployed. */
  reserve: c.array(troopType),
  /** The viewer's tiles, while the screen hides them. */
  laidTiles: c.array(laidTileCodec),
  /** Units that have moved in this half of the turn. */
  moved: ids,
  /** Units that have attacked, or whose move bars it, in this half of the turn. */
  spent: ids,
  /** Units that have been attacked in this half of the turn. */
  defended: ids,
  /** Hexes that may still be advanced into. */
  vacated: c.array(vacatedCodec),
  /** While two friends share a hex: the one that must leave, and the moves that led to it. */
  makingRoom: c.nullable(c.object({ displaced: c.text, chain: chainCodec })),
  /** The seconds reported for each faction under Timed game. */
  clocks: clocksCodec,
  /** The seconds reported for this movement phase under Timed moves. */
  movementSeconds: c.number(0, Number.MAX_VALUE),
  /** The turn in which stalemate was called, while the call stands. */
  stalemateCalledOn: c.nullable(c.integer(1)),
});

/** What one faction, or a spectator, knows of a game of Battle. */
export interface BattleView extends c.TypeOf<typeof viewShape> {}
export const viewCodec: c.Codec<BattleView> = viewShape;
