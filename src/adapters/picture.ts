import { orThrow, type BaseView, type Ruleset } from '../core/index.js';
import { renderers } from '../tools/render.js';
import { refuse } from './input.js';

/** A view as SVG. A user's ruleset draws itself with a `render` member. A refusal is thrown. */
export function pictureOf(ruleset: Ruleset, view: BaseView): string {
  const { id, render = renderers[id] } = ruleset;
  if (typeof render === 'function') return render(view);
  const message = `"${id}" has no picture. Give the ruleset a \`render\` function from a view to SVG.`;
  return orThrow(refuse('no-picture', message, { ruleset: id }));
}
