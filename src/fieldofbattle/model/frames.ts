import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import { aspect, bearing, card, formation, ids, inches, player, PLAYERS, point } from './names.js';
import { gapCodec } from './pieces.js';

const unit = c.text;
const officer = c.text;

/** §7.1 Whether each side plays Tactical Advantage on a roll. It is `null` until that side says. */
const contest = { player, advantage: c.each(PLAYERS, c.nullable(c.boolean)) };

const marchCodec = c.object({
  unit,
  /** Segments. Only a unit that snakes keeps a part of one. */
  left: c.number(0, 3),
  /** Whether fire, contact or melee has ended its move. */
  halted: c.boolean,
  /** Where it stood before it moved. */
  origin: c.nullable(point),
  /** §4.32 How it stood before it did anything, once it has turned or changed formation. */
  stood: c.optional(c.object({ at: point, facing: bearing, width: inches(), depth: inches() })),
  /** §4.11 The segments that horse artillery had left when it last limbered for nothing. */
  limberedWith: c.nullable(c.number(0, 3)),
  /** What it did last. */
  last: c.nullable(c.oneOf('step', ['move', 'turn', 'form'])),
  /** §5.22 Whether it has done nothing that rules out an immediate melee. */
  mayMelee: c.boolean,
  /** §5.22 The enemies that it has contacted and could see from its origin. */
  sighted: ids,
});

/** How far one unit has got with its group's move. */
export type March = c.TypeOf<typeof marchCodec>;

export const pivot = c.oneOf('pivot', ['centre', 'left', 'right', 'front']);

/** A named point of a base, or any point of its front, from -1 at the left end to 1 at the right. */
function namedOrAlong<Name extends string>(named: c.Codec<Name>): c.Codec<Name | number> {
  const along = c.number(-1, 1);
  return c.custom<Name | number>(
    named.name,
    (input, context) => (typeof input === 'number' ? along : named).validate(input, context),
    { anyOf: [named, along] },
  );
}

/** Where a change of formation is anchored: the centre of the front, an end of it, or a point between. */
export const anchor = namedOrAlong(c.oneOf('anchor', ['front', 'left', 'right']));

const changeCodec = c.object({ formation, facing: bearing, pivot: namedOrAlong(pivot) });

/** §4.3 A unit's new formation and facing, and the point of it that stays in place. */
export type Change = c.TypeOf<typeof changeCodec>;

const combatant = c.object({ unit, hits: c.integer(), pistols: c.boolean });

export const frameCodec = c.variants('kind', {
  /** §2.0 The officers who, with their groups, have yet to be rated. */
  ratings: { officers: ids, final: c.boolean },
  /** §2.42, §2.51 The armies that have yet to roll for their decks and morale. */
  muster: { players: c.array(player) },
  /** `command` is the group that is being placed, once one of its units is. */
  deployment: {
    player,
    command: c.nullable(officer),
    /** The officers whom their players have placed. */
    placed: c.optional(ids),
  },
  /** §1.5 Between initiatives. */
  turn: {},
  initiative: contest,
  'choose-order': { player, points: c.integer(1) },
  /** §1.5 One side's part of an initiative, or the one card that it has seized on a Lull. */
  cards: {
    player,
    points: c.integer(),
    allowance: c.integer(),
    seized: c.boolean,
    /** §5.25 The units that have moved through a river or stream on the card in play. */
    waded: c.optional(ids),
    /** §3.1 The units that have moved, maneuvered or attacked since its last card was turned. */
    acted: c.optional(ids),
  },
  /** §11.5 The roll for Operational Initiative. */
  'initiative-bonus': contest,
  'end-of-initiative': {},
  lull: contest,
  /** §7.1 What an Army Morale card asks of the army, once its officers have tested. */
  'army-morale': { player },
  /** §6.2 The roll of an army without a commander on that card. */
  'leaderless-roll': contest,
  'fight-on': { player },

  /** §4.52 The routers that have yet to run on this card. */
  routs: { player, units: ids },
  'move-card': {
    player,
    /** Whether only one group may move. */
    single: c.boolean,
    activated: ids,
    commanderRolled: c.boolean,
    /** §4.4 The units that have passed through a friend, or been passed through. */
    mingled: ids,
  },
  'movement-roll': { ...contest, command: officer, officer },
  'group-move': {
    player,
    command: officer,
    segments: c.integer(0, 3),
    wonEven: c.boolean,
    /** §7.2 A timid advance goes at half speed. */
    pace: c.number(0, 1),
    /** Whether the commander may still roll in the officer's place. */
    mayReroll: c.boolean,
    officerLeft: c.integer(0, 3),
    marches: c.array(marchCodec),
  },
  /** A straight move that has been declared. The unit is `travelled` inches along it. A square has one for each side. */
  stride: {
    player,
    unit,
    from: point,
    to: point,
    travelled: inches(),
    /** §4.24 Whether it goes through a Class III river. */
    wades: c.boolean,
    gaps: c.array(gapCodec),
    /** §7.2 Whether contact brings a melee, wanted or not. */
    rash: c.boolean,
  },
  /** §7.2 A move that the player has no say in, by `inches` or else by `segments`. */
  compulsion: {
    player,
    unit,
    way: c.oneOf('way', ['ahead', 'back', 'at-enemy']),
    segments: c.integer(0, 3),
    inches: c.nullable(inches()),
    rash: c.boolean,
  },
  maneuver: { player, unit, change: changeCodec },
  /** §10.0 The test for Maneuver Disorder. */
  'maneuver-roll': { ...contest, unit },
  'town-move': {
    player,
    unit,
    /** The section to enter, or else the place outside. */
    town: c.nullable(c.text),
    outside: c.nullable(c.object({ at: point, facing: bearing, formation })),
  },
  /**
   * §3.1 `player` may fire at `unit`, or at any of the `sides` of a square that moves with it.
   * `firers` is `null` until the referee has looked.
   */
  opportunity: { player, unit, sides: c.optional(ids), firers: c.nullable(ids) },
  evasion: { player, unit, from: unit },
  'evasion-roll': { ...contest, unit, from: unit },

  /** A shot that waits for pre-emptive fire. */
  aim: { player, unit, target: unit },
  shot: {
    ...contest,
    unit,
    target: unit,
    /** The unit's Combat Die, and the sum of all shifts but Tactical Advantage. */
    die: dieSize,
    shift: c.integer(-99, 99),
    /** The bearing away from the firer. */
    away: bearing,
    /** Whether its hits add up with those of others. */
    accumulates: c.boolean,
    /** §5.11 Whether the target is a friend, in contact with the enemy that was aimed at. */
    stray: c.boolean,
  },

  /** §10.0 A rocket that is on its way toward the centre of its target. */
  rocket: { player, unit, from: point, to: point },
  /** §10.0 The test of a unit under its path. */
  'rocket-roll': { ...contest, unit },

  'melee-card': { player, frenzied: c.boolean, charged: ids, fought: ids },
  /** §7.2 A unit that must attack, once the enemy has had its chance to evade. */
  onset: { player, unit },
  melee: {
    player,
    attacker: combatant,
    defender: combatant,
    support: c.nullable(unit),
    aspect,
    /** §5.3 Whether a column of march is forcing a passage. */
    forcing: c.boolean,
    /** The rounds that have been fought. */
    rounds: c.integer(),
  },
  /** §10.0 The roll of Defense Dice before a melee with trotters. */
  'pistols-roll': contest,
  'melee-round': contest,
  'follow-up': {
    player,
    unit,
    /** How far ahead it may go, and the town section that it may take. */
    distance: inches(),
    town: c.nullable(c.text),
    /** §5.3 The bearing from which it was attacked in flank or rear. */
    threat: c.nullable(bearing),
    /** §5.3 Whether it may change formation, having forced a passage. */
    mayForm: c.boolean,
  },

  'leadership-card': {
    player,
    /** Whether rallies are still open, since nothing has maneuvered. */
    rallying: c.boolean,
    rallied: ids,
    maneuvered: ids,
    moved: ids,
    /** The officers who have rolled a 1. */
    stopped: ids,
    /** The one unit that the commander has attended to. */
    attended: c.nullable(unit),
  },
  rally: { ...contest, unit, officer, daring: c.integer(0, 3) },
  reform: { player, unit },
  /** §7.1 The officer falls on a total of `fatal` or less. */
  'survival-roll': {
    ...contest,
    officer,
    cause: c.oneOf('cause', ['survival-test', 'contact', 'daring-deed']),
    fatal: c.integer(1, 4),
  },
  /** §7.1 He has evaded so many inches `from` a point, and may go another way instead. */
  'officer-evasion': { player, officer, from: point, distance: c.integer(1) },

  /** §7.2 The groups or units that have yet to roll for a special event. */
  event: { player, card, subjects: ids },
  'event-roll': { ...contest, card, subject: c.text },
  sniper: { player },
  wildcard: { player },
});

/** A matter in hand. Its `kind` says what, and its `player` whose matter it is. */
export type Frame = c.TypeOf<typeof frameCodec>;
