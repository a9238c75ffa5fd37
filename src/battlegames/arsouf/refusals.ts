import { refuser, type RefusalsIn } from '../../core/index.js';

type Who = { unit: string };
type Where = { hex: string };

const MESSAGES = {
  'unknown-unit': ({ unit }: Who) => `That side has no piece "${unit}" that could do that.`,
  'not-in-reserve': ({ unit }: Who) => `That side has no piece "${unit}" left to place.`,
  'off-board': ({ hex }: Where) => `The board has no hex ${hex}.`,
  'outside-start': ({ hex }: Where) => `${hex} is not in the side's starting area.`,
  occupied: ({ hex }: Where) => `There is a piece in ${hex} already.`,
  'prohibited-terrain': ({ hex, terrain }: Where & { terrain: string }) =>
    `${hex} is in the ${terrain}.`,
  'closed-town': ({ hex }: Where) => `${hex} is in Arsouf, which only the crusaders may enter.`,
  'already-moved': ({ unit }: Who) => `${unit} has moved this turn.`,
  'too-far': ({ unit, hex }: Who & Where) => `${hex} is further than ${unit} can move.`,
  'no-route': ({ unit, hex }: Who & Where) =>
    `${unit} has no open way to ${hex} that is short enough.`,
  'broken-path': ({ unit, hex }: Who & Where) =>
    `The path of ${unit} must lead from hex to hex, and end in ${hex}.`,
  wounded: ({ unit }: Who) => `${unit} is wounded, and cannot attack.`,
  'already-attacked': ({ unit }: Who) => `${unit} has attacked this turn.`,
  'no-enemy': ({ hex }: Where) => `There is no enemy piece in ${hex}.`,
  'not-adjacent': ({ unit, hex }: Who & Where) => `${unit} is not next to ${hex}.`,
};

/** The codes of Arsouf's own refusals. */
export type ArsoufErrorCode = keyof typeof MESSAGES;

/** Each of those codes, with its details. */
export type ArsoufRefusal = RefusalsIn<typeof MESSAGES>;

export const refuse = refuser(MESSAGES);
