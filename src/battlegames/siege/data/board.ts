import type { Drawing } from '../../../core/drawing.js';
import type { Provenance } from '../../../core/ruleset.js';

/**
 * De Fender's castle, reconstructed.
 *
 *     .  field       E  entrance        ~  moat
 *     T  tower       L  scaling ladder  R  ram      C  catapult
 *     W4 wall        G3 gate            (with their defensive values)
 *     o  bailey      i  inner bailey    D  donjon
 *     ^ v < >  after a sign: a ladder up to the next square that way
 */
export const BOARD: Drawing = [
  //  B  C  D  E  F  G  H  I  J  K  L  M  N
  '~  ~  ~  ~  W5 W5 D  D  W5 W5 ~  ~  ~  ~', // 1
  '~  ~  W5 W5 W5 W5 D  D  W5 W5 W5 W5 ~  ~', // 2
  '~  ~  W4 o  W5 i< i^ i^ i> W5 o  W4 ~  ~', // 3
  '~  ~  W3 o> W5 i  i  i  i  W5 o< W3 ~  ~', // 4
  '~  ~  W3 o< o  o  o  o  o  o  o> W3 ~  ~', // 5
  'L  L  W2 o  ov o  o  o  o  ov o  W2 L  L', // 6
  '.  C  W5 W4 W4 W5 G3 G3 W5 W3 W3 W5 C  .', // 7
  '.  .  ~  T  T  ~  R  R  ~  T  T  ~  .  .', // 8
  '.  .  C  T  T  .  R  R  C  T  T  .  .  .', // 9
  '.  .  .  T  T  .  .  .  .  T  T  .  .  .', // 10
  '.  .  .  .  .  E  .  .  E  .  .  .  .  .', // 11
];

/** The rows that saves of release 1.0 have instead, by their index. */
const FIRST_RELEASE: Readonly<Record<number, string>> = {
  2: '~  ~  W4 o  W5 i  i^ i^ i  W5 o  W4 ~  ~',
  6: '.  C  W5 W4 W4 W5 G4 G4 W5 W4 W4 W5 C  .',
};

/** Every board that this package has shipped. A save keeps the one that it was played on. */
export const SHIPPED_BOARDS: readonly Drawing[] = [
  BOARD,
  BOARD.map((row, index) => FIRST_RELEASE[index] ?? row),
];

/** Listed for as long as one of those boards is in use. */
export const BOARD_PROVENANCE: Provenance = {
  path: '/board',
  status: 'reconstructed',
  note:
    "The whole board: the castle's plan, levels and ladders, the values of its walls, the entrances, " +
    "and the number, places and crews of the engines, apart from a tower's crew of 6.",
};
