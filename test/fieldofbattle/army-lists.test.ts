import { describe, expect, it } from 'vitest';
import { fieldOfBattle, periods } from '../../src/fieldofbattle/index.js';
import { game, view } from './positions.js';

/** Options in which red has some units, each a type or its options, and blue has one. */
function mustering(period, list, troops, tables) {
  const armyOf = (id, units) => ({
    list,
    deck: 'average',
    commands: [{ id, units: units.map((one, index) => ({ id: id + index, ...one })) }],
  });
  const units = troops.map((one) => (typeof one === 'string' ? { type: one } : one));
  const blue = armyOf('B', [{ type: Object.keys(periods[period].troops)[0] }]);
  return { period, tables, armies: { red: armyOf('R', units), blue } };
}

const fielded = (...terms) =>
  view(game(mustering(...terms))).offTable.filter(({ player }) => player === 'red');
const problemOf = (...terms) => fieldOfBattle.setup(mustering(...terms), 1).left?.message;
const several = (count, type) => Array.from({ length: count }, () => type);

describe('the weapons of 1877', () => {
  const weaponsOf = (list, troops, tables) =>
    fielded('russo-turkish-war', list, troops, tables).map(({ weapon }) => weapon);
  const [BL, ML, REPEATER] = ['breechloading-rifle', 'muzzleloading-rifle', 'repeating-carbine'];

  it.each([
    ['russia', 'guards', { [BL]: 10 }],
    ['russia', 'grenadiers', { [BL]: 10 }],
    ['russia', 'rifles', { [BL]: 8, [ML]: 2 }],
    ['russia', 'infantry', { [BL]: 5, [ML]: 5 }],
    ['russia', 'medium-cavalry', { [REPEATER]: 2, carbine: 8 }],
    ['russia', 'cossacks', { carbine: 10 }],
    ['turkey', 'infantry', { [BL]: 10 }],
    ['turkey', 'reserves', { [BL]: 6, [ML]: 4 }],
    ['turkey', 'militia', { [BL]: 2, [ML]: 5, musket: 3 }],
    ['turkey', 'light-cavalry', { [REPEATER]: 7, carbine: 3 }],
    ['turkey', 'circassians', { carbine: 10 }],
    ['romania', 'infantry', { [BL]: 2, [ML]: 8 }],
    ['romania', 'rifles', { [BL]: 4, [ML]: 6 }],
    ['romania', 'light-cavalry', { carbine: 10 }],
  ])('§10.0 %s: ten units of %s have %j', (list, type, shares) => {
    const counts = {};
    for (const weapon of weaponsOf(list, several(10, type))) {
      counts[weapon] = (counts[weapon] ?? 0) + 1;
    }
    expect(counts).toEqual(shares);
  });

  it('§10.0 weapons go in the order of the units, and one that names its own is not counted', () => {
    const troops = ['infantry', { type: 'infantry', weapon: 'musket' }, 'infantry', 'infantry'];
    expect(weaponsOf('russia', troops)).toEqual([BL, 'musket', ML, BL]);
  });

  it('§10.0 regular cavalry of all weights share the repeaters', () => {
    const horse = ['light-cavalry', 'medium-cavalry', 'heavy-cavalry'];
    expect(weaponsOf('russia', horse)).toEqual(['carbine', 'carbine', REPEATER]);
  });

  it('§10.0 a deck has Rolling Fire only if a repeater was issued', () => {
    const rolls = (count) =>
      view(
        game(mustering('russo-turkish-war', 'russia', several(count, 'light-cavalry'))),
      ).armies.red.deck.includes('rolling-fire');
    expect([rolls(2), rolls(3)]).toEqual([false, true]);
  });

  it('§10.0 the tables may change the shares, up to 100 per cent', () => {
    const sharing = (infantry) => ({ armies: { russia: { weaponShares: { infantry } } } });
    expect(weaponsOf('russia', several(2, 'infantry'), sharing(null))).toEqual([BL, BL]);
    // Equal shares are issued in alphabetical order.
    expect(weaponsOf('russia', several(2, 'infantry'), sharing({ Musket: 50 }))).toEqual([
      'musket',
      ML,
    ]);
    expect(problemOf('russo-turkish-war', 'russia', ['infantry'], sharing({ musket: 51 }))).toMatch(
      /weaponShares\/infantry: expected percentages that add up to at most 100/,
    );
  });
});

describe('a unit’s own weapon', () => {
  it.each([
    ['anglo-zulu-war', 'zulus', 'zulu-warriors', 'firearm', 'has no firearms'],
    ['english-civil-war', 'montrose', 'commanded-pike', 'musket', 'has no firearms'],
    ['american-civil-war', 'federal-east-1863', 'infantry', 'smoothbore', 'fires as artillery'],
    ['napoleonic', 'bavaria', 'light-artillery', 'musket', 'fires as infantry'],
  ])('§5.12 %s, %s: %s cannot have a %s', (period, list, type, weapon, reason) => {
    const problem = problemOf(period, list, [{ type, weapon }]);
    expect(problem).toContain('/armies/red/commands/0/units/0/weapon');
    expect(problem).toContain(reason);
  });
});

describe('qualities', () => {
  it.each([
    ['spanish-succession', 'france', 'grenadiers', 'crack', 'D8'],
    ['american-war-of-independence', 'america-1777', 'militia', 'raw', 'D4'],
    ['napoleonic', 'britain-1812-15', 'rifles', 'crack', 'D8'],
    ['napoleonic', 'prussia-1808-15', 'rifles', 'regular', 'D6'],
    ['mexican-american-war', 'mexico', 'infantry', 'raw', 'D4'],
    ['mexican-american-war', 'united-states', 'infantry', 'regular', 'D6'],
    ['russo-turkish-war', 'russia', 'guards', 'elite', 'D10'],
    ['russo-turkish-war', 'turkey', 'bashi-bazouks', 'rabble', 'D4'],
  ])('§10.0 %s, %s: %s are %s unless graded otherwise', (period, list, type, quality, die) => {
    expect(fielded(period, list, [type, { type, quality: 'regular' }])).toMatchObject([
      { quality, defenseDie: die },
      { quality: 'regular', defenseDie: 'D6' },
    ]);
  });

  it('§10.0 the grades of a list are reconstructed, until the tables replace them', () => {
    const notesOf = (tables) =>
      fieldOfBattle
        .provenance(game(mustering('crimean-war', 'britain', ['rifles'], tables)))
        .filter(({ path }) => path.endsWith('/qualities'));
    const tables = { armies: { britain: { qualities: { Rifles: 'elite', INFANTRY: 'crack' } } } };
    expect(notesOf()).toMatchObject([{ path: '/tables/armies/britain/qualities' }]);
    expect(notesOf(tables)).toEqual([]);
    expect(fielded('crimean-war', 'britain', ['rifles', 'infantry'], tables)).toMatchObject([
      { quality: 'elite' },
      { quality: 'crack' },
    ]);
  });
});

describe('limits', () => {
  it.each([
    ['english-civil-war', 'royalist-1642-44', ['cuirassiers'], true],
    ['english-civil-war', 'royalist-1642-44', ['cuirassiers', 'cuirassiers'], false],
    ['english-civil-war', 'royalist-1642-44', ['trotting-cuirassiers'], false],
    ['english-civil-war', 'parliament-1642-44', ['trotting-cuirassiers'], true],
    ['anglo-sudan-war', 'egypt-1881-85', ['maxim'], false],
    ['anglo-sudan-war', 'britain-1884-85', ['maxim'], false],
    ['anglo-sudan-war', 'britain-1884-85', ['machine-gun'], true],
    ['anglo-sudan-war', 'britain-1885-99', ['maxim'], true],
  ])('§10.0 %s, %s: that it may have %j is %s', (period, list, troops, isAllowed) => {
    const expected = isAllowed ? undefined : expect.stringContaining(`"${list}" may have`);
    expect(problemOf(period, list, troops)).toEqual(expected);
  });

  it('§10.0 the tables may limit an arm, or lift a limit', () => {
    const limiting = (limits) => ({ armies: { 'britain-1884-85': { limits } } });
    const problem = (troops, limits) =>
      problemOf('anglo-sudan-war', 'britain-1884-85', troops, limiting(limits));
    expect(problem(['maxim'], null)).toBeUndefined();
    expect(problem(['machine-gun', 'light-artillery'], { artillery: 1 })).toContain('at most 1');
  });
});

it.each([
  ['jacobite-rebellion', 'jacobites', 'infantry', 'frenzied-charge', 1],
  ['jacobite-rebellion', 'britain', 'infantry', 'frenzied-charge', 0],
  ['austro-prussian-war', 'prussia', 'light-cavalry', 'rapid-fire', 1],
  ['franco-prussian-war', 'imperial-france', 'light-cavalry', 'rapid-fire', 1],
  ['franco-prussian-war', 'bavaria', 'infantry', 'rapid-fire', 0],
  ['russo-turkish-war', 'romania', 'infantry', 'rapid-fire', 1],
  ['anglo-zulu-war', 'zulus', 'zulu-riflemen', 'frenzied-charge', 3],
  ['anglo-zulu-war', 'britain', 'natal-horse', 'rapid-fire', 1],
  ['anglo-sudan-war', 'mahdists-1890-99', 'mahdist-riflemen', 'frenzied-charge', 3],
])('§10.0 %s, %s: with only %s, the deck has %s %i times', (period, list, type, card, count) => {
  const { deck } = view(game(mustering(period, list, [type]))).armies.red;
  expect(deck.filter((one) => one === card)).toHaveLength(count);
});

it.each([
  [{ skirmishers: ['jeagers'] }, 'skirmishers/0', 'jaegers'],
  [{ troops: { zuaves: { move: 9 } } }, 'troops/zuaves', 'zouaves'],
  [{ qualities: { cosacks: 'raw' } }, 'qualities/cosacks', 'cossacks'],
  [{ limits: { artilery: 1 } }, 'limits/artilery', 'artillery'],
  [{ weaponShares: { infantry: { rifel: 10 } } }, 'weaponShares/infantry/rifel', 'rifle'],
])('§10.0 a list that names what its period lacks is refused: %j', (russia, path, meant) => {
  const problem = problemOf('crimean-war', 'russia', ['infantry'], { armies: { russia } });
  expect(problem).toContain(`/tables/armies/russia/${path}:`);
  expect(problem).toContain(`Did you mean "${meant}"?`);
});
