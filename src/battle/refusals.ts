import { inWords } from '../core/english.js';
import { refuser, type RefusalsIn } from '../core/refusals.js';
import type { Player, Terrain, UnitType } from './model/names.js';

type Kind = { unitType: UnitType };
type Where = { hex: string };
type Who = Kind & { unit: string; at: string };

const the = ({ unitType, at }: Who): string => `The ${inWords(unitType)} in ${at}`;

/** Every way in which the rules of Battle say no. */
const MESSAGES = {
  'unknown-unit': ({ player, unit }: { player: Player; unit: string }) =>
    `There is no ${player} unit "${unit}" on the board.`,
  'face-down': ({ at }: { at: string }) => `That move depends on the face-down unit in ${at}.`,
  'off-board': ({ hex }: Where) => `The board has no hex ${hex}.`,
  'prohibited-terrain': ({ unitType, hex, terrain }: Kind & Where & { terrain: Terrain }) =>
    `No ${inWords(unitType)} unit may enter the ${terrain} in ${hex}.`,
  occupied: ({ hex }: Where) => `There is a unit in ${hex} already.`,

  // Set-up
  'not-on-card': ({ unitType }: Kind) => `This period has no ${inWords(unitType)} units.`,
  'cannot-afford': ({ unitType, cost, pointsLeft }: Kind & { cost: number; pointsLeft: number }) =>
    `The ${inWords(unitType)} costs ${cost}, and only ${pointsLeft} points are left.`,
  'no-counter-left': ({ unitType }: Kind) =>
    `No counter is left for another ${inWords(unitType)} unit.`,
  'no-room-left': () => 'That would leave no legal place for all that must still be set up.',
  'not-in-reserve': ({ unitType }: Kind) =>
    `No ${inWords(unitType)} unit is waiting to be deployed.`,
  'beyond-setup-line': ({ hex }: Where) => `${hex} is not behind the faction's set-up line.`,
  'tile-not-in-hand': ({ tile }: { tile: string }) => `No tile "${tile}" is waiting to be laid.`,
  'tiles-first': () => 'The tiles are laid first, then the headquarters, and the army later.',
  'wrong-shape': ({ tile, hexes }: { tile: string; hexes: readonly string[] }) =>
    `The ${inWords(tile)} tile cannot cover ${hexes.join(', ')}.`,
  'on-edge': ({ hex }: Where) => `No tile or headquarters may be in ${hex}, on the board's edge.`,
  'by-river': ({ hex }: Where) => `No tile may cover ${hex}, which touches a river.`,
  'outside-own-half': ({ hex }: Where) => `${hex} is not on the faction's own side of the board.`,
  'tiles-clash': ({ hex, other }: Where & { other: string }) =>
    `A tile in ${hex} would overlap another, or touch other terrain, in ${other}.`,
  'not-symmetric': ({ hex, terrain, opposite }: Where & { terrain: Terrain; opposite: string }) =>
    `The halves must match, but ${hex} is ${terrain} and ${opposite} is not.`,

  // Movement
  immobile: (who: Who) => `${the(who)} cannot move.`,
  'already-moved': (who: Who) => `${the(who)} has moved this turn.`,
  'already-there': (who: Who) => `${the(who)} needs a path to come back to its own hex.`,
  'must-make-room': (who: Who) => `${the(who)} shares its hex, and must move first.`,
  'cannot-make-room': (who: Who) => `${the(who)} is unable to leave and make room.`,
  'no-route': (who: Who & Where) => `${the(who)} has no open way to ${who.hex}.`,
  river: (who: Who & Where) => `${the(who)} is kept from ${who.hex} by the river.`,
  'step-barred': (who: Who & Where) => `${the(who)} is kept from ${who.hex} by a house rule.`,
  'too-far': (who: Who & Where & { length: number; allowance: number }) =>
    `${the(who)} moves at most ${who.allowance}, and the way to ${who.hex} takes ${who.length}.`,
  'enemy-occupied': ({ hex }: Where) => `An enemy unit holds ${hex}.`,
  'broken-path': ({ from, hex }: Where & { from: string }) =>
    `The path does not lead from ${from} to ${hex}.`,
  'time-is-up': () => 'The time for moves has run out.',

  // Combat and advances
  'no-strength': (who: Who) => `${the(who)} cannot attack.`,
  'named-twice': (who: Who) => `${the(who)} is named twice.`,
  'already-attacked': (who: Who) =>
    `${the(who)} has attacked this turn, or given up its attack to move.`,
  'already-defended': (who: Who) => `${the(who)} has been attacked this turn.`,
  'not-adjacent': (who: Who & Where) => `${the(who)} is not next to ${who.hex}.`,
  'across-river': (who: Who & Where) => `${the(who)} cannot attack ${who.hex} across the river.`,
  'attack-barred': (who: Who & Where) =>
    `${the(who)} is kept from attacking ${who.hex} by a house rule.`,
  'did-not-attack': (who: Who & Where) => `${the(who)} has no victory in ${who.hex} to follow up.`,
  'no-enemy': ({ hex }: Where) => `There is no enemy unit in ${hex}.`,
  'nobody-could-advance': ({ hex }: Where) => `None of the attackers could advance into ${hex}.`,
  'must-advance': ({ hex }: Where) => `A unit must first advance into ${hex}.`,
  'stalemate-stands': () => 'Stalemate has been called already.',
  'call-out-of-turn': () => "Stalemate is called in the faction's own half of a turn.",
};

/** The codes of Battle's own refusals. */
export type BattleErrorCode = keyof typeof MESSAGES;

/** The details of each of Battle's own refusals, told apart by `code`. */
export type BattleRefusal = RefusalsIn<typeof MESSAGES>;

/** Refuses with a code, the section behind it, and the details. */
export const refuse = refuser(MESSAGES);
