import fc from 'fast-check';
import { game, man, positionOptions, seen } from './positions.js';

const { rules } = seen(game());
export const { engines } = seen(game());
export const SIGNS = new Map(
  rules.board.flatMap((line, row) =>
    line
      .split(/\s+/)
      .map((sign, column) => [`${String.fromCharCode(65 + column)}${row + 1}`, sign]),
  ),
);
const squares = (pattern) => [...SIGNS.keys()].filter((square) => pattern.test(SIGNS.get(square)));
const some = (items, maxLength, minLength = 0) =>
  fc.shuffledSubarray(items, { minLength, maxLength });

/** Crowded positions in and around the castle. */
export const positions = fc
  .record({
    lord: fc.constantFrom(...squares(/D/)),
    guards: some(squares(/[WGoiD]/), 14, 8),
    besiegers: some(squares(/[WGoiDTLRC]/), 36, 20),
    manned: fc.subarray(engines.map(({ id }) => id)),
    breaches: fc.subarray(engines.flatMap(({ targets }) => targets)),
    armed: some(squares(/[WG]/), 12, 6),
    toMove: fc.constantFrom('attacker', 'defender'),
    undefendedWalls: fc.constantFrom('assault', 'climb'),
    weaponAttacks: fc.constantFrom('assault', 'fight'),
    fightThroughGates: fc.boolean(),
  })
  .map(({ lord, guards, besiegers, breaches, armed, ...settings }) => {
    const held = [lord, ...guards];
    const men = [
      ['lord', lord],
      ...guards.filter((at) => at !== lord).map((at, index) => [`d${index}`, at]),
      ...besiegers.filter((at) => !held.includes(at)).map((at, index) => [`a${index}`, at]),
    ];
    return positionOptions(Object.fromEntries(men), {
      ...settings,
      turn: 37,
      figures: { weapons: { rocks: 13 } },
      reserve: [man('a-earl'), man('a-late')],
      breaches: breaches.filter((at) => !held.includes(at)),
      weapons: armed.map((at) => ({ weapon: 'rocks', at })),
    });
  });
