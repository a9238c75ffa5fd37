export { custom, refine, type Codec, type TypeOf } from './codec.js';
export { array, growing, jsonObject, record } from './collections.js';
export {
  each,
  object,
  optional,
  variants,
  type Fields,
  type Flat,
  type Optional,
  type Shape,
  type Variant,
} from './objects.js';
export { patch } from './patch.js';
export { boolean, formatted, integer, nullable, number, oneOf, text } from './values.js';
