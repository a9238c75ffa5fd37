import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  morale,
  moving,
  officer,
  ONE_SEGMENT,
  pass,
  position,
  preview,
  refusal,
  roll,
  toAct,
  turnCard,
  unit,
  view,
} from '../positions.js';
import { APART, army, BETWEEN, fire, IN_RANGE, pending, rallyOf } from './fixtures.js';

const HEADLESS = { red: { commander: { lost: true } } };
const TWO_GROUPS = { ...APART, R2: at(44, 36), R3: at(10, 36, { command: 'RR' }) };
const atRisk = (state) =>
  view(state)
    .officers.filter((one) => one.atRisk)
    .map(({ id }) => id);

describe('survival', () => {
  it('§7.1 an officer is at risk when a unit of his is fired at, even in vain', () => {
    expect(
      atRisk(fire(position({ ...IN_RANGE, B1: at(36, 26, { fireMarkers: 1 }) }), [1, 6])),
    ).toEqual(['B']);
  });

  it('§7.1 he is at risk when a unit of his is contacted, or fights a melee', () => {
    const state = turnCard(position({ ...IN_RANGE, B1: at(36, 26, { fireMarkers: 1 }) }), 'melee');
    const touching = act(state, { type: 'charge', unit: 'R1', target: 'B1' });
    expect(atRisk(touching)).toEqual(['B']);
    expect(atRisk(act(touching, { type: 'melee', unit: 'R1', target: 'B1' }, [2, 2]))).toEqual([
      'R',
      'B',
    ]);
  });

  it('§7.1 the commander is at risk when he rolls for a move or orders a maneuver', () => {
    expect(atRisk(act(moving(position(APART)), { type: 'commander-roll' }, ONE_SEGMENT))).toEqual([
      'red-commander',
    ]);
    const turn = (settings) =>
      act(turnCard(position(APART, settings), 'leadership'), {
        type: 'turn',
        unit: 'R1',
        facing: 45,
      });
    expect([atRisk(turn({})), atRisk(turn({ red: { officers: { R: at(2, 2) } } }))]).toEqual([
      [],
      ['red-commander'],
    ]);
  });

  it('§6.2 a commander who has rallied since the last Army Morale card falls on a 1 at the next', () => {
    let state = turnCard(position({ ...APART, R1: at(36, 36, { integrity: 3 }) }), 'leadership');
    state = turnCard(
      pass(act(state, rallyOf('R1', { officer: 'red-commander' }), [5, 5])),
      'infantry-fire',
    );
    expect(officer(turnCard(state, 'army-morale', [1, 3, 3]), 'red-commander').lost).toBe(true);
  });

  it('§7.1 an officer who survives is clear, and the enemy’s wait for their own card', () => {
    const state = position(APART, {
      red: { officers: { R: { atRisk: true } } },
      blue: { officers: { B: { atRisk: true } } },
    });
    const after = turnCard(state, 'army-morale', [2]);
    expect([officer(after, 'R').lost, atRisk(after)]).toEqual([false, ['B']]);
  });

  it('§7.1 an officer whom an enemy reaches falls on a 1 or 2, and else evades by the roll', () => {
    const state = moving(position(APART, { blue: { officers: { B: at(36, 30) } } }));
    const after = (face) =>
      officer(act(state, { type: 'advance', unit: 'R1', way: 'ahead' }, [face]), 'B');
    expect(after(2).lost).toBe(true);
    expect(after(7)).toMatchObject({ lost: false, at: { x: 36, y: 23 } });
  });

  it('§7.1 a unit that turns or forms against an officer reaches him too', () => {
    const state = turnCard(
      position(APART, { blue: { officers: { B: at(36, 33.5) } } }),
      'leadership',
    );
    expect(officer(act(state, { type: 'turn', unit: 'R1', facing: 90 }, [1]), 'B').lost).toBe(true);
    expect(officer(act(state, { type: 'form', unit: 'R1', formation: 'square' }), 'B').lost).toBe(
      false,
    );
  });

  it('§7.1 §5.26 so does a unit that follows up', () => {
    const units = { R1: at(36, 30), B1: at(36, 30, { fireMarkers: 1 }) };
    const state = turnCard(position(units, { blue: { officers: { B: at(36, 27.5) } } }), 'melee');
    const won = act(state, { type: 'melee', unit: 'R1', target: 'B1' }, [8, 3]);
    expect(officer(act(won, { type: 'follow-up' }, [6]), 'B').at).toEqual({ x: 36, y: 21.5 });
  });

  it('§7.1 §4.23 so does a unit that goes into a town section, or comes out of one', () => {
    const terrain = [
      { kind: 'town', id: 'mill', at: { x: 36, y: 33 }, width: 6, depth: 6, class: 2 },
    ];
    const blue = { officers: { B: at(36, 32) }, commander: at(36, 28) };
    const state = moving(position(APART, { terrain, blue }), [9, 1]);
    const within = act(state, { type: 'enter-town', unit: 'R1', town: 'mill' }, [2]);
    const out = act(within, { type: 'leave-town', unit: 'R1', ...at(36, 28.5), facing: 0 }, [1]);
    expect([officer(within, 'B').lost, officer(out, 'blue-commander').lost]).toEqual([true, true]);
  });

  it('§7.1 a commander who has evaded tests again on the next Army Morale card', () => {
    const state = moving(position(APART, { blue: { commander: at(36, 30) } }));
    expect(atRisk(act(state, { type: 'advance', unit: 'R1', way: 'ahead' }, [3]))).toEqual([
      'blue-commander',
    ]);
  });
});

describe('empty posts', () => {
  it('§6.2 an officer’s fall disorders his group, which cannot move', () => {
    const state = turnCard(
      position(TWO_GROUPS, { red: { officers: { R: { atRisk: true } } } }),
      'army-morale',
      [1],
    );
    expect(['R1', 'R2', 'R3'].map((id) => unit(state, id).status)).toEqual([
      'disordered',
      'disordered',
      'ordered',
    ]);
    expect(refusal(turnCard(state, 'move'), { type: 'activate', command: 'R' }).code).toBe(
      'leaderless',
    );
  });

  it('§6.2 without a commander, movement rolls are Down 2', () => {
    expect(
      preview(turnCard(position(APART, HEADLESS), 'move'), { type: 'activate', command: 'R' }).die,
    ).toBe('D6');
  });

  it('§6.2 an army without a commander that rolls 7 against 3 has 4 points, but the enemy chooses', () => {
    expect(pending(roll(position(APART, { ...BETWEEN, ...HEADLESS }), [7, 3]))).toEqual({
      kind: 'choose-order',
      player: 'blue',
      points: 4,
    });
  });

  it('§6.2 it loses its own Lull without a roll, and gains nothing from the enemy’s', () => {
    expect(pending(turnCard(position(APART, HEADLESS), 'lull'))).toMatchObject({
      player: 'blue',
      seized: true,
    });
    expect(toAct(turnCard(position(APART, { ...HEADLESS, toMove: 'blue' }), 'lull'))).toBe('blue');
  });

  it('§6.2 on an Army Morale card it loses points by how far a D12 beats its D6', () => {
    const state = position(APART, HEADLESS);
    const losses = Array.from(
      { length: 12 },
      (_, index) => 20 - morale(turnCard(state, 'army-morale', [1, index + 1]), 'red'),
    );
    expect(losses).toEqual([0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]);
  });

  it('§6.2 it quits if that leaves it none, and the enemy gains no points', () => {
    const state = turnCard(
      position(APART, { ...HEADLESS, moraleLost: { red: 19 } }),
      'army-morale',
      [1, 12],
    );
    expect([fieldOfBattle.result(state), morale(state, 'blue')]).toEqual([
      { winners: ['blue'], reason: 'leaderless' },
      20,
    ]);
  });
});

describe('replacements', () => {
  const vacant = position(
    { ...APART, R1: at(36, 36, { status: 'disordered' }) },
    { red: { leadership: { officers: 'poor' }, officers: { R: { lost: true, ...at(2, 2) } } } },
  );

  it('§7.1 a new officer is rated on the next Leadership card, joins his group and may rally at once', () => {
    const state = turnCard(vacant, 'leadership', [3]);
    expect(officer(state, 'R')).toMatchObject({ lost: false, die: 'D8', at: { x: 36, y: 41 } });
    expect(unit(act(state, rallyOf('R1'), [5, 1]), 'R1').status).toBe('ordered');
  });

  it('§7.1 on a 1 or 2 the post stays empty until a later card', () => {
    const state = turnCard(vacant, 'leadership', [2]);
    expect(refusal(state, rallyOf('R1')).code).toBe('leaderless');
    expect(officer(turnCard(pass(state), 'leadership', [20]), 'R').die).toBe('D12');
  });

  it('§7.1 a new commander is drawn from the officers, and his old post is filled at once', () => {
    const state = position(TWO_GROUPS, {
      red: { ...HEADLESS.red, officers: { RR: { die: 'D12' } } },
    });
    const after = turnCard(state, 'leadership', [3, 2, 3]);
    expect(officer(after, 'red-commander')).toMatchObject({
      lost: false,
      die: 'D12',
      at: { x: 10, y: 41 },
    });
    expect(officer(after, 'RR')).toMatchObject({ lost: false, die: 'D8' });
    expect([unit(after, 'R3').status, army(after, 'red').grade]).toEqual(['ordered', 'average']);
  });

  it('§7.1 an officer who has yet to arrive is not in play, and is not promoted', () => {
    const arrival = { by: 'move-cards', needs: 3, at: { x: 0, y: 30 } };
    const red = { ...HEADLESS.red, officers: { R: { lost: true }, RR: { arrival } } };
    const after = turnCard(
      position({ ...APART, R3: { command: 'RR' } }, { red }),
      'leadership',
      [7],
    );
    expect(['red-commander', 'R', 'RR'].map((id) => officer(after, id).lost)).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('§7.1 promotion does not spare an officer the survival test that he owes', () => {
    const red = { ...HEADLESS.red, officers: { RR: { atRisk: true } } };
    const after = turnCard(position(TWO_GROUPS, { red }), 'leadership', [3, 2, 3]);
    expect(atRisk(after)).toEqual(['red-commander']);
  });

  it('§7.1 on a 1 or 2 the army stays without a commander', () => {
    expect(
      officer(turnCard(position(TWO_GROUPS, HEADLESS), 'leadership', [2]), 'red-commander').lost,
    ).toBe(true);
  });
});
