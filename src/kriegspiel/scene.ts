import { adopted } from '../core/ownership.js';
import type { Scene, SceneField, ScenePiece } from '../core/scene.js';
import { centreOf } from '../hex/pixels.js';
import { boardOf } from './map/board.js';
import type { LogisticUnit, OffBoardUnit, Unit } from './model/pieces.js';
import type { KriegspielView } from './model/state.js';
import { firstCf } from './units.js';

const FIELDS: readonly SceneField[] = [
  ...['unit', 'attackers', 'logistics'].map((name) => ({ name, kind: 'piece' }) as const),
  ...['to', 'via', 'target', 'targets', 'hex'].map((name) => ({ name, kind: 'cell' }) as const),
];

function pieceOf(unit: Unit | OffBoardUnit): ScenePiece {
  const { id, player, type } = unit;
  const isOnBoard = 'at' in unit;
  const figures = {
    cf: firstCf(unit),
    mf: Math.max(0, unit.mf - Number(unit.reduced)),
    reduced: Number(unit.reduced),
    fortified: Number(isOnBoard && unit.fortified),
    moved: Number(isOnBoard && (unit.activity === 'moved' || unit.activity === 'spent')),
    engaged: Number(isOnBoard && unit.engaged),
    eliminated: Number(!isOnBoard && unit.pool === 'eliminated'),
    prisoner: Number(!isOnBoard && unit.pool === 'prisoner'),
  };
  return { id, player, type, at: isOnBoard ? unit.at : null, figures };
}

function logisticPieceOf({ id, player, at, hasMoved, isUsed }: LogisticUnit): ScenePiece {
  const figures = { moved: Number(hasMoved), used: Number(isUsed) };
  return { id, player, type: 'logistic', at, figures };
}

/** The hexes, where frozen water is `ice`, and the units of every pool, since most can come back. */
export function scene(given: KriegspielView): Scene {
  const view = adopted(given);
  const board = boardOf(view);
  const geometry = { orientation: board.grid.orientation, radius: 1 / Math.sqrt(3) };
  return {
    cells: board.terrain.map((terrain, cell) => ({
      id: board.label(cell),
      at: centreOf(board.hex(cell), geometry),
      terrain: board.surface[cell] === terrain ? terrain : 'ice',
      ...(terrain === 'city' && { mark: 'City' }),
      ...(!board.admits.infantry[cell] && { impassable: true }),
    })),
    pieces: [
      ...[...view.units, ...view.offBoard].map(pieceOf),
      ...view.logistics.map(logisticPieceOf),
    ],
    lost: view.offBoard
      .filter(({ pool }) => pool === 'eliminated' || pool === 'prisoner')
      .map(({ id }) => id),
    fields: FIELDS,
  };
}
