import * as c from '../../core/codec/index.js';
import { eventVariants } from '../../core/engine/fields.js';
import { lossCause } from './frames.js';
import {
  counterOffer,
  defence,
  edge,
  ids,
  label,
  labels,
  month,
  offence,
  offer,
  player,
  PLAYERS,
  TURN_PHASES,
  weapon,
  weather,
} from './names.js';
import { pool, STOCKS } from './pieces.js';

const unit = c.text;
const count = c.integer(0, 1e9);
/** A house rule can make it a fraction. */
const strength = c.number(0, 1e9);

/** Present if it happened behind the screen, where only its faction sees it. */
const secret = c.optional(c.boolean);

const manner = c.oneOf('manner', ['march', 'drop', 'invasion', 'air-lift', 'retreat', 'advance']);

/** How a unit comes to another hex. */
export type Manner = c.TypeOf<typeof manner>;

export const eventCodec = c.variants('type', {
  ...eventVariants,
  /** A faction has named the edge at which the maps join. */
  'edge-chosen': { player, edge },
  /** A starting unit has been put on the map. */
  deployed: { player, unit, at: label, secret },
  /** A camp for prisoners has been placed. */
  'camp-placed': { player, hex: label, secret },
  /** The screen is lifted from both armies. */
  'armies-revealed': {
    units: c.array(c.object({ unit, at: label, fortified: c.boolean })),
    camps: c.each(PLAYERS, c.nullable(label)),
  },
  /** A turn has begun. */
  'turn-began': { turn: c.integer(1), first: player, month: c.nullable(month), weather },
  /** A phase has begun. */
  'phase-began': { turn: c.integer(1), player, phase: c.oneOf('phase', TURN_PHASES) },
  /** One of a faction's stocks has gone up or down. */
  'stock-changed': {
    player,
    stock: c.oneOf('stock', STOCKS),
    change: c.integer(-1e9, 1e9),
    total: count,
  },

  /** A ground unit or a logistic unit has come on to the map. */
  arrived: { player, unit, at: label },
  /** A unit has moved through the hexes of `path`. */
  moved: { player, unit, from: label, path: c.array(label, 1), manner },
  /** A unit has built a fortified position, or dug in. */
  fortified: { player, unit, secret },
  /** A unit is no longer fortified. */
  unfortified: { player, unit },
  /** A unit has turned to its half-strength side. */
  reduced: { player, unit, cause: lossCause },
  /** A unit is back at full strength. */
  recovered: { player, unit },
  /** A ground unit has left the map. */
  removed: { player, unit, at: label, pool, cause: lossCause },
  /** A unit that is off the map has gone to another pool. */
  transferred: { player, unit, pool },
  /** A logistic unit has left the map. */
  'logistics-removed': {
    player,
    unit,
    at: label,
    cause: c.oneOf('cause', ['spent', 'captured', 'enemy-zoc', 'nuclear-strike', 'thaw']),
  },
  /** A faction has captured a hex. */
  captured: { player, hex: label },
  /** A supply installation has been lost, or has begun to work. */
  'supply-changed': { player, hexes: labels, isWorking: c.boolean },
  /** A launch site has been captured. */
  'launcher-captured': { player, weapon, hex: label },
  /** A prison break has been tried. */
  'break-attempted': { player, succeeded: c.boolean },

  /** A nuclear strike has been declared. */
  'strike-launched': { player, weapon },
  /** A suspected strike marker has been placed. */
  'strike-marked': { player, hex: label },
  /** A nuclear weapon has got through, or has been stopped. */
  'strike-resolved': {
    player,
    weapon,
    target: label,
    guess: c.nullable(label),
    succeeded: c.boolean,
  },
  /** A nuclear weapon has struck a hex. */
  'hex-struck': { player, hex: label },
  /** Some strike markers have been removed. */
  'strikes-cleared': { hexes: labels },

  /** A battle has been declared. */
  'battle-declared': { player, attackers: ids, defenders: ids, targets: labels },
  /** A unit has added its remote fire to the battle. */
  'support-given': { player, unit },
  /** Both tactics are revealed, with the odds and the result. */
  'battle-resolved': {
    player,
    attack: strength,
    defence: strength,
    odds: c.text,
    offensiveTactic: offence,
    defensiveTactic: defence,
    result: c.text,
  },

  /** Peace talks have ended in a deal. */
  'talks-ended': { player, offer, counter: counterOffer, stronger: player, deal: c.integer(1) },
  /** A peace deal is no longer in force. */
  'deal-ended': { deal: c.integer(1), cause: c.oneOf('cause', ['fulfilled', 'voided', 'broken']) },
});

/** Something that happened. Pass events through `viewEvents` before a player sees them. */
export type KriegspielEvent = c.TypeOf<typeof eventCodec>;
