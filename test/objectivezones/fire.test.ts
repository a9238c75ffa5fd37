import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import {
  assessBombardment,
  garrisonFire,
  moraleCheck,
  resolveBombardment,
} from '../../src/objectivezones/index.js';
import {
  act,
  allocated,
  battery,
  cavalry,
  CHARGING,
  combat,
  eventsOf,
  fight,
  fire,
  firing,
  IN_TRANSIT,
  inSector,
  INSIDE,
  position,
  preview,
  refusal,
  roll,
  step,
  takeLoss,
  toAct,
  unit,
  zone,
} from './positions.js';

describe('musketry', () => {
  it.each(['B', 'C', 'D', 'F'])('§Basic.A there is none at or from class %s', (name) => {
    const units = { A1: {}, A2: battery(1), D1: INSIDE, G: battery(1, INSIDE) };
    expect(refusal(firing(name, units, 'attacker'), fire('A1'))).toBe('no-musketry §Basic.A');
    expect(refusal(firing(name, units, 'defender'), fire('D1', 'A1'))).toBe('no-musketry §Basic.A');
  });

  it('§Basic.A §Classes the garrison of class A fires as usual, and is fired at as skirmishers', () => {
    const units = { A1: {}, D1: INSIDE };
    expect(
      unit(act(firing('A', units, 'defender'), fire('D1', 'A1'), [0, 1, 2]), 'A1').castings,
    ).toBe(10);
    expect(unit(act(firing('A', units, 'attacker'), fire('A1'), [0, 1, 2]), 'D1').castings).toBe(
      11,
    );
  });

  it('§Basic.A §Capacity troops in transit in class A are no skirmishers, and are hit first', () => {
    const state = act(
      firing('A', { A1: {}, D1: INSIDE, D2: IN_TRANSIT }, 'attacker'),
      fire('A1'),
      [0, 1, 2],
    );
    expect([unit(state, 'D1').castings, unit(state, 'D2').castings]).toEqual([12, 10]);
  });

  it('§Basic.A a battalion that is engaged in class A does not fire', () => {
    const units = { A1: inSector(1), A2: {}, D1: inSector(1), D2: IN_TRANSIT };
    const state = firing('A', units, 'defender');
    expect(refusal(state, fire('D1', 'A2'))).toBe('cannot-fire §Basic.A');
    expect(refusal(state, fire('D2', 'A2'))).toBeUndefined();
  });

  it('§Basic.A chargers and cavalry do not fire, and a battalion fires once in a phase', () => {
    const state = firing('A', { A1: {}, A2: CHARGING, A3: cavalry(), D1: INSIDE }, 'attacker');
    expect(refusal(state, fire('A2'))).toBe('cannot-fire §Basic.A');
    expect(refusal(state, fire('A3'))).toBe('cannot-fire §Basic.A');
    expect(refusal(act(state, fire('A1'), [9, 9, 9]), fire('A1'))).toBe('already-acted §Basic.A');
  });
});

describe('a garrison’s guns', () => {
  it('§Basic.E fire section by section, each at its own target', () => {
    const state = firing('C', { A1: CHARGING, A2: {}, G: battery(2, INSIDE) }, 'defender');
    const next = act(act(state, fire('G', 'A1'), [0, 1, 2]), fire('G', 'A2'), [1, 5, 9]);
    expect([unit(next, 'A1').castings, unit(next, 'A2').castings]).toEqual([10, 11]);
    expect(refusal(next, fire('G', 'A1'))).toBe('already-acted §Basic.E');
  });

  it('§Basic.E do not fire in the secondary phase, even if they held their fire', () => {
    const state = position(
      'A',
      { A1: {}, D1: INSIDE, G: battery(1, INSIDE) },
      { phase: 'secondary-fire' },
    );
    expect(refusal(state, fire('G', 'A1'))).toBe('cannot-fire §Basic.E');
  });

  it('§Basic.D §Basic.E do not fire when limbered or engaged, or at troops in a zone', () => {
    const units = {
      A1: inSector(1),
      A2: {},
      G1: battery(1, inSector(1)),
      G2: battery(1, inSector(2)),
      G3: battery(1, IN_TRANSIT),
    };
    const state = firing('C', units, 'defender');
    expect(['G1', 'G2', 'G3'].map((id) => refusal(state, fire(id, 'A2')))).toEqual([
      'cannot-fire §Basic.E',
      undefined,
      'cannot-fire §Basic.E',
    ]);
    expect(refusal(state, fire('G2', 'A1'))).toBe('bad-target §Basic.E');
  });

  it('§Basic.E add to the melee of their sector', () => {
    const state = allocated(combat('B', { A1: CHARGING, D1: INSIDE, G: battery(2, INSIDE) }), {
      A1: 1,
      D1: 1,
      G: 1,
    });
    expect(preview(state, roll(state)).defenders).toEqual([
      { dice: 5, toHit: 3 },
      { dice: 2, toHit: 3 },
    ]);
  });

  it('§Basic.E a host is told how many sections fire, and that they must cover a road if they can', () => {
    const ask = (name, phase, roadInReach) =>
      orThrow(garrisonFire({ zone: { class: name }, phase, sections: 5, roadInReach }));
    expect(ask('D', 'initial-fire', true)).toEqual({ sections: 2, mustCoverRoad: true });
    expect(ask('F', 'initial-fire', false)).toEqual({ sections: 4, mustCoverRoad: false });
    expect(ask('F', 'secondary-fire', true)).toEqual({ sections: 0, mustCoverRoad: false });
  });
});

describe('bombardment', () => {
  it.each([
    ['A', 9],
    ['B', 8],
    ['C', 8],
    ['D', 8],
    ['E', 5],
    ['F', 5],
  ])(
    '§Basic.G of 9 dice at class %s, %i are thrown at its garrison for a 0, and all at troops in transit for 0 or 1',
    (name, dice) => {
      const kind = { class: name, capacity: name === 'E' ? 3 : undefined };
      const shot = (more) =>
        preview(firing(kind, { A1: battery(3), D1: INSIDE, ...more }, 'attacker'), fire('A1'));
      const asked = (occupants) => ({
        kind: 'fire',
        ...orThrow(assessBombardment({ zone: kind, dice: 9, occupants })),
      });
      expect(shot({})).toMatchObject({ dice, toHit: 0 });
      expect(shot({}).odds[0]).toBeCloseTo(0.9 ** dice, 12);
      expect(shot({ D2: IN_TRANSIT })).toMatchObject({ dice: 9, toHit: 1 });
      expect([shot({}), shot({ D2: IN_TRANSIT })]).toMatchObject([
        asked('garrison'),
        asked('in-transit'),
      ]);
    },
  );

  it('§Basic.G a host’s digits give the hits, and an empty zone takes none', () => {
    const ask = (occupants, digits) =>
      orThrow(resolveBombardment({ zone: { class: 'C' }, dice: 3, occupants }, digits));
    expect([ask('garrison', [0, 1]), ask('in-transit', [0, 1, 2]), ask('none', [])]).toEqual([
      1, 2, 0,
    ]);
  });

  it('§Basic.G guns do not fire at an empty zone, or into a melee', () => {
    const zones = ['Z', 'Y', 'X'].map((id) => ({ id, class: 'C' }));
    const state = firing(
      zones,
      { A1: battery(1), A2: inSector(1), D1: inSector(1), D2: { zone: 'X' } },
      'attacker',
    );
    expect(refusal(state, fire('A1', 'Y'))).toBe('no-enemy §Basic.G');
    expect(refusal(state, fire('A1', 'Z'))).toBe('bad-target §Basic.G');
  });

  it('§Basic.G guns do not reach a zone that their side cannot approach', () => {
    const zones = [
      { id: 'Z', class: 'B' },
      { id: 'inner', class: 'B', approach: ['defender'] },
    ];
    const state = firing(zones, { A1: battery(1), D1: INSIDE, D2: { zone: 'inner' } }, 'attacker');
    expect(refusal(state, fire('A1'))).toBeUndefined();
    expect(refusal(state, fire('A1', 'inner'))).toBe('bad-target §Basic.G');
  });

  it('§Basic.G §Morale each event about a unit names its owner', () => {
    const units = { A1: battery(1), D1: { ...IN_TRANSIT, castings: 1 }, D2: INSIDE };
    const { events } = step(firing('B', units, 'attacker'), fire('A1'), [0, 0, 9, 9]);
    expect(events.map(({ type, player }) => `${type} ${player}`)).toEqual([
      'fired attacker',
      'castings-lost defender',
      'eliminated defender',
      'castings-lost defender',
      'morale-checked defender',
      'moved defender',
    ]);
  });

  it('§Basic.G the owner picks among the units in transit, and cannot pick the garrison', () => {
    const units = { A1: battery(1), D1: INSIDE, D2: IN_TRANSIT, D3: cavalry(INSIDE) };
    const state = act(firing('C', units, 'attacker'), fire('A1'), [0, 1, 2]);
    expect(toAct(state)).toEqual(['defender']);
    expect(refusal(state, takeLoss('D1'))).toBe('not-exposed §Basic.G');
    const next = act(act(state, takeLoss('D3')), takeLoss('D2'), [0, 0]);
    expect(['D1', 'D2', 'D3'].map((id) => unit(next, id).castings)).toEqual([12, 11, 11]);
  });

  it('§Basic.G hits go on to the garrison once nobody is left in transit', () => {
    const units = { A1: battery(1), D1: INSIDE, D2: { ...IN_TRANSIT, castings: 1 } };
    const state = act(firing('C', units, 'attacker'), fire('A1'), [0, 0, 1, 0]);
    expect([unit(state, 'D1').castings, unit(state, 'D2').place]).toEqual([10, 'eliminated']);
  });
});

describe('morale', () => {
  const shelled = (units, digits) =>
    step(firing('C', { A1: battery(1), ...units }, 'attacker'), fire('A1'), digits);

  it('§Morale a casualty from artillery brings a check, and a miss does not', () => {
    expect(eventsOf(shelled({ D1: INSIDE }, [0, 9, 6]), 'morale-checked')).toMatchObject([
      { unit: 'D1', needs: 6, passed: true },
    ]);
    expect(eventsOf(shelled({ D1: INSIDE }, [1, 9]), 'morale-checked')).toEqual([]);
  });

  it('§Morale a unit that fails leaves for a turn, and no other unit checks for that', () => {
    const result = shelled({ D1: INSIDE, D2: IN_TRANSIT, D3: {} }, [0, 9, 9, 7]);
    expect(eventsOf(result, 'morale-checked')).toMatchObject([{ unit: 'D2', passed: false }]);
    expect(unit(result.state, 'D2')).toMatchObject({ place: 'outside', castings: 11, readyOn: 3 });
  });

  it('§Morale the loser of a melee checks, and pays attrition if it runs', () => {
    const state = combat('B', { A1: inSector(1), D1: inSector(1) });
    expect(eventsOf(fight(state, 2, 2), 'morale-checked')).toEqual([]);
    expect(eventsOf(fight(state, 1, 2, [0]), 'morale-checked')).toMatchObject([{ unit: 'A1' }]);
    const lost = fight(state, 2, 1, [7]).state;
    expect(unit(lost, 'D1')).toMatchObject({ place: 'outside', castings: 9 });
    expect(zone(lost).holder).toBe('attacker');
  });

  it('§Morale a host is told which causes bring a check, and each quarter lost lowers the number', () => {
    const ask = (cause, castings = 12) =>
      orThrow(moraleCheck({ cause, grade: 'veteran', castings, fullCastings: 12 }));
    expect(
      ['lost-melee', 'artillery-casualty', 'musketry-casualty', 'friend-failed'].map((cause) =>
        ask(cause),
      ),
    ).toEqual([7, 7, null, null]);
    expect([10, 9, 6, 3].map((castings) => ask('lost-melee', castings))).toEqual([7, 6, 5, 4]);
  });
});
