import { byGame, type ByGame } from './toolkits.js';

/**
 * Every ruleset's render function, by the ruleset's id. An id that is known only at run time gives a
 * function of any view, and the view must then come from that ruleset.
 */
export const renderers: ByGame<'render'> = /* @__PURE__ */ byGame('render');
