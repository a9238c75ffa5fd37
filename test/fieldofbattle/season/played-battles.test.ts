import { describe, expect, it } from 'vitest';
import {
  createRandom,
  loadMatch,
  orThrow,
  play,
  saveMatch,
  startMatch,
  undo,
} from '../../../src/core/index.js';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  decision,
  deploying,
  engaged,
  engagement,
  everywhere,
  leader,
  legal,
  nation,
  once,
  plainAction,
  positionOptions,
  refusal,
  step,
  toAct,
  until,
  untilInBattle,
  view,
} from './campaigns.js';

const battle = (state, player = null) => view(state, player).battle;
const small = { battles: 'played', red: { size: 4 }, blue: { size: 4 }, ...everywhere([]) };

/** Red's first group is off the table, so many segments away. */
function withLatecomer(segments, settings) {
  const tied = engaged({ ...small, ...settings }, [9, 9, 6, 5]);
  return until(once(tied, { type: 'roll' }, [1, segments]), 'battle');
}

/** A copy of a campaign with its battle changed, which must still be sound. */
function altered(state, change) {
  const copy = JSON.parse(JSON.stringify(state));
  change(copy.battle);
  const decoded = seasonOfBattle.codecs.state.decode(copy);
  expect(decoded._tag).toBe('Right');
  return decoded.right;
}

describe('a played battle', () => {
  it('§11.21 is fought with the ratings of the rosters, and without absent units', () => {
    const units = { R1: { quality: 'elite', combatDie: 'D12+1', fullIntegrity: 5 } };
    const red = { size: 4, units, officers: { 'R-first': { die: 'D8' } } };
    const { offTable, officers } = battle(deploying({ red, absent: ['R3', 'R4'] }));
    expect(offTable.map(({ id }) => id)).toEqual(['R1', 'R2', 'B1', 'B2', 'B3', 'B4']);
    expect(offTable[0]).toMatchObject({ combatDie: 'D12+1', defenseDie: 'D10', integrity: 5 });
    expect(officers.filter(({ player }) => player === 'red')).toMatchObject([
      { id: 'red-commander', die: 'D10' },
      { id: 'R-first', die: 'D8' },
    ]);
  });

  it('§5.14 has a grand battery only while two of its batteries are present', () => {
    const gun = { type: 'medium-artillery' };
    const red = {
      size: 4,
      units: { R1: gun, R2: gun },
      officers: { 'R-first': { grandBattery: true } },
    };
    const isGrand = (absent) =>
      battle(deploying({ red, absent })).officers.find(({ id }) => id === 'R-first').grandBattery;
    expect([isGrand([]), isGrand(['R1'])]).toEqual([true, false]);
  });

  it('§11.63 has groups placed in turn, in their own squares and not next to the enemy', () => {
    const marking = until(engaged(small), 'squares-order');
    const order = (state) => ({ type: 'choose-order', first: toAct(state) === 'red' });
    const marked = ['C4', 'D2', 'C3', 'E2', 'F2', 'G2', 'H2'].reduce(
      (state, square) => act(state, { type: 'mark-square', square }),
      act(marking, order(marking)),
    );
    const place = (unit, x, y, facing) => ({ type: 'deploy', unit, at: { x, y }, facing });
    const start = act(marked, order(marked));
    expect(refusal(start, place('R1', 42, 40, 0)).code).toBe('outside-zone');
    const first = act(start, place('R1', 30, 28, 0));
    expect(refusal(first, place('R3', 30, 55, 0)).code).toBe('other-group');
    const second = act(first, place('R2', 30, 55, 0));
    expect(toAct(second)).toBe('blue');
    expect(refusal(second, place('B1', 42, 18, 180)).code).toBe('near-enemy');
    expect(refusal(second, place('B1', 54, 18, 180))).toBeUndefined();
  });

  it('§11.64 has Army Morale Points rolled for the strength, with the same units on the table', () => {
    const mustering = untilInBattle(deploying({ nations: { red: { supply: 50 } } }), 'muster');
    const seen = battle(once(mustering, { type: 'roll' }, [10, 6]), 'red');
    expect(seen.moralePoints.red).toBe(6);
    expect(seen.units.filter(({ player }) => player === 'red')).toHaveLength(4);
  });

  it('§11.5 lets Operational Initiative add 3 + D6 to one initiative, up to 11', () => {
    const holding = engaged({ ...small, nations: { red: { initiatives: [1] } } });
    const spent = act(holding, { type: 'spend-initiative', on: 'initiative' });
    const turning = untilInBattle(until(spent, 'battle'), 'turn');
    const raise = { type: 'use-operational-initiative' };
    const raised = (face) => {
      const rolled = once(turning, { type: 'roll' }, [4, 1]);
      return once(once(rolled, { type: 'choose-order', first: true }), raise, [face]);
    };
    expect([1, 6].map((face) => battle(raised(face), 'red').decision.points)).toEqual([7, 11]);
    expect(refusal(raised(1), raise).code).toBe('no-operational-initiative');
  });

  it('§11.5 lets each of two Operational Initiative cards add its own 3 + D6', () => {
    const spend = (state) => act(state, { type: 'spend-initiative', on: 'initiative' });
    const spent = spend(spend(engaged({ ...small, nations: { red: { initiatives: [1, 2] } } })));
    const rolled = once(untilInBattle(until(spent, 'battle'), 'turn'), { type: 'roll' }, [2, 1]);
    const raise = (state) => once(state, { type: 'use-operational-initiative' }, [1]);
    const twice = raise(raise(once(rolled, { type: 'choose-order', first: true })));
    expect(battle(twice, 'red').decision.points).toBe(9);
    expect(battle(twice).armies.red.operationalInitiatives).toBe(0);
  });

  it('§11.61 has an off-board group wait for its segments, where its side noted', () => {
    const { officers, units } = battle(untilInBattle(withLatecomer(7), 'turn'), 'red');
    const { arrival } = officers.find(({ id }) => id === 'R-first');
    expect(arrival).toMatchObject({ by: 'segments', needs: 7, at: { x: 6, y: 60 } });
    expect(units.map(({ id }) => id)).not.toContain('R1');
  });

  it('§11.61 can be fought by an army whose only group is off the table', () => {
    const start = withLatecomer(1, { red: { size: 1 }, battleTurnLimit: 3, turnLimit: 1 });
    expect(view(seasonOfBattle.playout(start, 1).state).history).toHaveLength(1);
  });

  it('refuses an action out of its sequence as a single battle does', () => {
    expect(refusal(deploying(), { type: 'turn-card' })).toMatchObject({
      code: 'wrong-phase',
      rule: '§1.5',
      details: { decision: 'deployment' },
    });
  });

  it('is given up with the whole campaign by resigning', () => {
    const state = act(deploying(), { type: 'resign', player: 'blue' });
    expect(seasonOfBattle.result(state)).toEqual({ winners: ['red'], reason: 'resignation' });
  });
});

describe('the end of a played battle', () => {
  /** Red has passed its test with no morale left, and blue has 2 of its 5 points. */
  const wavering = altered(untilInBattle(withLatecomer(10), 'turn'), (game) => {
    const fall = (id, fate) => {
      const [gone] = game.units.splice(
        game.units.findIndex((unit) => unit.id === id),
        1,
      );
      const troops = Object.keys(game.offTable[0]).map((field) => [field, gone[field]]);
      game.offTable.push({ ...Object.fromEntries(troops), fate });
      return game.offTable.at(-1);
    };
    fall('B1', 'destroyed').integrity = 0;
    fall('B2', 'routed-off');
    game.units.find(({ id }) => id === 'R3').status = 'routed';
    game.officers.find(({ id }) => id === 'B-first').lost = true;
    game.officers.find(({ id }) => id === 'B-second').die = 'D8';
    Object.assign(game.armies.red.morale, { start: 4, lost: 4, revealed: true });
    Object.assign(game.armies.blue.morale, { start: 5, lost: 4, gained: 1, atLeast: 4 });
    game.stack.push({ kind: 'fight-on', player: 'red' });
  });
  const { state, events } = step(wavering, { type: 'concede' });

  it('§11.71 takes the morale that each army lost from its nation', () => {
    expect(events).toContainEqual({
      type: 'battle-ended',
      winner: 'blue',
      margin: 'marginal',
      reported: false,
    });
    expect([nation(state).nationalMorale, nation(state, 'blue').nationalMorale]).toEqual([8, 15]);
    expect(view(state, 'blue')).toMatchObject({ battle: null, decision: { points: 2 } });
  });

  it('§11.8 counts a router on the table as routed, and leaves out those who fell or never came', () => {
    const { queue } = view(state).pending.find(({ kind }) => kind === 'checks');
    expect(queue.map(({ id, fate }) => (fate ? `${id} ${fate}` : id))).toEqual([
      ...['B1 eliminated', 'R3 routed', 'B2 routed', 'R4 remaining', 'B3 remaining'],
      ...['B4 remaining', 'red-commander', 'R-second', 'blue-commander', 'B-second'],
    ]);
    expect([leader(state, 'B-first').die, leader(state, 'B-second').die]).toEqual([null, 'D8']);
  });

  it("cannot be undone, since it shows the enemy's morale", () => {
    const ruleset = { ...seasonOfBattle, setup: () => ({ _tag: 'Right', right: wavering }) };
    const match = orThrow(startMatch(ruleset, positionOptions(), 1));
    const ended = orThrow(play(match, { type: 'concede', player: 'red' }));
    expect(undo(ended, 'red')._tag).toBe('Left');
  });

  it('§11.71 is a draw at the turn limit of the battle', () => {
    const turning = untilInBattle(deploying({ battleTurnLimit: 1 }), 'turn');
    const drawn = once(turning, { type: 'roll' }, [3, 3]);
    expect(view(drawn).history).toMatchObject([{ winner: null, margin: null }]);
    expect([decision(drawn), engagement(drawn), nation(drawn).nationalMorale]).toEqual([
      'checks',
      null,
      12,
    ]);
  });
});

it('a campaign that is saved in the middle of a played battle resumes identically', () => {
  const options = positionOptions({ battles: 'played', unturned: [], battleTurnLimit: 2 });
  const random = createRandom('resume');
  let match = orThrow(startMatch(seasonOfBattle, options, 3));
  while (!battle(match.state)?.card) match = orThrow(play(match, plainAction(match.state)));
  let resumed = orThrow(loadMatch(seasonOfBattle, saveMatch(match)));
  for (let taken = 0; taken < 40; taken++) {
    const action = random.pick(legal(match.state));
    [match, resumed] = [match, resumed].map((one) => orThrow(play(one, action)));
    expect(resumed.state).toEqual(match.state);
  }
  expect(JSON.parse(saveMatch(resumed))).toEqual(JSON.parse(saveMatch(match)));
});
