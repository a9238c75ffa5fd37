import { isReport } from '../core/match/reports.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Scene } from '../core/scene.js';
import { findFields, MOST_NUMBERS, within, type Scalar } from './codec-values.js';
import { scaleFor } from './features.js';
import { placesIn, type Layout, type Places, type Slots } from './layout.js';
import type { Survey } from './survey.js';

/** The picks that shape an action: a list ends, or a field is left out, is an object, or is a list. */
export const SHAPE = { end: 0, none: 1, object: 2, list: 3 } as const;

/** How many picks there are for "the k-th of those left". They follow those of `SHAPE`. */
export const OPTIONS = 32;
export const FIRST_OPTION = 4;

/** A field with more different texts than this has no pick for each. */
const MOST_TEXTS = 1024;

/** What a field's numbers are divided by if the survey met none. */
const USUAL_SCALE = 16;

/** A field of the actions, such as `unit` or `at/x`. */
export interface Field {
  /** The pick of each value that has one of its own. */
  readonly picks: ReadonlyMap<Scalar, number>;
  readonly scale: number;
}

/** The numbers of an action space. */
export interface PickSpace {
  readonly names: readonly string[];
  readonly fields: ReadonlyMap<string, Field>;
  /** The picks before this are of shapes, options and values. From here on they are of cells and pieces. */
  readonly firstPlace: number;
  /** The pick of each row of the cells, of the piece in each row of a grid, and of each slot. */
  readonly cells: readonly number[];
  readonly piecesAt: readonly number[];
  readonly pieces: readonly number[];
}

/** The values of one field: those of its codec, and those that were met in play. */
interface Found {
  readonly named: Set<Scalar>;
  readonly met: Set<Scalar>;
}

/** Orders numbers by size, and the rest as text. */
export function compareScalars(one: Scalar, other: Scalar): number {
  if (typeof one === 'number' && typeof other === 'number') return one - other;
  const [first, second] = [`${typeof one} ${one}`, `${typeof other} ${other}`];
  return Number(first > second) - Number(first < second);
}

/** Whether the scene has a cell or a piece by this value of a field. */
function isPlace({ fields }: Scene, places: Places, field: string, value: Scalar): boolean {
  const id = String(value);
  return fields.some(
    ({ name, kind }) =>
      name === field && kind !== 'point' && (places.cells.has(id) || places.pieces.has(id)),
  );
}

function eachScalar(value: unknown, field: string, visit: (field: string, value: Scalar) => void) {
  if (Array.isArray(value)) {
    for (const item of value) eachScalar(item, field, visit);
  } else if (typeof value === 'object' && value !== null) {
    for (const key in value) eachScalar(Reflect.get(value, key), within(field, key), visit);
  } else if (value !== undefined) {
    visit(field, value as Scalar);
  }
}

function fieldsOf({ codecs }: Ruleset, { samples }: Survey, layout: Layout): Map<string, Found> {
  const found = new Map<string, Found>();
  const valuesOf = (field: string): Found => {
    const values = found.get(field) ?? { named: new Set(), met: new Set() };
    found.set(field, values);
    return values;
  };
  findFields(codecs.action, '', (field, values) => {
    const { named } = valuesOf(field);
    for (const value of values) named.add(value);
  });
  for (const { scene, actions } of samples) {
    const places = placesIn(layout, scene);
    eachScalar(actions, '', (field, value) => {
      if (field === 'player' || isPlace(scene, places, field, value)) return;
      valuesOf(field).met.add(value);
    });
  }
  found.delete('player');
  return found;
}

/** Numbers have picks of their own if they are few and whole. Otherwise they are measurements. */
function valuesWithPicks(field: string, { named, met }: Found): Scalar[] {
  const numbers = [...met].filter((value) => typeof value === 'number');
  const texts = [...met].filter((value) => typeof value !== 'number');
  const isCounted = numbers.length <= MOST_NUMBERS && numbers.every(Number.isInteger);
  const values = new Set([
    ...named,
    ...(isCounted ? numbers : []),
    ...(texts.length <= MOST_TEXTS ? texts : []),
  ]);
  const isHosts = (value: Scalar) => isReport({ type: String(value), player: '' });
  return [...values].filter((value) => field !== 'type' || !isHosts(value)).sort(compareScalars);
}

function scaleOf({ met }: Found): number {
  const numbers = [...met].filter((value) => typeof value === 'number');
  const largest = numbers.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return numbers.length > 0 ? scaleFor(largest) : USUAL_SCALE;
}

/** Numbers all that an action of a set-up can be made of. */
export function pickSpaceOf(ruleset: Ruleset, survey: Survey, layout: Layout): PickSpace {
  const names = [
    ...Object.keys(SHAPE),
    ...Array.from({ length: OPTIONS }, (_, index) => `option:${index + 1}`),
  ];
  const added = (name: string): number => names.push(name) - 1;
  const addedFor = (kind: string, slots: Slots): number[] =>
    slots.names.map((name) => (name === null ? -1 : added(`${kind}:${name}`)));

  const fields = new Map<string, Field>();
  const found = [...fieldsOf(ruleset, survey, layout)];
  for (const [field, values] of found.sort(([one], [other]) => compareScalars(one, other))) {
    const picks = valuesWithPicks(field, values).map(
      (value) => [value, added(`${field}=${value}`)] as const,
    );
    fields.set(field, { picks: new Map(picks), scale: scaleOf(values) });
  }
  return {
    names,
    fields,
    firstPlace: names.length,
    cells: addedFor('cell', layout.cells),
    piecesAt: layout.grid && layout.met.size > 0 ? addedFor('piece-at', layout.cells) : [],
    pieces: addedFor('piece', layout.pieces),
  };
}
