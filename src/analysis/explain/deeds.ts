import type { BaseAction } from '../../core/ruleset.js';
import { namesKind } from '../../core/scene-fields.js';
import type { SceneField } from '../../core/scene.js';
import { isSamePlace } from './places.js';
import { onBoard, type Owned, type Position } from './position.js';

/** What an action does on the board. A charge is both a move and an attack. */
export interface Deed {
  readonly isMove: boolean;
  readonly isAttack: boolean;
  /** The player's pieces that it names. If it names none, those in the cell that it attacks. */
  readonly actors: readonly Owned[];
  /** The enemies that it names, or that are in the cells that it names. */
  readonly targets: readonly Owned[];
}

/** The pieces that a value names. The actor may know a face-down enemy by another id than its owner does. */
function namedBy(position: Position, { kind }: SceneField, id: string): Owned[] {
  const piece = kind === 'piece' ? position.pieces.get(id) : undefined;
  if (piece) return piece.at === null ? [] : [piece];
  const seen = kind === 'piece' ? position.scene.pieces.find((one) => one.id === id) : undefined;
  if (kind === 'piece' && !seen?.player) return [];
  return onBoard(position).filter(({ at }) => isSamePlace(at, seen ? seen.at : id));
}

/** Reads an action by the scene of the player who takes it. */
export function deedOf(position: Position, action: BaseAction): Deed {
  const { scene } = position;
  const [named, sharing, targets] = [new Set<Owned>(), new Set<Owned>(), new Set<Owned>()];
  let [isAimed, isGoing, hasPlace] = [false, false, false];
  for (const field of scene.fields) {
    const value: unknown = Reflect.get(action, field.name);
    if (value === undefined || value === null) continue;
    for (const id of [value].flat().map(String)) {
      if (field.kind !== 'point' && !namesKind(scene, field, id)) continue;
      hasPlace ||= field.kind !== 'piece';
      isGoing ||= field.name === 'to';
      for (const piece of field.kind === 'point' ? [] : namedBy(position, field, id)) {
        const friends = field.kind === 'piece' ? named : sharing;
        (piece.player === action.player ? friends : targets).add(piece);
        // To join an enemy in a cell is not yet to attack it.
        isAimed ||= piece.player !== action.player && field.name !== 'to';
      }
    }
  }
  const isAttack = scene.attacks?.includes(action.type) ?? isAimed;
  const isPlaced =
    isGoing || (hasPlace && !isAttack) || scene.table?.measured.includes(action.type) === true;
  const isMove = scene.moves?.includes(action.type) ?? (named.size > 0 && isPlaced);
  const actors = named.size === 0 && isAttack ? sharing : named;
  return { isMove, isAttack, actors: [...actors], targets: [...targets] };
}
