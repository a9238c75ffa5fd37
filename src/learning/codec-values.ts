import type { Fields, Recipe } from '../core/codec/recipe.js';

/** What a field of an action comes down to. */
export type Scalar = string | number | boolean | null;

/** Told of a field, such as `offer/kind`, with the values that its codec names. There may be none. */
export type FieldFound = (field: string, values: readonly Scalar[]) => void;

/** A longer range of whole numbers is a measurement. */
export const MOST_NUMBERS = 64;

/** The name of a field's member. */
export const within = (field: string, key: string): string => (field ? `${field}/${key}` : key);

function findInFields(fields: Fields, field: string, found: FieldFound): void {
  for (const [key, member] of Object.entries(fields)) {
    findFields('optional' in member ? member.optional : member, within(field, key), found);
  }
}

/** Goes through all that a codec says of its fields. A list's items go by the list's name. */
export function findFields(codec: object, field: string, found: FieldFound): void {
  const { recipe } = codec as { readonly recipe?: Recipe };
  switch (recipe?.[0]) {
    case 'variants':
      found(within(field, recipe[1]), Object.keys(recipe[2]));
      return Object.values(recipe[2]).forEach((fields) => findInFields(fields, field, found));
    case 'object':
      return findInFields(recipe[1], field, found);
    case 'nullable':
      found(field, [null]);
      return findFields(recipe[1], field, found);
    case 'list':
    case 'refined':
      return findFields(recipe[1], field, found);
    case 'names':
      return found(field, recipe[1]);
    case 'integer': {
      const [, least, most = Infinity] = recipe;
      const length = most - least < MOST_NUMBERS ? most - least + 1 : 0;
      const numbers = Array.from({ length }, (_, index) => least + index);
      return found(field, numbers);
    }
    case 'keywords':
      return found(field, Reflect.get(recipe[1], 'type') === 'boolean' ? [false, true] : []);
    default:
      return found(field, []);
  }
}
