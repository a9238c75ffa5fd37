import type { Scene, SceneField } from './scene.js';

/** Without a scene, a game's actions are taken to use the words that this package's games share. */
export const USUAL_SCENE: Scene = {
  cells: [],
  pieces: [],
  fields: [
    { name: 'unit', kind: 'piece' },
    { name: 'attackers', kind: 'piece' },
    { name: 'to', kind: 'cell' },
    { name: 'via', kind: 'cell' },
    { name: 'target', kind: 'cell' },
    { name: 'targets', kind: 'cell' },
    { name: 'hex', kind: 'cell' },
    { name: 'hexes', kind: 'cell' },
    { name: 'square', kind: 'cell' },
  ],
};

/** Of a field that may name a piece or a cell, whether it names this kind. */
export function namesKind(
  { fields, cells }: Scene,
  { name, kind }: SceneField,
  id: string,
): boolean {
  const other = kind === 'cell' ? 'piece' : 'cell';
  if (!fields.some((field) => field.name === name && field.kind === other)) return true;
  return cells.some((cell) => cell.id === id) === (kind === 'cell');
}
