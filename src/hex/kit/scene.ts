import { required } from '../../core/errors.js';
import { counted } from '../../core/previews.js';
import type { Scene, SceneCell, SceneHexside, ScenePiece } from '../../core/scene.js';
import { findHexside } from '../hexsides.js';
import { centreOf } from '../pixels.js';
import type { HexCounter } from './fields.js';
import type { HexLookups } from './lookups.js';
import type { HexUnitType } from './tables.js';

/** A counter's figures as they are printed: `5-3`, or `5-2-3` if its defence differs. */
export function printed({ attack, defence, movement }: Required<HexUnitType>): string {
  return (attack === defence ? [attack, movement] : [attack, defence, movement]).join('-');
}

function cellOf({ board, ground, state }: HexLookups, cell: number): SceneCell {
  const id = board.label(cell);
  const geometry = { orientation: board.grid.orientation, radius: 1 / Math.sqrt(3) };
  const plain = {
    id,
    at: centreOf(board.hex(cell), geometry),
    terrain: required(state.map.hexes[id]),
    ...(board.neighbours(cell).every((from) => ground.bars(from, cell)) && { impassable: true }),
  };
  const points = state.tables.victory.hexes[id];
  if (points === undefined) return plain;
  const holder = state.control[id];
  const mark = `Victory hex: ${counted(points, 'point')}, held by ${holder ?? 'nobody'}`;
  return { ...plain, mark, ...(holder !== undefined && { holder }) };
}

function pieceOf(lookups: HexLookups, unit: HexCounter, at: string | null): ScenePiece {
  const { id, player, type } = unit;
  const all = lookups.figures(unit);
  const { attack, defence, movement, range } = all;
  return {
    id,
    player,
    type,
    at,
    figures: { attack, defence, movement, range },
    label: printed(all),
  };
}

/** A hex game's view in the terms that every game shares. */
export function sceneOf(lookups: HexLookups): Scene {
  const { board, ground, state } = lookups;
  const { hexsides } = state.map;
  const hexsideOf = (label: string, feature: string): SceneHexside => {
    const [a, b] = required(findHexside(board, label));
    const between = [board.label(a), board.label(b)] as const;
    return {
      between,
      feature,
      ...(ground.bars(a, b) && ground.bars(b, a) && { impassable: true }),
    };
  };
  return {
    cells: board.cells.map((cell) => cellOf(lookups, cell)),
    pieces: [
      ...state.units.map((unit) => pieceOf(lookups, unit, unit.at)),
      ...state.reinforcements.map((unit) => pieceOf(lookups, unit, null)),
    ],
    lost: state.eliminated.map(({ id }) => id),
    hexsides: Object.keys(hexsides)
      .sort()
      .flatMap((feature) => (hexsides[feature] ?? []).map((label) => hexsideOf(label, feature))),
    fields: [
      { name: 'unit', kind: 'piece' },
      { name: 'attackers', kind: 'piece' },
      { name: 'to', kind: 'cell' },
      { name: 'targets', kind: 'cell' },
    ],
  };
}
