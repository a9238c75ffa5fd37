import { describe, expect, it } from 'vitest';
import { periods } from '../../src/fieldofbattle/index.js';
import { profileOf } from '../../src/fieldofbattle/setup/sides.js';

/* Whole tables, in other forms than the data has, so that no cell can change unnoticed. */

const words = (text) => text.split(' ').filter(Boolean);
const mapped = (table, show) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, show(value)]));

describe('ratings', () => {
  /** From rabble to elite, how many faces of the D20 give a D8, a D10, a D12 and a D12+1. */
  const facesOf = (row) =>
    ['rabble', 'raw', 'regular', 'crack', 'elite']
      .map((quality) => {
        let below = 0;
        const faces = ['D8', 'D10', 'D12', 'D12+1'].map((die) => {
          const count = (row[quality][die] ?? below) - below;
          below += count;
          return count;
        });
        return faces.join('/');
      })
      .join(' ');

  it('§2.11 every cell of the rating table', () => {
    expect(mapped(periods.napoleonic.ratings, facesOf)).toEqual({
      'light-artillery': '16/4/0/0 10/10/0/0 6/12/2/0 2/6/11/1 0/5/11/4',
      'medium-artillery': '12/8/0/0 7/12/1/0 4/12/2/2 0/4/11/5 0/1/11/8',
      'heavy-artillery': '5/12/3/0 0/6/9/5 0/4/9/7 0/2/9/9 0/0/7/13',
      'light-cavalry': '0/13/7/0 0/10/10/0 0/7/11/2 0/4/11/5 0/1/11/8',
      'medium-cavalry': '0/10/10/0 0/7/11/2 0/4/11/5 0/1/11/8 0/0/9/11',
      'heavy-cavalry': '0/15/5/0 0/4/8/8 0/1/11/8 0/0/9/11 0/0/6/14',
      infantry: '14/6/0/0 8/10/2/0 4/12/2/2 0/4/11/5 0/1/11/8',
    });
  });

  it('§10.0 every cell of the rating table of the English Civil War', () => {
    const foot = '7/10/3/0 6/10/3/1 5/10/3/2 4/10/3/3 3/10/3/4';
    expect(mapped(periods['english-civil-war'].ratings, facesOf)).toEqual({
      'extra-light-gun': '18/2/0/0 17/3/0/0 16/4/0/0 15/5/0/0 14/6/0/0',
      'light-gun': '15/5/0/0 14/6/0/0 13/7/0/0 12/8/0/0 11/9/0/0',
      'medium-gun': '0/18/2/0 0/17/3/0 0/16/4/0 0/15/5/0 0/14/6/0',
      'heavy-gun': '0/13/7/0 0/12/8/0 0/11/9/0 0/10/10/0 0/9/11/0',
      dragoon: foot,
      horse: '0/7/10/3 0/6/10/4 0/5/10/5 0/4/10/6 0/3/10/7',
      cuirassier: '0/5/9/6 0/4/9/7 0/3/9/8 0/2/9/9 0/1/9/10',
      foot,
    });
  });
});

describe('playsheets', () => {
  /** As a playsheet prints them: the greatest range for each column, from Down 2 to Up 2. */
  const columnsOf = ({ bands }) =>
    [-2, -1, 0, 1, 2]
      .map((column) => bands.find(({ shift }) => shift === column)?.upTo ?? '-')
      .join(' ');
  const [musket, rifle, minie] = ['- 6 4 2 -', '- 12 8 - -', '- 12 8 4 -'];
  const [carbine, smoothbore, needlegun] = ['- 8 6 2 -', '36 24 18 12 6', '- - 8 4 -'];
  const [shortGun, longGun, krupp] = ['24 12 6 3 -', '32 16 8 4 -', '36 24 18 6 -'];
  const [firearm, fieldGun] = ['- 16 12 8 -', '40 30 20 10 -'];
  const colonial = { rifle: firearm, 'machine-gun': firearm, firearm, 'field-gun': fieldGun };

  it.each(
    Object.entries({
      'english-civil-war': { musket: '- 8 4 - -', gun: '36 24 12 - -' },
      'spanish-succession': { musket: '- 6 4 - -', smoothbore },
      'great-northern-war': { musket: '- 6 4 - -', smoothbore },
      'jacobite-rebellion': { musket, smoothbore },
      'seven-years-war': { musket, smoothbore },
      'american-war-of-independence': { musket, rifle, smoothbore },
      napoleonic: { musket, rifle, 'baker-rifle': rifle, smoothbore, rocket: smoothbore },
      'mexican-american-war': {
        ...{ musket, rifle, smoothbore },
        ...{ 'mexican-musket': '- 6 3 1 -', 'mexican-smoothbore': '30 20 10 6 3' },
      },
      'anglo-sikh-wars': { musket, rifle, smoothbore },
      'crimean-war': { musket, rifle: minie, smoothbore },
      'franco-austrian-war': { rifle: minie, smoothbore: shortGun, 'rifled-gun': longGun },
      'american-civil-war': {
        ...{ musket, rifle: minie, 'breechloading-rifle': minie, 'repeating-rifle': minie },
        ...{ carbine, 'breechloading-carbine': carbine, 'repeating-carbine': carbine },
        ...{ 'rifled-gun': '36 24 18 8 -', 'breechloading-gun': '36 24 18 8 -' },
        smoothbore: '28 20 14 8 4',
      },
      'austro-prussian-war': {
        ...{ rifle: '- 12 8 2 -', needlegun },
        ...{ smoothbore: shortGun, 'rifled-gun': longGun, krupp: longGun },
      },
      'franco-prussian-war': {
        ...{ chassepot: minie, needlegun, podewils: minie },
        ...{ 'rifled-gun': '28 14 8 4 -', krupp, mitrailleuse: minie },
      },
      'russo-turkish-war': {
        ...{ 'breechloading-rifle': minie, 'muzzleloading-rifle': '- 10 8 4 -', musket },
        ...{ carbine, 'repeating-carbine': carbine, 'breechloading-gun': krupp },
      },
      'anglo-zulu-war': { ...colonial, rocket: fieldGun },
      'anglo-sudan-war': { ...colonial, maxim: firearm, 'mahdist-gun': fieldGun },
    }),
  )('§13.0 %s: the bands of every weapon', (id, bands) => {
    expect(mapped(periods[id].weapons, columnsOf)).toEqual(bands);
  });

  it.each([
    ['english-civil-war', { 'pike-forward': -1 }, { 'shot-forward': -1, march: -2 }],
    ['napoleonic', { 'attack-column': -1, square: -1 }, { 'attack-column': 1, skirmish: -2 }],
    ['anglo-sikh-wars', { mass: -2 }, { mass: 0, square: 0 }],
    ['franco-prussian-war', { 'company-column': 0 }, { 'company-column': 1, skirmish: -1 }],
    ['anglo-zulu-war', { mass: -1, skirmish: -1, square: -1 }, { mass: 0, march: -2 }],
    ['anglo-sudan-war', { mass: -1, line: 0 }, { mass: 0, unlimbered: -2 }],
  ])('§13.0 %s: formations shift fire by %j and melee by %j', (id, fire, melee) => {
    const cells = (row, wanted) =>
      Object.fromEntries(Object.keys(wanted).map((name) => [name, row[name] ?? 0]));
    expect(cells(periods[id].sheet.fire.firerIn, fire)).toEqual(fire);
    expect(cells(periods[id].sheet.melee.formation, melee)).toEqual(melee);
  });
});

describe('army lists', () => {
  const horse = 'light-cavalry medium-cavalry heavy-cavalry';

  it.each([
    [
      'english-civil-war',
      'montrose',
      'foot commanded-pike highlanders gallopers cuirassiers lancers',
    ],
    ['spanish-succession', 'britain', `grenadiers ${horse}`],
    ['spanish-succession', 'austria', 'grenadiers'],
    ['great-northern-war', 'sweden', `infantry ${horse}`],
    ['great-northern-war', 'poland', horse],
    ['great-northern-war', 'saxony', ''],
    ['jacobite-rebellion', 'jacobites', `highlanders ${horse}`],
    ['seven-years-war', 'france', `grenadiers ${horse} cossacks`],
    ['american-war-of-independence', 'america-1777', 'light-cavalry'],
    [
      'american-war-of-independence',
      'german-states',
      'infantry light-infantry rifles jaegers light-cavalry',
    ],
    ['mexican-american-war', 'mexico', `${horse} texas-rangers`],
    ['anglo-sikh-wars', 'sikhs', `infantry rifles ${horse}`],
    ['crimean-war', 'turkey', `${horse} cossacks`],
    ['franco-austrian-war', 'austria', horse],
    ['american-civil-war', 'federal-east-1863', 'infantry light-cavalry mounted-infantry'],
    ['austro-prussian-war', 'prussia', horse],
    ['franco-prussian-war', 'imperial-france', `turcos zouaves ${horse}`],
    [
      'russo-turkish-war',
      'turkey',
      'infantry rifles grenadiers guards reserves militia bashi-bazouks',
    ],
    ['anglo-zulu-war', 'britain', 'zulu-warriors lancers'],
    ['anglo-sudan-war', 'britain-1885-99', `mahdist-warriors mahdist-riflemen ${horse}`],
  ])('§10.0 %s, %s: of all types, these make immediate melees: %s', (id, army, types) => {
    const period = periods[id];
    const isKeen = (type) => {
      const { profile } = profileOf(period, period.armies[army], type, '');
      return profile.formations.some((formation) => profile.immediateMelee?.includes(formation));
    };
    expect(Object.keys(period.troops).filter(isKeen)).toEqual(words(types));
  });

  it.each([
    ['seven-years-war', ['jaegers']],
    ['american-war-of-independence', ['rifles', 'jaegers', 'native-americans']],
  ])('§10.0 in every army of the %s, these may skirmish: %j', (id, types) => {
    for (const list of Object.values(periods[id].armies)) {
      for (const type of types) {
        expect(profileOf(periods[id], list, type, '').profile.formations).toContain('skirmish');
      }
    }
  });

  it('§10.0 on the first Napoleonic page, four lists have infantry that form attack column', () => {
    const page = Object.entries(periods.napoleonic.armies).slice(0, 9);
    const inColumn = page.filter(([, { infantry }]) => infantry.includes('attack-column'));
    expect(inColumn.map(([id]) => id)).toEqual(
      words('austria-1809-15 bavaria denmark dutch-belgian'),
    );
  });

  it('§10.0 there are grand batteries in some Napoleonic armies, and in all from 1853 to 1877', () => {
    const massing = ({ armies }) => Object.keys(armies).filter((id) => armies[id].grandBattery);
    const { napoleonic, ...others } = periods;
    expect(massing(napoleonic).filter((id) => !id.startsWith('france'))).toEqual(
      words(
        'austria-1809-15 britain-1808-11 britain-1812-15 italy prussia-1808-15 russia-1792-1811 russia-1812-15',
      ),
    );
    expect(massing(napoleonic).filter((id) => id.startsWith('france'))).toHaveLength(6);
    expect(Object.values(others).map((period) => massing(period).length)).toEqual([
      0, 0, 0, 0, 0, 0, 0, 0, 4, 3, 12, 5, 5, 3, 0, 0,
    ]);
  });

  // From 1 for abysmal to 5 for exceptional, in the order of the book's columns.
  it.each([
    ['english-civil-war', '322342', '333433'],
    ['spanish-succession', '4242222222', '3242322222'],
    ['napoleonic', '122145312' + '354343' + '21114413', '122234322' + '354232' + '21113313'],
    ['mexican-american-war', '14', '14'],
    ['anglo-sikh-wars', '41', '41'],
    ['crimean-war', '1322', '2422'],
    ['franco-austrian-war', '243', '344'],
    ['american-civil-war', '552354244524', '452244343424'],
    ['austro-prussian-war', '11225', '21224'],
    ['russo-turkish-war', '232', '233'],
    ['anglo-sudan-war', '221134', '222134'],
  ])('§10.0 %s: the Leadership Qualities that survive in order', (id, commanders, officers) => {
    const lists = Object.values(periods[id].armies).slice(0, commanders.length);
    const scale = words('abysmal poor average skilled exceptional');
    const row = (post) => lists.map((list) => scale.indexOf(list[post]) + 1).join('');
    expect([row('commander'), row('officers')]).toEqual([commanders, officers]);
  });
});
