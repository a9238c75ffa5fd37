import * as c from '../../../core/codec/index.js';
import { stateFields } from '../../../core/engine/fields.js';
import { LIMITS } from '../../../core/limits.js';
import { boardCodec } from '../board/signs.js';
import { player, PLAYERS, unitType, weapon, WEAPONS, type Player, type Weapon } from './names.js';

const cell = c.integer(0, LIMITS.cells);
const points = c.integer(0, 100);

/** The numbers that the rules of Siege! print. */
export interface SiegeFigures {
  /** §4 Where the siege timer starts. */
  readonly days: number;
  /** §1 Each side's men, apart from its leader. */
  readonly knights: Readonly<Record<Player, number>>;
  /** §1 The defender's weapon pieces of each kind. */
  readonly weapons: Readonly<Record<Weapon, number>>;
  /** §6 For a manned catapult next to the engine. */
  readonly catapultBonus: number;
  /** §6 For each other man in contact with the defending knight. */
  readonly contactBonus: number;
  /** §6 By how much an assault must beat the defence. */
  readonly assaultMargin: number;
  /** §6 The men who may pass through a gate in a turn. */
  readonly menThroughGate: number;
  /** §7 The points of a weapon piece. */
  readonly weaponValue: number;
  /** §8 The least throw that wins a fight. */
  readonly winningThrow: number;
}

export const figuresCodec: c.Codec<SiegeFigures> = c.object({
  days: c.integer(1, 10_000),
  knights: c.each(PLAYERS, c.integer(0, LIMITS.units / 2 - 1)),
  weapons: c.each(WEAPONS, c.integer(0, 100)),
  catapultBonus: points,
  contactBonus: points,
  assaultMargin: points,
  menThroughGate: c.integer(1, 100),
  weaponValue: points,
  winningThrow: points,
});

export const undefendedWalls = c.oneOf('reading', ['assault', 'climb']);
export const weaponAttacks = c.oneOf('reading', ['assault', 'fight']);

const rulesShape = c.object({
  board: boardCodec,
  figures: figuresCodec,
  undefendedWalls,
  weaponAttacks,
  fightThroughGates: c.boolean,
  turnLimit: c.integer(1),
});

/** What a game is played with, with every default filled in. */
export interface SiegeRules extends c.TypeOf<typeof rulesShape> {}

export const rulesCodec: c.Codec<SiegeRules> = rulesShape;

export const manFields = { id: c.text, player, type: unitType };

/** A man who is off the board. */
export interface Man extends c.Shape<typeof manFields> {}

export const menCodec = c.array<Man>(c.object(manFields));

const unitCodec = c.object({
  ...manFields,
  at: cell,
  // The last turn in which he did each thing, or 0, so that nothing needs resetting.
  movedOn: c.integer(),
  attackedOn: c.integer(),
});

/** A man on the board. */
export interface Unit extends c.TypeOf<typeof unitCodec> {}

const frameCodec = c.variants('kind', {
  deployment: {},
  /** `assaulted` has the engines that have attacked in this turn. */
  combat: { assaulted: c.array(c.text) },
  /** `passed` has a gate's first square once for each man who has gone through in this turn. */
  movement: { passed: c.array(cell) },
  weapons: {},
  retreat: { unit: c.text },
});

/** A phase, or a retreat within one. */
export type Frame = c.TypeOf<typeof frameCodec>;

export const stateCodec = c.object({
  ...stateFields,
  rules: rulesCodec,
  turn: c.integer(1),
  toMove: player,
  /** The phase, and above it any retreat. */
  stack: c.array(frameCodec, 1, 2),
  units: c.array<Unit>(unitCodec),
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
export interface SiegeState extends c.TypeOf<typeof stateCodec> {}
