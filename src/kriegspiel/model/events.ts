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

/** Present if it happened behind the screen, where only its faction sees it. */
const secret = c.optional(c.boolean);

const manner = c.oneOf('manner', ['march', 'drop', 'invasion', 'air-lift', 'retreat', 'advance']);

/** How a unit comes to another hex. */
export type Manner = c.TypeOf<typeof manner>;

export const eventCodec = c.variants('type', {
  ...eventVariants,
  'edge-chosen': { player, edge },
  deployed: { player, unit, at: label, secret },
  'camp-placed': { player, hex: label, secret },
  'armies-revealed': {
    units: c.array(c.object({ unit, at: label, fortified: c.boolean })),
    camps: c.each(PLAYERS, c.nullable(label)),
  },
  'turn-began': { turn: c.integer(1), first: player, month: c.nullable(month), weather },
  'phase-began': { turn: c.integer(1), player, phase: c.oneOf('phase', TURN_PHASES) },
  'stock-changed': {
    player,
    stock: c.oneOf('stock', STOCKS),
    change: c.integer(-1e9, 1e9),
    total: count,
  },

  /** A ground unit or a logistic unit has come on to the map. */
  arrived: { player, unit, at: label },
  moved: { player, unit, from: label, path: c.array(label, 1), manner },
  fortified: { player, unit, secret },
  unfortified: { player, unit },
  reduced: { player, unit, cause: lossCause },
  recovered: { player, unit },
  /** A ground unit has left the map. */
  removed: { player, unit, at: label, pool, cause: lossCause },
  /** A unit that is off the map has gone to another pool. */
  transferred: { player, unit, pool },
  'logistics-removed': {
    player,
    unit,
    at: label,
    cause: c.oneOf('cause', ['spent', 'captured', 'enemy-zoc', 'nuclear-strike', 'thaw']),
  },
  captured: { player, hex: label },
  'supply-changed': { player, hexes: labels, isWorking: c.boolean },
  'launcher-captured': { player, weapon, hex: label },
  'break-attempted': { player, succeeded: c.boolean },

  'strike-launched': { player, weapon },
  'strike-marked': { player, hex: label },
  'strike-resolved': {
    player,
    weapon,
    target: label,
    guess: c.nullable(label),
    succeeded: c.boolean,
  },
  'hex-struck': { player, hex: label },
  'strikes-cleared': { hexes: labels },

  'battle-declared': { player, attackers: ids, defenders: ids, targets: labels },
  'support-given': { player, unit },
  'battle-resolved': {
    player,
    attack: count,
    defence: count,
    odds: c.text,
    offensiveTactic: offence,
    defensiveTactic: defence,
    result: c.text,
  },

  'talks-ended': { player, offer, counter: counterOffer, stronger: player, deal: c.integer(1) },
  'deal-ended': { deal: c.integer(1), cause: c.oneOf('cause', ['fulfilled', 'voided', 'broken']) },
});

/** Something that happened. Pass events through `viewEvents` before a player sees them. */
export type KriegspielEvent = c.TypeOf<typeof eventCodec>;
