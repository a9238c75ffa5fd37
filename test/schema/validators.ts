import { Ajv2020 } from 'ajv/dist/2020.js';
import { schemaOf } from '../../src/schema/index.js';

/** Ajv's check of a part of a game. It throws if the schema is not strictly valid. */
export function validatorOf(game, part) {
  const ajv = new Ajv2020({ strict: true, inlineRefs: false, code: { optimize: false } });
  return ajv.compile(schemaOf(game, part));
}

/** A value as it is once it has been sent or saved. */
export const asJson = (value) => JSON.parse(JSON.stringify(value) ?? 'null');
