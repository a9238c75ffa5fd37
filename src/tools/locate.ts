import { cachedByIdentity } from '../core/cache.js';
import { adopted } from '../core/ownership.js';
import type { BaseAction, BaseView, Ruleset } from '../core/ruleset.js';
import { USUAL_SCENE } from '../core/scene-fields.js';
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
