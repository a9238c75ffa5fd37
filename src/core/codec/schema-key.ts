import { isObject } from '../json.js';
import { custom, type Codec } from './codec.js';

/** Options without their `$schema`, which is a note to an editor and no option. */
export function withoutSchemaKey(options: unknown): unknown {
  if (!isObject(options)) return options;
  const { $schema, ...rest } = options;
  return rest;
}

/** A codec of options that passes over a `$schema`. */
export function ignoringSchemaKey<A>(codec: Codec<A>): Codec<A> {
  return custom(
    codec.name,
    (input, context) => codec.validate(withoutSchemaKey(input), context),
    codec,
  );
}
