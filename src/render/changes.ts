import { canonicalJson } from '../core/json.js';
import type { Scene, ScenePiece } from '../core/scene.js';
import { pointOn, type PlaceId, type PointPlace } from './places.js';

/** What has happened on the board, as places to mark in the picture of the later scene. */
export interface SceneChanges {
  /** The pieces that have moved, or come on to the board. */
  readonly moved: readonly PlaceId[];
  /** Where pieces last stood that have died or left the board: a cell, or a point of an open table. */
  readonly lost: readonly (PlaceId | PointPlace)[];
}

const NONE: SceneChanges = { moved: [], lost: [] };

function standing({ pieces }: Scene): Map<string, NonNullable<ScenePiece['at']>> {
  return new Map(pieces.flatMap(({ id, at }) => (at === null ? [] : [[id, at]])));
}

const boardOf = ({ cells, table }: Scene): string =>
  canonicalJson([cells.map(({ id }) => id), table ?? null]);

/**
 * What has moved or been lost between two scenes of one viewer. To follow a turn action by action, pass
 * the changes so far as `earlier`. There are none if the board is another, as when a map gives way to a table.
 */
export function changesBetween(before: Scene, after: Scene, earlier = NONE): SceneChanges {
  if (boardOf(before) !== boardOf(after)) return NONE;
  const [was, is] = [standing(before), standing(after)];
  const movedEarlier = new Set(earlier.moved.map(({ id }) => id));

  const moved = [...is]
    .filter(([id, at]) => movedEarlier.has(id) || canonicalJson(at) !== canonicalJson(was.get(id)))
    .map(([id]): PlaceId => ({ kind: 'piece', id }));
  const lost = [...was].flatMap(([id, at]): SceneChanges['lost'] => {
    if (is.has(id)) return [];
    if (typeof at === 'string') return [{ kind: 'cell', id: at }];
    return after.table ? [pointOn(after.table, at)] : [];
  });
  const byId = new Map([...earlier.lost, ...lost].map((place) => [place.id, place]));
  return { moved, lost: [...byId.values()] };
}
