import { describe, expect, it } from 'vitest';
import { decode } from '../../src/core/codec/codec.js';
import { patchTable } from '../../src/core/codec/patch.js';
import { orThrow } from '../../src/core/errors.js';
import { isObject } from '../../src/core/json.js';
import { PERIOD_DATA } from '../../src/fieldofbattle/data/periods.js';
import { PERIODS, type PeriodId } from '../../src/fieldofbattle/model/names.js';
import { periodCodec, type Period } from '../../src/fieldofbattle/model/period.js';

const periodOf = (id: PeriodId) => PERIOD_DATA[id].period;

/** A period with its troop types as one army fields them. */
function fieldedBy(id: PeriodId, army: string): Period {
  const period = periodOf(id);
  const list = period.armies[army];
  if (!list) throw new Error(`${id} has no list "${army}"`);
  return orThrow(patchTable(periodCodec, period, { troops: list.troops }, ''));
}

/** One troop type of an army, with its weapon's data and its bands as "range:shift". */
function troop(id: PeriodId, army: string, type: string) {
  const { troops, weapons } = fieldedBy(id, army);
  const found = troops[type];
  if (!found) throw new Error(`${id} has no type "${type}"`);
  const arms = weapons[found.weapon ?? ''];
  return {
    ...found,
    arms,
    bands: arms?.bands.map(({ upTo, shift }) => `${upTo}:${shift}`).join(' '),
  };
}

const periodsWhere = (holds: (period: Period) => unknown) =>
  PERIODS.filter((id) => holds(periodOf(id)));

describe.each(PERIODS)('%s', (id) => {
  const { period, provenance } = PERIOD_DATA[id];

  it('§10.0 the period is plain data that decodes to itself', () => {
    const copy: unknown = JSON.parse(JSON.stringify(period));
    expect(orThrow(decode(periodCodec, copy, 'invalid-options'))).toStrictEqual(period);
  });

  it('§10.0 every army names troop types that exist', () => {
    for (const list of Object.values(period.armies)) {
      const named = [...(list?.skirmishers ?? []), ...Object.keys(list?.troops ?? {})];
      expect(named.filter((type) => !period.troops[type])).toEqual([]);
    }
  });

  it('§10.0 every troop type has its weapon, base and rating row, in every army', () => {
    const versions = [period, ...Object.keys(period.armies).map((army) => fieldedBy(id, army))];
    for (const type of versions.flatMap(({ troops }) => Object.values(troops))) {
      expect(Object.keys(period.bases)).toContain(type?.base);
      expect(Object.keys(period.ratings)).toContain(type?.rating);
      if (type?.weapon !== undefined || type?.arm === 'artillery') {
        expect(Object.keys(period.weapons)).toContain(type.weapon);
      }
    }
  });

  it('§7.2 a repeater is rapid too, and frenzied troops have their card', () => {
    expect(Object.values(period.weapons).filter((arms) => arms?.repeating && !arms.rapid)).toEqual(
      [],
    );
    const hasFrenzied = Object.values(period.troops).some((type) =>
      type?.traits?.includes('frenzied'),
    );
    expect(period.practices.frenziedCharges > 0).toBe(hasFrenzied);
  });

  it('§10.0 every note is short and has a part of the tables to itself', () => {
    for (const { path, note } of provenance) {
      const part = path
        .split('/')
        .slice(1)
        .reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), {
          tables: period,
        });
      expect(part, path).toBeDefined();
      expect(note.length, path).toBeLessThanOrEqual(200);
    }
    expect(new Set(provenance.map(({ path }) => path)).size).toBe(provenance.length);
  });
});

describe('playsheets', () => {
  it.each<[PeriodId, string, string, number, string]>([
    ['english-civil-war', 'montrose', 'foot', 6, '4:0 8:-1'],
    ['english-civil-war', 'montrose', 'heavy-guns', 4, '12:0 24:-1 36:-2'],
    ['spanish-succession', 'france', 'infantry', 8, '4:0 6:-1'],
    ['great-northern-war', 'sweden', 'light-artillery', 6, '6:2 12:1 18:0 24:-1 36:-2'],
    ['jacobite-rebellion', 'jacobites', 'highlanders', 8, '2:1 4:0 6:-1'],
    ['seven-years-war', 'austria', 'heavy-artillery', 8, '6:2 12:1 18:0 24:-1 36:-2'],
    ['american-war-of-independence', 'america-1777', 'rifles', 8, '8:0 12:-1'],
    ['napoleonic', 'france-1807-12', 'horse-artillery', 10, '6:2 12:1 18:0 24:-1 36:-2'],
    ['mexican-american-war', 'mexico', 'infantry', 8, '1:1 3:0 6:-1'],
    ['mexican-american-war', 'mexico', 'light-artillery', 8, '3:2 6:1 10:0 20:-1 30:-2'],
    ['anglo-sikh-wars', 'sikhs', 'infantry', 8, '2:1 4:0 6:-1'],
    ['crimean-war', 'britain', 'rifles', 8, '4:1 8:0 12:-1'],
    ['franco-austrian-war', 'austria', 'medium-artillery', 10, '3:1 6:0 12:-1 24:-2'],
    ['franco-austrian-war', 'france', 'medium-artillery', 10, '4:1 8:0 16:-1 32:-2'],
    ['american-civil-war', 'federal-east-1863', 'light-cavalry', 12, '2:1 6:0 8:-1'],
    ['american-civil-war', 'federal-east-1863', 'rifled-artillery', 10, '8:1 18:0 24:-1 36:-2'],
    ['american-civil-war', 'federal-west-1863', 'gunboat', 12, '4:2 8:1 14:0 20:-1 28:-2'],
    ['austro-prussian-war', 'austria', 'infantry', 8, '2:1 8:0 12:-1'],
    ['austro-prussian-war', 'prussia', 'infantry', 8, '4:1 8:0'],
    ['franco-prussian-war', 'prussia', 'heavy-artillery', 10, '6:1 18:0 24:-1 36:-2'],
    ['franco-prussian-war', 'imperial-france', 'mitrailleuse', 10, '4:1 8:0 12:-1'],
    ['russo-turkish-war', 'romania', 'infantry', 8, '4:1 8:0 10:-1'],
    ['anglo-zulu-war', 'zulus', 'zulu-riflemen', 10, '8:1 12:0 16:-1'],
    ['anglo-sudan-war', 'britain-1885-99', 'light-artillery', 10, '10:1 20:0 30:-1 40:-2'],
  ])('§5.12 %s, %s: %s move %i inches and fire at %s', (id, army, type, move, bands) => {
    expect(troop(id, army, type)).toMatchObject({ move, bands });
  });

  it('§5.18 the English Civil War has salvos, but no first fire and no target formations', () => {
    const { fire } = periodOf('english-civil-war').sheet;
    expect(fire.circumstances).toMatchObject({ salvo: 1, counterbattery: -2 });
    expect(fire.infantryAt).toEqual({});
    expect(fire.artilleryAt).not.toHaveProperty('march');
    expect(periodsWhere(({ sheet }) => !('first-fire' in sheet.fire.circumstances))).toEqual([
      'english-civil-war',
    ]);
  });

  it('§5.25 guns of the English Civil War are Down 2 in melee once, not twice', () => {
    const { melee } = periodOf('english-civil-war').sheet;
    expect(melee.circumstances).toMatchObject({ guns: -2, 'against-guns': 2 });
    expect(melee.formation).not.toHaveProperty('unlimbered');
  });

  it('§5.25 squares count against cavalry in three periods, and lines in five', () => {
    expect(periodsWhere(({ sheet }) => sheet.melee.againstCavalry.square === 2)).toEqual(
      PERIODS.slice(6, 9),
    );
    expect(periodsWhere(({ sheet }) => sheet.melee.againstCavalry.line === 2)).toEqual(
      PERIODS.slice(1, 6),
    );
  });

  it('§5.25 skirmishers are only Down 1 in melee from 1866', () => {
    expect(periodsWhere(({ sheet }) => sheet.melee.formation.skirmish === -1)).toEqual(
      PERIODS.slice(12),
    );
  });

  it('§6.11 a town does not help a rally in the colonial wars', () => {
    expect(periodsWhere(({ sheet }) => !('in-town' in sheet.rally))).toEqual([
      'anglo-zulu-war',
      'anglo-sudan-war',
    ]);
  });
});

describe('special rules', () => {
  it.each<[PeriodId, string, string, string, boolean]>([
    ['english-civil-war', 'royalist-1642-44', 'gallopers', 'line', true],
    ['english-civil-war', 'royalist-1642-44', 'trotters', 'line', false],
    ['spanish-succession', 'netherlands', 'heavy-cavalry', 'line', true],
    ['spanish-succession', 'france', 'heavy-cavalry', 'line', false],
    ['great-northern-war', 'sweden', 'infantry', 'line', true],
    ['great-northern-war', 'poland', 'infantry', 'line', false],
    ['jacobite-rebellion', 'jacobites', 'highlanders', 'line', true],
    ['seven-years-war', 'austria', 'grenadiers', 'line', true],
    ['seven-years-war', 'austria', 'infantry', 'line', false],
    ['american-war-of-independence', 'france', 'infantry', 'line', true],
    ['american-war-of-independence', 'america-1777', 'infantry', 'line', false],
    ['napoleonic', 'britain-1808-11', 'infantry', 'line', true],
    ['napoleonic', 'france-1807-12', 'infantry', 'line', false],
    ['mexican-american-war', 'united-states', 'infantry', 'line', true],
    ['anglo-sikh-wars', 'east-india-company', 'sepoy-infantry', 'line', false],
    ['crimean-war', 'russia', 'infantry', 'line', true],
    ['crimean-war', 'britain', 'infantry', 'line', false],
    ['franco-austrian-war', 'piedmont', 'infantry', 'attack-column', false],
    ['american-civil-war', 'federal-east-1863', 'infantry', 'line', true],
    ['austro-prussian-war', 'austria', 'infantry', 'attack-column', true],
    ['austro-prussian-war', 'saxony', 'infantry', 'attack-column', false],
    ['franco-prussian-war', 'prussia', 'infantry', 'company-column', true],
    ['franco-prussian-war', 'prussia', 'infantry', 'line', false],
    ['franco-prussian-war', 'bavaria', 'infantry', 'company-column', false],
    ['franco-prussian-war', 'wurttemberg', 'infantry', 'company-column', false],
    ['napoleonic', 'portugal-1800-11', 'irregulars', 'attack-column', true],
    ['russo-turkish-war', 'russia', 'light-cavalry', 'line', false],
    ['anglo-zulu-war', 'zulus', 'zulu-riflemen', 'mass', false],
    ['anglo-sudan-war', 'britain-1884-85', 'light-cavalry', 'line', true],
    ['anglo-sudan-war', 'egypt-1881-85', 'light-cavalry', 'line', false],
  ])('§10.0 %s, %s: immediate melee for %s in %s is %s', (id, army, type, formation, may) => {
    const formations: readonly string[] = troop(id, army, type).immediateMelee ?? [];
    expect(formations.includes(formation)).toBe(may);
  });

  it('§10.0 the three earliest periods fire straight ahead and pass through guns only', () => {
    expect(periodsWhere(({ practices }) => practices.narrowArcs)).toEqual(PERIODS.slice(0, 3));
    expect(periodsWhere(({ practices }) => practices.interpenetration === 'guns-only')).toEqual(
      PERIODS.slice(0, 3),
    );
  });

  it('§10.0 some troops have less Unit Integrity', () => {
    expect(troop('english-civil-war', 'covenanters', 'lancers').integrity).toBe(3);
    expect(troop('english-civil-war', 'covenanters', 'light-guns').integrity).toBe(2);
    expect(troop('american-civil-war', 'federal-east-1863', 'light-cavalry').integrity).toBe(3);
  });

  it('§10.0 Mexican guns stay where they unlimber, and American guns rate 6 higher', () => {
    expect(troop('mexican-american-war', 'mexico', 'horse-artillery').traits).toContain('emplaced');
    expect(troop('mexican-american-war', 'united-states', 'light-artillery').ratingModifier).toBe(
      6,
    );
  });

  it('§10.0 in 1866 Austrian lines cannot move, and Krupp guns are prized', () => {
    expect(troop('austro-prussian-war', 'austria', 'infantry').standsIn).toEqual(['line']);
    expect(troop('austro-prussian-war', 'prussia', 'medium-artillery').arms).toMatchObject({
      rapid: true,
      prized: true,
    });
  });

  it('§10.0 in 1870 French guns rate 4 lower, Krupp guns 4 higher, and Bavarians fire slowly', () => {
    const armsOf = (army: string, type: string) => troop('franco-prussian-war', army, type).arms;
    expect(armsOf('imperial-france', 'medium-artillery')?.ratingModifier).toBe(-4);
    expect(armsOf('prussia', 'medium-artillery')?.ratingModifier).toBe(4);
    expect(armsOf('bavaria', 'infantry')?.rapid).toBeUndefined();
  });

  it('§10.0 Zulus and Mahdists move faster and have their own decks', () => {
    expect(periodsWhere(({ practices }) => practices.frenziedCharges === 3)).toEqual(
      PERIODS.slice(15),
    );
    expect(periodOf('anglo-zulu-war').armies['zulus']).toMatchObject({
      movementShift: 1,
      fireCards: { infantry: 1, artillery: 0 },
    });
    expect(periodOf('anglo-sudan-war').armies['mahdists-1890-99']).toMatchObject({
      movementShift: 1,
      fireCards: { infantry: 2, artillery: 2 },
    });
    expect(
      troop('anglo-sudan-war', 'mahdists-1890-99', 'light-artillery').arms?.rapid,
    ).toBeUndefined();
  });
});

describe('army lists', () => {
  it('§10.0 every list of the book is present', () => {
    const counts = PERIODS.map((id) => Object.keys(periodOf(id).armies).length);
    expect(counts).toEqual([6, 10, 5, 2, 10, 6, 37, 2, 2, 4, 3, 12, 5, 5, 3, 4, 6]);
  });

  it.each<[PeriodId, string, string, string]>([
    ['english-civil-war', 'parliament-1645-51', 'average', 'skilled'],
    ['spanish-succession', 'netherlands', 'poor', 'average'],
    ['napoleonic', 'britain-1812-15', 'exceptional', 'skilled'],
    ['napoleonic', 'france-1813', 'average', 'poor'],
    ['crimean-war', 'britain', 'abysmal', 'poor'],
    ['franco-austrian-war', 'piedmont', 'average', 'skilled'],
    ['american-civil-war', 'confederate-west-1863', 'poor', 'average'],
    ['austro-prussian-war', 'prussia', 'exceptional', 'skilled'],
    ['russo-turkish-war', 'turkey', 'poor', 'average'],
  ])('§10.0 %s, %s: the commander is %s and the officers %s', (id, army, commander, officers) => {
    expect(periodOf(id).armies[army]).toMatchObject({ commander, officers });
  });
});
