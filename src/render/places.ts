import { isRight } from 'fp-ts/lib/Either.js';
import type { Point } from '../core/plane.js';
import type { BaseAction, BaseView, Ruleset } from '../core/ruleset.js';
import { namesKind } from '../core/scene-fields.js';
import type { OpenTable, Scene } from '../core/scene.js';

/** Something that an action names, as its picture knows it. */
export type Place =
  | {
      /** The picture has the `id` in `data-piece` or `data-cell`. A piece may be off the board. */
      readonly kind: 'piece' | 'cell';
      readonly id: string;
      /** The action's field that holds the id, alone or in a list. */
      readonly field: string;
    }
  | PointPlace;

/** A spot on an open table, in the units of the picture's `viewBox`. */
export interface PointPlace {
  readonly kind: 'point';
  /** The same for the same spot. */
  readonly id: string;
  readonly x: number;
  readonly y: number;
}

/** Enough to tell a place from every other. A unit and a hex may have the same id. */
export interface PlaceId {
  readonly kind: Place['kind'];
  readonly id: string;
}

/** Where the picture has a spot of its table. */
export function pointOn({ picture: { origin, scale } }: OpenTable, spot: Point): PointPlace {
  const [x, y] = [origin.x + scale * spot.x, origin.y + scale * spot.y];
  return { kind: 'point', id: `${spot.x},${spot.y}`, x, y };
}

const isPoint = (value: unknown): value is Point =>
  typeof value === 'object' && value !== null && 'x' in value && 'y' in value;

const fieldOf = (item: object, name: string): unknown => (item as Record<string, unknown>)[name];

function spotOf({ table, fields }: Scene, ruleset: Ruleset, view: BaseView, action: BaseAction) {
  if (!table) return [];
  const preview = table.measured.includes(action.type) ? ruleset.preview(view, action) : null;
  const source = preview && isRight(preview) ? preview.right : action;
  const spot = fields
    .filter(({ kind }) => kind === 'point')
    .map(({ name }) => fieldOf(source, name))
    .find(isPoint);
  return spot ? [pointOn(table, spot)] : [];
}

/** The pieces, cells and points that an action names in the scene of a view. */
export function placesIn(
  scene: Scene,
  ruleset: Ruleset,
  view: BaseView,
  action: BaseAction,
): Place[] {
  const places: Place[] = [];
  for (const field of scene.fields) {
    const { name, kind } = field;
    if (kind === 'point') continue;
    for (const value of [fieldOf(action, name)].flat()) {
      if (typeof value !== 'string' && typeof value !== 'number') continue;
      const id = String(value);
      if (namesKind(scene, field, id)) places.push({ kind, id, field: name });
    }
  }
  return [...places, ...spotOf(scene, ruleset, view, action)];
}
