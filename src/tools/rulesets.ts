/**
 * Every ruleset and toolkit by its id.
 *
 * @module sandtable/rulesets
 */

import { byGame, type ByGame } from './toolkits.js';

export type { Toolkit } from '../toolkit.js';
export { toolkitOf, toolkits } from './toolkits.js';

/** Every ruleset by its id. An id that is known only at run time gives a plain `Ruleset`. */
export const rulesets: ByGame<'ruleset'> = /* @__PURE__ */ byGame('ruleset');
