import * as c from '../../core/codec/index.js';
import { counterOffer, ids, label, labels, offer, player } from './names.js';
import { chitFields } from './tables.js';

const counterFields = {
  id: c.text,
  ...chitFields,
  /** §23 Whether it is on its half-strength side. */
  reduced: c.boolean,
};

/** The members of a ground unit on the map. */
export const unitFields = {
  ...counterFields,
  at: label,
  /** §18 Whether it is a fortified position, or dug in. */
  fortified: c.boolean,
  /**
   * What it has done in its faction's half of the turn. It may still move if it is `ready`, has just
   * `arrived` or has `landed`, and one hex if it is `confined`. It has otherwise `moved`, or is
   * `spent` and can give no remote fire either.
   */
  activity: c.oneOf('activity', ['ready', 'arrived', 'landed', 'confined', 'moved', 'spent']),
  /** §9.1 Whether it has yet to take part in a battle that it owes this phase. */
  engaged: c.boolean,
  /** §8.1.5 The beach that it is invading this turn. */
  beach: c.nullable(label),
  /** §5 Whether it has left the hex in which it ended its own half of the turn. */
  displaced: c.boolean,
  /** §20 For how many turns in a row it has been without a supply line. */
  turnsCutOff: c.integer(),
  /** §26.4 Whether it began the movement phase too far from its corps. */
  outOfCommand: c.boolean,
  /**
   * §20.2, §24.2, §25.2 What keeps it from a full advance in this half of the turn. It is `halted`,
   * or may go `one-hex` and not into an enemy ZOC.
   */
  curb: c.optional(c.oneOf('curb', ['halted', 'one-hex'])),
};

/** A ground unit on the map. */
export interface Unit extends c.Shape<typeof unitFields> {}

export const unitCodec: c.Codec<Unit> = c.object(unitFields);

export const pool = c.oneOf('pool', [
  'reserve',
  'eliminated',
  'rebuilt',
  'prisoner',
  'freed',
  'returning',
  'escaping',
]);

/**
 * Where a unit is when it is off the map. A `freed` prisoner is `returning`, by way of the capital,
 * from its faction's next preparation phase. An `escaping` one enters at the camp.
 */
export type Pool = c.TypeOf<typeof pool>;

/** A ground unit that is not on the map. */
export interface OffBoardUnit extends c.Shape<typeof counterFields> {
  readonly pool: Pool;
}

export const offBoardCodec: c.Codec<OffBoardUnit> = c.object({ ...counterFields, pool });

const logisticFields = {
  id: c.text,
  player,
  at: label,
  hasMoved: c.boolean,
  /** Whether it has sustained an attack this turn, and so leaves the map after combat. */
  isUsed: c.boolean,
  /** Whether it was taken from the enemy this turn, and so cannot sustain an attack. */
  isConverted: c.boolean,
};

/** §20.2 A logistic unit on the map. */
export interface LogisticUnit extends c.Shape<typeof logisticFields> {}

export const logisticCodec: c.Codec<LogisticUnit> = c.object(logisticFields);

export const STOCKS = [
  'reinforcements',
  'replacementUnits',
  'replacementFactors',
  'airFactors',
  'airMarkers',
  'abmPoints',
  'logistics',
  'grantedLogistics',
  'rocket',
  'icbm',
  'peaceTokens',
] as const;

/** Something that a faction has a number of. `grantedLogistics` come from a peace deal. */
export type Stock = (typeof STOCKS)[number];

const stocksCodec = c.each(STOCKS, c.integer(0, 1e9));

const factionFields = {
  stocks: stocksCodec,
  /** §19, §21 Where its installations are. A launcher that has been captured is gone. */
  sites: c.each(['camp', 'rocket', 'icbm'], c.nullable(label)),
  /** §19 The turn in which it last built each weapon. The game's start counts as turn 1. */
  builtOn: c.each(['rocket', 'icbm'], c.integer()),
  /** How many logistic units it has had, which numbers the next. */
  logisticsMade: c.integer(0, 1e9),
};

/** What a faction keeps on its game mat. */
export interface Faction extends c.Shape<typeof factionFields> {}

export const factionCodec: c.Codec<Faction> = c.object(factionFields);

const depotFields = {
  player,
  /** One hex, or all of a capital's. */
  hexes: c.array(label, 1),
  isWorking: c.boolean,
  /** §20.2 Whether it was won by capturing the enemy's. */
  isExtra: c.boolean,
};

/** §20 A supply installation. */
export interface Depot extends c.Shape<typeof depotFields> {}

export const depotCodec: c.Codec<Depot> = c.object(depotFields);

export const strikeCodec = c.object({ hex: label, by: player });

export const duty = c.oneOf('duty', [
  'withdraw',
  'no-attacks',
  'no-manoeuvres',
  'no-landings',
  'no-nuclear-production',
  'no-replacement-factors',
  'no-air-factors',
  'one-logistic-unit',
  'stand-down',
]);

/** §22.1 What a deal binds a faction to, or promises it, for some time. */
export type Duty = c.TypeOf<typeof duty>;

const dealFields = {
  id: c.integer(1),
  turn: c.integer(1),
  offer,
  counter: counterOffer,
  /** `until` is the last turn in which a term holds; `null` is for as long as the deal does. */
  terms: c.array(c.object({ duty, player, until: c.nullable(c.integer(1, 1e7)) })),
};

/** §22 A peace deal that still has terms in force. */
export interface Deal extends c.Shape<typeof dealFields> {}

export const dealCodec: c.Codec<Deal> = c.object(dealFields);

const battleFields = {
  attackers: ids,
  defenders: ids,
  targets: labels,
  /** The hexes that the attackers came from. */
  origins: labels,
  /** §13.1 The units that give remote fire. */
  artillery: ids,
  /** §17.2 The air factors that add to the attack. */
  airFactors: c.integer(0, 1e9),
  /** §17.1 The columns by which air support moves the odds. */
  shifts: c.integer(0, 1),
};

/** §9 The battle that is being fought. */
export interface Battle extends c.Shape<typeof battleFields> {}

export const battleCodec: c.Codec<Battle> = c.object(battleFields);
