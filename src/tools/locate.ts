import { cachedByIdentity } from '../core/cache.js';
import { inWords } from '../core/english.js';
import { adopted } from '../core/ownership.js';
import type { BaseAction, BaseView, Ruleset } from '../core/ruleset.js';
import { USUAL_SCENE } from '../core/scene-fields.js';
import { actionsIn, type Choice } from '../core/seat/choices.js';
import { plainName } from '../render/names.js';
import { pickingOf, type Picking } from '../render/picking.js';
import { placesIn, type Place } from '../render/places.js';
import type { Toolkit } from '../toolkit.js';
import { toolkitOf } from './toolkits.js';

/** A whole list of actions is located against one view. */
const scenesOf = /* @__PURE__ */ cachedByIdentity((toolkit: Toolkit) =>
  cachedByIdentity((view: BaseView) => toolkit.scene?.(view) ?? USUAL_SCENE),
);

/**
 * The pieces, cells and points that an action names, in the order in which a player would click them
 * on the view's picture. An action such as `end-phase` has none.
 */
export function locate(game: Ruleset | Toolkit, view: BaseView, action: BaseAction): Place[] {
  const [toolkit, seen] = [toolkitOf(game), adopted(view)];
  return placesIn(scenesOf(toolkit)(seen), toolkit.ruleset, seen, action);
}

/**
 * Begins the choice of an action by clicks on a view's picture. It needs only what `seatView` sends, so
 * it serves a remote client.
 */
export function startPicking<Action extends BaseAction>(
  game: Ruleset | Toolkit,
  seat: { readonly view: BaseView; readonly choices: readonly Choice<Action>[] },
): Picking<Action> {
  const [toolkit, view] = [toolkitOf(game), adopted(seat.view)];
  const { ruleset } = toolkit;
  const scene = scenesOf(toolkit)(view);
  return pickingOf({
    candidates: actionsIn(seat.choices).map((action) => ({
      action,
      rest: placesIn(scene, ruleset, view, action),
    })),
    preview: (action) => ruleset.preview(view, action),
    nameOf({ kind, id }) {
      if (kind === 'piece') return toolkit.pieceName?.(view, id) ?? plainName(scene, id);
      return kind === 'cell' ? inWords(id) : `(${id})`;
    },
  });
}
