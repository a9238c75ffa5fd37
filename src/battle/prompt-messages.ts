import { inWords, listed } from '../core/english.js';
import { counted } from '../core/previews.js';
import type { PromptsIn } from '../core/prompt-facts.js';
import { prompter } from '../core/prompts.js';
import type { UnitType } from './model/names.js';
import { nounOf } from './naming.js';

type Hexes = { hexes: readonly string[] };

/** `strategic` is whether any of the units could make a strategic move. */
type Movers = { unmoved: number; strategic: boolean; secondsLeft: number | null };

/** Every decision of Battle, with what is at stake. */
const MESSAGES = {
  buy: ({ pointsLeft, bought }: { pointsLeft: number; bought: number }) =>
    `Buy your army in secret: you have ${counted(bought, 'unit')}, and ${counted(pointsLeft, 'point')} to spend. Ending the phase gives up what is unspent.`,
  'lay-tile': ({ tiles }: { tiles: readonly string[] }) =>
    `Lay a terrain tile in your half of the board, in secret and away from the edge and the rivers. Still to lay: ${listed(tiles.map(inWords))}.`,
  'place-headquarters': () =>
    'Place your headquarters in a clear hex behind your set-up line, away from the edge. It never moves, and you lose if it falls.',
  deploy: ({ left }: { left: number }) =>
    `Deploy your army behind your set-up line, in secret. You have ${counted(left, 'unit')} left to place.`,

  move({ unmoved, strategic, secondsLeft }: Movers) {
    const time = secondsLeft === null ? '' : `, and ${counted(secondsLeft, 'second')} left`;
    const price = strategic
      ? ' A unit that goes beyond its normal move cannot attack this turn.'
      : '';
    return `Move your units, or end the phase to go on to combat: you have ${counted(unmoved, 'unit')} yet to move${time}.${price}`;
  },
  'no-moves': () => 'You have no unit left to move. End the phase to go on to combat.',
  'moves-timed-out': () => 'Your time for moves has run out. End the phase to go on to combat.',
  'make-room': ({ unitType, at }: { unit: string; unitType: UnitType | null; at: string }) =>
    `Your ${nounOf(unitType)} in ${at} must move out now, to make room for the unit that has entered its hex.`,

  attack: ({ hexes }: Hexes) =>
    `You may attack ${listed(hexes)}: the stronger side eliminates the other, and a tie does nothing. Ending the phase gives up the attacks that are left.`,
  'attack-headquarters': ({ hex }: { hex: string }) =>
    `You can attack the enemy headquarters in ${hex}. It falls to any attack, and that wins the game.`,
  'no-attacks': () => 'You have no attack to make. End the phase to go on to advances.',

  advance: ({ hexes }: Hexes) =>
    `You may advance into ${listed(hexes)}, with one of the units that won there. Ending the phase gives that up, and ends your half of the turn.`,
  'forced-advance': ({ hexes }: Hexes) =>
    `You must advance into ${listed(hexes)}, with one of the units that won there.`,
  'no-advances': () => 'You have no advance to make. End the phase to end your half of the turn.',
};

/** The details of each of Battle's prompts, told apart by `code`. */
export type BattlePrompt = PromptsIn<typeof MESSAGES>;

/** Prompts with a code, the details, and what to mark on the board. */
export const ask = prompter(MESSAGES);
