import { orThrow, type BaseView } from '../core/index.js';
import type { Toolkit } from '../toolkit.js';
import { refuse } from './input.js';

/** A view as SVG. A refusal is thrown. */
export function pictureOf({ ruleset: { id }, render }: Toolkit, view: BaseView): string {
  if (typeof render === 'function') return render(view);
  const message = `"${id}" has no picture. Give it a \`scene\`, or give its toolkit a \`render\` function from a view to SVG.`;
  return orThrow(refuse('no-picture', message, { ruleset: id }));
}
