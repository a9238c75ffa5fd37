import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { assessSectorFight, objectiveZones } from '../../src/objectivezones/index.js';
import {
  after,
  allocate,
  allocated,
  battery,
  charge,
  CHARGING,
  combat,
  decision,
  end,
  eventsOf,
  fight,
  game,
  IN_TRANSIT,
  inSector,
  moving,
  options,
  position,
  preview,
  roll,
  step,
  unit,
  until,
  view,
  withdraw,
  zone,
} from './positions.js';
import { forEveryAction, melees } from './random-games.js';

const sectorsOf = (state, ...ids) => ids.map((id) => unit(state, id).sector);
const pathOfRefusal = (given) => objectiveZones.setup(given, 1).left?.details.path;

describe('a declared charge', () => {
  it('§Assault.A goes in unopposed if the last defender withdraws, and then reorganizes', () => {
    const state = moving('C', { A1: inSector(1), A2: CHARGING, D1: inSector(1) }, 'defender');
    const result = step(state, withdraw('D1'));
    expect(unit(result.state, 'A2')).toMatchObject({
      zone: 'Z',
      place: 'in-transit',
      charging: null,
      readyOn: 3,
    });
    expect(objectiveZones.describe(result.events.at(-1))).toBe(
      'A2 finds nobody left to fight, and goes into transit in Z.',
    );
  });

  it('§Assault.A does so for the defender too, from the zone next door', () => {
    const zones = [
      { id: 'Z', class: 'B', holder: 'attacker' },
      { id: 'Y', class: 'B', adjoins: ['Z'] },
    ];
    const start = position(
      zones,
      { A1: inSector(1), D1: inSector(1), D2: { zone: 'Y' } },
      { toMove: 'defender' },
    );
    expect(unit(after(start, charge('D2'), end('defender'), withdraw('A1')), 'D2').zone).toBe('Z');
  });

  it('§Assault.A always ends in its zone or in the loss of the charger, with an event that says so', () => {
    const ends = { revealed: 0, unopposed: 0, eliminated: 0 };
    forEveryAction(melees, 11, 60, ({ before, state, events }) => {
      for (const { id, charging } of view(before).units) {
        if (charging === null || unit(state, id).charging === charging) continue;
        const has = (type, more) => events.some((event) => event.type === type && more(event));
        const ways = {
          revealed: has('allocations-revealed', ({ picks }) =>
            picks.some((pick) => pick.unit === id),
          ),
          unopposed: has('moved', (event) => event.unit === id && event.cause === 'charge'),
          eliminated: has('eliminated', (event) => event.unit === id),
        };
        const way = Object.keys(ways).find((name) => ways[name]);
        expect(way).toBeDefined();
        expect(unit(state, id).zone).toBe(way === 'eliminated' ? null : charging);
        ends[way]++;
      }
    });
    expect(Math.min(ends.revealed, ends.unopposed)).toBeGreaterThan(0);
  });
});

describe('enemies that make for each other', () => {
  it.each([{ class: 'F' }, { class: 'C' }, { class: 'D' }, { class: 'fort', capacity: 6 }])(
    '§Basic.C in class $class meet in the sector of the holder’s unit',
    (kind) => {
      const state = after(
        combat(kind, { A1: inSector(1), D1: inSector(2) }),
        allocate('A1', 2),
        allocate('D1', 1),
        end('attacker'),
      );
      const result = step(state, end('defender'));
      expect(sectorsOf(result.state, 'A1', 'D1')).toEqual([2, 2]);
      expect(roll(result.state).player).toBe('attacker');
      expect(eventsOf(result, 'transfer-stopped').map(objectiveZones.describe)).toEqual([
        'D1 meets the enemy head on, and is held in sector 2 of Z.',
      ]);
    },
  );

  it('§Basic.C along class F meet where their paths cross, however far each has come', () => {
    const kind = { class: 'F', control: ['attacker', 'attacker', 'defender', 'defender'] };
    const state = allocated(combat(kind, { A1: inSector(1), D1: inSector(4) }), { A1: 3, D1: 2 });
    expect(sectorsOf(state, 'A1', 'D1')).toEqual([3, 3]);
  });

  it('§Basic.C in a pie, a unit that goes to a third sector meets nobody', () => {
    const state = allocated(combat('D', { A1: inSector(1), D1: inSector(2) }), { A1: 2, D1: 3 });
    expect(sectorsOf(state, 'A1', 'D1')).toEqual([2, 3]);
  });

  it('§Basic.C never change places, nor their order along a line', () => {
    let stopped = 0;
    forEveryAction(melees, 12, 60, (result) => {
      const { given, before, state } = result;
      stopped += eventsOf(result, 'transfer-stopped').length;
      if (eventsOf(result, 'allocations-revealed').length === 0) return;
      const moves = view(before)
        .units.map((one) => ({ ...one, to: unit(state, one.id).sector }))
        .filter(({ sector, to }) => sector !== null && to !== null);
      for (const a of moves.filter(({ player }) => player === 'attacker')) {
        for (const d of moves.filter((one) => one.player === 'defender' && one.zone === a.zone)) {
          const isLine = given.zones.find(({ id }) => id === a.zone).class === 'F';
          expect(a.sector !== d.sector && a.to === d.sector && d.to === a.sector).toBe(false);
          if (isLine && a.sector < d.sector) expect(a.to).toBeLessThanOrEqual(d.to);
          if (isLine && a.sector > d.sector) expect(a.to).toBeGreaterThanOrEqual(d.to);
        }
      }
    });
    expect(stopped).toBeGreaterThan(0);
  });
});

describe('reinforcements', () => {
  const toHits = (state) => {
    const { attackers, defenders } = preview(state, roll(state));
    return [attackers, defenders].map((volleys) => volleys.map(({ toHit }) => toHit));
  };

  it('§Assault.B that join a melee have no modifier until they are engaged in their turn', () => {
    const units = { A1: inSector(1), A2: CHARGING, D1: inSector(1), D2: IN_TRANSIT };
    const first = allocated(combat('B', units), { A2: 1, D2: 1 });
    expect(toHits(first)).toEqual([
      [3, 2],
      [3, 2],
    ]);
    const second = until(fight(first, 0, 0).state, 2, 'combat', 'attacker');
    expect(toHits(second)).toEqual([
      [3, 3],
      [3, 3],
    ]);
  });

  it('§Assault.B from another sector have it only if they are of the garrison', () => {
    const units = { A1: inSector(1), A2: inSector(2), D1: inSector(1), D2: inSector(3) };
    expect(toHits(allocated(combat('D', units), { A2: 1, D2: 1 }))).toEqual([
      [3, 2],
      [3, 3],
    ]);
  });

  it('§Assault.B a host marks them as fresh', () => {
    const one = { grade: 'trained', castings: 12 };
    const attackers = [one, { ...one, fresh: true }];
    const asked = assessSectorFight({
      zone: { class: 'F' },
      attackers,
      defenders: [one],
      engaged: true,
    });
    expect(orThrow(asked).attackers.map(({ toHit }) => toHit)).toEqual([4, 2]);
  });

  it('§Trafficability a melee that is won does not make a unit ready sooner than it was', () => {
    const state = moving('B', { A1: inSector(1), D1: inSector(1, { readyOn: 9 }) }, 'attacker');
    expect(unit(after(state, withdraw('A1')), 'D1').readyOn).toBe(9);
  });
});

describe('a position', () => {
  it.each(['initial-fire', 'combat', 'secondary-fire'])(
    '§Basic.F that begins in the %s phase leaves no battery in transit in a contested zone',
    (phase) => {
      const state = position(
        'B',
        { A1: inSector(1), D1: inSector(1), G: battery(1, IN_TRANSIT) },
        { phase },
      );
      expect(unit(state, 'G').place).toBe('outside');
    },
  );

  it('§Assault.A has no charge by a unit that is not ready, or that has no way to the zone', () => {
    expect(pathOfRefusal(options('B', { A1: { ...CHARGING, readyOn: 2 } }))).toBe(
      '/units/0/readyOn',
    );
    const walled = { id: 'Z', class: 'B', approach: ['defender'] };
    expect(pathOfRefusal(options([walled], { A1: CHARGING }))).toBe('/units/0/charging');
    const gate = { id: 'Y', class: 'A', holder: 'attacker', adjoins: ['Z'] };
    expect(decision(game(options([walled, gate], { A1: CHARGING })))).toBe('movement');
  });

  it('§Assault.B gives a sector to the side that is alone in it', () => {
    const units = { A1: inSector(1), D1: inSector(2) };
    const controlled = (control) => options({ class: 'C', control }, units);
    expect(pathOfRefusal(controlled(['defender', 'defender']))).toBe('/zones/0/control/0');
    expect(zone(game(controlled(['attacker', 'defender']))).holder).toBe('defender');
  });
});
