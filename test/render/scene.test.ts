import { parseXml } from '@rgrove/parse-xml';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extend, orThrow, saveMatch, startMatch } from '../../src/core/index.js';
import { centreOf, disc } from '../../src/hex/index.js';
import { renderScene } from '../../src/tools/render.js';
import { toolkitOf, toolkits } from '../../src/tools/rulesets.js';
import { sandbox } from '../cli/sandbox.js';
import race, { raceWith, sceneOf } from './race.js';

const cell = (id, x, y, terrain = 'clear') => ({ id, at: { x, y }, terrain });
const piece = (id, more) => ({
  id,
  player: 'red',
  type: 'infantry',
  at: 'a',
  figures: {},
  ...more,
});
const PAIR = [cell('a', 0, 0), cell('b', 1, 0)];
const drawn = (scene, settings) =>
  renderScene({ cells: PAIR, pieces: [], fields: [], ...scene }, settings);

const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
const having = (svg, name) =>
  within(parseXml(svg)).filter((node) => node.attributes?.[name] !== undefined);
const idsOf = (svg, name) => having(svg, name).map(({ attributes }) => attributes[name]);
const shapesOf = (cells) => [
  ...new Set(having(drawn({ cells }), 'data-cell').map(({ children }) => children[0].name)),
];
const fillsOf = (svg, name) =>
  having(svg, name).map(
    ({ children }) => children.find(({ name }) => name === 'rect').attributes.fill,
  );
const spotsOf = (svg) =>
  Array.from(svg.matchAll(/translate\((\S+) (\S+)\) scale\((\S+)\)/g), (found) =>
    found.slice(1).map(Number),
  );
const firstView = (ruleset) => {
  const options = Object.values(ruleset.scenarios)[0]?.options ?? {};
  return ruleset.view(orThrow(ruleset.setup(options, 1)), null);
};

describe('cells', () => {
  test.each([
    ['flat', 1, '34,0'],
    ['flat', 40, '34,0'],
    ['pointy', 0.3, '0,34'],
  ])('%s hexes of radius %d are known by their places', (orientation, radius, corner) => {
    const cells = disc({ q: 5, r: -9 }, 3).map((hex, id) => {
      const { x, y } = centreOf(hex, { orientation, radius });
      return cell(`${id}`, x + 0.2, y);
    });
    const outlines = idsOf(drawn({ cells }), 'points');
    expect(outlines).toHaveLength(37);
    expect(outlines[0].split(' ')).toContain(corner);
  });

  test('squares are known, and cells that form no grid are discs', () => {
    expect(shapesOf([...PAIR, cell('c', 4, 3)])).toEqual(['rect']);
    expect(shapesOf([...PAIR, cell('c', 0.3, 1.4)])).toEqual(['circle']);
  });

  test('cells that share a place are drawn apart', () => {
    const svg = drawn({ cells: ['a', 'b', 'c'].map((id) => cell(id, 0, 0)) });
    expect(
      new Set(having(svg, 'data-cell').map(({ attributes }) => attributes.transform)).size,
    ).toBe(3);
  });

  test('each terrain has its own colour, and a usual word has the usual one', () => {
    const words = ['Forest', 'clear', 'woods', 'lava', 'constructor', ''];
    const fills = fillsOf(
      drawn({ cells: words.map((word, x) => cell(`${x}`, x, 0, word)) }),
      'data-cell',
    );
    expect(new Set(fills).size).toBe(words.length);
    expect(fills.slice(0, 2)).toEqual(['rgb(147, 189, 128)', 'rgb(241, 237, 216)']);
  });

  test('a river runs along a border, and a road crosses it', () => {
    const hexsides = ['road', 'river'].map((feature) => ({ between: ['a', 'b'], feature }));
    expect(drawn({ hexsides })).toMatch(
      /x1="28" y1="-28" x2="28" y2="28".*x1="0" y1="0" x2="56" y2="0"/,
    );
  });

  test("a mark's star has the colour of its holder", () => {
    const fills = (holder) =>
      having(drawn({ cells: [{ ...PAIR[0], mark: 'Ford', holder }] }), 'd').map(
        ({ attributes }) => attributes.fill,
      );
    expect(fills('green')).toContain('#2f7040');
    expect(fills(undefined)).not.toContain('#2f7040');
  });

  test('a mark is in the hover text', () => {
    expect(drawn({ cells: [{ ...PAIR[0], mark: '2 points' }] })).toContain('a: clear. 2 points<');
  });

  test('a cell without a place and a hexside without a cell are named', () => {
    expect(() => drawn({ cells: [{ id: 'z', terrain: 'clear' }] })).toThrow(
      'cell "z" needs an `at`',
    );
    expect(() => drawn({ hexsides: [{ between: ['a', 'z'], feature: 'river' }] })).toThrow(
      'river at a|z',
    );
  });
});

describe('pieces', () => {
  test('a counter has its label or its first figures, and tells all when pointed at', () => {
    const pieces = [piece('x', { figures: { moved: 1, attack: 4, speed: 1, range: 2 } })];
    expect(drawn({ pieces })).toContain('>4-1<');
    expect(drawn({ pieces })).toContain('Red infantry (x) in a: moved, attack 4, speed 1, range 2');
    expect(drawn({ pieces: [{ ...pieces[0], label: '4/2' }] })).toContain('>4/2<');
    expect(drawn({ pieces: [piece('x', { type: null })] })).toContain('>?<');
  });

  test('a type suggests a symbol, or else is spelt out', () => {
    const of = (type) => drawn({ pieces: [piece('x', { type })] });
    expect(of('horseArtillery')).toContain('<circle r="2"');
    expect(of('Light_Dragoons')).toContain('d="M-13 8L13-8"');
    expect(of('elephant')).toContain('>elephant<');
  });

  test('any number of players differ in colour, and keep it when others have gone', () => {
    const players = ['karl', 'french', 'blue', 'red', ...'abcdefghij'];
    const pieces = players.map((player) => piece(player, { player }));
    const fills = fillsOf(drawn({ pieces }, { players }), 'data-piece');
    expect(new Set(fills).size).toBe(players.length);
    expect([fills[1], fills[3]]).toEqual(['#24589e', '#b5342c']);
    expect(fillsOf(drawn({ pieces: pieces.slice(4) }, { players }), 'data-piece')).toEqual(
      fills.slice(4),
    );
  });

  test.each([2, 3, 7, 30])(
    'in a stack of %d, each has its middle in the cell and uncovered',
    (count) => {
      const spots = spotsOf(
        drawn({ pieces: Array.from({ length: count }, (_, id) => piece(`${id}`)) }),
      );
      expect(spots).toHaveLength(count);
      for (const [x, y, scale] of spots) {
        expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(28);
        const over = spots.filter(
          ([u, v]) => Math.max(Math.abs(u - x), Math.abs(v - y)) < 18 * scale,
        );
        expect(over).toHaveLength(1);
      }
    },
  );

  test('on an open table a piece stands where the scene says that the picture has it', () => {
    const table = {
      width: 9,
      depth: 9,
      picture: { origin: { x: 5, y: 7 }, scale: 10 },
      measured: [],
    };
    const svg = drawn({ cells: [], table, pieces: [piece('x', { at: { x: 2, y: 3 } })] });
    expect(spotsOf(svg)).toEqual([[25, 37, 1]]);
  });
});

test("users' text stays text, and an empty scene is a picture", () => {
  const text = '"><script>&';
  const scene = {
    cells: [{ ...cell(text, 0, 0, text), mark: text }, PAIR[1]],
    pieces: [
      piece(text, { player: text, type: text, at: text, label: text, figures: { [text]: 1 } }),
    ],
    hexsides: [{ between: [text, 'b'], feature: text }],
  };
  const svg = drawn(scene, { caption: text });
  expect(svg).not.toContain('<script');
  expect(idsOf(svg, 'data-piece')).toEqual([text]);
  expect(drawn({ cells: [] })).not.toMatch(/NaN|Infinity/);
});

test.each(Object.keys(toolkits))('the scene of %s is drawn whole', (id) => {
  const scene = toolkits[id].scene(firstView(toolkits[id].ruleset));
  const svg = renderScene(scene);
  const placed = scene.pieces.filter(({ at }) => at !== null);
  expect(idsOf(svg, 'data-cell')).toEqual(scene.cells.map(({ id }) => id));
  expect(idsOf(svg, 'data-piece').sort()).toEqual(placed.map(({ id }) => id).sort());
  expect(svg).not.toMatch(/NaN|undefined/);
});

describe('toolkitOf', () => {
  const view = firstView(race);
  const picture = renderScene(sceneOf(view), { caption: 'Race. Turn 1: riding, north to act.' });

  test('gives the default picture for a scene on the ruleset or in the toolkit', () => {
    expect(toolkitOf(race).render(view)).toBe(picture);
    expect(toolkitOf({ ruleset: race }).render(view)).toBe(picture);
    expect(toolkitOf({ ruleset: raceWith({}), scene: sceneOf }).render(view)).toBe(picture);
    expect(toolkitOf(raceWith({})).render).toBeUndefined();
  });

  test("keeps a game's own picture, in a variant too", () => {
    const render = () => '<svg/>';
    const variant = extend(toolkits.battle.ruleset, {
      id: 'ours',
      title: 'Ours',
      rules: [{ id: 'none', title: 'None', forbid: () => null }],
    });
    expect(toolkitOf({ ruleset: race, render }).render).toBe(render);
    expect(toolkitOf(toolkits.battle.ruleset)).toBe(toolkits.battle);
    expect(toolkitOf({ ruleset: variant }).render).toBe(toolkits.battle.render);
  });

  const { write, sandtable } = sandbox();

  test('serves the command', async () => {
    write('race.json', saveMatch(orThrow(startMatch(race, {}, 1))));
    const { stdout } = await sandtable(
      'render',
      'race.json',
      '--rulesets',
      resolve('test/render/race.js'),
    );
    expect(stdout).toBe(`${picture}\n`);
  });
});
