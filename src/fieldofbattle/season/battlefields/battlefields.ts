import { map, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../../../core/codec/codec.js';
import type { RuleError } from '../../../core/errors.js';
import type { Feature } from '../../model/terrain.js';
import type { Density } from '../model/names.js';
import { battlefieldNumber } from '../model/tables.js';
import { densityOfBattlefield, generateBattlefield } from './generator.js';
import { TABLE } from './squares.js';

/** One of the campaign's battlefields. Its `table` and `terrain` are options of a single battle too. */
export interface BattlefieldMap {
  readonly density: Density;
  readonly table: { readonly width: number; readonly depth: number };
  readonly terrain: readonly Feature[];
}

/** §11.12 A battlefield by its number: 1 to 18 are open, 19 to 36 moderate, and 37 to 54 dense. */
export function battlefield(number: number): Either<RuleError<'invalid-options'>, BattlefieldMap> {
  return map((known: number) => ({
    density: densityOfBattlefield(known),
    table: { ...TABLE },
    terrain: generateBattlefield(known),
  }))(decode(battlefieldNumber, number, 'invalid-options'));
}
