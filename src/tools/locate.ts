import { isRight } from 'fp-ts/lib/Either.js';
import type { Point } from '../core/plane.js';
import type { BaseAction, BaseView, Ruleset } from '../core/ruleset.js';
import type { FieldOfBattleView } from '../fieldofbattle/model/state.js';
import type { SeasonOfBattleView } from '../fieldofbattle/season/model/state.js';
import type { ObjectiveZonesView } from '../objectivezones/model/play.js';
import { battleScale } from '../fieldofbattle/picture/picture.js';
import { seasonScale } from '../fieldofbattle/season/picture.js';
import { inPixels } from '../fieldofbattle/picture/terrain.js';

/** Something that an action names, as its picture knows it. */
export type Place =
  | {
      /** The picture has the `id` in `data-piece` or `data-cell`. A piece may be off the board. */
      readonly kind: 'piece' | 'cell';
      readonly id: string;
      /** The action's field that holds the id, alone or in a list. */
      readonly field: string;
    }
  | {
      /** A spot on an open table, in the units of the picture's `viewBox`. */
      readonly kind: 'point';
      /** The same for the same spot. */
      readonly id: string;
      readonly x: number;
      readonly y: number;
    };

/** The games share these names. Each list has whoever acts before whatever is acted on. */
const PIECES = 'unit attackers engine animal herders officer officers command support opponent';
const CELLS = 'to via target targets hex hexes zone sector square town feature';
const FIELDS = [
  ...`${PIECES} logistics`.split(' ').map((field) => ({ field, kind: 'piece' as const })),
  ...CELLS.split(' ').map((field) => ({ field, kind: 'cell' as const })),
];

const OPEN_TABLES: Partial<Record<string, (view: BaseView) => number>> = {
  'field-of-battle': (view) => battleScale(view as FieldOfBattleView),
  'season-of-battle': (view) => seasonScale(view as SeasonOfBattleView),
};

/** Moves on an open table that are given by a direction, so that only their preview knows the spot. */
const MEASURED = ['advance', 'move', 'evade-officer'];

/** Where a piece stands in no cell, a `target` names the piece itself. */
function isPieceTarget({ id }: Ruleset, view: BaseView, target: string): boolean {
  if (id !== 'objective-zones') return id in OPEN_TABLES;
  return !(view as ObjectiveZonesView).zones.some((zone) => zone.id === target);
}

const isPoint = (value: unknown): value is Point =>
  typeof value === 'object' && value !== null && 'x' in value && 'y' in value;

const fieldOf = (item: object, field: string): unknown => (item as Record<string, unknown>)[field];

function spotOf(ruleset: Ruleset, view: BaseView, action: BaseAction): Place[] {
  const scale = OPEN_TABLES[ruleset.id];
  if (!scale) return [];
  const preview = MEASURED.includes(action.type) ? ruleset.preview(view, action) : null;
  const source = preview && isRight(preview) ? preview.right : action;
  const spot = [fieldOf(source, 'at'), fieldOf(source, 'to')].find(isPoint);
  return spot ? [{ kind: 'point', id: `${spot.x},${spot.y}`, ...inPixels(spot, scale(view)) }] : [];
}

/**
 * The pieces, cells and points that an action names, in the order in which a player would click them
 * on the view's picture. An action such as `end-phase` has none.
 */
export function locate(ruleset: Ruleset, view: BaseView, action: BaseAction): Place[] {
  const named = FIELDS.flatMap(({ field, kind }) =>
    [fieldOf(action, field)]
      .flat()
      .filter((value) => typeof value === 'string' || typeof value === 'number')
      .map(String)
      .map((id): Place => {
        const isPiece = field === 'target' && isPieceTarget(ruleset, view, id);
        return { kind: isPiece ? 'piece' : kind, id, field };
      }),
  );
  return [...named, ...spotOf(ruleset, view, action)];
}
