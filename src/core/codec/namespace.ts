// The public `codec` object is built from this file, so that bundles which do not use it lack it. It
// holds no types, which the declaration build would take for values.
export { custom, decode, refine } from './codec.js';
export { array, jsonObject, record } from './collections.js';
export { described } from './described.js';
export { each, object, optional, variants } from './objects.js';
export { patch } from './patch.js';
export { boolean, formatted, integer, nullable, number, oneOf, text } from './values.js';
