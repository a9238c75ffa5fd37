import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { zoneProfile, objectiveZones, openSectors } from '../../src/objectivezones/index.js';
import {
  after,
  allocate,
  allocated,
  battery,
  cavalry,
  charge,
  CHARGING,
  combat,
  end,
  eventsOf,
  fight,
  fire,
  IN_TRANSIT,
  inSector,
  INSIDE,
  position,
  preview,
  refusal,
  roll,
  sectorsFor,
  step,
  toAct,
  until,
  view,
  zone,
} from './positions.js';

describe('allocation', () => {
  it('§Assault.B the garrison has one battalion to a sector, and its guns go to any', () => {
    const state = after(
      combat('D', { A1: CHARGING, D1: INSIDE, D2: INSIDE, G: battery(1, INSIDE) }),
      allocate('D1', 2),
    );
    expect([sectorsFor(state, 'D2'), sectorsFor(state, 'G')]).toEqual([
      [1, 3],
      [1, 2, 3],
    ]);
    expect(refusal(state, allocate('D2', 2))).toBe('sector-barred §Assault.B');
    expect(refusal(state, allocate('D1', 1))).toBe('already-acted §Assault.B');
    expect(refusal(state, end('defender'))).toBe('units-to-allocate §Assault.B');
  });

  it('§Assault.B reinforcements follow the garrison, to undefended sectors first', () => {
    const state = combat('C', {
      A1: CHARGING,
      D1: INSIDE,
      D2: IN_TRANSIT,
      D3: IN_TRANSIT,
      D4: cavalry(INSIDE),
    });
    expect(refusal(state, allocate('D2', 1))).toBe('units-to-allocate §Assault.B');
    const next = after(state, allocate('D1', 1));
    expect([sectorsFor(next, 'D2'), sectorsFor(next, 'D4')]).toEqual([[2], []]);
    expect(sectorsFor(after(next, allocate('D2', 2)), 'D3')).toEqual([1, 2]);
  });

  it('§Assault.B a sector may be left undefended, and is then taken without dice', () => {
    const state = combat('C', { A1: CHARGING, D1: INSIDE, D2: IN_TRANSIT });
    expect(zone(allocated(state, { A1: 2, D1: 1 }))).toEqual({
      id: 'Z',
      holder: 'defender',
      control: ['defender', 'attacker'],
    });
  });

  it('§Assault.B every charger needs a sector, and each sector gets one before any gets two', () => {
    const state = after(
      combat('C', { A1: CHARGING, A2: CHARGING, A3: CHARGING, D1: INSIDE }),
      allocate('A1', 1),
    );
    expect(sectorsFor(state, 'A2')).toEqual([2]);
    const next = after(state, allocate('A2', 2));
    expect(sectorsFor(next, 'A3')).toEqual([1, 2]);
    expect(refusal(next, end('attacker'))).toBe('units-to-allocate §Assault.B');
  });

  it('§Assault.B batteries support different sectors, but none that has no infantry', () => {
    const units = {
      A1: CHARGING,
      A2: CHARGING,
      A3: battery(1),
      A4: battery(3),
      D1: INSIDE,
      D2: INSIDE,
    };
    const state = after(combat('D', units), allocate('A1', 1), allocate('A2', 3));
    expect(sectorsFor(state, 'A3')).toEqual([1, 3]);
    const first = allocated(state, { A3: 1, A4: 3, D1: 1, D2: 3 });
    const second = fight(first, 0, 0).state;
    expect([first, second].map((now) => preview(now, roll(now)).attackers[1].dice)).toEqual([2, 6]);
  });

  it('§Assault.B no battery supports before it is ready, nor for the side that holds the zone', () => {
    const state = combat('B', {
      A1: inSector(1),
      A2: battery(1),
      A3: battery(1, { readyOn: 2 }),
      D1: inSector(1),
      D2: battery(1),
    });
    expect(['A2', 'A3', 'D2'].map((id) => sectorsFor(state, id))).toEqual([[1], [], []]);
  });

  it('§Assault.B a battery that supports does nothing more that turn, and is free on the next', () => {
    const zones = ['Z', 'Y', 'X'].map((id) => ({ id, class: 'B' }));
    const units = {
      A1: CHARGING,
      A2: { charging: 'Y' },
      A3: battery(1),
      A4: battery(1),
      D1: INSIDE,
      D2: { zone: 'X' },
    };
    const second = after(
      fight(allocated(combat(zones, units), { A1: 1, A3: 1, D1: 1 }), 0, 0).state,
      allocate('A2', 1),
    );
    expect([sectorsFor(second, 'A3'), sectorsFor(second, 'A4')]).toEqual([[], [1]]);
    const state = allocated(second);
    expect(view(state).phase).toBe('secondary-fire');
    expect(refusal(state, fire('A3', 'X'))).toBe('cannot-fire §Assault.B');
    expect(refusal(state, fire('A4', 'X'))).toBeUndefined();
    expect(refusal(until(state, 2, 'initial-fire', 'attacker'), fire('A3', 'X'))).toBeUndefined();
  });
});

describe('transfers', () => {
  it('§Basic.C in a pie-shaped zone a unit moves to any sector, or attacks it', () => {
    const state = combat('D', { A1: inSector(1), D1: inSector(2) });
    expect([sectorsFor(state, 'A1'), sectorsFor(state, 'D1')]).toEqual([
      [2, 3],
      [1, 3],
    ]);
  });

  it('§Basic.C along class F a unit goes through its own sectors, and stops at the first of the enemy’s', () => {
    const state = combat('F', { A1: inSector(1), D1: inSector(4) });
    expect([sectorsFor(state, 'A1'), sectorsFor(state, 'D1')]).toEqual([[2], [1, 2, 3]]);
    expect(refusal(state, allocate('A1', 3))).toBe('sector-barred §Basic.C');
    expect(sectorsFor(combat('F', { A1: inSector(3), D1: inSector(4) }), 'D1')).toEqual([3]);
  });

  it('§Basic.C along class F no unit passes through an engaged sector, and guns do not enter one', () => {
    const state = combat('F', {
      A1: inSector(2),
      D1: inSector(2),
      D2: inSector(4),
      G: battery(1, inSector(4)),
    });
    expect(['D1', 'D2', 'G'].map((id) => sectorsFor(state, id))).toEqual([[], [2, 3], [3]]);
  });

  it('§Basic.C a host is told the same, and that an uncontested class F zone is open throughout', () => {
    const ask = (sectors) =>
      orThrow(
        openSectors({ zone: { class: 'F' }, side: 'holder', role: 'garrison', from: 4, sectors }),
      );
    expect(ask(undefined)).toEqual([1, 2, 3]);
    expect(ask([{}, { engaged: true }, {}, {}])).toEqual([2, 3]);
    expect(ask([{}, {}, { control: 'assailant' }, {}])).toEqual([3]);
  });
});

describe('stockades and forts', () => {
  const FORT = { class: 'fort', capacity: 6 };
  const accepted = (name) =>
    Array.from({ length: 14 }, (_, capacity) => capacity).filter(
      (capacity) => zoneProfile({ zone: { class: name, capacity } }).right,
    );

  it('§A.32 a stockade holds 1 to 5 stands', () => {
    expect(accepted('stockade')).toEqual([1, 2, 3, 4, 5]);
  });

  it('§A.36 a large fort holds 6 to 12, and has a sector for each, whatever its garrison', () => {
    expect(accepted('fort')).toEqual([6, 7, 8, 9, 10, 11, 12]);
    expect(sectorsFor(combat(FORT, { A1: CHARGING, D1: INSIDE }), 'D1')).toEqual([
      1, 2, 3, 4, 5, 6,
    ]);
  });

  it('§A.36 two units may attack one sector, and no more', () => {
    const state = after(
      combat(FORT, { A1: CHARGING, A2: CHARGING, A3: CHARGING, D1: INSIDE }),
      allocate('A1', 1),
      allocate('A2', 1),
    );
    expect(sectorsFor(state, 'A3')).toEqual([2, 3, 4, 5, 6]);
    expect(refusal(state, allocate('A3', 1))).toBe('sector-barred §A.36');
  });

  it('§A.32 §A.36 no more units may charge than its sectors have room for', () => {
    const state = after(
      position(
        { class: 'stockade', capacity: 1 },
        { A1: inSector(1), A2: {}, A3: {}, D1: inSector(1) },
      ),
      charge('A2'),
    );
    expect(refusal(state, charge('A3'))).toBe('no-room §A.36');
  });

  it('§A.36 a stand changes its sector between turns unless it is engaged', () => {
    const state = combat(FORT, {
      A1: inSector(1),
      D1: inSector(1),
      D2: inSector(2),
      D3: inSector(3),
    });
    expect([sectorsFor(state, 'D1'), sectorsFor(state, 'D2')]).toEqual([[], [1, 4, 5, 6]]);
  });

  it('§A.36 the defenders lose the fort’s modifier once the attackers control a sector', () => {
    const first = allocated(combat(FORT, { A1: CHARGING, A2: CHARGING, D1: INSIDE }), {
      A1: 1,
      A2: 2,
      D1: 2,
    });
    const second = allocated(until(fight(first, 0, 0).state, 2, 'combat', 'attacker'));
    expect([first, second].map((state) => preview(state, roll(state)).defenders[0].toHit)).toEqual([
      4, 2,
    ]);
  });
});

describe('the secret', () => {
  const UNITS = {
    A1: CHARGING,
    A2: CHARGING,
    A3: battery(1),
    D1: INSIDE,
    D2: INSIDE,
    D3: IN_TRANSIT,
  };
  const start = combat('D', UNITS);
  const tries = Object.keys(UNITS).flatMap((id) =>
    [1, 2, 3, 4].map((sector) => allocate(id, sector)),
  );

  /** All that a viewer can learn from some actions. */
  function seenBy(viewer, actions) {
    let state = start;
    const events = [];
    for (const action of actions) {
      const result = step(state, action);
      events.push(...objectiveZones.viewEvents(result.events, viewer));
      state = result.state;
    }
    const own = [...tries, end(viewer)];
    return {
      events,
      view: view(state, viewer),
      legal: objectiveZones.legalActions(state, viewer),
      refusals:
        viewer &&
        own.map((action) => objectiveZones.apply(state, { ...action, player: viewer }).left),
      guess: objectiveZones.determinize(view(state, viewer), 5),
    };
  }

  const TWINS = [
    [
      'attacker',
      [allocate('A1', 1), allocate('A2', 2), allocate('A3', 1)],
      [allocate('A2', 3), allocate('A1', 2)],
    ],
    [
      'defender',
      [allocate('D1', 1), allocate('D2', 2), allocate('D3', 3)],
      [allocate('D2', 3), allocate('D1', 2)],
    ],
  ];

  it.each(TWINS)(
    '§Assault.B nothing shows what the %s has allocated, or how many units',
    (player, one, other) => {
      for (const viewer of [player === 'attacker' ? 'defender' : 'attacker', null]) {
        expect(seenBy(viewer, one)).toEqual(seenBy(viewer, other));
        expect(seenBy(viewer, [...one, end(player)])).toEqual(
          seenBy(viewer, [...other, end(player)]),
        );
      }
      expect(seenBy(player, one).view).not.toEqual(seenBy(player, other).view);
    },
  );

  it('§Assault.B both sides choose at once, and both are revealed when the second is done', () => {
    expect(toAct(start)).toEqual(['attacker', 'defender']);
    const state = after(start, ...TWINS[0][2], end('attacker'), ...TWINS[1][2]);
    const [{ picks }] = eventsOf(step(state, end('defender')), 'allocations-revealed');
    expect(picks.map((pick) => `${pick.unit}:${pick.sector}`)).toEqual([
      'A2:3',
      'A1:2',
      'D2:3',
      'D1:2',
    ]);
  });

  it.each(TWINS)(
    '§Assault.B determinize guesses allocations that the %s could have made',
    (player, actions) => {
      const seen = view(
        after(start, ...actions, end(player)),
        player === 'attacker' ? 'defender' : 'attacker',
      );
      const guesses = new Set();
      for (let seed = 0; seed < 30; seed++) {
        const guess = objectiveZones.determinize(seen, seed);
        const picks = view(guess, player).pending.at(-1).picks[player];
        const replayed = after(
          start,
          ...picks.map((pick) => allocate(pick.unit, pick.sector)),
          end(player),
        );
        expect(view(guess, player)).toEqual(view(replayed, player));
        guesses.add(JSON.stringify(picks));
      }
      expect(guesses.size).toBeGreaterThan(5);
    },
  );
});
