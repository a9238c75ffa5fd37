import { described } from '../../src/core/codec/described.js';
import { isObject } from '../../src/core/json.js';

const isField = (value) => typeof (value?.optional ?? value)?.validate === 'function';
const isFields = (value) => isObject(value) && Object.values(value).every(isField);

/** A part of a codec with the comment above it. Any other value is left as it is. */
export const commentedField = (comment, value) =>
  isField(value) || isFields(value) ? described(comment, value) : value;

/** The same for an optional rule. */
export const commentedRule = (comment, value) =>
  value?.id && value.hooks ? described(comment, value) : value;
