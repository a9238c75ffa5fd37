import * as c from '../../core/codec/index.js';
import { counterOffer, edge, label, offer, player, tactic, weapon } from './names.js';

const unit = c.text;
/** The most air factors or ABM points that one action spends, since each amount is listed. */
export const MOST_AT_ONCE = 1000;
const amount = c.integer(1, MOST_AT_ONCE);

/** Each hex entered, ending with `to`. Without it, the unit takes the default way. */
const path = c.optional(c.array(label, 1, 1000));

export const attackFields = { attackers: c.array(unit, 1, 18), targets: c.array(label, 1, 6) };

export const actionCodec = c.variants('type', {
  /** Ends deployment, or a phase. */
  'end-phase': { player },
  /** Declines what is on offer, or takes no more of it. */
  pass: { player },
  /** Leaves to a die who goes first, or (§28) the offensive tactic. */
  roll: { player },
  /** Concedes. It is never listed, and possible at any time. */
  resign: { player },

  /** §10 Names the edge of the faction's half-map that meets the other. */
  'choose-edge': { player, edge },
  /** §2 Puts a starting unit on the map, which is also how it is chosen. */
  deploy: { player, unit, to: label },
  /** §21.2 Places the faction's camp for prisoners. */
  'place-camp': { player, hex: label },

  /** §16 Brings an eliminated unit back, to enter in the movement phase. */
  rebuild: { player, unit },
  /** §23.4 Restores a unit, drawing on a logistic unit if one is named and on an installation if not. */
  recover: { player, unit, logistics: c.optional(unit) },
  /** §19 Builds a weapon. Replacement factors pay what `airFactors` leave. */
  build: { player, weapon, airFactors: c.integer() },
  /** §20.2 Places the supply installation won by capturing the enemy's. */
  'place-supply': { player, hex: label },

  /** §21.1 Tries a prison break. */
  'break-out': { player },
  /** §7.1, §16, §21 Brings a reinforcement, a replacement or a freed prisoner on to the map. */
  reinforce: { player, unit, to: label },
  /** §8.1 Moves a unit. */
  move: { player, unit, to: label, path },
  /** §8.1.5 `via` is the sea hex from which to attack a beach that the enemy holds. */
  invade: { player, unit, to: label, via: c.optional(label) },
  /** §8.1.6 Drops paratroopers on a hex. */
  drop: { player, unit, to: label },
  /** §17.3 Flies a unit to a hex. */
  'air-lift': { player, unit, to: label },
  /** §18 Builds a fortified position, or digs in. */
  fortify: { player, unit },
  /** Gives up a unit's fortified position. */
  unfortify: { player, unit },
  /** §20.2 Brings a logistic unit on to the map. */
  'bring-logistics': { player, to: label },
  /** Moves a logistic unit. */
  'move-logistics': { player, unit, to: label },
  /** §20.2 Takes over a captured logistic unit. Passing destroys the rest. */
  convert: { player, hex: label },

  /** §19 Declares a nuclear strike. */
  launch: { player, weapon },
  /** §19 Places a suspected strike marker, for all to see. */
  mark: { player, hex: label },
  /** §19 Names the real target. */
  aim: { player, hex: label },
  /** §19 The defender's guess at the real target. */
  intercept: { player, hex: label },
  /** §19.2 Spends ABM points against a strike. */
  'spend-abm': { player, points: c.integer(0, MOST_AT_ONCE) },
  /** §19 One of the two further hexes that an ICBM strikes. */
  spread: { player, hex: label },
  /** §19 Destroys one of the faction's own weapons. */
  disarm: { player, weapon },

  /** §9.1 Declares one battle. */
  attack: { player, ...attackFields },
  /** §26.2 Adds a unit to the battle for a hex that has too many groups of attackers to list. */
  commit: { player, unit, target: label },
  /** §13.1 Adds the remote fire of a unit to the battle. */
  support: { player, unit },
  /** §17 Adds air factors to the attack. */
  'air-support': { player, factors: amount },
  /** Flies a combat air patrol. */
  patrol: { player, factors: amount },
  /** §20.2 Names the logistic unit that sustains the attack. */
  'draw-supply': { player, unit },
  /** §21 Surrenders the defenders. */
  surrender: { player },
  /** §9.3 Chooses a tactic for the battle, in secret. */
  'choose-tactic': { player, tactic },
  /** Gives up a unit, or one of its steps where units have steps. */
  lose: { player, unit },
  /** §9.4 Has all of the enemy's units in the battle retreat. */
  'force-retreat': { player },
  /** §23.3 Trades a step for one hex of retreat. */
  'hold-ground': { player, unit },
  /** Retreats a unit after a battle. */
  retreat: { player, unit, to: label, path },
  /** Advances a unit after a battle. */
  advance: { player, unit, to: label, path },

  /** §22 Calls for peace talks. */
  negotiate: { player },
  /** Picks a peace offer. */
  offer: { player, offer },
  /** Picks a counter offer. */
  'counter-offer': { player, counter: counterOffer },
  /** §22.1 Gives back a prisoner. */
  release: { player, unit },
  /** Breaks a peace deal. */
  'break-deal': { player, deal: c.integer(1) },
});

/** Something that a faction does. */
export type KriegspielAction = c.TypeOf<typeof actionCodec>;
