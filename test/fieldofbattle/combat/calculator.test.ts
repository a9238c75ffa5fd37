import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import {
  assessFire,
  assessMelee,
  assessMovement,
  assessRally,
  periods,
  resolveFire,
  resolveMelee,
  resolveMovement,
  resolveRally,
} from '../../../src/fieldofbattle/index.js';
import { shifts } from './fights.js';

const infantry = { type: 'infantry' };
const SHOT = { firer: infantry, target: infantry, range: 4 };
const MELEE = { attacker: infantry, defender: infantry };
const OFFICER = { leadershipDie: 'D10' };
const ECW = { period: 'english-civil-war' };

const chance = (odds, holds) =>
  odds.filter(holds).reduce((sum, { probability }) => sum + probability, 0);

const CALLS = [
  [assessFire, SHOT],
  [resolveFire, SHOT, [5, 1]],
  [assessMelee, MELEE],
  [resolveMelee, MELEE, [[5, 1]]],
  [assessRally, OFFICER],
  [resolveRally, OFFICER, [5, 1]],
  [assessMovement, OFFICER],
  [resolveMovement, OFFICER, [5, 1]],
];

it('§5.15 assessFire gives the dice of the example, and odds that can be counted by hand', () => {
  const shot = orThrow(
    assessFire({
      firer: { ...infantry, firstShot: true },
      target: { ...infantry, height: 1 },
      range: 5,
    }),
  );
  expect([shot.die, shot.against, shifts(shot)]).toEqual([
    'D8',
    'D6',
    { range: -1, 'first-fire': 1, 'target-uphill': -1 },
  ]);
  const counts = ['none', 'falls-back', 'routs'].map(
    (name) => 48 * chance(shot.odds, ({ effect }) => effect === name),
  );
  expect(counts).toEqual([33, 13, 2].map((count) => expect.closeTo(count)));
});

it('§5.16 resolveFire adds the spare hits of others, and hands on its own', () => {
  const shot = { ...SHOT, target: { ...infantry, spareHits: 2 } };
  expect(orThrow(resolveFire(shot, [6, 1]))).toEqual({
    hits: 5,
    integrityLost: 2,
    spareHits: 1,
    effect: 'falls-back',
    distance: 5,
  });
  expect(orThrow(resolveFire(shot, [1, 6]))).toEqual({
    hits: 0,
    integrityLost: 0,
    spareHits: 2,
    effect: 'none',
    distance: 0,
  });
});

it('§5.18 Tactical Advantage, another weapon and changed tables all reach the dice', () => {
  const advantaged = { ...infantry, advantage: true };
  expect(orThrow(assessFire({ ...SHOT, firer: advantaged, target: advantaged }))).toMatchObject({
    die: 'D12',
    against: 'D8',
  });
  expect(
    orThrow(
      assessFire({
        ...SHOT,
        firer: { type: 'Infantry', weapon: 'RIFLE', combatDie: 'd12' },
        range: 12,
      }),
    ).die,
  ).toBe('D10');
  const tables = { sheet: { fire: { circumstances: { flank: 3 } } } };
  expect(orThrow(assessFire({ ...SHOT, aspect: 'flank', tables })).die).toBe('D12+2');
});

it('§5.23 resolveMelee fights the example as far as the faces go, and names the next dice', () => {
  const situation = { ...MELEE, attacker: { ...infantry, combatDie: 'D12' } };
  const faces = [
    [7, 7],
    [5, 7],
    [1, 6],
  ];
  const reports = [0, 1, 2, 3].map((count) =>
    orThrow(resolveMelee(situation, faces.slice(0, count))),
  );
  expect(reports.map(({ next }) => next && `${next.attacker.die} ${next.defender.die}`)).toEqual([
    'D12+1 D10',
    'D10 D8',
    'D10 D8',
    null,
  ]);
  expect(reports[3].rounds.map(({ roll }) => roll.margin)).toEqual([1, -2, -5]);
  expect(reports[3].result).toEqual({
    loser: 'attacker',
    integrityLost: 2,
    effect: 'falls-back',
    distance: 7,
    wonEven: true,
    winnerDisordered: true,
  });
});

it('§5.25 §5.3 in resolveMelee an advantage lasts one round, and a tie against a column is thrown again', () => {
  const attacker = { ...infantry, advantage: true };
  expect(orThrow(resolveMelee({ ...MELEE, attacker }, [[4, 5]])).next.attacker.die).toBe('D10');
  expect(
    orThrow(resolveMelee({ attacker, defender: { ...infantry, formation: 'march' } }, [[1, 2]]))
      .next.attacker.die,
  ).toBe('D12+1');
});

it('§10.0 resolveMelee asks trotters for their Defense Dice first', () => {
  const situation = {
    ...ECW,
    attacker: { type: 'trotters', defenseDie: 'D4' },
    defender: { type: 'gallopers', defenseDie: 'D4' },
  };
  const next = (faces) => orThrow(resolveMelee(situation, faces)).next.attacker.die;
  expect([next([]), next([[3, 2]]), next([[2, 3]])]).toEqual(['D4', 'D12', 'D10']);
});

it('§10.0 without an army, troops take a formation that their period has', () => {
  const foot = { type: 'foot' };
  expect(shifts(orThrow(assessFire({ ...ECW, firer: foot, target: foot, range: 4 })))).toEqual({
    salvo: 1,
  });
  const period = 'austro-prussian-war';
  const formationShift = (attacker) =>
    orThrow(assessMelee({ ...MELEE, period, attacker })).attacker.shift - 1;
  expect([formationShift(infantry), formationShift({ ...infantry, army: 'austria' })]).toEqual([
    0, 1,
  ]);
});

it('§10.0 every type of every period can be fired at, with odds that add up to 1', () => {
  for (const [period, { troops }] of Object.entries(periods)) {
    const firer = { type: period === ECW.period ? 'foot' : 'infantry' };
    for (const type of Object.keys(troops)) {
      expect(
        chance(orThrow(assessFire({ period, firer, target: { type }, range: 1 })).odds, () => true),
      ).toBeCloseTo(1);
    }
  }
});

it('§6.1 assessRally adds up its modifiers, and gives the risk of a Daring Deed', () => {
  const rally = orThrow(
    assessRally({ ...OFFICER, enemy: 'near', routing: true, daring: 3, enemyAdvantage: true }),
  );
  expect(rally).toMatchObject({ die: 'D12', against: 'D10', risk: 4 / 12 });
  expect(chance(orThrow(assessRally(OFFICER)).odds, ({ rallied }) => rallied)).toBeCloseTo(44 / 80);
});

it('§7.1 resolveRally restores one Unit Integrity for each 3, and fails on a 1', () => {
  const rally = (faces, more) =>
    orThrow(resolveRally({ ...OFFICER, integrityLost: 2, ...more }, faces));
  expect(
    [
      [4, 3],
      [6, 3],
      [10, 1],
      [3, 3],
    ].map((faces) => rally(faces).integrityChange),
  ).toEqual([0, 1, 2, 0]);
  expect(rally([1, 1], { leadershipDie: 'D12+1' })).toEqual({
    rallied: false,
    integrityChange: 0,
    stopsOfficer: true,
  });
  expect([
    rally([2, 5], { ...ECW, mounted: true }).integrityChange,
    rally([2, 5], { mounted: true }).integrityChange,
  ]).toEqual([-1, 0]);
});

it('§4.0 §1.11 resolveMovement gives segments by the margin, and none on a 1', () => {
  const moves = [
    [1, 1],
    [2, 6],
    [4, 2],
    [5, 2],
    [6, 1],
    [7, 1],
  ].map((faces) => orThrow(resolveMovement(OFFICER, faces)));
  expect(moves.map(({ segments }) => segments)).toEqual([0, 1, 1, 2, 2, 3]);
  expect(moves.map(({ wonEven }) => wonEven)).toEqual([false, false, true, false, true, false]);
});

it('§4.0 assessMovement heeds the army and the loss of its commander', () => {
  expect(
    chance(orThrow(assessMovement(OFFICER)).odds, ({ segments }) => segments === 3),
  ).toBeCloseTo(10 / 60);
  const zulus = orThrow(
    assessMovement({ ...OFFICER, period: 'anglo-zulu-war', army: 'zulus', commanderLost: true }),
  );
  expect([zulus.die, shifts(zulus)]).toEqual(['D8', { 'commander-lost': -2, army: 1 }]);
});

it('takes a field that is undefined as left out', () => {
  const blank = {
    ...OFFICER,
    integrityLost: undefined,
    daring: undefined,
    enemyAdvantage: undefined,
  };
  expect(assessRally(blank)).toEqual(assessRally(OFFICER));
  expect(assessMovement({ ...OFFICER, enemyAdvantage: undefined })).toEqual(
    assessMovement(OFFICER),
  );
});

it('refuses a malformed situation in all eight functions, and says where', () => {
  for (const [call, situation, faces] of CALLS) {
    expect(call(situation, faces)._tag).toBe('Right');
    for (const bad of [undefined, null, 7, 'shot', [], {}])
      expect(call(bad, faces).left.code).toBe('invalid-options');
    expect(call({ ...situation, peroid: 'napoleonic' }, faces).left.message).toMatch(
      /peroid.*period/s,
    );
    expect(call({ ...situation, period: 'ancient' }, faces).left.message).toContain('/period');
    expect(
      call({ ...situation, tables: { sheet: { rally: { routing: 'worse' } } } }, faces).left
        .message,
    ).toContain('/tables/sheet/rally/routing');
  }
});

it('refuses troops, armies, weapons, formations and numbers that the period does not have', () => {
  const faults = [
    [{ type: 'hoplites' }, 'type'],
    [{ army: 'sparta' }, 'army'],
    [{ weapon: 'maxim' }, 'weapon'],
    [{ formation: 'hedgehog' }, 'formation'],
    [{ formation: 'limbered' }, 'formation'],
    [{ type: 'light-cavalry', formation: 'square' }, 'formation'],
    [{ army: 'britain-1812-15', formation: 'attack-column' }, 'formation'],
    [{ type: 'medium-artillery', place: 'town' }, 'place'],
    [{ combatDie: 'D20' }, 'combatDie'],
    [{ integrity: 0 }, 'integrity'],
    [{ cover: 5 }, 'cover'],
  ];
  for (const [fault, field] of faults) {
    const { code, message } = assessFire({ ...SHOT, firer: { ...infantry, ...fault } }).left;
    expect([code, message]).toEqual([
      'invalid-options',
      expect.stringContaining(`/firer/${field}`),
    ]);
  }
  for (const range of [-1, NaN, Infinity, '4'])
    expect(assessFire({ ...SHOT, range }).left.message).toContain('/range');
  expect(assessRally({ ...OFFICER, daring: 4 }).left.message).toContain('/daring');
  expect(assessMovement({ ...OFFICER, army: 'sparta' }).left.message).toContain('/army');
});

it('§5.1 §5.12 refuses a shot that the rules forbid', () => {
  for (const firer of [
    { type: 'light-cavalry' },
    { ...infantry, formation: 'march' },
    { ...infantry, status: 'routed' },
  ]) {
    expect(assessFire({ ...SHOT, firer }).left).toMatchObject({
      code: 'cannot-fire',
      rule: '§5.1',
    });
  }
  expect(resolveFire({ ...SHOT, range: 6.1 }, [1, 1]).left).toMatchObject({
    code: 'out-of-range',
    rule: '§5.12',
  });
  expect(assessFire({ ...SHOT, firer: { type: 'rockets' } }).left.code).toBe('out-of-range');
});

it('§5.22 refuses a melee that the rules forbid', () => {
  const barred = [
    { attacker: { type: 'medium-artillery' } },
    { attacker: { ...infantry, formation: 'square' } },
    { attacker: { ...infantry, formation: 'march' } },
    { attacker: { ...infantry, inSquare: true } },
    { attacker: { type: 'light-cavalry' }, defender: { ...infantry, place: 'town' } },
    { period: 'american-civil-war', defender: { type: 'gunboat' } },
  ];
  for (const change of barred)
    expect(assessMelee({ ...MELEE, ...change }).left.code).toBe('cannot-attack');
  expect(
    resolveMelee({ ...MELEE, defender: { ...infantry, status: 'routed' } }, []).left.code,
  ).toBe('routed');
});

it('refuses faces that are malformed, not on the die, or more than a melee needs', () => {
  for (const faces of [
    undefined,
    [],
    [1],
    [1, 1, 1],
    [0, 1],
    [1.5, 1],
    ['1', 1],
    [13, 1],
    [1, 11],
  ]) {
    const answers = [
      resolveFire(SHOT, faces),
      resolveMelee(MELEE, [faces]),
      resolveRally(OFFICER, faces),
      resolveMovement(OFFICER, faces),
    ];
    expect(answers.map(({ left }) => left.code)).toEqual(Array(4).fill('invalid-faces'));
  }
  expect(resolveFire(SHOT, [11, 1]).left.message).toBe('A D10 has no face 11.');
  expect(
    resolveMelee(MELEE, [
      [5, 1],
      [5, 1],
    ]).left,
  ).toMatchObject({ code: 'invalid-faces', details: { given: 2, wanted: 1 } });
});

it('§7.1 a router regains the Unit Integrity that its rout cost, though none is given as lost', () => {
  const regained = (more) =>
    orThrow(resolveRally({ leadershipDie: 'D12', ...more }, [8, 1])).integrityChange;
  expect([{ routing: true }, { routing: true, integrityLost: 1 }, {}].map(regained)).toEqual([
    2, 1, 0,
  ]);
});
