import { required } from '../../core/errors.js';
import type { Player, UnitType } from '../model/names.js';
import type { Forces, OrderOfBattle } from '../model/tables.js';

/** §A The factors that a faction's units of each type have, unless their chit says otherwise. */
export const STANDARD_CHITS: Readonly<
  Record<
    Player,
    Partial<Record<UnitType, { cf: number; mf: number; closeCf?: number; range?: number }>>
  >
> = {
  red: {
    armoured: { cf: 8, mf: 6 },
    'special-operations': { cf: 4, mf: 4 },
    airborne: { cf: 4, mf: 3 },
    infantry: { cf: 4, mf: 4 },
    amphibious: { cf: 4, mf: 4 },
    mountaineer: { cf: 4, mf: 4 },
    'air-assault': { cf: 4, mf: 3 },
    'field-artillery': { cf: 4, mf: 4, closeCf: 2, range: 4 },
  },
  blue: {
    'combined-arms': { cf: 8, mf: 5 },
    'special-operations': { cf: 6, mf: 4 },
    airborne: { cf: 3, mf: 3 },
    infantry: { cf: 3, mf: 4 },
    amphibious: { cf: 6, mf: 4 },
    mountaineer: { cf: 6, mf: 4 },
    'air-assault': { cf: 3, mf: 3 },
    'field-artillery': { cf: 3, mf: 4, closeCf: 2, range: 4 },
  },
};

const TYPES: Readonly<Partial<Record<string, UnitType>>> = {
  IN: 'infantry',
  CAR: 'combined-arms',
  AR: 'armoured',
  ABI: 'airborne',
  SOF: 'special-operations',
  MTN: 'mountaineer',
  FA: 'field-artillery',
  AM: 'amphibious',
  AA: 'air-assault',
};

/** A corps, by the number of its first chit and the type of each. `IN-3` has an MF of 3. */
function corps(player: Player, name: string, first: number, chits: string): OrderOfBattle {
  const units = chits.split(' ').map((chit, index) => {
    const [code = '', mf] = chit.split('-');
    const type = required(TYPES[code]);
    const factors = { ...required(STANDARD_CHITS[player][type]), ...(mf && { mf: Number(mf) }) };
    return [
      `${player === 'red' ? 'R' : 'B'}${first + index}`,
      { player, corps: name, type, ...factors },
    ] as const;
  });
  return Object.fromEntries(units);
}

/** §A. The chart numbers two blue chits 73; the artillery is B74 here. */
export const ORDER_OF_BATTLE: OrderOfBattle = {
  ...corps('red', 'I', 1, 'AR AR SOF ABI IN IN IN'),
  ...corps('red', 'II', 8, 'AR AR SOF ABI IN IN IN'),
  ...corps('red', 'III', 15, 'AR AR SOF ABI IN IN IN'),
  ...corps('red', 'IV', 22, 'AR AM MTN IN-3 IN IN ABI'),
  ...corps('red', 'V', 29, 'AR AM MTN IN-3 IN IN ABI'),
  ...corps('red', 'VI', 36, 'AR AM MTN IN-3 IN IN FA'),
  ...corps('red', 'VII', 43, 'AR AR AR IN IN AA FA'),
  ...corps('red', 'VIII', 50, 'AR AR AR IN IN AA FA'),
  ...corps('red', 'IX', 57, 'AR AR AR IN IN AA FA'),
  ...corps('blue', 'A', 1, 'CAR CAR CAR CAR CAR CAR CAR CAR'),
  ...corps('blue', 'B', 9, 'SOF SOF SOF SOF SOF'),
  ...corps('blue', 'C', 14, 'IN IN IN ABI ABI'),
  ...corps('blue', 'D', 20, 'CAR CAR CAR CAR CAR CAR IN IN FA'),
  ...corps('blue', 'E', 30, 'CAR CAR CAR CAR CAR IN IN FA'),
  ...corps('blue', 'F', 40, 'CAR CAR CAR CAR CAR IN IN FA'),
  ...corps('blue', 'G', 50, 'ABI ABI AA AA'),
  ...corps('blue', 'H', 60, 'MTN MTN MTN MTN'),
  ...corps('blue', 'I', 70, 'AM AM AM AM FA'),
};

/** §2 */
export const FORCES: Forces = {
  red: { corps: ['I', 'II', 'III'], starting: 14 },
  blue: { corps: ['A', 'B', 'C'], starting: 13 },
};
