import { either, inWords } from '../../core/english.js';
import { refuser, type RefusalsIn } from '../../core/refusals.js';

type Piece = { unit: string };
type Place = { square: string };

/** Every way in which the rules of Border Raiders say no. */
const MESSAGES = {
  'unknown-unit': ({ unit, player }: Piece & { player: string }) =>
    `There is no piece "${unit}" among ${player}'s men on the board.`,
  'off-board': ({ square }: Place) => `The board has no space ${square}.`,

  'not-in-reserve': ({ unitType }: { unitType: string }) =>
    `Conrad has no more pieces of the type "${unitType}" to place.`,
  'not-a-garrison': ({ square }: Place) => `${square} is neither the town nor one of the castles.`,
  'garrison-full': ({ square }: Place) => `${square} has all the men who start there.`,
  'town-undermanned': ({ count }: { count: number }) =>
    `The men who are left must make up the ${count} in the town.`,

  'already-moved': ({ unit }: Piece) => `${unit} has moved in this turn.`,
  'already-there': ({ square }: Place) => `The move both starts and ends in ${square}.`,
  'prohibited-terrain': ({ unit, square, terrain }: Piece & Place & { terrain: string }) =>
    `The ${inWords(terrain)} in ${square} is closed to ${unit}.`,
  border: ({ square }: Place) => `${square} is in Grimmigen, where Conrad's men cannot go.`,
  stacking: ({ square, limit }: Place & { limit: number }) =>
    `${square} holds ${limit} men of that side already.`,
  'too-far': ({ square, moves }: Place & { moves: number }) =>
    `${square} is more than ${moves} spaces away along rows and columns.`,
  'no-route': ({ unit, square }: Piece & Place) =>
    `Terrain or the enemy bars every way that would take ${unit} to ${square} in one move.`,
  shaken: ({ unit }: Piece) => `${unit} has retreated, and cannot attack in this turn.`,

  'not-a-raider': () => "Only Karl's men herd animals.",
  'unknown-animal': ({ animal }: { animal: string }) => `There is no animal "${animal}" at large.`,
  'same-herder': ({ unit }: Piece) => `${unit} cannot be both of the herders.`,
  'not-with-animal': ({ unit, animal }: Piece & { animal: string }) =>
    `${unit} is not in the same space as ${animal}.`,
  'enemy-occupied': ({ square }: Place) => `Herders cannot attack the men in ${square}.`,

  'no-fight': ({ square }: Place) => `${square} does not hold men of both sides.`,
  'fight-pending': ({ square }: Place) => `The fight in ${square} must be fought first.`,
  'not-a-victim': ({ unit, square }: Piece & Place) =>
    `${unit} is not an enemy piece in ${square}.`,
  'score-too-low': ({ unit, needed, points }: Piece & { needed: number; points: number }) =>
    `It takes ${needed} to kill ${unit}, and ${points} of the score is left.`,
  'not-a-retreat': ({ square, choices }: Place & { choices: readonly string[] }) =>
    `The losers may retreat to ${either(choices)}, but not to ${square}.`,

  'not-archers': ({ unit }: Piece) => `${unit} is not a band of archers.`,
  'already-fired': ({ unit }: Piece) => `${unit} has fired in this turn.`,
  'in-a-fight': ({ unit }: Piece) => `${unit} cannot fire with the enemy in its own space.`,
  'not-adjacent': ({ unit, square }: Piece & Place) => `${square} is not next to ${unit}.`,
  'no-enemy': ({ square }: Place) => `There are no enemy men in ${square}.`,
  'behind-walls': ({ square }: Place) => `The men in ${square} are safe behind its walls.`,
};

/** The codes of Border Raiders' own refusals. */
export type BorderRaidersErrorCode = keyof typeof MESSAGES;

/** Each of those codes, with its details. */
export type BorderRaidersRefusal = RefusalsIn<typeof MESSAGES>;

export const refuse = refuser(MESSAGES);
