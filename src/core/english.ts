/** An id in kebab case, as plain words. */
export function inWords(id: string): string {
  return id.replaceAll('-', ' ');
}

/** A text with its first letter in upper case. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What a sentence calls some ids. */
export type NameTable = Readonly<Record<string, string>>;

/** The name of an id, if the table has one. */
export const nameIn = (names: NameTable = {}, id: string): string | undefined =>
  Object.hasOwn(names, id) ? names[id] : undefined;

function joined(items: readonly string[], word: string): string {
  const last = items.at(-1) ?? '';
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${last}` : last;
}

/** `a, b and c` */
export function listed(items: readonly string[]): string {
  return joined(items, 'and');
}

/** `a, b or c` */
export const either = (items: readonly string[]): string => joined(items, 'or');
