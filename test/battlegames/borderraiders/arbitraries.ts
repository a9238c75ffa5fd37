import fc from 'fast-check';
import { band, BOARD, optionsFor, unitOf } from './positions.js';

export const SQUARES = BOARD.flatMap((line, y) =>
  line.split(' ').map((sign, x) => ({ label: `${'ABCDEFGHI'[x]}${y + 1}`, sign, x, y })),
);
export const square = (label) => SQUARES.find((other) => other.label === label);

export function mayEnter({ player, type }, { sign }) {
  if ('^~'.includes(sign) || ('*%'.includes(sign) && type !== 'archers')) return false;
  return player === 'karl' ? !'CT'.includes(sign) : !sign.startsWith('+');
}

/** Bands of both sides crowded on the small board, with four of Karl's men on the flock. */
export const positions = fc
  .uniqueArray(
    fc.record({
      where: fc.constantFrom(...SQUARES.filter(({ label }) => label !== 'F3')),
      kind: fc.constantFrom('kl', 'km', 'ka', 'ck', 'cm', 'ca'),
      size: fc.integer({ min: 1, max: 4 }),
    }),
    { selector: ({ where }) => where.label, minLength: 5, maxLength: 9 },
  )
  .map((bands) => {
    const men = bands
      .flatMap(({ where, kind, size }) => band(`${kind}${where.label}-`, size, where.label))
      .filter((entry) => mayEnter(unitOf(entry), square(unitOf(entry).at)));
    return optionsFor([...men, ...band('km', 4, 'F3')], {}, { turnLimit: 8 });
  });
