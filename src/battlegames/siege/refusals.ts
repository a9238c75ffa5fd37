import { inWords } from '../../core/english.js';
import { refuser, type RefusalsIn } from '../../core/refusals.js';

type Who = { unit: string };
type Where = { square: string };
type Engine = { engine: string };

const MESSAGES = {
  'off-board': ({ square }: Where) => `The board has no square ${square}.`,
  'unknown-unit': ({ unit }: Who) => `This side has no man "${unit}" on the board.`,
  occupied: ({ square }: Where) => `There is a man in ${square} already.`,
  'not-in-reserve': ({ piece }: { piece: string }) =>
    `This side has no ${inWords(piece)} left to place.`,
  'outside-castle': ({ square }: Where) =>
    `${square} is outside the castle, where no defender goes.`,
  'outside-donjon': ({ square }: Where) =>
    `De Fender keeps to the donjon, and ${square} is not in it.`,
  'de-fender-first': ({ square }: Where) => `${square} is the last place left for de Fender.`,

  'not-an-entrance': ({ square }: Where) => `${square} is not an entrance.`,
  'already-moved': ({ unit }: Who) => `${unit} has had his move this turn.`,
  'not-adjacent': ({ unit, square }: Who & Where) =>
    `${square} does not share a side with the square of ${unit}.`,
  'prohibited-terrain': ({ square, terrain }: Where & { terrain: string }) =>
    `Nobody can enter the ${terrain} in ${square}.`,
  'no-ladder': ({ unit, square }: Who & Where) =>
    `${square} is on another level, and no ladder leads there for ${unit}.`,
  'no-engine': ({ square }: Where) =>
    `Only a tower or a scaling ladder could lead to ${square} from there.`,
  'not-stormed': ({ square }: Where) => `An assault on ${square} must succeed first.`,
  'gate-shut': () => 'The ram has not broken the gate.',
  'gate-full': ({ limit }: { limit: number }) =>
    `Only ${limit} men a turn can pass through the gate.`,

  'not-the-besieger': () => 'Only the attacker uses siege engines.',
  'unknown-engine': ({ engine }: Engine) => `The board has no siege engine "${engine}".`,
  'not-manned': ({ engine }: Engine) => `${engine} has never had a full crew.`,
  'no-crew': ({ engine }: Engine) => `Nobody is on ${engine}.`,
  'already-attacked': ({ by }: { by: string }) => `${by} has attacked in this turn.`,
  'out-of-range': ({ engine, square }: Engine & Where) => `${engine} cannot assault ${square}.`,
  'already-open': ({ square }: Where) => `Nothing is left to overcome in ${square}.`,
  'no-enemy': ({ square }: Where) => `There is no enemy in ${square}.`,
  'not-in-contact': ({ unit, square }: Who & Where) =>
    `${unit} cannot reach ${square}: that takes the same level inside the castle, a ladder, or a weapon piece above it.`,
  'must-retreat': ({ unit }: Who) => `${unit} must retreat first.`,
  'not-a-retreat': ({ unit, square }: Who & Where) => `${unit} cannot retreat to ${square}.`,

  'not-a-wall': ({ square }: Where) => `Weapon pieces go on the walls, and ${square} is not wall.`,
  'weapon-there': ({ square }: Where) => `${square} has a weapon piece already.`,
};

/** Every way in which the rules of Siege! say no. */
export type SiegeErrorCode = keyof typeof MESSAGES;

/** Each of those codes, with its details. */
export type SiegeRefusal = RefusalsIn<typeof MESSAGES>;

/** A refusal, from its code, its section and its details. */
export const refuse = refuser(MESSAGES);
