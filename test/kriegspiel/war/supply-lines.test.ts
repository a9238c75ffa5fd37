import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { after, game, listed, red, seen, selectionOf, unitOf } from './positions.js';

/*
 * The oracle has its own map, built from the printed labels: (x, n) touches (x, n ± 1), (x + 1, n),
 * (x + 1, n + 1), (x − 1, n) and (x − 1, n − 1). Blue's half is turned round, so that AA n is K 25 − n.
 */
const COLUMNS = 'A B C D E F G H I J K BB CC DD EE FF GG HH II JJ KK'.split(' ');
const HEXES = COLUMNS.slice(1, -1).flatMap((column, index) => {
  const x = index + 1;
  const first = Math.ceil(x / 2);
  return Array.from({ length: x % 2 === 0 ? 16 : 15 }, (_, row) => {
    const n = first + row;
    return { x, n, label: `${column}${x > 10 ? 25 - n : n}` };
  });
});
const touch = (a, b) =>
  ['0,1', '0,-1', '1,0', '1,1', '-1,0', '-1,-1'].includes(`${b.x - a.x},${b.n - a.n}`);
const NEIGHBOURS = new Map(
  HEXES.map((hex) => [
    hex.label,
    HEXES.filter((other) => Math.abs(other.x - hex.x) < 2 && touch(hex, other)).map(
      ({ label }) => label,
    ),
  ]),
);
const around = (hexes) => [...new Set(hexes.flatMap((hex) => [hex, ...NEIGHBOURS.get(hex)]))];

const { maps } = seen(game({})).rules;
const terrain = (kind) => [...maps.red.terrain[kind], ...maps.blue.terrain[kind]];
const MOUNTAINS = terrain('mountain');
// On the border, sea on one half alone is a shore.
const SEAS = terrain('sea').filter((hex) => !/^(K|AA)\d/.test(hex));
// §14 Snow freezes blue's sea inside the freeze border, and the sea of red's that is nearest to it.
const OPEN_IN_SNOW = ['C3', 'C4', 'D3', 'D5', 'CC8', 'BB9'];

/** §20 The fewest steps in a supply line, by spreading out from the unit one hex at a time. */
function shortestLine(from, points, enemies, weather) {
  const closed = [
    ...around(enemies),
    ...(weather === 'snow' ? [...OPEN_IN_SNOW, ...MOUNTAINS] : SEAS),
  ];
  const sources = points.filter((hex) => !enemies.includes(hex));
  let reached = [from];
  for (let steps = 0; ; steps++) {
    if (reached.some((hex) => sources.includes(hex))) return steps;
    const passable = reached.filter((hex) => hex === from || !closed.includes(hex));
    const wider = [...new Set([...reached, ...around(passable)])];
    if (wider.length === reached.length) return Infinity;
    reached = wider;
  }
}

/** Units and supply points crowded around a hex, where seas, mountains and ZOC get in the way. */
const crowds = (centres) =>
  fc.constantFrom(...centres).chain((centre) => {
    const near = around(around(around([centre]))).filter((hex) => !SEAS.includes(hex));
    return fc.record({
      hexes: fc.shuffledSubarray(near, { minLength: 4, maxLength: 8 }),
      weather: fc.constantFrom('clear', 'snow'),
    });
  });

/** Special operations units, since they may stand on any land. */
function combatPhase(rules, at, enemies, settings) {
  const unit = (player, hex) => ({ id: hex, player, type: 'special-operations', at: hex });
  const units = [unit('red', at), ...enemies.map((hex) => unit('blue', hex))];
  return {
    optionalRules: selectionOf(['weather', ...rules]),
    position: { units, phase: 'combat', ...settings },
  };
}

/** Checks a property that says which way each case went, and that the cases went both ways. */
function assertBothWays(arbitrary, property) {
  const answers = new Set();
  fc.assert(
    fc.property(arbitrary, (each) => void answers.add(property(each))),
    { seed: 20, numRuns: 60 },
  );
  expect(answers).toEqual(new Set([true, false]));
}

const isApart = (at) => (hex) => !NEIGHBOURS.get(at).includes(hex);
const isAbroad = (hex) => /^[B-J]{2}/.test(hex);

describe('supply lines, against a brute-force search', () => {
  it('§20.1 a unit abroad is cut off when no line leads to a supply centre', () => {
    assertBothWays(
      crowds(['CC9', 'JJ10', 'JJ2', 'CC18']),
      ({ hexes: [at, ...others], weather }) => {
        const enemies = others.filter(isApart(at));
        const start = game(combatPhase(['supply-cities'], at, enemies, { weather }));
        const line = shortestLine(at, ['D4', 'E4', 'E5', 'H11', 'G17'], enemies, weather);
        const isCutOff = isAbroad(at) && line === Infinity;
        expect(unitOf(after(start, red('end-phase')), at).turnsCutOff).toBe(Number(isCutOff));
        return isCutOff;
      },
    );
  });

  it('§20.2 a unit abroad is cut off when no line leads to a logistic unit', () => {
    assertBothWays(crowds(['CC9', 'JJ10']), ({ hexes: [at, train, ...others], weather }) => {
      const enemies = others.filter(isApart(at));
      const logistics = [{ player: 'red', at: train }];
      const start = game(combatPhase(['logistic-units'], at, enemies, { weather, logistics }));
      const isCutOff = isAbroad(at) && shortestLine(at, [train], enemies, weather) === Infinity;
      expect(unitOf(after(start, red('end-phase')), at).turnsCutOff).toBe(Number(isCutOff));
      return isCutOff;
    });
  });

  it('§20.2 a unit may attack when a line of up to 3 hexes leads to a logistic unit', () => {
    assertBothWays(
      crowds(['D4', 'H11', 'CC9', 'H17']),
      ({ hexes: [at, train, ...others], weather }) => {
        const target = NEIGHBOURS.get(at).find((hex) => hex !== train && !SEAS.includes(hex));
        fc.pre(target !== undefined);
        const enemies = [target, ...others.filter(isApart(at)).slice(0, 2)];
        const logistics = [{ player: 'red', at: train }];
        const state = game(combatPhase(['logistic-units'], at, enemies, { weather, logistics }));
        const isSustained = shortestLine(at, [train], enemies, weather) <= 3;
        expect(listed(state, 'attack').length > 0).toBe(isSustained);
        return isSustained;
      },
    );
  });
});
