import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import {
  assessSectorFight,
  objectiveZones,
  resolveSectorFight,
} from '../../src/objectivezones/index.js';
import {
  act,
  after,
  allocated,
  battery,
  cavalry,
  CHARGING,
  combat,
  decision,
  eventsOf,
  fight,
  IN_TRANSIT,
  inSector,
  INSIDE,
  move,
  moving,
  preview,
  refusal,
  roll,
  step,
  takeLoss,
  toAct,
  unit,
  until,
  withdraw,
  zone,
} from './positions.js';

const volleys = (state) => preview(state, roll(state));
const assault = (kind, attacker = {}, defender = INSIDE, settings = {}) =>
  allocated(combat(kind, { A1: { ...CHARGING, ...attacker }, D1: defender }, settings), {
    A1: 1,
    D1: 1,
  });

describe('combat values', () => {
  it('§Assault.C the dice go by grade, and the to-hit number by castings', () => {
    const attacking = (fields) => volleys(assault('B', fields)).attackers[0];
    expect(
      ['raw', 'trained', 'veteran', 'elite'].map((grade) => attacking({ grade }).dice),
    ).toEqual([4, 5, 6, 8]);
    expect([1, 6, 7, 12, 13, 19, 20, 40].map((castings) => attacking({ castings }).toHit)).toEqual([
      1, 1, 2, 2, 3, 3, 4, 4,
    ]);
  });

  it.each([
    ['A', 0],
    ['B', 1],
    ['C', 1],
    ['D', 1],
    ['E', 2],
    ['F', 2],
  ])(
    '§Assault.C the garrison of class %s gains %i levels, and chargers and troops from transit none',
    (name, levels) => {
      const kind = { class: name, capacity: name === 'E' ? 2 : undefined };
      expect(volleys(assault(kind))).toMatchObject({
        attackers: [{ toHit: 2 }],
        defenders: [{ toHit: 2 + levels }],
      });
      expect(volleys(assault(kind, {}, IN_TRANSIT)).defenders).toEqual([{ dice: 5, toHit: 2 }]);
    },
  );

  it('§Assault.C all engaged units have the zone’s modifier', () => {
    const state = until(fight(assault('F', {}, IN_TRANSIT), 0, 0).state, 2, 'combat', 'attacker');
    expect(volleys(state)).toMatchObject({ attackers: [{ toHit: 4 }], defenders: [{ toHit: 4 }] });
  });

  it('§Assault.C guns roll at the best to-hit number of their side, in whatever order it stands', () => {
    const attackers = [20, 6].map((castings) => ({ grade: 'trained', castings }));
    const question = {
      zone: { class: 'B' },
      attackers,
      defenders: [attackers[1]],
      supportSections: 1,
    };
    expect(orThrow(assessSectorFight(question)).attackers.at(-1)).toEqual({ dice: 2, toHit: 4 });
  });

  it('§A.36 a host’s garrison that counter-attacks in a fort has lost the modifier', () => {
    const one = [{ grade: 'trained', castings: 12 }];
    const question = { zone: { class: 'fort', capacity: 6 }, attackers: one, defenders: one };
    expect(orThrow(assessSectorFight(question)).defenders).toEqual([{ dice: 5, toHit: 4 }]);
    expect(orThrow(assessSectorFight({ ...question, counterattack: true })).attackers).toEqual([
      { dice: 5, toHit: 2 },
    ]);
  });

  it('§Assault.C each unit rolls once, and each section in support adds two dice', () => {
    const units = { A1: CHARGING, A2: { ...CHARGING, castings: 20 }, A3: battery(2), D1: INSIDE };
    const state = allocated(combat('B', units), { A1: 1, A2: 1, A3: 1, D1: 1 });
    const digits = [
      [2, 3, 9, 9, 9],
      [4, 5, 9, 9, 9],
      [4, 5, 9, 9],
      [3, 3, 3, 4, 9],
    ];
    const result = step(state, roll(state), digits.flat());
    const outcome = { attackerCasualties: 3, defenderCasualties: 3, outcome: 'engaged' };
    expect(eventsOf(result, 'sector-fought')).toMatchObject([outcome]);
    const question = {
      zone: { class: 'B' },
      attackers: [12, 20].map((castings) => ({ grade: 'trained', castings })),
      defenders: [{ grade: 'trained', castings: 12 }],
      supportSections: 2,
    };
    expect(orThrow(resolveSectorFight(question, digits.slice(0, 3).flat(), digits[3]))).toEqual(
      outcome,
    );
  });
});

describe('after the melee', () => {
  it.each([
    [3, 1],
    [6, 2],
    [3, 0],
  ])('§Assault.D %i casualties against %i shatter the defender', (inflicted, taken) => {
    const { state } = fight(assault('B', { grade: 'elite' }), inflicted, taken);
    expect(unit(state, 'D1')).toMatchObject({ place: 'eliminated', castings: 0 });
    expect(unit(state, 'A1')).toMatchObject({ zone: 'Z', castings: 12 - taken });
    expect(zone(state).holder).toBe('attacker');
  });

  it.each([
    [5, 2],
    [2, 0],
    [1, 1],
    [0, 0],
    [0, 3],
  ])('§Assault.D %i casualties against %i leave both sides engaged', (inflicted, taken) => {
    const { state } = fight(assault('B'), inflicted, taken, inflicted === taken ? [] : [0]);
    expect(unit(state, 'D1')).toMatchObject({ sector: 1, castings: 12 - inflicted });
    expect(unit(state, 'A1')).toMatchObject({ sector: 1, castings: 12 - taken });
    expect(decision(until(state, 2, 'combat', 'attacker'))).toBe('fights');
  });

  it('§Assault.D under `repulse` a beaten attack is thrown out, and a drawn one stays', () => {
    const state = assault('B', {}, INSIDE, { optionalRules: { repulse: true } });
    expect(unit(fight(state, 1, 2).state, 'A1')).toMatchObject({ place: 'outside', castings: 10 });
    expect(unit(fight(state, 2, 2).state, 'A1').sector).toBe(1);
  });

  it('§Assault.D guns are lost with their sector, and troops in transit are driven out with the zone', () => {
    const units = { A1: CHARGING, D1: INSIDE, G: battery(1, INSIDE), D2: cavalry(INSIDE) };
    const { state } = fight(allocated(combat('B', units), { A1: 1, D1: 1, G: 1 }), 3, 0);
    expect(['D1', 'G', 'D2'].map((id) => unit(state, id).place)).toEqual([
      'eliminated',
      'eliminated',
      'outside',
    ]);
  });

  it('§Assault.D the owner shares out the casualties among its units in the sector', () => {
    const units = { A1: inSector(1), A2: inSector(1), A3: inSector(2), D1: inSector(1) };
    const { state } = fight(allocated(combat('C', units)), 1, 1);
    expect(refusal(state, takeLoss('A3'))).toBe('not-exposed §Assault.D');
    expect(unit(act(state, takeLoss('A2')), 'A2').castings).toBe(11);
  });

  it('§Assault.D an engaged unit leaves only by withdrawing, which costs one casting', () => {
    const state = moving(
      'C',
      { A1: inSector(1, { readyOn: 3 }), A2: inSector(2), D1: inSector(1) },
      'attacker',
    );
    expect(refusal(state, move('A1', 'outside'))).toBe('engaged §Assault.D');
    expect(refusal(state, withdraw('A2'))).toBe('not-engaged §Assault.D');
    const next = after(state, withdraw('A1'), move('A2', 'outside'));
    expect(['A1', 'A2'].map((id) => unit(next, id))).toMatchObject([
      { place: 'outside', castings: 11 },
      { place: 'outside', castings: 12 },
    ]);
    expect(zone(next).control).toEqual(['defender', 'defender']);
  });

  it('§Assault.D a fresh charge goes on when the last engaged attacker withdraws', () => {
    const units = { A1: inSector(1), A2: CHARGING, D1: inSector(1) };
    const left = act(moving('B', units, 'attacker'), withdraw('A1'));
    expect(unit(left, 'A2').charging).toBe('Z');
  });

  it('§Assault.D a defender that withdraws gives up its sector, and with the last one the zone', () => {
    const state = moving(
      'C',
      { A1: inSector(1), A2: inSector(2), D1: inSector(1), D2: inSector(2, { castings: 1 }) },
      'defender',
    );
    const next = after(state, withdraw('D1'));
    expect(zone(next)).toMatchObject({ holder: 'defender', control: ['attacker', 'defender'] });
    const last = after(next, withdraw('D2'));
    expect([zone(last).holder, unit(last, 'D2').place]).toEqual(['attacker', 'eliminated']);
  });

  it('§Assault.D the garrison can win back a sector, and then is the one that attacks', () => {
    const state = allocated(combat('C', { A1: inSector(1), D1: inSector(2) }), { D1: 1 });
    const trained = [{ grade: 'trained', castings: 12 }];
    const asked = orThrow(
      assessSectorFight({
        zone: { class: 'C' },
        attackers: trained,
        defenders: trained,
        counterattack: true,
      }),
    );
    expect(toAct(state)).toEqual(['defender']);
    expect(volleys(state)).toMatchObject({
      ...asked,
      attackers: [{ toHit: 3 }],
      defenders: [{ toHit: 2 }],
    });
    expect(zone(fight(state, 3, 0).state).control).toEqual(['defender', 'defender']);
  });
});

describe('exact odds', () => {
  it('§Assault.C §Assault.D agree with counting every throw of the dice', () => {
    // Two dice that hit on 0 to 4 and two more in support, against one that hits on 0 to 3.
    const question = {
      zone: { class: 'B' },
      attackers: [{ grade: 'elite', castings: 20 }],
      defenders: [{ grade: 'raw', castings: 12 }],
      supportSections: 1,
      tables: { grades: { elite: { meleeDice: 2 }, raw: { meleeDice: 1 } } },
    };
    const counts = {};
    for (let code = 0; code < 100_000; code++) {
      const [answer, ...digits] = [...String(code).padStart(5, '0')].map(Number);
      const key = `${digits.filter((digit) => digit <= 4).length} ${Number(answer <= 3)}`;
      counts[key] = (counts[key] ?? 0) + 1;
    }
    const { odds, shatters } = orThrow(assessSectorFight(question));
    expect(odds).toHaveLength(Object.keys(counts).length);
    for (const { defenderCasualties, attackerCasualties, outcome, probability } of odds) {
      expect(probability).toBeCloseTo(
        counts[`${defenderCasualties} ${attackerCasualties}`] / 100_000,
        12,
      );
      expect(outcome).toBe(defenderCasualties >= 3 ? 'shattered' : 'engaged');
    }
    expect(shatters).toBeCloseTo(5 / 16, 12);
  });

  it('§Assault.C agree with summing over which dice hit, when the to-hit numbers differ', () => {
    const chances = [[...Array(4).fill(0.2), ...Array(5).fill(0.5)], Array(4).fill(0.4)];
    const [attack, answer] = chances.map((dice) => {
      const totals = Array(dice.length + 1).fill(0);
      for (let mask = 0; mask < 2 ** dice.length; mask++) {
        const isHit = dice.map((_, die) => (mask >> die) & 1);
        totals[isHit.filter(Boolean).length] += dice.reduce(
          (product, chance, die) => product * (isHit[die] ? chance : 1 - chance),
          1,
        );
      }
      return totals;
    });
    const attackers = [
      { grade: 'raw', castings: 6 },
      { grade: 'trained', castings: 20 },
    ];
    const { odds } = orThrow(
      assessSectorFight({
        zone: { class: 'C' },
        attackers,
        defenders: [{ grade: 'raw', castings: 12 }],
      }),
    );
    expect(odds).toHaveLength(50);
    for (const row of odds)
      expect(row.probability).toBeCloseTo(
        attack[row.defenderCasualties] * answer[row.attackerCasualties],
        12,
      );
  });

  it('§Assault.D of shattering are those of the states that the roll can lead to', () => {
    const state = assault('C', { castings: 20 });
    const shattered = orThrow(objectiveZones.outcomes(state, roll(state))).filter(
      (one) => unit(one.state, 'D1').place === 'eliminated',
    );
    expect(shattered.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(
      volleys(state).shatters,
      12,
    );
  });
});
