/** The key of a description. A symbol is no member of an object, and yet is copied with its fields. */
export const DESCRIPTION = /* @__PURE__ */ Symbol.for('sandtable.description');

/** A codec, or the fields of one type of action or event, with words for its JSON Schema. */
export function described<Part extends object>(description: string, part: Part): Part {
  const copy = Object.create(Object.getPrototypeOf(part) as object) as object;
  return Object.assign(copy, part, { [DESCRIPTION]: description });
}
