import { described } from '../../src/core/codec/described.js';
import { isObject } from '../../src/core/json.js';

const isField = (value) => typeof (value?.optional ?? value)?.validate === 'function';
const isFields = (value) => isObject(value) && Object.values(value).every(isField);
const isRule = (value) => typeof value?.hooks === 'function';

/** A part of a codec with the comment above it. Any other value is left as it is. */
export const commented = (comment, value) =>
  isField(value) || isFields(value) || isRule(value) ? described(comment, value) : value;
