import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { generateLayout, validateLayout } from '../../src/objectivezones/index.js';

const point = (x, y) => ({ x, y });
const line = (kind, points, more = {}) => ({
  kind,
  path: points.map(([x, y]) => point(x, y)),
  ...more,
});
const patch = (kind, x, y, width = 50, depth = 50, more = {}) => ({
  kind,
  x,
  y,
  width,
  depth,
  ...more,
});
const several = (count, kind) =>
  Array.from({ length: count }, (_, index) => patch(kind, 60 * index, 0));
const crossing = (kind, x, more = {}) => ({ kind, at: point(x, 600), ...more });
const water = (kind, width) =>
  line(
    kind,
    [
      [0, 600],
      [1000, 600],
    ],
    { width },
  );

const ROAD = line('road', [
  [800, 0],
  [800, 1000],
]);
const HILL = patch('hill', 0, 900);
const STONE_BRIDGE = crossing('bridge', 800, { stone: true });
const ROLLING = [ROAD, HILL];
const VALLEY = [ROAD, HILL, water('river', 80), STONE_BRIDGE];
const SUMMIT = [
  HILL,
  patch('heavy-woods', 0, 0),
  patch('light-woods', 100, 0),
  patch('rocks', 200, 0),
];

/** The rules that a board of 1,000 yards a side breaks, with "?" after one that only recommends. */
const breaches = (geography, features) =>
  orThrow(validateLayout({ geography, width: 1000, depth: 1000, features })).map(
    ({ rule, advisory }) => rule + (advisory ? '?' : ''),
  );

/** Checks boards that keep every guideline, and boards that break one alone. */
function expectRule(rule, geography, sound, broken) {
  expect(sound.map((features) => breaches(geography, features))).toEqual(sound.map(() => []));
  expect(broken.map((features) => breaches(geography, features))).toEqual(broken.map(() => [rule]));
}

describe('the validator', () => {
  it('§A.11 rolling hills have 1 to 8 gentle hills', () => {
    const steep = { ...HILL, steep: true };
    expectRule(
      '§A.11',
      'rolling-hills',
      [ROLLING, [ROAD, ...several(8, 'hill')]],
      [[ROAD], [ROAD, ...several(9, 'hill')], [ROAD, steep]],
    );
  });

  it('§A.11 the primary road has several exits, or several branches', () => {
    const stub = line('road', [
      [800, 0],
      [800, 700],
    ]);
    const branch = (x) =>
      line(
        'road',
        [
          [800, 700],
          [x, 700],
        ],
        { secondary: true },
      );
    expectRule(
      '§A.11',
      'rolling-hills',
      [[HILL, stub, branch(0), branch(1000)]],
      [
        [HILL, stub, branch(0)],
        [HILL, { ...ROAD, secondary: true }],
      ],
    );
  });

  it('§A.11 features that it does not list are only advised against', () => {
    const listed = [
      patch('light-woods', 0, 0),
      patch('plowed-field', 99, 0),
      line('wall', [
        [0, 0],
        [9, 9],
      ]),
    ];
    expectRule(
      '§A.11?',
      'rolling-hills',
      [[...ROLLING, ...listed]],
      [
        [...ROLLING, patch('heavy-woods', 0, 0)],
        [ROAD, { ...HILL, levels: 2 }],
      ],
    );
  });

  it('§A.12 rough terrain is about half open, with overlaps counted once', () => {
    const woods = (width) => patch('heavy-woods', 0, 0, width, 1000);
    expectRule(
      '§A.12',
      'rough',
      [
        [ROAD, woods(400)],
        [ROAD, woods(600), woods(500)],
      ],
      [
        [ROAD, woods(390)],
        [ROAD, woods(610)],
      ],
    );
  });

  it('§A.12 a road runs through open ground, in any part of its length', () => {
    const halves = [0, 500].map((y) => patch('marsh', 500, y, 500, 500));
    expectRule('§A.12', 'rough', [[ROAD, patch('marsh', 0, 250, 1000, 500)]], [[ROAD, ...halves]]);
  });

  it('§A.13 wooded terrain has numerous woods, and is at least 70% open', () => {
    const woods = (width) => [
      ROAD,
      ...several(3, 'light-woods'),
      patch('heavy-woods', 0, 0, width, 1000),
    ];
    expectRule('§A.13', 'wooded', [woods(300)], [woods(301), [ROAD, ...several(3, 'light-woods')]]);
  });

  it('§A.14 a valley has a river that a road crosses by a stone bridge, and should have 1 to 4 hills', () => {
    expectRule(
      '§A.14',
      'river-valley',
      [VALLEY],
      [ROLLING, [...VALLEY.slice(0, 3), crossing('bridge', 800)]],
    );
    expectRule(
      '§A.14?',
      'river-valley',
      [[...VALLEY, ...several(3, 'hill')]],
      [[...VALLEY, ...several(4, 'hill')], VALLEY.filter((one) => one !== HILL)],
    );
  });

  it('§A.21 a rough patch should be marsh if any part of it is close to water', () => {
    const near = (kind, depth) => [...VALLEY, patch(kind, 100, 0, 50, depth)];
    expectRule(
      '§A.21?',
      'river-valley',
      [near('rocks', 459), near('marsh', 500)],
      [near('rocks', 460), near('rocks', 900)],
    );
  });

  it('§A.22 a stream is at most 40 yards wide', () => {
    const stream = (width) => [...ROLLING, water('stream', width), crossing('ford', 800)];
    expectRule('§A.22', 'rolling-hills', [stream(40)], [stream(41)]);
  });

  it('§A.23 every river has a ford or a bridge', () => {
    const second = line(
      'river',
      [
        [0, 0],
        [0, 500],
      ],
      { width: 60 },
    );
    expectRule(
      '§A.23',
      'river-valley',
      [[...VALLEY, second, { kind: 'ford', at: point(0, 200) }]],
      [[...VALLEY, second]],
    );
  });

  it('§A.23 a river may be an edge of the board, whichever way the road is drawn', () => {
    const edge = [
      HILL,
      line(
        'river',
        [
          [0, 1000],
          [1000, 1000],
        ],
        { width: 60 },
      ),
    ];
    for (const road of [ROAD, { ...ROAD, path: ROAD.path.toReversed() }]) {
      expect(
        breaches('river-valley', [...edge, road, { ...STONE_BRIDGE, at: point(800, 1000) }]),
      ).toEqual([]);
      expect(
        breaches('river-valley', [...edge, road, { kind: 'ford', at: point(200, 1000) }]),
      ).toEqual(['§A.14', '§A.35']);
    }
  });

  it('§A.24 no ford is within 50 yards of a bridge', () => {
    expectRule(
      '§A.24',
      'river-valley',
      [[...VALLEY, crossing('ford', 749)]],
      [[...VALLEY, crossing('ford', 750)]],
    );
  });

  it('§A.33 a hilltop has both kinds of woods, rough ground, and a road exit on each side', () => {
    const lacking = SUMMIT.map((left) => [ROAD, ...SUMMIT.filter((one) => one !== left)]);
    const bent = line('road', [
      [800, 0],
      [800, 700],
      [0, 700],
    ]);
    expectRule(
      '§A.33',
      'hilltop',
      [[ROAD, ...SUMMIT]],
      [...lacking, [bent, ...SUMMIT], [ROAD, bent, ...SUMMIT]],
    );
  });

  it('§A.35 roads leave by two edges, and cross the mid-line', () => {
    const roads = (...paths) => [
      ...several(4, 'light-woods'),
      ...paths.map((points) => line('road', points)),
    ];
    const halves = roads(
      [
        [800, 0],
        [800, 500],
      ],
      [
        [800, 500],
        [800, 1000],
      ],
    );
    const looped = roads([
      [700, 0],
      [750, 900],
      [800, 0],
    ]);
    const touching = (y) =>
      roads([
        [800, y],
        [800, 500],
        [0, 500],
      ]);
    expectRule('§A.35', 'wooded', [halves], [looped, touching(0), touching(1000)]);
  });

  it('§A.35 a road crosses a stream by a bridge or a ford, and a river by a bridge', () => {
    const stream = [...ROLLING, water('stream', 20)];
    const second = [
      ...VALLEY,
      line('road', [
        [300, 0],
        [300, 600],
        [300, 1000],
      ]),
    ];
    expectRule(
      '§A.35',
      'rolling-hills',
      [
        [...stream, crossing('bridge', 800)],
        [...stream, crossing('ford', 800)],
      ],
      [stream],
    );
    expectRule(
      '§A.35',
      'river-valley',
      [[...second, crossing('bridge', 300)]],
      [[...second, crossing('ford', 300)]],
    );
  });
});

describe.each(['rolling-hills', 'rough', 'wooded', 'river-valley', 'hilltop'])(
  'the generator, for %s',
  (geography) => {
    const SIZES = [
      {},
      { width: 600, depth: 600 },
      { width: 601.5, depth: 100_000 },
      { width: 100_000, depth: 607 },
      { width: 1234, depth: 4321 },
    ];
    const seeds = Number(process.env.SANDTABLE_RUNS ?? 60);

    it('§A.11 §A.12 §A.13 §A.14 §A.33 keeps every guideline, at any size', () => {
      for (const size of SIZES) {
        for (let seed = 0; seed < seeds; seed++) {
          const request = { geography, seed, ...size };
          expect(
            orThrow(validateLayout(orThrow(generateLayout(request)))),
            JSON.stringify(request),
          ).toEqual([]);
        }
      }
    });

    it('gives the same board for the same seed, and another for another', () => {
      const board = (seed) => orThrow(generateLayout({ geography, seed }));
      expect(board('ridge')).toEqual(board('ridge'));
      expect(board(1)).not.toEqual(board(2));
    });
  },
);
