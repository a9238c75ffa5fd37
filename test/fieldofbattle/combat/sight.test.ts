import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { renderFieldOfBattle } from '../../../src/tools/render.js';
import { at, position, positionOptions, preview, rectangle, refusal, view } from '../positions.js';
import { fire, fireRefusal, guns, shifts, town } from './fights.js';

/** The code that refuses the shot of R1 at B1, and that of B1 at R1. */
const bothWays = (units, settings) => [
  fireRefusal(units, settings),
  refusal(position(units, { ...settings, toMove: 'blue' }), fire('B1', 'R1'))?.code,
];

/** Two units that roughly face each other, with a few things between them. */
function duel(random) {
  const near = (middle, reach) => middle + (random.below(8 * reach + 1) - 4 * reach) / 4;
  const patch = () => rectangle(near(34, 5), near(22, 7), near(4, 3), near(4, 3));
  const ridge = [near(20, 4), near(28, 4)].map((y, end) => ({ x: 26 + 20 * end, y }));
  const terrain = [
    { kind: 'woods', id: 'copse', class: 1 + random.below(2), outline: patch() },
    { kind: 'rough', id: 'rocks', class: 2, blocksSight: true, outline: patch() },
    { kind: 'hill', id: 'knoll', class: 1, outline: patch() },
    { kind: 'hill', id: 'ridge', class: 1, outline: rectangle(26, 16, 20, 16), crest: ridge },
    town('farm', near(36, 6), near(18, 3)),
  ].filter(() => random.below(3) === 0);
  const period = random.pick(['american-civil-war', 'spanish-succession']);
  const type = () => random.pick(['infantry', 'medium-artillery']);
  const isHeld = terrain.some(({ id }) => id === 'farm') && random.below(3) === 0;
  const units = {
    R1: at(near(36, 4), near(28, 3), { type: type(), facing: (340 + random.below(40)) % 360 }),
    B1: isHeld
      ? { town: 'farm' }
      : at(near(36, 4), near(20, 3), { type: type(), facing: 160 + random.below(40) }),
  };
  // Guns may fire over a unit from a height, which §5.11 allows one way only.
  if (!terrain.some(({ kind }) => kind === 'hill')) {
    units.R2 = at(near(36, 7), near(23, 2), { formation: 'march' });
  }
  return { units, settings: { period, terrain } };
}

function* duels(count) {
  const random = createRandom('duels');
  for (let found = 0; found < count;) {
    const drawn = duel(random);
    if (fieldOfBattle.setup(positionOptions(drawn.units, drawn.settings), 1).left) continue;
    found++;
    yield drawn;
  }
}

describe('sight holds both ways', () => {
  it('§5.11 a unit that can be fired at is never out of sight of the firer', () => {
    const pairs = [...duels(300)].map(({ units, settings }) => bothWays(units, settings).join());
    expect(pairs.filter((pair) => [',out-of-sight', 'out-of-sight,'].includes(pair))).toEqual([]);
    expect(pairs.filter((pair) => pair === ',').length).toBeGreaterThan(30);
    expect(pairs.filter((pair) => pair === 'out-of-sight,out-of-sight').length).toBeGreaterThan(30);
  });

  it('§6.11 two units hinder each other’s rallies, or neither does', () => {
    const seen = new Set();
    for (const { units, settings } of duels(150)) {
      const { R1, B1 } = units;
      const shaken = { ...units, R1: { ...R1, integrity: 2 }, B1: { ...B1, integrity: 2 } };
      if (shaken.R2) continue;
      const [red, blue] = [
        ['red', 'R'],
        ['blue', 'B'],
      ].map(([toMove, officer]) => {
        const state = position(shaken, { ...settings, toMove, card: 'leadership' });
        return shifts(preview(state, { type: 'rally', unit: `${officer}1`, officer }))[
          'enemy-near'
        ];
      });
      expect(red).toBe(blue);
      seen.add(red);
    }
    expect(seen).toEqual(new Set([-1, undefined]));
  });

  it('§5.11 a battery that fires through a gap can be answered', () => {
    const units = { R1: guns(36, 36), R2: at(32.5, 34), R3: at(39.5, 34), B1: guns(36, 24) };
    expect(bothWays(units)).toEqual([undefined, undefined]);
  });

  it('§5.11 it is safe from a unit that it does not face, unless half of it shows', () => {
    const units = { R1: guns(36, 36), R2: at(32.5, 34), R3: at(39.5, 34), B1: guns(36, 24) };
    const averted = { ...units, R1: guns(36, 39, { facing: 180 }) };
    expect(bothWays(averted)).toEqual(['out-of-arc', 'out-of-sight']);
  });
});

describe('reverse slopes', () => {
  const crest = [20, 52].map((x) => ({ x, y: 20 }));
  const ridge = { kind: 'hill', id: 'ridge', class: 1, outline: rectangle(20, 12, 32, 16), crest };
  const across = (y, terrain = [ridge], R1 = guns(36, 40)) =>
    bothWays({ R1, B1: guns(36, y) }, { terrain });
  const SEEN = [undefined, undefined];
  const HIDDEN = ['out-of-sight', 'out-of-sight'];

  it('§4.22 a unit behind a crest neither sees nor is seen across it', () => {
    expect(across(19)).toEqual(HIDDEN);
    expect(across(19, [ridge], guns(36, 25))).toEqual(HIDDEN);
  });

  it('§4.22 a unit on the near slope, or within half an inch of the crest, is in sight', () => {
    for (const y of [26, 21, 20, 19.5]) expect(across(y)).toEqual(SEEN);
  });

  it('§4.22 a hill with no crest is flat on top', () => {
    const plateau = { ...ridge };
    delete plateau.crest;
    expect(across(16, [plateau])).toEqual(SEEN);
  });

  it('§4.22 only a higher hill overlooks a reverse slope', () => {
    const height = (level) => ({
      kind: 'hill',
      id: 'height',
      class: 1,
      level,
      outline: rectangle(30, 38, 12, 8),
    });
    expect(across(16, [ridge, height(1)])).toEqual(HIDDEN);
    expect(across(16, [ridge, height(2)])).toEqual(SEEN);
  });

  it('§5.22 a unit behind a crest cannot be charged across it', () => {
    const charge = (y) =>
      refusal(position({ R1: at(36, 22), B1: at(36, y) }, { terrain: [ridge], card: 'melee' }), {
        type: 'charge',
        unit: 'R1',
        target: 'B1',
      })?.code;
    expect([charge(20), charge(18.5)]).toEqual([undefined, 'out-of-sight']);
  });

  it('refuses a crest that is not on its hill', () => {
    const terrain = [{ ...ridge, crest: crest.map(({ x }) => ({ x, y: 40 })) }];
    const options = positionOptions({ R1: at(36, 40), B1: at(36, 5) }, { terrain });
    expect(fieldOfBattle.setup(options, 1).left.message).toContain('the crest of "ridge"');
  });

  it('draws a crest', () => {
    const state = position({ R1: at(36, 40), B1: at(36, 5) }, { terrain: [ridge] });
    expect(renderFieldOfBattle(view(state))).toMatch(/<polyline[^>]*data-crest/);
  });
});
