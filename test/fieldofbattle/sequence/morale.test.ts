import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { act, at, morale, pass, position, roll, turnCard, unit } from '../positions.js';
import { APART, diceOf, eventsOf, fire, IN_RANGE, pending, turning } from './fixtures.js';

const result = (state) => fieldOfBattle.result(state);

/** Red's battalion fires a D12 at blue's, which cannot answer. */
const volley = (settings, faces, target = {}) =>
  fire(
    position(
      { ...IN_RANGE, B1: at(36, 26, { fireMarkers: 1, ...target }), B2: at(10, 10) },
      settings,
    ),
    faces,
  );

const points = (state) => [morale(state, 'red'), morale(state, 'blue')];

describe('Army Morale Points', () => {
  it('§2.5 each Unit Integrity lost in combat costs a point', () => {
    expect(points(volley({}, [7, 1]))).toEqual([20, 18]);
  });

  it('§2.5 an army with none left that loses 3 Unit Integrity gives its enemy 3 points', () => {
    expect(points(volley({ moraleLost: { blue: 20 } }, [11, 1]))).toEqual([23, 0]);
  });

  it('§2.5 what an army cannot pay goes to the enemy, and can lift it off zero', () => {
    const state = volley({ moraleLost: { red: 20, blue: 19 } }, [11, 1]);
    expect(points(state)).toEqual([2, 0]);
    expect(turning(state, 'army-morale').rolls).toHaveLength(1);
  });

  it('§2.5 a router’s losses cost nothing', () => {
    const state = volley({}, [7, 1], { status: 'routed' });
    expect([unit(state, 'B1').integrity, ...points(state)]).toEqual([2, 20, 20]);
  });

  it('§2.5 a unit that routs off the table costs nothing, but makes the Army Morale card cost a point', () => {
    const state = pass(
      roll(
        turnCard(position({ ...APART, R2: at(10, 48, { status: 'routed', facing: 180 }) }), 'move'),
      ),
    );
    expect([unit(state, 'R2').fate, morale(state, 'red')]).toEqual(['routed-off', 20]);
    expect(pending(turnCard(state, 'army-morale')).points).toBe(3);
  });

  it('§10.0 the loss of a Krupp battery costs a further point', () => {
    const B1 = at(36, 26, {
      type: 'medium-artillery',
      weapon: 'krupp',
      integrity: 1,
      fireMarkers: 1,
    });
    const state = position(
      { R1: at(36, 30), B1, B2: at(10, 10) },
      { period: 'austro-prussian-war', blue: { list: 'prussia' } },
    );
    expect(morale(fire(state, [7, 1]), 'blue')).toBe(18);
  });
});

describe('the Army Morale card', () => {
  const spent = (settings = {}) => position(APART, { moraleLost: { red: 20 }, ...settings });

  it('§7.1 it is free and tests nothing while the army has morale, no routers and no lost unit', () => {
    const state = position(
      { ...APART, R1: at(36, 36, { integrity: 1, status: 'disordered' }) },
      { moraleLost: { red: 19 } },
    );
    expect(pending(turnCard(state, 'army-morale')).points).toBe(5);
  });

  it('§7.1 it costs a point with a router on the table, or no morale left', () => {
    const routing = position({ ...APART, R1: at(36, 36, { status: 'routed' }) });
    expect(pending(turnCard(routing, 'army-morale')).points).toBe(4);
    expect(pending(pass(turnCard(spent(), 'army-morale', [7, 4]))).points).toBe(4);
  });

  it('§7.1 a commander who beats the D12 with his unmodified die fights on, still without morale', () => {
    const report = turning(spent({ red: { commander: { die: 'D12' } } }), 'army-morale', [9, 8]);
    expect(diceOf(report)).toEqual(['D12', 'D12']);
    expect([result(pass(report.state)), morale(report.state, 'red')]).toEqual([null, 0]);
  });

  it('§7.1 after a 7 against a 4 he may leave the field all the same', () => {
    const state = act(turnCard(spent(), 'army-morale', [7, 4]), { type: 'concede' });
    expect(result(state)).toEqual({ winners: ['blue'], reason: 'conceded' });
  });

  it('§7.1, §8.0 a tie or less loses the battle', () => {
    for (const face of [7, 8]) {
      expect(result(turnCard(spent(), 'army-morale', [7, face]))).toEqual({
        winners: ['blue'],
        reason: 'army-morale',
      });
    }
  });

  it('§7.1 a commander who falls on the card leaves his army to quit without a test', () => {
    const state = turnCard(spent({ red: { commander: { atRisk: true } } }), 'army-morale', [1]);
    expect(result(state)).toEqual({ winners: ['blue'], reason: 'leaderless' });
  });
});

describe('victory', () => {
  function marginOf(state) {
    const report = turning(state, 'army-morale', [1, 12]);
    return [eventsOf(report, 'field-won')[0].margin, fieldOfBattle.metrics(report.state).margin];
  }

  it.each([
    [10, 'minor', -1],
    [9, 'major', -2],
    [0, 'major', -2],
  ])('§8.1 a winner who has lost %i of 20 points has a %s victory', (lost, ...margin) => {
    expect(marginOf(position(APART, { moraleLost: { red: 20, blue: lost } }))).toEqual(margin);
  });

  it('§8.1 more points than it began with make a victory crushing', () => {
    const state = volley({ points: 0, replyPoints: 1, moraleLost: { blue: 20 } }, [5, 1]);
    const report = turning(pass(state), 'army-morale', [12, 1, 12]);
    expect(eventsOf(report, 'field-won')).toEqual([
      { type: 'field-won', player: 'red', margin: 'crushing' },
    ]);
    expect(fieldOfBattle.metrics(report.state)).toMatchObject({
      margin: 3,
      redMoraleLeft: 21,
      blueMoraleLost: 20,
      blueLosses: 0,
    });
  });

  it('§8.0 an army has lost with its last unit, unless more are on their way', () => {
    const units = { R1: at(36, 30), B1: at(36, 26, { integrity: 1, fireMarkers: 1 }) };
    const blue = {
      officers: { BB: { arrival: { by: 'segments', needs: 3, at: { x: 9, y: 0 } } } },
    };
    expect(result(fire(position(units), [5, 1]))).toEqual({
      winners: ['red'],
      reason: 'army-destroyed',
    });
    expect(
      result(fire(position({ ...units, B2: { command: 'BB' } }, { blue }), [5, 1])),
    ).toBeNull();
  });
});
