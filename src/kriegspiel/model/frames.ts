import * as c from '../../core/codec/index.js';
import {
  COUNTER_OFFERS,
  edge,
  ids,
  label,
  labels,
  offer,
  OFFERS,
  player,
  tactic,
  weapon,
} from './names.js';
import { STOCKS } from './pieces.js';

const LOSS_CAUSES = [
  'combat',
  'no-retreat',
  'held-ground',
  'at-sea',
  'blocked-invasion',
  'thaw',
  'isolation',
  'nuclear-strike',
  'surrender',
  'defection',
  'stood-down',
] as const;

/** Why a unit lost a step or left the map. */
export type LossCause = (typeof LOSS_CAUSES)[number];

export const lossCause = c.oneOf('cause', LOSS_CAUSES);

export const ROUTINES = [
  'reveal',
  'start-turn',
  'start-preparation',
  'start-movement',
  'start-combat',
  'check-invasions',
  'check-supply',
  'engage',
  'after-retreats',
  'end-battle',
  'end-half-turn',
] as const;

/** Something that the referee does unasked. */
export type Routine = (typeof ROUTINES)[number];

const distance = c.integer(0, 6);
const retreating = c.array(c.object({ unit: c.text, distance }));

/** The members of each kind of frame. */
export const FRAMES = {
  /** Never the current matter. */
  routine: { name: c.oneOf('routine', ROUTINES) },
  /** §10 `next` is `null` until a coin says who is first. */
  'choose-edge': { next: c.nullable(player), offered: c.nullable(edge) },
  /** §2, §11.3, §27 Unless it is secret, `next` alone acts, or is `null` until a coin is tossed. */
  deployment: {
    manner: c.oneOf('manner', ['secret', 'in-turn', 'at-random']),
    pending: c.array(player, 0, 2),
    next: c.nullable(player),
  },
  preparation: {
    /** §22.1 Income that was withheld. It is paid if the deal that withholds it ends in this phase. */
    withheld: c.optional(c.record(c.oneOf('stock', STOCKS), c.integer(1, 1e9))),
    /** §22.1 Deals that can be broken, each of which takes a unit as the phase ends unless it is. */
    standDowns: c.optional(c.array(c.integer(1))),
  },
  /** §21.1 After a break has failed, a prisoner must be given up. */
  'prison-break': { hasFailed: c.boolean },
  movement: {},
  /** §20.2 Captured logistic units, by hex, to convert or destroy. */
  spoils: { player, hexes: labels, captor: c.nullable(c.text) },
  strikes: {},
  /** §19 The suspected hexes, then the real one and the defender's guess at once, in secret. */
  strike: { weapon, marked: labels, picks: c.record(player, label) },
  /** §19.2, §29 A strike on a hex that the defender knows. */
  'open-strike': { weapon, target: c.nullable(label) },
  /** §19 The further hexes of an ICBM that has struck. */
  fallout: { centre: label, struck: labels },
  combat: {},
  /** §26.2 A large battle that is being put together, with its attackers so far. */
  massing: { target: label, attackers: c.array(c.text, 1, 18) },
  'fire-support': {},
  'air-support': {},
  patrol: {},
  'draw-supply': {},
  surrender: {},
  tactics: { picks: c.record(player, tactic) },
  /** `smallest` is the least that any pick so far was worth. */
  losses: {
    player,
    units: ids,
    owed: c.integer(-1e6, 1e7),
    /** `whole-factors` are factors that only whole units can pay. */
    measure: c.oneOf('measure', ['factors', 'whole-factors', 'steps', 'units']),
    smallest: c.nullable(c.integer(1)),
    cause: lossCause,
  },
  /** §9.4 `player` may have the enemy's `units` retreat, all or none. */
  'order-retreat': { player, units: ids, distance },
  /** §23.3 */
  'hold-ground': { player },
  /** `player` steers them. */
  retreat: { player, units: retreating },
  advance: { player, units: ids, distance },
  /** §22.1 The offer and the counter offer at once, in secret. */
  talks: { picks: c.record(player, c.oneOf('offer', [...OFFERS, ...COUNTER_OFFERS])) },
  /** §30 `player` picks the counter offer that suits it best. */
  'best-counter-offer': { player, offer },
  /** §22.1 `player` picks prisoners to give back. */
  release: { player, factors: c.integer(0, 1e7) },
};

export const frameCodec = c.variants('kind', FRAMES);

type AnyFrame = c.TypeOf<typeof frameCodec>;

/** A matter that is under way, such as a phase or a retreat inside a battle: of any kind, or of one. */
export type Frame<Kind extends AnyFrame['kind'] = AnyFrame['kind']> = Extract<
  AnyFrame,
  { readonly kind: Kind }
>;
