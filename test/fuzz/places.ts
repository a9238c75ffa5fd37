/* The places in a JSON document, each named by its path: a list of keys. */

export const isNested = (value) => typeof value === 'object' && value !== null;

export const valueAt = (document, path) => path.reduce((part, key) => part?.[key], document);

export const pointerOf = (path) => path.map((key) => `/${key}`).join('');

export const pathOf = (pointer) =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** Every place, the root first. Items of one list have the same `shape`, such as `/units/#/at`. */
export function placesIn(document) {
  const places = [];
  const visit = (value, path, shape) => {
    places.push({ value, path, shape });
    if (!isNested(value)) return;
    for (const [key, part] of Object.entries(value)) {
      visit(part, [...path, key], `${shape}/${Array.isArray(value) ? '#' : key}`);
    }
  };
  visit(document, [], '');
  return places;
}

/** A copy of a document with another value at a path. `undefined` removes what was there. */
export function withValue(document, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = withValue(document[key], rest, value);
  if (Array.isArray(document)) {
    return document.toSpliced(Number(key), 1, ...(part === undefined ? [] : [part]));
  }
  const entries = Object.entries({ ...document, [key]: part });
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined));
}

/** A value for a report, cut short. */
export function brief(value, length = 120) {
  const text = typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? 'nothing');
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
