import * as c from '../../../core/codec/index.js';
import { stateFields } from '../../../core/engine/fields.js';
import { LIMITS } from '../../../core/limits.js';
import { boardCodec } from '../board/signs.js';
import { player, PLAYERS, unitType, weapon, WEAPONS } from './names.js';

const cell = c.integer(0, LIMITS.cells);
const points = c.integer(0, 100);

export const figuresCodec = c.object({
  /** §4 Where the siege timer starts. */
  days: c.integer(1, 10_000),
  /** §1 Each side's men, apart from its leader. */
  knights: c.each(PLAYERS, c.integer(0, LIMITS.units / 2 - 1)),
  /** §1 */
  weapons: c.each(WEAPONS, c.integer(0, 100)),
  /** §6 For a manned catapult next to the engine. */
  catapultBonus: points,
  /** §6 For each other man in contact with the defending knight. */
  contactBonus: points,
  /** §6 By how much an assault must beat the defence. */
  assaultMargin: points,
  /** §6 The men who may pass through a gate in a turn. */
  menThroughGate: c.integer(1, 100),
  /** §7 */
  weaponValue: points,
  /** §8 The least throw that wins a fight. */
  winningThrow: points,
});

/** The numbers that the rules of Siege! print. */
export type SiegeFigures = c.TypeOf<typeof figuresCodec>;

export const undefendedWalls = c.oneOf('reading', ['assault', 'climb']);
export const weaponAttacks = c.oneOf('reading', ['assault', 'fight']);

export const rulesCodec = c.object({
  board: boardCodec,
  figures: figuresCodec,
  undefendedWalls,
  weaponAttacks,
  fightThroughGates: c.boolean,
  turnLimit: c.integer(1),
});

/** What a game is played with, with every default filled in. */
export type SiegeRules = c.TypeOf<typeof rulesCodec>;

export const manFields = { id: c.text, player, type: unitType };

export const menCodec = c.array(c.object(manFields));

/** A man who is off the board. */
export type Man = c.Shape<typeof manFields>;

const unitCodec = c.object({
  ...manFields,
  at: cell,
  // The last turn in which he did each thing, or 0, so that nothing needs resetting.
  movedOn: c.integer(),
  attackedOn: c.integer(),
});

/** A man on the board. */
export type Unit = c.TypeOf<typeof unitCodec>;

const frameCodec = c.variants('kind', {
  deployment: {},
  /** `assaulted` has the engines that have attacked in this turn. */
  combat: { assaulted: c.array(c.text) },
  /** `passed` has a gate's first square once for each man who has gone through in this turn. */
  movement: { passed: c.array(cell) },
  weapons: {},
  retreat: { unit: c.text },
});

/** Something that is pending. */
export type Frame = c.TypeOf<typeof frameCodec>;

export const stateCodec = c.object({
  ...stateFields,
  rules: rulesCodec,
  turn: c.integer(1),
  toMove: player,
  /** The phase, and above it any retreat. */
  stack: c.array(frameCodec, 1, 2),
  units: c.array(unitCodec),
  /** Defenders yet to be placed, and attackers yet to enter. */
  reserve: menCodec,
  eliminated: menCodec,
  weapons: c.array(c.object({ weapon, at: cell })),
  /** §6 The engines that have a matchstick. */
  manned: c.array(c.text),
  /** §6 Wall squares that have been stormed and not retaken, and the squares of broken gates. */
  breaches: c.array(cell),
});

/** A game of Siege! Its fields are private, apart from `rng`: read it through `view`. */
export type SiegeState = c.TypeOf<typeof stateCodec>;
