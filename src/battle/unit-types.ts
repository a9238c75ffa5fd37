import { invalid } from '../core/codec/codec.js';
import { nearName, tidyName, unknownName } from '../core/codec/names.js';
import { isObject } from '../core/json.js';
import type { Flaw } from '../core/option-errors.js';
import type { BattleError } from './model/game.js';
import { TROOP_TYPES, type UnitType } from './model/names.js';
import type { PeriodCard } from './model/tables.js';

/* A type of unit is built in, or has a row that options added to the card. Any other name is a slip. */

const BUILT_IN: readonly string[] = [...TROOP_TYPES, 'headquarters'];

const NEEDED = ['counter', 'strength', 'move', 'cost'];

/** A flaw at `path`, if a type is neither built in nor on the card. */
export function* strangeType(card: PeriodCard, path: string, type: UnitType): Generator<Flaw> {
  if (BUILT_IN.includes(type) || type in card.units) return;
  const known = new Set([...Object.keys(card.units).sort(), ...BUILT_IN]);
  yield [path, unknownName('unit type', type, [...known])];
}

/** The refusal of an action whose `unitType` is neither built in nor on the card. */
export function checkTypeName(card: PeriodCard, type: UnitType): BattleError | null {
  const [flaw] = strangeType(card, '/unitType', type);
  return flaw ? invalid('invalid-action', ...flaw) : null;
}

/** Why a row that options give a printed card cannot stand as a type of the user's own. */
function doubtOf(printed: PeriodCard, type: string, row: Record<string, unknown>): string | null {
  if (BUILT_IN.includes(type)) {
    return row.isNew ? `"${type}" is built in, so it cannot have "isNew".` : null;
  }
  const unknown = unknownName('unit type', type, BUILT_IN);
  if (!NEEDED.every((column) => column in row)) {
    return `${unknown} A type of your own needs all of ${NEEDED.join(', ')}.`;
  }
  const near = nearName(type, BUILT_IN);
  if (near === undefined || row.isNew) return null;
  // A plural is no slip, unless it would stand beside the row that it may be meant to change.
  const isPlural = type === `${near}s` && !near.endsWith('s') && !(near in printed.units);
  return isPlural ? null : `${unknown} If it is a type of your own, give it "isNew": true.`;
}

/** The rows of the `card` option, which is not yet checked, that may be misspelt. */
export function* doubtfulRows(printed: PeriodCard, patch: object = {}): Generator<Flaw> {
  for (const [table, rows] of Object.entries(patch)) {
    if (tidyName(table) !== 'units' || !isObject(rows)) continue;
    for (const [typed, row] of Object.entries(rows)) {
      const doubt = isObject(row) && doubtOf(printed, tidyName(typed), row);
      if (doubt) yield [`/units/${typed}`, doubt];
    }
  }
}
