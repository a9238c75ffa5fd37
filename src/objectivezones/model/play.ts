import * as c from '../../core/codec/index.js';
import { eventVariants, stateFields, viewFields } from '../../core/engine/fields.js';
import { LIMITS } from '../../core/limits.js';
import { ids, phase, place, player, PLAYERS, sector, station } from './names.js';
import { rulesCodec, unitCodec, zoneCodec } from './pieces.js';

const unit = c.text;
const zone = c.text;

const picks = c.array(c.object({ unit, sector }), 0, LIMITS.units);

/** Where one side has put its units for an assault. */
export type Picks = c.TypeOf<typeof picks>;

const lossCause = c.oneOf('cause', ['artillery', 'musketry', 'melee', 'shattered', 'attrition']);
export type LossCause = c.TypeOf<typeof lossCause>;

const frameCodec = c.variants('kind', {
  /** `step` is the next one of the turn's sequence. */
  turn: { step: c.integer(0, 20) },
  charges: { player },
  movement: { player, moved: ids },
  /** A garrison's battery is named once for each section that has fired. */
  fire: { player, fired: ids },
  /** The zones that have yet to be fought for this turn. */
  assaults: { zones: ids },
  /** The other side's picks are seen as none. `done` is who has finished. */
  allocation: { zone, picks: c.each(PLAYERS, picks), done: c.array(player, 0, 2) },
  /**
   * The sectors that have yet to be fought, each with whether it was engaged already, its supports,
   * and the `fresh` units that have come into it this turn.
   */
  fights: {
    zone,
    sectors: c.array(
      c.object({ sector, engaged: c.boolean, supports: ids, fresh: c.optional(ids) }),
    ),
    breached: c.boolean,
  },
  /** The owner takes `hits` from `units`, and then from `others`. `struck` are those that have lost any. */
  losses: { player, hits: c.integer(), units: ids, others: ids, cause: lossCause, struck: ids },
  morale: { units: ids },
  repulse: { units: ids },
});

/** A matter that has yet to be settled. */
export type Frame = c.TypeOf<typeof frameCodec>;

export const actionCodec = c.variants('type', {
  /** Assault A: a unit charges a zone. */
  charge: { player, unit, zone },
  /** Moves a unit. `to` is a zone, or `outside`. In a zone, a unit is in transit unless `as` says otherwise. */
  move: { player, unit, to: c.text, as: c.optional(station) },
  /** Assault D: an engaged unit leaves its zone. */
  withdraw: { player, unit },
  /** Fires with a unit. `target` is a zone, or an enemy unit outside. */
  fire: { player, unit, target: c.text },
  /** Assault B: gives a unit its sector. */
  allocate: { player, unit, sector },
  /** Fights the next sector. */
  roll: { player },
  /** Takes one hit from a unit. */
  'take-loss': { player, unit },
  /** Ends the phase in hand. */
  'end-phase': { player },
  /** Concedes. It is never listed, and possible at any time. */
  resign: { player },
});

/** Something that a player does in Objective Zones. */
export type ObjectiveZonesAction = c.TypeOf<typeof actionCodec>;

export const eventCodec = c.variants('type', {
  ...eventVariants,
  /** A phase has begun. */
  'phase-began': { turn: c.integer(1), phase },
  /** A unit has charged a zone. */
  charged: { player, unit, zone },
  /** A unit has moved, by choice or not. */
  moved: {
    player,
    unit,
    zone: c.nullable(zone),
    place,
    cause: c.oneOf('cause', ['move', 'withdrawal', 'flight', 'morale', 'repulse', 'charge']),
  },
  /** A unit has fired. */
  fired: { player, unit, target: c.text, dice: c.integer(), hits: c.integer() },
  /** The sectors that were given to the units in a zone are revealed. */
  'allocations-revealed': { zone, picks },
  /** Basic C: the unit has met the enemy head on, and fights in `sector`, short of the one it was given. */
  'transfer-stopped': { player, unit, zone, sector },
  /** The melee in one sector has been fought. */
  'sector-fought': {
    zone,
    sector,
    attacker: player,
    attackerCasualties: c.integer(),
    defenderCasualties: c.integer(),
    outcome: c.oneOf('outcome', ['shattered', 'engaged', 'repulsed']),
  },
  /** A unit has lost castings. */
  'castings-lost': { player, unit, castings: c.integer(1), cause: lossCause },
  /** A unit has been eliminated. */
  eliminated: { player, unit },
  /** A unit has checked its morale. */
  'morale-checked': { player, unit, needs: c.integer(-10, 9), passed: c.boolean },
  /** A side has taken control of a sector. */
  'sector-taken': { zone, sector, player },
  /** The fight for a zone is over. `taken` is false if the holder has driven its enemy out. */
  'zone-settled': { zone, holder: player, taken: c.boolean },
});

/** Something that happened in Objective Zones. */
export type ObjectiveZonesEvent = c.TypeOf<typeof eventCodec>;

const tableFields = {
  rules: rulesCodec,
  turn: c.integer(1),
  phase,
  /** In the order of `rules.sites`. */
  zones: c.array(zoneCodec, 1),
  units: c.array(unitCodec, 0, LIMITS.units),
};

const stateShape = c.object({
  ...stateFields,
  ...tableFields,
  stack: c.array(frameCodec, 1),
});

/** A game of Objective Zones. Its fields are private, apart from `rng`: read it through `view`. */
export interface ObjectiveZonesState extends c.TypeOf<typeof stateShape> {}
export const stateCodec: c.Codec<ObjectiveZonesState> = stateShape;

/** A game without its generator, which is all that the rules read. */
export type Situation = Omit<ObjectiveZonesState, 'rng'>;

const viewShape = c.object({
  ...viewFields,
  ...tableFields,
  /** What the viewer is being asked: the last of `pending`. */
  decision: c.nullable(frameCodec),
  pending: c.array(frameCodec, 1),
});

/** What one side, or a spectator, knows of a game of Objective Zones. */
export interface ObjectiveZonesView extends c.TypeOf<typeof viewShape> {}
export const viewCodec: c.Codec<ObjectiveZonesView> = viewShape;
