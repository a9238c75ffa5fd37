import { inWords } from '../../core/english.js';
import { refuser } from '../../core/refusals.js';

type Piece = { unit: string };
type Place = { space: string };

/** Every way in which the rules of Border Raiders say no. */
const MESSAGES = {
  'unknown-unit': ({ unit, player }: Piece & { player: string }) =>
    `There is no piece "${unit}" among ${player}'s men on the board.`,
  'off-board': ({ space }: Place) => `The board has no space ${space}.`,

  'none-in-reserve': ({ unitType }: { unitType: string }) =>
    `Conrad has no more pieces of the type "${unitType}" to place.`,
  'not-a-garrison': ({ space }: Place) => `${space} is neither the town nor one of the castles.`,
  'garrison-full': ({ space }: Place) => `${space} has all the men who start there.`,
  'town-undermanned': ({ count }: { count: number }) =>
    `The men who are left must make up the ${count} in the town.`,

  'already-moved': ({ unit }: Piece) => `${unit} has moved in this turn.`,
  'already-there': ({ space }: Place) => `The move both starts and ends in ${space}.`,
  'prohibited-terrain': ({ unit, space, terrain }: Piece & Place & { terrain: string }) =>
    `The ${inWords(terrain)} in ${space} is closed to ${unit}.`,
  border: ({ space }: Place) => `${space} is in Grimmigen, where Conrad's men cannot go.`,
  stacking: ({ space, limit }: Place & { limit: number }) =>
    `${space} holds ${limit} men of that side already.`,
  'too-far': ({ space, moves }: Place & { moves: number }) =>
    `${space} is more than ${moves} spaces away along rows and columns.`,
  'no-route': ({ unit, space }: Piece & Place) =>
    `Terrain or the enemy bars every way that would take ${unit} to ${space} in one move.`,
  shaken: ({ unit }: Piece) => `${unit} has retreated, and cannot attack in this turn.`,

  'not-a-raider': () => "Only Karl's men herd animals.",
  'unknown-animal': ({ animal }: { animal: string }) => `There is no animal "${animal}" at large.`,
  'same-herder': ({ unit }: Piece) => `${unit} cannot be both of the herders.`,
  'not-with-animal': ({ unit, animal }: Piece & { animal: string }) =>
    `${unit} is not in the same space as ${animal}.`,
  'enemy-occupied': ({ space }: Place) => `Herders cannot attack the men in ${space}.`,

  'no-fight': ({ space }: Place) => `${space} does not hold men of both sides.`,
  'fight-pending': ({ space }: Place) => `The fight in ${space} must be fought first.`,
  'not-a-victim': ({ unit, space }: Piece & Place) => `${unit} is not an enemy piece in ${space}.`,
  'score-too-low': ({ unit, needed, points }: Piece & { needed: number; points: number }) =>
    `It takes ${needed} to kill ${unit}, and ${points} of the score is left.`,
  'not-a-retreat': ({ space, choices }: Place & { choices: readonly string[] }) =>
    `The losers may retreat to ${choices.join(' or ')}, but not to ${space}.`,

  'not-archers': ({ unit }: Piece) => `${unit} is not a band of archers.`,
  'already-shot': ({ unit }: Piece) => `${unit} has fired in this turn.`,
  'in-a-fight': ({ unit }: Piece) => `${unit} cannot fire with the enemy in its own space.`,
  'not-adjacent': ({ unit, space }: Piece & Place) => `${space} is not next to ${unit}.`,
  'no-target': ({ space }: Place) => `There are no enemy men in ${space}.`,
  'behind-walls': ({ space }: Place) => `The men in ${space} are safe behind its walls.`,
};

/** The codes of Border Raiders' own refusals. */
export type BorderRaidersErrorCode = keyof typeof MESSAGES;

export const refuse = refuser(MESSAGES);
