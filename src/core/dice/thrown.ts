import { failure, required, throwRefusal, type RuleError } from '../errors.js';
import type { Random } from '../random.js';
import { equalFaces, faceValue, type Dice, type Die, type Roll } from './dice.js';

/** Gives the face of the next die. `cards` is what the faces stand for, in a draw. */
export type FaceSource = (die: Die, cards?: readonly string[]) => number;

/** Dice that are thrown one at a time. */
export function thrownDice(nextFace: FaceSource): Dice {
  return {
    roll: (die) => nextFace(die),
    pool: (dice, score = faceValue) =>
      dice.reduce((total, die, index) => total + score(nextFace(die), index), 0),
    rollOff(first, second, tied = equalFaces) {
      for (;;) {
        const faces: [number, number] = [nextFace(first), nextFace(second)];
        if (!tied(...faces)) return faces;
      }
    },
    draw: (cards, player, purpose) =>
      required(cards[nextFace({ sides: cards.length, player, purpose }, cards) - 1], 'a card'),
  };
}

/** Faces from a generator. */
export function seededFaces(random: () => Random): FaceSource {
  return (die) => random().below(die.sides) + 1;
}

/**
 * Takes faces from `source`, or from `forced` when that is given, and notes each in `rolls`.
 * `source` is asked either way, so a game replayed from its faces ends with the same generator.
 */
export function recordedFaces(
  source: FaceSource,
  rolls: Roll[],
  forced: readonly number[] | undefined,
): FaceSource {
  return (die, cards) => {
    const thrown = source(die, cards);
    const face = forced ? forced[rolls.length] : thrown;
    if (face === undefined || face > die.sides) {
      return throwRefusal(wrongFace(die, cards, rolls.length, face));
    }
    rolls.push({ sides: die.sides, face, player: die.player, purpose: die.purpose });
    return face;
  };
}

function wrongFace(
  { sides, player, purpose }: Die,
  cards: readonly string[] | undefined,
  index: number,
  face: number | undefined,
): RuleError<'invalid-faces'> {
  const owner = player === null ? 'the' : `${player}'s`;
  const wanted = cards
    ? `${owner} card for ${purpose} (${cards.map((card, i) => `${i + 1}: ${card}`).join(', ')})`
    : `${owner} d${sides} for ${purpose}`;
  const problem = face === undefined ? 'is missing' : `cannot be ${face}`;
  return failure('invalid-faces', `Face ${index + 1} ${problem}: it is ${wanted}.`, {
    index,
    face: face ?? null,
    sides,
    player,
    purpose,
    cards: cards ?? null,
  });
}
