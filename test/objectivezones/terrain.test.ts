import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { breaksWheel, terrainEffect } from '../../src/objectivezones/index.js';

const TROOPS = [
  'formed-infantry',
  'skirmishers',
  'formed-cavalry',
  'dismounted-cavalry',
  'limber',
  'unlimbered-guns',
  'wagon',
];
const effect = (terrain, troops = 'formed-infantry', melee = undefined) =>
  orThrow(terrainEffect({ terrain, troops, melee }));

/** Each kind of troops' limits in yards, as "move/charge", in the order of `TROOPS`. */
const rates = (terrain) =>
  TROOPS.map((troops) => {
    const { mayEnter, mayCharge, moveLimit, chargeLimit } = effect(terrain, troops);
    return mayEnter
      ? `${moveLimit ?? 'full'}/${mayCharge ? (chargeLimit ?? 'full') : 'none'}`
      : 'barred';
  });
const FULL = 'full/full';

it('§A.22 §A.23 a stream can be waded, but not one with steep banks, nor a river', () => {
  for (const terrain of ['stream', 'bridge', 'ford'])
    expect(rates(terrain)).toEqual(Array(7).fill(FULL));
  for (const terrain of ['steep-banked-stream', 'river'])
    expect(rates(terrain)).toEqual(Array(7).fill('barred'));
});

it('§A.24 a ford is 30 yards wide and halves movement, and a unit in it neither fires nor lets others by', () => {
  expect(effect('ford')).toEqual({
    ...effect('open'),
    width: 30,
    pace: 0.5,
    mayFire: false,
    mayBePassed: false,
  });
});

it('§A.41 §A.36 hasty works are protective, and prepared ones and lengths of fort wall are earthworks', () => {
  expect(
    ['hasty-works', 'earthworks', 'fort-wall'].map((terrain) => effect(terrain).cover),
  ).toEqual(['protective', 'earthworks', 'earthworks']);
});

it('§A.42 bushes block sight, and do nothing else', () => {
  for (const troops of TROOPS)
    expect(effect('bushes', troops)).toEqual({ ...effect('open', troops), blocksSight: true });
});

it('§A.43 a building is protective, and cavalry must dismount for it', () => {
  expect(effect('building', 'formed-cavalry').mayEnter).toBe(false);
  for (const troops of ['formed-infantry', 'dismounted-cavalry'])
    expect(effect('building', troops)).toMatchObject({ mayEnter: true, cover: 'protective' });
});

it('§A.44 heavy woods let in only skirmishers, at 60 yards', () => {
  expect(rates('heavy-woods')).toEqual([
    'barred',
    '60/60',
    'barred',
    '60/60',
    'barred',
    'barred',
    'barred',
  ]);
});

it('§A.45 light woods slow formed troops and prolonged guns, and keep out limbers and wagons', () => {
  expect(rates('light-woods')).toEqual([
    '40/none',
    FULL,
    '40/none',
    FULL,
    'barred',
    '20/none',
    'barred',
  ]);
});

it('§A.44 §A.45 all woods stop sight and kill zones', () => {
  for (const terrain of ['heavy-woods', 'light-woods'])
    expect(effect(terrain, 'skirmishers')).toMatchObject({
      blocksSight: true,
      blocksKillZones: true,
      cover: 'woods',
    });
});

it.each(['rocks', 'marsh', 'sand'])(
  '§A.46 §A.21 %s slows formed infantry, bars formed cavalry and endangers wheels',
  (terrain) => {
    expect(rates(terrain)).toEqual(['60/60', FULL, 'barred', FULL, FULL, FULL, FULL]);
    expect(TROOPS.filter((troops) => effect(terrain, troops).risksWheel)).toEqual([
      'limber',
      'unlimbered-guns',
      'wagon',
    ]);
  },
);

it('§A.46 a wheel breaks on a 0 alone', () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => orThrow(breaksWheel(digit)))).toEqual([
    0,
  ]);
});

it.each(['hasty-works', 'wall', 'sunken-road', 'building', 'dry-creek', 'wagon-barricade'])(
  '§A.47 in a melee, %s protects only a defender that is holding and not yet engaged',
  (terrain) => {
    const covers = [undefined, 'holding', 'not-holding', 'engaged'].map(
      (melee) => effect(terrain, 'formed-infantry', melee).cover,
    );
    expect(covers).toEqual(['protective', 'protective', 'none', 'none']);
  },
);
