import { describe, expect, it } from 'vitest';
import {
  act,
  awaitingReport,
  check,
  decision,
  engagement,
  leader,
  legal,
  pass,
  refusal,
  unit,
  until,
  victory,
  view,
} from './campaigns.js';

const waiting = awaitingReport();

/** A face of the D20 that gives raw or regular infantry a D10 for combat. */
const RATING = 10;
const KEEPS_POST = [2, 1];

const ratings = (state, id) => {
  const { combatDie, defenseDie, fullIntegrity } = unit(state, id);
  return [combatDie, defenseDie, fullIntegrity];
};

const queued = (state) =>
  view(state)
    .pending.find(({ kind }) => kind === 'checks')
    .queue.map(({ id }) => id);

/** What a roll does to R1, which has a D6 for defense. */
function fateOf(state, faces) {
  const after = unit(check(state, { R1: faces }), 'R1');
  return after ? `${after.defenseDie}${after.absent ? ' and absent' : ''}` : 'struck off';
}

describe('the checks after a battle', () => {
  it('§11.8 go from the eliminated to the routed, those that remain and the leaders', () => {
    const order = queued(act(waiting, victory(1, { eliminated: ['B9'], routed: ['R3', 'B2'] })));
    expect(order.slice(0, 4)).toEqual(['B9', 'R3', 'B2', 'R1']);
    expect(order.slice(20)).toEqual(
      'red-commander R-first R-second blue-commander B-first B-second'.split(' '),
    );
  });

  it('§11.8 leave out a group that never reached the table, which cannot be pursued either', () => {
    const unarrived = ['B6', 'B7', 'B8', 'B9', 'B10'];
    const state = act(waiting, victory(1, { unarrived }));
    expect(queued(state).filter((id) => [...unarrived, 'B-second'].includes(id))).toEqual([]);
    expect(refusal(state, { type: 'pursue', unit: 'B6', points: 1 }).code).toBe('not-a-choice');
  });

  it.each([
    [[1], 'struck off'],
    [[2], 'struck off'],
    [[3, RATING], 'D4 and absent'],
    [[4, RATING], 'D4 and absent'],
    [[5], 'D6'],
    [[12], 'D6'],
  ])('§11.81 an eliminated unit that rolls %j is %s', (faces, fate) => {
    expect(fateOf(act(waiting, victory(0, { eliminated: ['R1'] })), faces)).toBe(fate);
  });

  it.each([
    [[1, RATING], 'D4 and absent'],
    [[2, RATING], 'D4'],
    [[3, RATING], 'D4'],
    [[4], 'D6'],
    [[12], 'D6'],
  ])('§11.82 a routed unit that rolls %j is %s', (faces, fate) => {
    expect(fateOf(act(waiting, victory(0, { routed: ['R1'] })), faces)).toBe(fate);
  });

  it.each([
    [[1, RATING], 'D4'],
    [[2], 'D6'],
    [[11], 'D6'],
    [[12, RATING], 'D8'],
  ])('§11.83 a unit that remains and rolls %j is %s', (faces, fate) => {
    expect(fateOf(act(waiting, victory(0)), faces)).toBe(fate);
  });

  it('§11.81 an absent unit misses one battle, is not checked for it, and then returns', () => {
    const state = act(awaitingReport({ absent: ['R1'] }), victory(0));
    expect(queued(state)).not.toContain('R1');
    expect(unit(check(state), 'R1').absent).toBe(false);
  });

  it('§11.82 a unit that is to be absent stays so up to the next battle', () => {
    const state = check(act(waiting, victory(0, { routed: ['R1'] })), { R1: [1, RATING] });
    expect(unit(until(state, 'report'), 'R1').absent).toBe(true);
  });

  it('§11.81 an army whose units are all absent has them back', () => {
    const state = awaitingReport({ blue: { size: 2 }, absent: ['B1', 'B2'] });
    expect(engagement(state).sides.blue.strength).toBe(2);
  });

  it('§11.8 with the optional rule, a drawn battle changes no roll', () => {
    const start = awaitingReport({ optionalRules: { 'winners-improve': true } });
    const drawn = act(start, victory(1, { winner: null }));
    expect([fateOf(drawn, [2]), fateOf(drawn, [11])]).toEqual(['D6', 'D6']);
  });

  it('§11.8 with the optional rule, winners add 1 and losers subtract 1', () => {
    const start = awaitingReport({ optionalRules: { 'winners-improve': true } });
    const faces = { R1: [11, RATING], R2: [1], B1: [12], B2: [2, RATING], B3: [1, RATING] };
    const state = check(act(start, victory(0, { routed: ['B3'] })), faces);
    const dice = Object.keys(faces).map((id) => unit(state, id).defenseDie);
    expect(dice).toEqual(['D8', 'D6', 'D6', 'D4', 'D4']);
    expect(unit(state, 'B3').absent).toBe(true);
  });
});

describe('changes of rating', () => {
  const checked = (R1, faces) =>
    check(act(awaitingReport({ red: { units: { R1 } } }), victory(0)), { R1: faces });

  it.each([
    ['D10', 1, 'D8'],
    ['D10', 2, 'D10'],
    ['D10', 11, 'D10'],
    ['D10', 12, 'D12'],
    ['D8', 1, 'D8'],
    ['D12', 12, 'D12+1'],
    ['D12+1', 12, 'D12+1'],
  ])('§11.84 a %s leader who rolls %i is a %s', (die, face, after) => {
    const red = { commander: { die: 'D10' }, officers: { 'R-first': { die } } };
    const state = check(act(awaitingReport({ red }), victory(0)), { 'R-first': [face] });
    expect(leader(state, 'R-first').die).toBe(after);
  });

  it('§11.84 example: line infantry go up to a D8, and roll their Combat Die as crack troops', () => {
    expect(ratings(checked({}, [12, 4]), 'R1')).toEqual(['D10', 'D8', 4]);
    expect(unit(checked({}, [12, 5]), 'R1')).toMatchObject({ quality: 'crack', combatDie: 'D12' });
  });

  it('§11.84 example: elite light infantry go up to a D12+1, and next time gain a Unit Integrity', () => {
    const elite = { type: 'light-infantry', quality: 'elite', combatDie: 'D12' };
    const first = checked(elite, [12]);
    expect(ratings(first, 'R1')).toEqual(['D12+1', 'D10', 4]);
    const next = until(first, 'report');
    const second = until(act(next, legal(next)[0]), 'checks');
    expect(ratings(check(second, { R1: [12] }), 'R1')).toEqual(['D12+1', 'D10', 5]);
  });

  it('§11.84 example: militia with a D8 and a D4 lose a Unit Integrity', () => {
    const militia = { quality: 'raw', combatDie: 'D8' };
    expect(ratings(checked(militia, [1]), 'R1')).toEqual(['D8', 'D4', 3]);
    expect(ratings(checked({ ...militia, fullIntegrity: 1 }, [1]), 'R1')).toEqual(['D8', 'D4', 1]);
  });

  it('§11.84 a unit with a D4 goes down one Combat Die, without a roll', () => {
    expect(ratings(checked({ quality: 'raw' }, [1]), 'R1')).toEqual(['D8', 'D4', 4]);
  });

  it('§11.84 a unit that drops to a D4 rolls as raw', () => {
    expect(unit(checked({}, [1, 9]), 'R1')).toMatchObject({ quality: 'raw', combatDie: 'D10' });
  });
});

describe('pursuit and recognition', () => {
  const assign = (state, type, shares) =>
    Object.entries(shares).reduce(
      (now, [id, points]) => act(now, { type, unit: id, points }),
      state,
    );

  it('§11.91 example: of four units that are pursued with 9 points, those that roll 3 and 1 go down', () => {
    const won = act(waiting, victory(9), KEEPS_POST);
    const pursued = assign(won, 'pursue', { B1: 3, B2: 2, B3: 2, B4: 2 });
    expect(decision(pursued)).toBe('checks');
    const faces = { B1: [5], B2: [3, RATING], B3: [7], B4: [1, RATING] };
    const state = check(pursued, faces);
    const dice = Object.keys(faces).map((id) => unit(state, id).defenseDie);
    expect(dice).toEqual(['D6', 'D4', 'D6', 'D4']);
  });

  it('§11.91 2 points do nothing on a 4, and do not spoil a 12', () => {
    const pursued = assign(act(waiting, victory(4)), 'pursue', { B1: 2, B2: 2 });
    const state = check(pursued, { B1: [4], B2: [12, RATING] });
    expect(['B1', 'B2'].map((id) => unit(state, id).defenseDie)).toEqual(['D6', 'D8']);
  });

  it('§11.91 only an enemy that remains on the table is pursued, once, with 1 to 3 of the points left', () => {
    const won = act(waiting, victory(5, { eliminated: ['B1'], routed: ['B2'] }));
    const state = assign(won, 'pursue', { B3: 3 });
    const code = (id, points) => refusal(state, { type: 'pursue', unit: id, points })?.code;
    for (const id of ['B1', 'B2', 'B3', 'R1', 'B-first']) expect(code(id, 1)).toBe('not-a-choice');
    expect([2, 3, 4].map((points) => code('B4', points))).toEqual([
      undefined,
      'too-few-points',
      'invalid-action',
    ]);
  });

  it('§11.92 example: of 11 points, 8 pursue and 3 raise a unit that rolls a 9 to a D8', () => {
    const won = act(waiting, victory(11), KEEPS_POST);
    const state = assign(assign(won, 'pursue', { B1: 3, B2: 3, B3: 2 }), 'recognize', { R1: 3 });
    expect(decision(state)).toBe('checks');
    expect([fateOf(state, [9, RATING]), fateOf(state, [8])]).toEqual(['D8', 'D6']);
  });

  it('§11.92 a recognized unit cannot decline', () => {
    expect(fateOf(assign(act(waiting, victory(1)), 'recognize', { R1: 1 }), [1])).toBe('D6');
  });

  it("§11.92 only the winner's units that remain are recognized, and points may be left unspent", () => {
    const state = act(waiting, victory(5, { routed: ['R1'] }));
    for (const id of ['R1', 'B1'])
      expect(refusal(state, { type: 'recognize', unit: id, points: 1 }).code).toBe('not-a-choice');
    expect(decision(pass(state))).toBe('checks');
  });
});
