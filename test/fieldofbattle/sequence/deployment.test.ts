import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  decision,
  game,
  legal,
  moving,
  officer,
  ONE_SEGMENT,
  pass,
  position,
  refusal,
  roll,
  rules,
  step,
  THREE_SEGMENTS,
  toAct,
  turnCard,
  TWO_SEGMENTS,
  unit,
  view,
} from '../positions.js';
import { APART, battle, eventsOf, group, pending, rated } from './fixtures.js';

const deploying = (options) => game(rated(battle(options)));
const put = (unit, x, y, more = {}) => ({
  type: 'deploy',
  unit,
  at: { x, y },
  facing: unit.startsWith('R') ? 0 : 180,
  ...more,
});
const gun = (id) => ({ id, type: 'medium-artillery' });
const square = (x, y) => ({ x, y, width: 12, depth: 12 });
const TWO_GROUPS = { commands: [group('R', ['R1', 'R2']), group('RR', ['R3'])] };

describe('deployment', () => {
  it('§10.0 the places that are listed can make a square, for an imperial army only', () => {
    const commands = [group('R', ['R1', 'R2', 'R3', 'R4'])];
    const opened = (options) => act(deploying(options), put('R1', 36, 37));
    const sideways = (state, facing) => legal(state, 'deploy').find((one) => one.facing === facing);
    const colonial = { period: 'anglo-zulu-war', blue: { list: 'britain' } };
    let state = opened({ ...colonial, red: { list: 'britain', commands } });
    for (const facing of [90, 180, 270]) state = act(state, sideways(state, facing));
    while (view(state).phase !== 'battle')
      state = orThrow(fieldOfBattle.apply(state, legal(state)[0]));
    expect(view(state).squares).toEqual([['R1', 'R2', 'R3', 'R4']]);
    expect(sideways(opened({ red: { commands } }), 90)).toBeUndefined();
  });

  it('§2.6, §11.63 the sides take turns to place a whole group', () => {
    let state = act(deploying({ red: TWO_GROUPS }), put('R2', 10, 40));
    expect(refusal(state, put('R3', 30, 40)).code).toBe('other-group');
    state = act(state, put('R1', 20, 40));
    expect(toAct(state)).toBe('blue');
    state = act(
      act(state, put('B1', 20, 8)),
      put('R3', 30, 40, { formation: 'square', facing: 90 }),
    );
    expect(unit(state, 'R3')).toMatchObject({ formation: 'square', facing: 90 });
    expect(decision(state)).toBe('muster');
  });

  it('§11.63 either side may begin, and one with groups left over places them in a row', () => {
    const state = act(deploying({ red: TWO_GROUPS, deploysFirst: 'blue' }), put('B1', 20, 8));
    expect(toAct(act(state, put('R3', 30, 40)))).toBe('red');
  });

  it('§11.62 a unit stands wholly within 12 inches of its edge, clear of others, in a formation of its own', () => {
    const state = act(deploying({ red: TWO_GROUPS }), put('R1', 20, 36));
    expect(refusal(state, put('R2', 40, 35.5)).code).toBe('outside-zone');
    expect(refusal(state, put('R2', 24, 36)).code).toBe('no-room');
    expect(refusal(state, put('R2', 2, 40)).code).toBe('off-table');
    expect(refusal(state, put('R2', 40, 40, { formation: 'limbered' })).code).toBe(
      'formation-barred',
    );
    expect(refusal(state, put('B1', 40, 40)).code).toBe('unknown-unit');
  });

  it('§11.62 a unit may straddle zones that touch, but not a gap between them', () => {
    const across = (x) =>
      refusal(deploying({ red: { zones: [square(0, 36), square(x, 36)] } }), put('R1', 11.5, 40));
    expect(across(12)).toBeUndefined();
    expect(across(13).code).toBe('outside-zone');
  });

  it('§11.62 a unit may not cut the inner corner of its zones', () => {
    const state = deploying({ red: { zones: [square(0, 36), square(12, 36), square(0, 24)] } });
    expect(refusal(state, put('R1', 12.25, 35.75, { facing: 45 })).code).toBe('outside-zone');
    expect(refusal(state, put('R1', 11.75, 36.25, { facing: 45 }))).toBeUndefined();
  });

  it('§11.63 no unit deploys in a square that touches an enemy’s, even at a corner', () => {
    const options = {
      red: { zones: [square(24, 24)] },
      blue: { zones: [{ x: 0, y: 0, width: 72, depth: 24 }] },
    };
    const after = (more) => act(deploying({ ...options, ...more }), put('R1', 30, 30));
    const state = after({ deploymentSquare: 12 });
    expect([30, 42, 51].map((x) => refusal(state, put('B1', x, 18))?.code)).toEqual([
      'near-enemy',
      'near-enemy',
      undefined,
    ]);
    expect(refusal(state, put('B1', 30, 12))).toBeUndefined();
    expect(refusal(after({}), put('B1', 30, 18))).toBeUndefined();
  });

  it('§4.23 one unit of foot may deploy in each town section in its zone', () => {
    const town = (id, y) => ({ kind: 'town', id, at: { x: 30, y }, width: 6, depth: 6, class: 2 });
    const red = { commands: [group('R', ['R1', 'R2', gun('R3')])] };
    const state = deploying({ red, terrain: [town('near', 42), town('far', 24)] });
    const enter = (unit, town = 'near') => ({ type: 'enter-town', unit, town });
    expect(refusal(state, enter('R1', 'far')).code).toBe('outside-zone');
    expect(refusal(state, enter('R3')).code).toBe('foot-only');
    const report = step(state, enter('R1'));
    expect(eventsOf(report, 'town-entered')).toEqual([
      { type: 'town-entered', unit: 'R1', town: 'near' },
    ]);
    expect(refusal(report.state, enter('R2')).code).toBe('no-room');
  });

  it('§5.14 a grand battery deploys base to base', () => {
    const red = { commands: [group('R', [gun('R1'), gun('R2')], { grandBattery: true })] };
    const state = act(deploying({ red }), put('R1', 20, 40));
    expect(refusal(state, put('R2', 24, 40)).code).toBe('battery-apart');
    expect(legal(state, 'deploy').map((action) => action.at.x)).toEqual([17, 23]);
  });

  it('§2.6 officers stand behind their troops, unless their player has placed them in his zone', () => {
    const ride = (y) => ({ type: 'move-officer', officer: 'red-commander', to: { x: 5, y } });
    expect(refusal(deploying(), ride(30)).code).toBe('outside-zone');
    const state = act(act(act(deploying(), ride(45)), put('R1', 20, 40)), put('B1', 20, 10));
    expect(['R', 'red-commander', 'blue-commander'].map((id) => officer(state, id).at)).toEqual([
      { x: 20, y: 45 },
      { x: 5, y: 45 },
      { x: 20, y: 1 },
    ]);
  });

  it('§11.62 an army has the edge opposite the one that its enemy names', () => {
    const state = act(deploying({ blue: { edge: 'east' } }), put('R1', 10, 20, { facing: 90 }));
    expect(view(state).rules.sides.red.edge).toBe('west');
    expect(
      legal(state, 'deploy').every((action) => action.at.x >= 60 && action.facing === 270),
    ).toBe(true);
  });
});

describe('want of room', () => {
  const cramped = (units, width) =>
    deploying({
      red: {
        commands: [group('R', units)],
        zones: [{ x: 0, y: 45, width, depth: 3 }],
        deck: 'average',
        moralePoints: 5,
      },
      blue: { deck: 'average', moralePoints: 5 },
    });

  it('§2.0 a unit with no room comes on at the middle of its own edge when its group moves', () => {
    let state = cramped(['R1', 'R2'], 6);
    expect(refusal(state, { type: 'pass' }).code).toBe('units-to-deploy');
    state = act(pass(act(state, put('R1', 3, 45))), put('B1', 20, 8));
    state = moving(act(roll(state, [5, 1]), { type: 'choose-order', first: true }));
    expect(unit(act(state, legal(state, 'deploy')[0]), 'R2').at).toEqual({ x: 36, y: 46.5 });
  });

  it('§2.0 a unit that has room is not held back with one that has none', () => {
    const state = cramped(['R1', gun('R2')], 3);
    expect(refusal(state, { type: 'pass' }).code).toBe('units-to-deploy');
    expect(legal(state, 'deploy').map((action) => action.unit)).toEqual(['R2']);
  });

  it('§10.0 a gunboat is offered places on the river', () => {
    const list = 'federal-west-1863';
    const state = deploying({
      period: 'american-civil-war',
      terrain: [
        {
          kind: 'river',
          id: 'river',
          path: [
            { x: 30, y: 0 },
            { x: 30, y: 48 },
          ],
          width: 4,
          class: 4,
        },
      ],
      red: { list, commands: [group('R', [{ id: 'R1', type: 'gunboat' }])] },
      blue: { list },
    });
    expect(new Set(legal(state).map((action) => action.at?.x))).toEqual(new Set([30]));
  });
});

describe('arrivals', () => {
  const WEST = { x: 0, y: 24 };
  const expecting = (arrival, settings = {}) =>
    position(
      { ...APART, R2: { command: 'RR' } },
      { red: { officers: { RR: { arrival: { at: WEST, ...arrival } } } }, ...settings },
    );
  const hasArrived = (state) => officer(state, 'RR').arrival.arrived;

  it('§1.5 a flank march arrives on its own side’s numbered Move card', () => {
    let state = expecting({ by: 'move-cards', needs: 2 });
    state = turnCard(pass(turnCard(state, 'move-one-command')), 'move');
    expect(refusal(state, { type: 'activate', command: 'RR' }).code).toBe('not-arrived');
    state = moving(pass(state), ONE_SEGMENT, 'RR');
    state = act(state, legal(state, 'deploy')[0]);
    expect(unit(state, 'R2')).toMatchObject({ at: { x: 1.5, y: 24 }, facing: 90 });
    expect(legal(state, 'advance')).toEqual([]);
  });

  it('§1.5 the count of Move cards runs on from turn to turn', () => {
    let state = expecting({ by: 'move-cards', needs: 2 }, { unturned: { red: ['move'] } });
    state = roll(pass(pass(turnCard(state, 'move'))), [5, 1]);
    state = act(state, { type: 'choose-order', first: true });
    expect([hasArrived(state), hasArrived(turnCard(state, 'move'))]).toEqual([false, true]);
  });

  it('§11.61 a group 4 segments off spends them to reach the edge, and the next to come on', () => {
    const near = moving(expecting({ by: 'segments', needs: 4 }), THREE_SEGMENTS, 'RR');
    expect(hasArrived(near)).toBe(false);
    const atEdge = moving(pass(near), ONE_SEGMENT, 'RR');
    expect([hasArrived(atEdge), legal(atEdge, 'deploy')]).toEqual([true, []]);
    expect(pending(moving(pass(near), TWO_SEGMENTS, 'RR'))).toMatchObject({
      kind: 'group-move',
      segments: 1,
    });
  });

  it('§1.5 a unit comes on at the edge, near the place that was named', () => {
    const state = moving(expecting({ by: 'move-cards', needs: 1 }), ONE_SEGMENT, 'RR');
    expect(refusal(state, put('R2', 6, 24, { facing: 90 })).code).toBe('outside-zone');
    expect(refusal(state, put('R2', 1.5, 44, { facing: 90 })).code).toBe('outside-zone');
  });

  it('§7.2 reinforcements come on with their card, and not before', () => {
    const state = pass(
      turnCard(expecting({ by: 'event' }, rules('reinforcements-arrive')), 'move'),
    );
    expect(hasArrived(state)).toBe(false);
    const arrived = turnCard(state, 'reinforcements-arrive');
    expect(unit(act(arrived, legal(arrived, 'deploy')[0]), 'R2').at).toEqual({ x: 1.5, y: 24 });
  });

  it('§6.2 reinforcements without an officer wait at the edge', () => {
    const officers = { RR: { lost: true, arrival: { by: 'event', at: WEST } } };
    const state = turnCard(
      expecting({}, { ...rules('reinforcements-arrive'), red: { officers } }),
      'reinforcements-arrive',
    );
    expect([hasArrived(state), decision(state)]).toEqual([true, 'cards']);
  });
});
