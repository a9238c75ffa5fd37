import { refuser, type RefusalsIn } from '../../core/refusals.js';

type Knight = { unit: string };
type Square = { square: string };
type Pair = Knight & { opponent: string };

/** Every way in which the rules of Tournament say no. */
const MESSAGES = {
  'unknown-unit': ({ unit }: Knight) => `There is no knight "${unit}" in play.`,
  'not-your-unit': ({ unit, player }: Knight & { player: string }) =>
    `${unit} does not ride for ${player}.`,
  'out-of-the-game': ({ player }: { player: string }) => `${player} has no knight left in play.`,

  'already-jousted': ({ unit }: Knight) => `${unit} has had his joust today.`,
  'must-challenge-holder': ({ holder }: { holder: string }) =>
    `It is ${holder}, the last winner, who must be challenged.`,
  'same-side': ({ unit, opponent }: Pair) =>
    `The tent of ${opponent} is on the same side of the board as that of ${unit}.`,
  'own-opponent': ({ unit }: Knight) => `${unit} cannot joust with himself.`,
  'not-jousting': ({ unit }: Knight) => `${unit} is not in this joust.`,
  'already-chosen': ({ unit }: Knight) => `${unit} has a target marker already.`,
  'sure-to-miss': ({ unit, marker }: Knight & { marker: string }) =>
    `If ${unit} chose the ${marker}, both knights would be sure to miss again.`,

  'outside-lists': ({ square }: Square) => `${square} is not a square of the lists.`,
  occupied: ({ square }: Square) => `There is a knight in ${square}.`,
  'already-moved': ({ unit }: Knight) => `${unit} has had his move this turn.`,
  'too-far': ({ unit, square }: Knight & Square) => `${square} is beyond the reach of ${unit}.`,
  'no-route': ({ unit, square }: Knight & Square) => `The way of ${unit} to ${square} is blocked.`,
  'already-attacked': ({ unit }: Knight) => `${unit} has attacked or charged this turn.`,
  'no-enemy': ({ square }: Square) => `There is no opponent in ${square}.`,
  'not-adjacent': ({ unit, square }: Knight & Square) => `${unit} is not next to ${square}.`,
  'not-mounted': ({ unit }: Knight) => `${unit} is on foot, and cannot charge.`,
  'not-in-line': ({ unit, square, heading }: Knight & Square & { heading: string }) =>
    `No charge to the ${heading} brings ${unit} next to ${square}.`,
};

/** The codes of Tournament's own refusals. */
export type TournamentErrorCode = keyof typeof MESSAGES;

/** Each of those codes, with its details. */
export type TournamentRefusal = RefusalsIn<typeof MESSAGES>;

export const refuse = refuser(MESSAGES);
