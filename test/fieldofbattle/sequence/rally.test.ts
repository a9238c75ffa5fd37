import { describe, expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  legal,
  morale,
  moving,
  officer,
  pass,
  position,
  preview,
  rectangle,
  refusal,
  step,
  turnCard,
  unit,
} from '../positions.js';
import { APART, diceOf, rallyOf } from './fixtures.js';

const SHAKEN = { status: 'disordered' };
const CHIEF = { officer: 'red-commander' };
const TURN = { type: 'turn', unit: 'R1', facing: 180 };

/** A Leadership card for red, whose R1 is in some condition and far from the enemy. */
const leading = (condition, units = {}, settings = {}) =>
  turnCard(position({ ...APART, R1: at(36, 36, condition), ...units }, settings), 'leadership');

const dieOf = (state, more) => preview(state, rallyOf('R1', more)).die;

describe('rallies', () => {
  it('§6.1, §7.1 a 6 against a 3 on the D8 restores one of three lost Unit Integrity, but no morale', () => {
    const report = step(leading({ integrity: 1 }), rallyOf('R1'), [6, 3]);
    expect([
      diceOf(report),
      unit(report.state, 'R1').integrity,
      morale(report.state, 'red'),
    ]).toEqual([['D10', 'D8'], 2, 20]);
  });

  it('§6.1 each 3 of the margin restores one, up to full strength', () => {
    const after = (integrity, faces) =>
      unit(act(leading({ integrity }), rallyOf('R1'), faces), 'R1').integrity;
    expect([after(1, [5, 3]), after(1, [9, 3]), after(1, [10, 1]), after(3, [10, 1])]).toEqual([
      1, 3, 4, 4,
    ]);
  });

  it('§6.1 any higher roll orders a unit, and a tie does not', () => {
    const after = (face) => unit(act(leading(SHAKEN), rallyOf('R1'), [face, 4]), 'R1').status;
    expect([after(5), after(4)]).toEqual(['ordered', 'disordered']);
  });

  it('§7.1 a 7 against a 4 orders a router and restores one, and it takes any formation and facing', () => {
    const state = act(
      leading({ status: 'routed', integrity: 2, facing: 180 }),
      rallyOf('R1'),
      [7, 4],
    );
    const formed = act(state, { type: 'form', unit: 'R1', formation: 'attack-column', facing: 33 });
    expect(unit(formed, 'R1')).toMatchObject({
      status: 'ordered',
      integrity: 3,
      formation: 'attack-column',
      facing: 33,
    });
    expect(decision(formed)).toBe('leadership-card');
  });

  it('§7.1 an officer tries each of his own units once, and none that is fresh', () => {
    const units = {
      R2: at(44, 36, SHAKEN),
      R3: at(28, 36),
      R4: at(20, 36, { ...SHAKEN, command: 'RR' }),
    };
    const state = act(leading(SHAKEN, units), rallyOf('R1'), [2, 8]);
    expect(['R1', 'R2', 'R3', 'R4'].map((id) => refusal(state, rallyOf(id))?.code)).toEqual([
      'already-acted',
      undefined,
      'nothing-to-rally',
      'other-group',
    ]);
    expect(refusal(state, rallyOf('R1', CHIEF)).code).toBe('already-acted');
  });

  it('§7.1 a natural 1 fails, and ends that officer’s rallies and his group’s maneuvers', () => {
    const units = { R2: at(44, 36, SHAKEN), R3: at(20, 36, { ...SHAKEN, command: 'RR' }) };
    const state = act(
      leading(SHAKEN, units, { red: { officers: { R: { die: 'D12+1' } } } }),
      rallyOf('R1'),
      [1, 1],
    );
    expect(unit(state, 'R1').status).toBe('disordered');
    expect([refusal(state, rallyOf('R2')).code, refusal(state, TURN).code]).toEqual([
      'officer-stopped',
      'officer-stopped',
    ]);
    expect(refusal(state, rallyOf('R3', { officer: 'RR' }))).toBeUndefined();
  });

  it('§7.1 the 1 of an officer who falls in the attempt still stops his group’s maneuvers', () => {
    const state = act(leading(SHAKEN), rallyOf('R1', { daring: 1 }), [1, 4, 1]);
    expect(refusal(state, TURN).code).toBe('officer-stopped');
  });

  it('§7.1 the commander rallies and maneuvers any one unit', () => {
    const state = act(
      leading(SHAKEN, { R2: at(44, 36, SHAKEN) }, { red: { officers: { R: at(2, 2) } } }),
      rallyOf('R1', CHIEF),
      [6, 1],
    );
    expect(refusal(state, rallyOf('R2', CHIEF)).code).toBe('commander-busy');
    expect(refusal(state, { ...TURN, unit: 'R2' }).code).toBe('out-of-command');
    expect(unit(act(state, TURN), 'R1').facing).toBe(180);
  });

  it.each([
    ['D8', 16],
    ['D10', 20],
    ['D12', 24],
    ['D12+1', 24],
  ])('§2.3 a %s reaches %i inches to rally or maneuver', (die, radius) => {
    const from = (inches) =>
      leading(
        SHAKEN,
        {},
        { red: { commander: at(2, 2), officers: { R: { die, ...at(39 + inches, 36) } } } },
      );
    for (const action of [rallyOf('R1'), TURN]) {
      expect([radius, radius + 0.25].map((inches) => refusal(from(inches), action)?.code)).toEqual([
        undefined,
        'out-of-command',
      ]);
    }
  });
});

describe('modifiers', () => {
  it('§6.11 a steady enemy in sight within 12 inches is Down 1, on any side', () => {
    const near = (y, more) => dieOf(leading(SHAKEN, { B1: at(36, y, more) }));
    expect([
      near(24),
      near(23.75),
      near(24, { status: 'routed' }),
      near(46, { facing: 0 }),
    ]).toEqual(['D8', 'D10', 'D10', 'D8']);
  });

  it('§6.11 an enemy behind a hill makes no change', () => {
    const terrain = [{ kind: 'hill', id: 'hill', class: 1, outline: rectangle(20, 29, 32, 4) }];
    expect(dieOf(leading(SHAKEN, { B1: at(36, 26) }, { terrain }))).toBe('D10');
  });

  it('§6.11 contact is Down 2, in place of the Down 1', () => {
    expect(dieOf(leading(SHAKEN, { B1: at(36, 36) }))).toBe('D6');
  });

  it('§6.11 routing and want of morale are each Down 1', () => {
    const spent = { moraleLost: { red: 20 } };
    expect([
      dieOf(leading({ status: 'routed' })),
      dieOf(leading(SHAKEN, {}, spent)),
      dieOf(leading({ status: 'routed' }, {}, spent)),
    ]).toEqual(['D8', 'D8', 'D6']);
  });

  it('§6.11 a town section is Up 1', () => {
    const terrain = [
      { kind: 'town', id: 'mill', at: { x: 36, y: 36 }, width: 6, depth: 6, class: 2 },
    ];
    expect(dieOf(leading({}, { R1: { town: 'mill', ...SHAKEN } }, { terrain }))).toBe('D12');
  });

  it.each([
    [1, 'D12'],
    [2, 'D12+1'],
    [3, 'D12+2'],
  ])(
    '§6.11 a Daring Deed of %i gives a %s, and is fatal up to one more on a D12',
    (daring, die) => {
      const state = leading(SHAKEN);
      const falls = (face) =>
        officer(act(state, rallyOf('R1', { daring }), [9, 1, face]), 'R').lost;
      expect([dieOf(state, { daring }), falls(daring + 1), falls(daring + 2)]).toEqual([
        die,
        true,
        false,
      ]);
    },
  );

  it('§7.1 an officer who rallies a unit with Up 3 and then rolls a 3 falls, which disorders it again', () => {
    const state = act(leading({ integrity: 3 }), rallyOf('R1', { daring: 3 }), [5, 2, 3]);
    expect(officer(state, 'R').lost).toBe(true);
    expect(unit(state, 'R1')).toMatchObject({ integrity: 4, status: 'disordered' });
  });
});

describe('maneuvers and rides', () => {
  it('§7.1 a unit that was rallied changes facing or formation once, and that ends all rallies', () => {
    const state = act(
      act(leading(SHAKEN, { R2: at(44, 36, SHAKEN) }), rallyOf('R1'), [6, 1]),
      TURN,
    );
    const form = (id) => ({ type: 'form', unit: id, formation: 'square' });
    expect(refusal(state, form('R1')).code).toBe('already-acted');
    expect(refusal(state, rallyOf('R2')).code).toBe('rallies-over');
    expect(unit(act(state, form('R2')), 'R2')).toMatchObject({
      formation: 'square',
      at: { x: 44, y: 36 },
      facing: 0,
    });
  });

  it('§7.1 a line may turn into March to a flank, and guns may limber', () => {
    let state = leading({}, { R2: at(44, 36, { type: 'medium-artillery' }) });
    state = act(state, { type: 'form', unit: 'R1', formation: 'march', facing: 90 });
    state = act(state, { type: 'form', unit: 'R2', formation: 'limbered' });
    expect([unit(state, 'R1').facing, unit(state, 'R2').formation]).toEqual([90, 'limbered']);
  });

  it('§7.1 each officer rides up to 16 inches once, over any ground', () => {
    const terrain = [{ kind: 'rough', id: 'lake', class: 4, outline: rectangle(42, 38, 4, 10) }];
    const state = leading({}, {}, { terrain });
    const ride = (x) => ({ type: 'move-officer', officer: 'R', to: { x, y: 41 } });
    expect(refusal(state, ride(52.5)).code).toBe('too-far');
    expect(officer(act(state, ride(52)), 'R').at).toEqual({ x: 52, y: 41 });
    expect(refusal(act(state, ride(40)), ride(41)).code).toBe('no-segments');
  });

  it('§7.1 the commander rides only on a Leadership card', () => {
    const ride = { type: 'move-officer', ...CHIEF, to: { x: 30, y: 45 } };
    expect([refusal(leading({}), ride), refusal(moving(position(APART)), ride).code]).toEqual([
      undefined,
      'no-segments',
    ]);
  });
});

describe('periods', () => {
  const foot = (x, more = {}) => at(x, 36, { type: 'foot', ...more });
  const civilWar = (condition, units = {}, red = {}) =>
    leading(
      { type: 'foot', ...condition },
      { B1: at(36, 10, { type: 'foot' }), ...units },
      { period: 'english-civil-war', red },
    );

  it('§10.0 in the English Civil War a D10 reaches 10 inches', () => {
    const from = (y) =>
      refusal(civilWar(SHAKEN, {}, { officers: { R: at(36, y) } }), rallyOf('R1'));
    expect([from(26), from(25.5).code]).toEqual([undefined, 'out-of-command']);
  });

  it('§6.11, §10.0 foot with two more of foot within 6 inches are Up 1, in that war alone', () => {
    expect(dieOf(civilWar(SHAKEN, { R2: foot(28), R3: foot(44) }))).toBe('D12');
    expect(dieOf(civilWar(SHAKEN, { R2: foot(28), R3: foot(48) }))).toBe('D10');
    expect(dieOf(civilWar(SHAKEN, { R2: foot(28), R3: foot(44, { type: 'trotters' }) }))).toBe(
      'D10',
    );
    expect(dieOf(leading(SHAKEN, { R2: at(28, 36), R3: at(44, 36) }))).toBe('D10');
  });

  it('§10.0 horse that miss a rally by 3 lose a Unit Integrity, at no cost in morale', () => {
    const after = (type, faces) => act(civilWar({ type, ...SHAKEN }), rallyOf('R1'), faces);
    expect([
      unit(after('trotters', [2, 5]), 'R1').integrity,
      morale(after('trotters', [2, 5]), 'red'),
    ]).toEqual([2, 20]);
    expect([
      unit(after('trotters', [3, 5]), 'R1').integrity,
      unit(after('foot', [2, 8]), 'R1').integrity,
    ]).toEqual([3, 4]);
  });

  it('§10.0 Maneuver Disorder ends after the rallies, unless the group’s officer rolled a 1', () => {
    const state = civilWar(SHAKEN, { R2: foot(44, { maneuverDisorder: true }) });
    const after = (face) => unit(pass(act(state, rallyOf('R1'), [face, 8])), 'R2').maneuverDisorder;
    expect([after(2), after(1)]).toEqual([false, true]);
  });

  it('§10.0 dismounted cavalry that rally from a rout may be mounted or on foot', () => {
    const troopers = {
      type: 'light-cavalry',
      formation: 'dismounted',
      status: 'routed',
      horses: { x: 9, y: 9 },
    };
    const state = act(
      leading(troopers, {}, { period: 'american-civil-war' }),
      rallyOf('R1'),
      [6, 4],
    );
    expect(legal(state, 'form').map(({ formation }) => formation)).toEqual(
      expect.arrayContaining(['line', 'dismounted']),
    );
  });
});
