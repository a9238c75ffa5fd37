import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import {
  exitTurn,
  movementLimits,
  quarterTroops,
  zoneProfile,
} from '../../src/objectivezones/index.js';
import {
  after,
  allocated,
  battery,
  cavalry,
  charge,
  CHARGING,
  combat,
  end,
  eventsOf,
  fight,
  garrison,
  IN_TRANSIT,
  inSector,
  INSIDE,
  move,
  moving,
  position,
  refusal,
  step,
  unit,
  until,
  zone,
} from './positions.js';

describe('classes and capacity', () => {
  it.each([
    [
      'A',
      undefined,
      { size: [150, 250], trafficability: 1, capacity: 1, guns: 2, defence: 0, isOpen: true },
    ],
    [
      'B',
      undefined,
      { size: [150, 250], trafficability: 1, capacity: 1, guns: 2, defence: 1, isOpen: false },
    ],
    [
      'C',
      undefined,
      { size: [200, 400], trafficability: 2, capacity: 2, guns: 2, defence: 1, shape: 'pie' },
    ],
    [
      'D',
      undefined,
      { size: [250, 500], trafficability: 2, capacity: 3, guns: 2, defence: 1, shape: 'pie' },
    ],
    [
      'E',
      2,
      { size: [250, 500], trafficability: 3, capacity: 2, guns: 2, defence: 2, shape: 'pie' },
    ],
    ['E', 3, { trafficability: 3, capacity: 3 }],
    [
      'F',
      undefined,
      { size: [250, 400], depth: [150, 200], capacity: 4, guns: 4, defence: 2, shape: 'linear' },
    ],
  ])(
    '§Classes class %s has its figures, and a sector for each battalion that it holds',
    (name, capacity, figures) => {
      const kind = { class: name, capacity };
      expect(orThrow(zoneProfile({ zone: kind }))).toMatchObject(figures);
      expect(zone(position(kind, {})).control).toHaveLength(figures.capacity);
    },
  );

  it('§Capacity battalions beyond the capacity stay in transit, until one makes room', () => {
    const state = moving('C', { D1: INSIDE, D2: INSIDE, D3: INSIDE }, 'defender');
    expect(['D1', 'D2', 'D3'].map((id) => unit(state, id).place)).toEqual([
      'garrison',
      'garrison',
      'in-transit',
    ]);
    expect(refusal(state, garrison('D3'))).toBe('no-room §Capacity');
    expect(unit(after(state, move('D1', 'Z'), garrison('D3')), 'D3').place).toBe('garrison');
  });

  it('§Capacity a unit that enters goes into garrison or into transit, and cavalry only into transit', () => {
    const state = moving('C', { D1: {}, D2: {}, D3: cavalry() }, 'defender');
    const next = after(state, garrison('D1'), move('D2', 'Z'), move('D3', 'Z'));
    expect(['D1', 'D2', 'D3'].map((id) => unit(next, id).place)).toEqual([
      'garrison',
      'in-transit',
      'in-transit',
    ]);
    expect(refusal(state, garrison('D3'))).toBe('no-room §Capacity');
    expect(refusal(next, garrison('D2'))).toBe('already-acted §Assault.A');
  });

  it.each([
    ['C', 2],
    ['D', 2],
    ['F', 4],
  ])('§Basic.D class %s takes %i firing sections above its capacity', (name, limit) => {
    const full = { D1: INSIDE, D2: INSIDE, D3: INSIDE, D4: INSIDE };
    const state = moving(
      name,
      { ...full, G1: battery(limit - 1), G2: battery(1), G3: battery(1), G4: battery(2) },
      'defender',
    );
    const almost = after(state, garrison('G1'));
    expect(refusal(almost, garrison('G4'))).toBe('no-room §Basic.D');
    const next = after(almost, garrison('G2'));
    expect(refusal(next, garrison('G3'))).toBe('no-room §Basic.D');
    expect(unit(after(next, move('G3', 'Z')), 'G3').place).toBe('in-transit');
  });

  it('§Capacity §Basic.D a host is told who fits in the garrison', () => {
    const units = [
      { id: 'horse', arm: 'cavalry' },
      { id: 'first', arm: 'infantry' },
      { id: 'guns', arm: 'artillery', sections: 2 },
      { id: 'second', arm: 'infantry' },
      { id: 'more-guns', arm: 'artillery' },
    ];
    expect(orThrow(quarterTroops({ zone: { class: 'B' }, units }))).toEqual({
      garrison: ['first', 'guns'],
      inTransit: ['horse', 'second', 'more-guns'],
    });
  });
});

describe('getting through a zone', () => {
  it('§Trafficability a unit that enters a village on turn 2 can leave on turn 4 or later', () => {
    const state = after(moving('C', { D1: {} }, 'defender', { turn: 2 }), move('D1', 'Z'));
    const leaving = (turn) =>
      refusal(until(state, turn, 'movement', 'defender'), move('D1', 'outside'));
    expect([3, 4, 5].map(leaving)).toEqual(['not-ready §Trafficability', undefined, undefined]);
    expect(orThrow(exitTurn({ zone: { class: 'C' }, turn: 2 }))).toBe(4);
  });

  it('§Trafficability joining the garrison does not start the count again', () => {
    const state = moving('C', { D1: { ...IN_TRANSIT, readyOn: 3 } }, 'defender', { turn: 2 });
    expect(unit(after(state, garrison('D1')), 'D1')).toMatchObject({
      place: 'garrison',
      readyOn: 3,
    });
  });

  it('§Trafficability units that capture a zone rated 3 on turn 6 can leave or charge on turn 9', () => {
    const zones = [
      { id: 'Z', class: 'E', capacity: 2, adjoins: ['Y'] },
      { id: 'Y', class: 'B' },
    ];
    const engaged = combat(
      zones,
      { A1: inSector(1), A2: inSector(2), D1: inSector(1) },
      { turn: 6 },
    );
    const { state } = fight(allocated(engaged), 3, 0);
    const tries = (turn) => [
      refusal(until(state, turn, 'movement', 'attacker'), move('A1', 'outside')),
      unit(state, 'A2').readyOn <= turn,
    ];
    expect(zone(state).holder).toBe('attacker');
    expect([7, 8].map(tries)).toEqual(Array(2).fill(['not-ready §Trafficability', false]));
    expect(tries(9)).toEqual([undefined, true]);
    expect(refusal(until(state, 9, 'charges', 'attacker'), charge('A2', 'Y'))).toBeUndefined();
    expect(orThrow(exitTurn({ zone: { class: 'E', capacity: 2 }, turn: 6 }))).toBe(9);
  });

  it('§Trafficability a unit cannot charge out of a zone before it could leave', () => {
    const zones = [
      { id: 'Z', class: 'C', holder: 'attacker', adjoins: ['Y'] },
      { id: 'Y', class: 'B' },
    ];
    const state = position(zones, { A1: { ...INSIDE, readyOn: 9 }, A2: {} }, { turn: 8 });
    expect(refusal(state, charge('A1', 'Y'))).toBe('not-ready §Trafficability');
  });

  it('§Trafficability a garrison that destroys its attackers must reorganize too', () => {
    const state = combat('C', { A1: inSector(1, { castings: 1 }), D1: inSector(1) }, { turn: 3 });
    expect(unit(fight(allocated(state), 0, 1).state, 'D1')).toMatchObject({
      place: 'garrison',
      sector: null,
      readyOn: 5,
    });
  });

  it('§Trafficability cavalry and guns leave by a road if there is one, and infantry anywhere', () => {
    const units = { D1: INSIDE, D2: cavalry(INSIDE), G: battery(1, INSIDE) };
    const leaving = (roads, to) => {
      const zones = [
        { id: 'Z', class: 'C', adjoins: ['Y'], roads },
        { id: 'Y', class: 'C' },
      ];
      return Object.keys(units).map((id) =>
        refusal(moving(zones, units, 'defender'), move(id, to)),
      );
    };
    const barred = [undefined, 'no-road §Trafficability', 'no-road §Trafficability'];
    expect([leaving(['Y'], 'outside'), leaving(['outside'], 'Y')]).toEqual([barred, barred]);
    expect([...leaving(['Y'], 'Y'), ...leaving([], 'outside')]).toEqual(Array(6).fill(undefined));
  });

  it('§Basic.C a unit reaches only a zone that adjoins its own, and arrives in transit', () => {
    const zones = [
      { id: 'Z', class: 'C', adjoins: ['Y'] },
      { id: 'Y', class: 'C' },
      { id: 'X', class: 'C' },
    ];
    const state = moving(zones, { D1: INSIDE }, 'defender');
    expect(refusal(state, garrison('D1', 'Y'))).toBe('transit-first §Basic.C');
    expect(refusal(state, move('D1', 'X'))).toBe('no-route §Basic.C');
    expect(unit(after(state, move('D1', 'Y')), 'D1')).toMatchObject({
      zone: 'Y',
      place: 'in-transit',
      readyOn: 3,
    });
  });
});

describe('contested zones', () => {
  it.each([
    ['is charged', { A1: CHARGING }],
    ['has both sides in its sectors', { A1: inSector(1), D1: inSector(2) }],
  ])('§Basic.B §Basic.F a zone that %s is contested, and closed to batteries', (_, units) => {
    const state = moving('D', { ...units, G: battery(1), D2: {} }, 'defender');
    expect(refusal(state, move('G', 'Z'))).toBe('contested §Basic.F');
    expect(refusal(state, garrison('G'))).toBe('contested §Basic.F');
    expect(refusal(state, move('D2', 'Z'))).toBeUndefined();
  });

  it('§Basic.F a battery in transit in a charged zone joins the garrison if there is room, or else flees', () => {
    const units = { A1: CHARGING, G1: battery(2, IN_TRANSIT), G2: battery(1, IN_TRANSIT) };
    const state = after(moving('C', units, 'defender'), garrison('G1'));
    expect(refusal(state, garrison('G2'))).toBe('no-room §Basic.D');
    const done = step(state, end('defender'));
    expect(eventsOf(done, 'moved')).toMatchObject([
      { unit: 'G2', place: 'outside', cause: 'flight' },
    ]);
    expect(unit(done.state, 'G1').place).toBe('garrison');
  });

  it('§Basic.C a unit in a sector does not drop back into transit while the enemy is inside', () => {
    const state = moving('C', { A1: inSector(1), D1: inSector(1), D2: inSector(2) }, 'defender');
    expect(refusal(state, move('D2', 'Z'))).toBe('contested §Basic.C');
  });

  it('§Basic.F a battery stays in transit in a zone that nobody contests', () => {
    const state = after(moving('C', { G: battery(1, IN_TRANSIT) }, 'defender'), end('defender'));
    expect(unit(state, 'G').place).toBe('in-transit');
  });

  it('§Assault.B a battalion in transit or outside cannot become garrison once the charge is declared', () => {
    const state = moving('D', { A1: CHARGING, D1: IN_TRANSIT, D2: {} }, 'defender');
    expect(refusal(state, garrison('D1'))).toBe('contested §Assault.B');
    expect(refusal(state, garrison('D2'))).toBe('contested §Assault.B');
  });

  it.each([
    ['artillery', {}, [false, true, true, false, 0]],
    ['artillery', { charged: true, hasRoad: true }, [true, false, true, true, 0]],
    ['artillery', { invaded: true }, [true, false, false, false, 0]],
    ['infantry', { hasRoad: true }, [false, true, true, false, 0]],
    ['infantry', { charged: true }, [true, true, false, false, 0]],
    ['infantry', { engaged: true }, [true, true, false, false, 1]],
    ['cavalry', { hasRoad: true }, [false, true, false, true, 0]],
  ])('§Basic.B §Basic.F a host is told the limits on %s with %j', (arm, facts, expected) => {
    const [contested, mayBeInTransit, mayJoinGarrison, mustLeaveByRoad, attrition] = expected;
    expect(orThrow(movementLimits({ zone: { class: 'C' }, arm, ...facts }))).toEqual({
      contested,
      mayBeInTransit,
      mayJoinGarrison,
      mustLeaveByRoad,
      attrition,
    });
  });
});

describe('charges', () => {
  it('§Assault.A infantry declare a charge on one enemy zone, and then do not move', () => {
    const state = after(
      position('C', { A1: {}, A2: {}, A3: cavalry(), A4: battery(1) }),
      charge('A1'),
    );
    expect(unit(state, 'A1').charging).toBe('Z');
    expect(refusal(state, charge('A1'))).toBe('already-acted §Assault.A');
    expect(refusal(state, charge('A3'))).toBe('infantry-only §Assault.B');
    expect(refusal(state, charge('A4'))).toBe('infantry-only §Assault.B');
    const next = after(state, end('attacker'));
    expect(refusal(next, move('A1', 'outside'))).toBe('already-acted §Assault.A');
    expect(refusal(next, move('A2', 'Z'))).toBe('enemy-zone §Assault.A');
  });

  it('§Assault.A the defender may move into or out of a charged zone', () => {
    const state = moving('C', { A1: CHARGING, D1: INSIDE, D2: {} }, 'defender');
    const next = after(state, move('D1', 'outside'), move('D2', 'Z'));
    expect([unit(next, 'D1').place, unit(next, 'D2').place]).toEqual(['outside', 'in-transit']);
  });

  it('§Assault.A the defender cannot counter-charge, from outside or from the charged zone', () => {
    const zones = [
      { id: 'Z', class: 'C', adjoins: ['Y'] },
      { id: 'Y', class: 'C', holder: 'attacker' },
    ];
    const state = position(zones, { A1: CHARGING, D1: INSIDE, D2: {} }, { toMove: 'defender' });
    expect(refusal(state, charge('D2', 'A1'))).toBe('unknown-zone §Assault.A');
    expect(refusal(state, charge('D2', 'Z'))).toBe('own-zone §Assault.A');
    expect(refusal(state, charge('D1', 'Y'))).toBe('contested §Assault.A');
    expect(refusal(state, charge('D2', 'Y'))).toBeUndefined();
  });

  it('§Assault.A an inner zone is charged only from one that adjoins it', () => {
    const zones = [
      { id: 'Z', class: 'C', holder: 'attacker', adjoins: ['Y'] },
      { id: 'Y', class: 'C', approach: ['defender'] },
    ];
    const state = position(zones, { A1: {}, A2: INSIDE });
    expect(refusal(state, charge('A1', 'Y'))).toBe('no-route §Assault.A');
    expect(refusal(state, charge('A2', 'Y'))).toBeUndefined();
  });
});
