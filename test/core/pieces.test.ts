import { produce } from 'immer';
import { expect, test } from 'vitest';
import {
  findById,
  occupantsOf,
  ownPiece,
  pieceAt,
  pieceById,
  placePiece,
  removePiece,
} from '../../src/core/index.js';

const [guns, foot, horse] = [
  { id: 'guns', player: 'red', at: 2 },
  { id: 'foot', player: 'blue', at: 0 },
  { id: 'horse', player: 'red', at: 3 },
];
const state = { units: [guns, foot, horse], reserve: [{ id: 'guard', player: 'blue' }] };

test('a piece is found by its id, its owner or its place', () => {
  const { units } = state;
  expect([findById(units, 'foot'), findById(units, 'guard')]).toEqual([foot, undefined]);
  expect([ownPiece(units, 'blue', 'foot'), ownPiece(units, 'red', 'foot')]).toEqual([
    foot,
    undefined,
  ]);
  expect([pieceAt(units, 3), pieceAt(units, 1)]).toEqual([horse, undefined]);
  expect(occupantsOf(units, 5)).toEqual([foot, undefined, guns, horse, undefined]);
  expect(() => pieceById(units, 'guard')).toThrow('the piece');
});

test('a draft and a plain copy are changed alike, also once their pieces have shifted', () => {
  const effect = (game) => {
    removePiece(game.units, 'guns');
    placePiece(game.reserve, 'guard', game.units, (piece) => ({ ...piece, at: 4 }));
    pieceById(game.units, 'horse').at = 1;
    pieceById(game.units, 'guard').at++;
  };
  const copy = structuredClone(state);
  effect(copy);
  const units = [foot, { ...horse, at: 1 }, { id: 'guard', player: 'blue', at: 5 }];
  expect([copy, produce(state, effect)]).toEqual(Array(2).fill({ units, reserve: [] }));
});
