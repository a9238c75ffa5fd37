import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { liesOn } from '../../../src/fieldofbattle/geometry/boxes.js';
import { battlefield } from '../../../src/fieldofbattle/index.js';
import { layOut } from '../../../src/fieldofbattle/season/battlefields/layout.js';
import { checkTowns } from '../../../src/fieldofbattle/setup/setup.js';
import { boardOf } from '../../../src/fieldofbattle/table/board.js';
import {
  act,
  deploying,
  engaged,
  engagement,
  everywhere,
  legal,
  position,
  refusal,
  until,
  untilInBattle,
  view,
} from './campaigns.js';

const SMALL = { table: { width: 72, depth: 48 } };
const NUMBERS = Array.from({ length: 54 }, (_, index) => index + 1);
const rulesOf = (settings) => view(position(settings)).rules;

describe('a table of another size', () => {
  it.each([
    [{}, 12],
    [SMALL, 8],
    [{ table: { width: 96, depth: 48 } }, 12],
    [{ ...SMALL, deploymentSquare: 6 }, 6],
  ])('§11.12 with %j has squares of %i inches', (settings, side) => {
    expect(rulesOf(settings).deploymentSquare).toBe(side);
  });

  it('§11.12 example: four feet by six have 6 rows of 9 squares', () => {
    const marking = until(engaged({ ...SMALL, ...everywhere([]) }, [9, 9, 6, 5]), 'squares-order');
    const open = [true, false].map((first) =>
      legal(act(marking, { type: 'choose-order', first }))
        .map(({ square }) => square)
        .join(' '),
    );
    expect(open.sort()).toEqual(['A2 B2 C2 D2 E2 F2 G2 H2 I2', 'A5 B5 C5 D5 E5 F5 G5 H5 I5']);
    const noting = until(marking, 'entries');
    const entry = (y) => refusal(noting, { type: 'choose-entry', at: { x: 40, y } })?.code;
    expect([entry(48), entry(60)]).toEqual([undefined, 'bad-entry']);
  });

  it('§11.12 has each battlefield stretched over it, and the usual table has them as they are', () => {
    const small = rulesOf({ table: { width: 54, depth: 42 } });
    const roadOf = (terrain) => terrain.find(({ id }) => id === 'road-1').path;
    expect(roadOf(layOut(rulesOf({ table: { width: 54, depth: 30 } }), 7))).toEqual(
      roadOf(orThrow(battlefield(7)).terrain).map(({ x, y }) => ({ x: x / 2, y: y / 2 })),
    );
    for (const number of NUMBERS) {
      const terrain = layOut(small, number);
      expect(() => checkTowns(terrain, '')).not.toThrow();
      expect(boardOf(terrain).towns.every(({ box }) => liesOn(box, small.table))).toBe(true);
    }
    const usual = rulesOf();
    for (const number of NUMBERS)
      expect(layOut(usual, number)).toEqual(orThrow(battlefield(number)).terrain);
  });

  it('§11.63 is the table of a played battle, with its squares as the zones', () => {
    const { table, deploymentSquare, sides } = view(deploying(SMALL)).battle.rules;
    expect([table, deploymentSquare]).toEqual([SMALL.table, 8]);
    expect(sides.red.zones.slice(0, 2)).toEqual([
      { x: 0, y: 40, width: 72, depth: 8 },
      { x: 0, y: 32, width: 8, depth: 8 },
    ]);
  });
});

describe('a smaller scale', () => {
  it('§1.3 shrinks the units of a played battle', () => {
    const frontage = (settings) =>
      view(untilInBattle(deploying(settings), 'turn')).battle.units[0].width;
    expect(frontage({ scale: 0.5, table: { width: 54, depth: 30 } })).toBe(frontage() / 2);
  });

  it('§1.3 shrinks earthworks, rivers and their crossings', () => {
    const working = until(engaged({ scale: 0.5, ...everywhere([]) }), 'terrain-works');
    const dug = act(working, { type: 'dig', at: { x: 50, y: 29 } }, [2, 1]);
    expect(engagement(dug).terrain[0].outline).toEqual(
      expect.arrayContaining([
        { x: 48, y: 28 },
        { x: 52, y: 30 },
      ]),
    );
    const rules = rulesOf({ scale: 0.5 });
    const terrain = NUMBERS.flatMap((number) => layOut(rules, number));
    const widthOf = (kind) => terrain.find((feature) => feature.kind === kind).width;
    expect(['river', 'bridge', 'road', 'town'].map(widthOf)).toEqual([1, 1.5, 1, 6]);
  });
});
