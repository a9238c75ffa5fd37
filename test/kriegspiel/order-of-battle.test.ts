import { expect, it } from 'vitest';
import { game, rules, seen } from './positions.js';

const UNITS = seen(game(rules('additional-units'))).offBoard;

const TYPES = {
  AR: 'armoured',
  CAR: 'combined-arms',
  IN: 'infantry',
  SOF: 'special-operations',
  ABI: 'airborne',
  AM: 'amphibious',
  MTN: 'mountaineer',
  FA: 'field-artillery',
  AA: 'air-assault',
};

/** Each corps: its faction, its first number, and its chits in order. */
const RED_CORPS = {
  I: ['R', 1, '2 AR 8-6, 1 SOF 4-4, 1 ABI 4-3, 3 IN 4-4'],
  II: ['R', 8, '2 AR 8-6, 1 SOF 4-4, 1 ABI 4-3, 3 IN 4-4'],
  III: ['R', 15, '2 AR 8-6, 1 SOF 4-4, 1 ABI 4-3, 3 IN 4-4'],
  IV: ['R', 22, '1 AR 8-6, 1 AM 4-4, 1 MTN 4-4, 1 IN 4-3, 2 IN 4-4, 1 ABI 4-3'],
  V: ['R', 29, '1 AR 8-6, 1 AM 4-4, 1 MTN 4-4, 1 IN 4-3, 2 IN 4-4, 1 ABI 4-3'],
  VI: ['R', 36, '1 AR 8-6, 1 AM 4-4, 1 MTN 4-4, 1 IN 4-3, 2 IN 4-4, 1 FA 4-4'],
  VII: ['R', 43, '3 AR 8-6, 2 IN 4-4, 1 AA 4-3, 1 FA 4-4'],
  VIII: ['R', 50, '3 AR 8-6, 2 IN 4-4, 1 AA 4-3, 1 FA 4-4'],
  IX: ['R', 57, '3 AR 8-6, 2 IN 4-4, 1 AA 4-3, 1 FA 4-4'],
};
const BLUE_CORPS = {
  A: ['B', 1, '8 CAR 8-5'],
  B: ['B', 9, '5 SOF 6-4'],
  C: ['B', 14, '3 IN 3-4, 2 ABI 3-3'],
  D: ['B', 20, '6 CAR 8-5, 2 IN 3-4, 1 FA 3-4'],
  E: ['B', 30, '5 CAR 8-5, 2 IN 3-4, 1 FA 3-4'],
  F: ['B', 40, '5 CAR 8-5, 2 IN 3-4, 1 FA 3-4'],
  G: ['B', 50, '2 ABI 3-3, 2 AA 3-3'],
  H: ['B', 60, '4 MTN 6-4'],
  I: ['B', 70, '4 AM 6-4, 1 FA 3-4'],
};

it('§A every chit has its number, corps, type and factors', () => {
  const printed = [...Object.entries(RED_CORPS), ...Object.entries(BLUE_CORPS)].flatMap(
    ([corps, [letter, first, list]]) =>
      list
        .split(', ')
        .map((entry) => entry.split(' '))
        .flatMap(([count, code, factors]) => Array(Number(count)).fill(`${TYPES[code]} ${factors}`))
        .map((chit, index) => `${letter}${first + index} ${corps} ${chit}`),
  );
  const chits = UNITS.map(({ id, corps, type, cf, mf }) => `${id} ${corps} ${type} ${cf}-${mf}`);
  expect(chits.sort()).toEqual(printed.sort());
});

it('§A artillery has a second CF of 2, and a range of 4', () => {
  const guns = UNITS.filter(({ type }) => type === 'field-artillery');
  expect(guns.map(({ closeCf, range }) => [closeCf, range])).toEqual(Array(8).fill([2, 4]));
});

it.each([
  ['red', 'I II III', 108, 21],
  ['blue', 'A B C', 109, 18],
  ['red', 'I II III VII VIII IX', 228, 42],
  ['blue', 'A B C D E F', 264, 43],
  ['blue', 'A B C D E', 215, 35],
  ['red', 'I II III IV V VI VII VIII IX', 324, 63],
  ['blue', 'A B C D E F G H I', 327, 56],
])('§11.5 the %s corps %s come to %i CF in %i units', (player, corps, total, count) => {
  const units = UNITS.filter(
    (unit) => unit.player === player && corps.split(' ').includes(unit.corps),
  );
  expect([units.reduce((sum, { cf }) => sum + cf, 0), units.length]).toEqual([total, count]);
});
