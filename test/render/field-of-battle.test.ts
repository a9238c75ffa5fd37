import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { renderFieldOfBattle } from '../../src/tools/render.js';
import { drawTerrain } from '../../src/fieldofbattle/picture/terrain.js';
import { act, at, game, position, rectangle, turnCard, view } from '../fieldofbattle/positions.js';

const FOES = { R1: at(36, 40), B1: at(36, 8) };
const path = [
  { x: 0, y: 24 },
  { x: 72, y: 24 },
];
const outline = rectangle(2, 14, 8, 8);

const pictureOf = (units, settings = {}, viewer = null) =>
  renderFieldOfBattle(view(position({ ...FOES, ...units }, settings), viewer));
const startOf = (id) => game(fieldOfBattle.scenarios[id].options);
const valuesOf = (svg, attribute) =>
  [...svg.matchAll(new RegExp(`${attribute}="([^"]*)"`, 'g'))].map(([, value]) => value);
const captionOf = (svg) => /<title>(.*?)<\/title>/.exec(svg)[1];

/** The shapes of some terrain, without the words that name it. */
const shapesOf = (...terrain) =>
  drawTerrain({ table: { width: 72, depth: 48 }, terrain, perInch: 10 }).markup.replace(
    /<(title|text).*?<\/\1>/g,
    '',
  );

describe('renderFieldOfBattle', () => {
  it('draws each unit and officer with its id, and rulers in inches', () => {
    const svg = pictureOf({});
    expect(valuesOf(svg, 'data-piece').sort()).toEqual([
      'B',
      'B1',
      'R',
      'R1',
      'blue-commander',
      'red-commander',
    ]);
    expect(svg).toContain('>72″<');
    expect(svg).toContain('>48″<');
  });

  it('draws a unit as its true rectangle, behind the centre of its front', () => {
    const svg = pictureOf({ R1: at(20, 30, { facing: 90 }) });
    const place = `data-piece="R1" transform="translate(${19.25 * 14} ${30 * 14})"`;
    expect(svg.slice(svg.indexOf(place))).toMatch(
      /^[^>]*><title>[^<]*<\/title><g transform="rotate\(90\)"><rect x="-42" y="-10.5" width="84" height="21"/,
    );
  });

  it('keeps the size of a unit in the picture at a smaller scale', () => {
    expect(pictureOf({}, { scale: 0.5 })).toContain('width="84" height="21"');
  });

  it('marks lost integrity, disorder, rout and fire', () => {
    const svg = pictureOf({
      R1: at(36, 40, { integrity: 2, status: 'disordered', fireMarkers: 2 }),
      R2: at(20, 40, { status: 'routed' }),
    });
    expect(valuesOf(svg, 'data-marker')).toEqual(['lost', 'disordered', 'fired', 'routed']);
    expect(svg).toContain('>−2<');
    expect(svg).toContain('>F2<');
    expect(valuesOf(pictureOf({}), 'data-marker')).toEqual([]);
  });

  it('draws the horses of dismounted cavalry, and no officer who has fallen', () => {
    const dragoons = { type: 'dragoons', formation: 'dismounted', horses: { x: 30, y: 45 } };
    const svg = pictureOf(
      { R1: at(36, 40, dragoons), B1: at(36, 8, { type: 'foot' }) },
      { period: 'english-civil-war', blue: { officers: { B: { lost: true } } } },
    );
    expect(svg).toContain('data-horses="R1" transform="translate(420 630)"');
    expect(valuesOf(svg, 'data-piece')).not.toContain('B');
  });

  it('names the turn, the card and the morale that the viewer knows', () => {
    const state = turnCard(position(FOES, { turn: 3, blue: { moralePoints: 17 } }), 'move');
    const caption = (viewer) => captionOf(renderFieldOfBattle(view(state, viewer)));
    expect(caption('red')).toMatch(/Turn 3: red.*Card: Move\. Morale: red 20, blue unknown\./);
    expect(caption('blue')).toContain('red unknown, blue 17');
    const over = act(state, { type: 'resign' });
    expect(captionOf(renderFieldOfBattle(view(over)))).toContain('a win for blue');
  });

  it('shows the zones only while there are units to deploy', () => {
    const zonesIn = (state) => valuesOf(renderFieldOfBattle(view(state)), 'data-deployment');
    const start = startOf('napoleonic-encounter');
    expect(zonesIn(start)).toEqual(['red', 'blue']);
    expect(zonesIn(fieldOfBattle.playout(start, 1, 60).state)).toEqual([]);
    expect(zonesIn(startOf('seven-years-war'))).toEqual([]);
  });

  it('shows where a flank march will arrive to its own side alone', () => {
    const arrivals = (viewer) =>
      valuesOf(renderFieldOfBattle(view(startOf('seven-years-war'), viewer)), 'data-arrival');
    expect([arrivals('red'), arrivals('blue'), arrivals(null)]).toEqual([['R-flank'], [], []]);
  });

  it('draws the gaps in a fence', () => {
    const seen = view(position(FOES, { terrain: [{ kind: 'fence', id: 'rails', path }] }));
    const gaps = [{ at: { x: 30, y: 24 }, width: 6 }];
    expect(valuesOf(renderFieldOfBattle({ ...seen, gaps }), 'data-gap')).toEqual(['6']);
  });

  it("keeps users' text as text", () => {
    const id = 'R"><script>&\u0000';
    const terrain = [{ kind: 'woods', id, outline, class: 2 }];
    const svg = pictureOf({ [id]: at(20, 40, { command: `${id}s` }) }, { terrain });
    expect(svg).not.toContain('<script');
    expect(valuesOf(svg, 'data-cell')).toEqual(['R&#34;&#62;&#60;script&#62;&#38;\uFFFD']);
  });

  it('draws every scenario at its start and in play', () => {
    for (const id of Object.keys(fieldOfBattle.scenarios)) {
      const start = startOf(id);
      for (const state of [start, fieldOfBattle.playout(start, 1, 100).state]) {
        expect(renderFieldOfBattle(view(state, 'red')), id).toMatch(
          /^<svg (?!.*(NaN|undefined|null)).*<\/svg>$/,
        );
      }
    }
  });
});

describe('drawTerrain', () => {
  it('gives each kind and class of terrain a look of its own', () => {
    const classed = (shape, classes, ...kinds) =>
      kinds.flatMap((kind) => classes.map((one) => ({ kind, ...shape, class: one })));
    const features = [
      ...classed({ outline }, [1, 2, 3, 4], 'hill', 'woods', 'rough', 'works'),
      ...classed({ path, width: 2 }, [1, 2, 3, 4], 'river'),
      ...classed({ at: { x: 9, y: 9 }, width: 6, depth: 5 }, [1, 2, 3], 'town'),
      { kind: 'hill', outline, class: 1, level: 2 },
      ...['road', 'fence', 'wall', 'hedge'].map((kind) => ({ kind, path })),
      ...['bridge', 'ford', 'gate', 'defile'].map((kind) => ({ kind, at: { x: 9, y: 24 } })),
    ];
    const looks = features.map((feature) => shapesOf({ id: 'it', ...feature }));
    expect(new Set(looks).size).toBe(features.length);
  });

  it('lays a higher contour over a lower, and a bridge over its river', () => {
    const svg = shapesOf(
      { kind: 'bridge', id: 'bridge', at: { x: 9, y: 24 } },
      { kind: 'hill', id: 'top', outline, class: 1, level: 2 },
      { kind: 'river', id: 'river', path, width: 2, class: 2 },
      { kind: 'hill', id: 'foot', outline, class: 1 },
    );
    expect(valuesOf(svg, 'data-cell')).toEqual(['foot', 'top', 'river', 'bridge']);
  });
});
