import { describe, expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  awaitingReport,
  check,
  decision,
  leader,
  legal,
  nation,
  pass,
  refusal,
  roll,
  step,
  unit,
  until,
  victory,
  view,
} from './campaigns.js';

const waiting = awaitingReport();
const morale = (state) => ['red', 'blue'].map((player) => nation(state, player).nationalMorale);
const KEEPS_POST = [2, 1];

describe('National Morale Points', () => {
  it('§11.71 example: 27 and 31 become 23 and 14', () => {
    const state = awaitingReport({
      red: { size: 22, nationalMorale: 27 },
      blue: { size: 17, nationalMorale: 31 },
      map: {
        field: { region: 'centre', links: ['west', 'east'], victoryPoints: 5 },
        west: { region: 'home', owner: 'red', home: true, links: [] },
        east: { region: 'home', owner: 'blue', home: true, links: [] },
      },
    });
    const points = { red: { start: 22, left: 22 - 13 + 4 }, blue: { start: 17, left: 0 } };
    expect(morale(act(state, victory(0, { morale: points }), KEEPS_POST))).toEqual([23, 14]);
  });

  it("§11.71 a drawn battle costs both sides their losses, and gives neither the area's points", () => {
    const state = act(waiting, victory(7, { winner: null }));
    expect([...morale(state), decision(state)]).toEqual([27, 20, 'checks']);
  });

  it('§11.71 a loser gains nothing, whatever it was awarded', () => {
    const routed = Array.from({ length: 10 }, (_, index) => `B${index + 1}`);
    const points = { red: { start: 10, left: 0 }, blue: { start: 10, left: 12 } };
    expect(morale(act(waiting, victory(0, { morale: points, routed })))).toEqual([26, 30]);
  });

  it('§11.11 example: 26 that are left after winter roll a 3 and a 9, and carry 12 over', () => {
    const fought = act(awaitingReport({ season: 'winter' }), victory(0));
    const state = check(fought);
    expect([nation(state).nationalMorale, decision(state)]).toEqual([26, 'national-morale']);
    expect(nation(roll(state, [3, 9, 6, 6, 6])).nationalMorale).toBe(12 + 30);
    expect(view(state)).toMatchObject({ year: 2, season: 'spring' });
  });

  it("§11.22 a new year's rolls count the units that will miss the next battle", () => {
    const fought = act(awaitingReport({ season: 'winter' }), victory(0, { routed: ['R1'] }));
    const state = check(fought, { R1: [1, 10] });
    expect(nation(roll(state, [1, 1, 6, 6, 6])).nationalMorale).toBe(2 + 30);
  });

  it('§11.11 a debt is not carried over', () => {
    const settings = { season: 'winter', victory: 'home-area', blue: { nationalMorale: 4 } };
    const state = roll(pass(check(act(awaitingReport(settings), victory(0)))), [1, 1, 6, 6, 6]);
    expect(nation(state, 'blue').nationalMorale).toBe(-6);
    expect(nation(roll(state, [6, 6, 6]), 'blue').nationalMorale).toBe(30);
  });
});

describe('the margin of victory', () => {
  it.each([
    [0, 'marginal', []],
    [5, 'marginal', []],
    [6, 'decisive', [8, 12]],
    [9, 'decisive', [8, 12]],
    [10, 'crushing', [6, 12]],
    [12, 'crushing', [6, 12]],
  ])('§11.72 %i of 10 left is %s, and §11.73 a D10 commander rolls %j', (left, margin, sides) => {
    const { state, rolls } = step(waiting, victory(left), sides.length > 0 ? KEEPS_POST : []);
    expect(view(state).history).toEqual([{ turn: 1, area: 'frontier', winner: 'red', margin }]);
    expect(rolls.map((die) => die.sides)).toEqual(sides);
    expect(leader(state, 'blue-commander').die).toBe('D10');
  });

  const officers = { 'B-second': { die: 'D12' } };
  const dice = (state) =>
    ['blue-commander', 'B-first', 'B-second'].map((id) => leader(state, id).die);

  it('§11.73 a commander who does not beat the D12 gives way to a random officer, who is replaced', () => {
    const blue = { officers, leadership: { officers: 'average' } };
    const sacked = check(act(awaitingReport({ blue }), victory(6), [4, 4, 2]));
    expect(dice(sacked)).toEqual(['D12', 'D10', null]);
    expect(dice(roll(sacked, [3]))).toEqual(['D12', 'D10', 'D8']);
  });

  it('§11.73 the new commander is drawn from the officers who are left', () => {
    const report = victory(6, { officers: { 'B-first': null } });
    const sacked = act(awaitingReport({ blue: { officers } }), report, [4, 4, 1]);
    expect(dice(sacked)).toEqual(['D12', null, null]);
  });

  it('§11.73 a royal commander stays, and an officer is sacked instead', () => {
    const blue = { officers, commander: { royal: true } };
    expect(dice(act(awaitingReport({ blue }), victory(6), [4, 4, 2]))).toEqual([
      'D10',
      'D10',
      null,
    ]);
  });

  it('§11.73 a commander who fell is not tried, and his post is filled before the next season', () => {
    const state = act(waiting, victory(10, { officers: { 'blue-commander': null } }));
    expect(decision(state)).toBe('discretion');
    expect(leader(until(state, 'season'), 'blue-commander').die).not.toBeNull();
  });
});

describe('the end of a campaign', () => {
  const resultOf = (settings, report = victory(1)) =>
    seasonOfBattle.result(act(awaitingReport(settings), report));
  const spent = { nationalMorale: 10 };

  it('§11.11 an army that is beaten in its home area has lost', () => {
    expect(resultOf({ front: 'blue-capital' })).toEqual({ winners: ['red'], reason: 'home-area' });
    expect(resultOf({ front: 'red-capital' })).toBeNull();
    expect(resultOf({ front: 'blue-port' })).toBeNull();
    expect(resultOf({ front: 'blue-capital', victory: 'national-morale' })).toBeNull();
  });

  it('§11.42 a side wins if it alone has National Morale Points after a battle', () => {
    expect(resultOf({ blue: spent })).toEqual({ winners: ['red'], reason: 'national-morale' });
    expect(resultOf({ blue: { nationalMorale: 11 } })).toBeNull();
    expect(resultOf({ red: { nationalMorale: 3 } }).winners).toEqual(['blue']);
    expect(resultOf({ red: { nationalMorale: 3 }, blue: spent })).toBeNull();
  });

  it('§11.11 where it plays on, the winner may move the marker one area from a spent enemy', () => {
    const state = check(act(awaitingReport({ victory: 'home-area', blue: spent }), victory(1)));
    const shift = (to) => ({ type: 'shift-front', player: 'red', to });
    expect(refusal(state, shift('blue-heath')).code).toBe('not-a-choice');
    expect(view(act(state, shift('blue-ford')))).toMatchObject({ front: 'blue-ford', turn: 2 });
  });

  it('§11.11 the marker is not moved after a battle in the home area, or from an enemy with points left', () => {
    const red = { nationalMorale: -5 };
    const atHome = { victory: 'national-morale', front: 'blue-capital', red, blue: spent };
    expect(decision(check(act(awaitingReport(atHome), victory(1))))).toBe('season');
    expect(decision(check(act(waiting, victory(1))))).toBe('season');
  });

  it('§11.4 a season ends with its battle, and its weather and supply lapse', () => {
    const start = awaitingReport({ weather: 'bad', nations: { red: { supply: 5 } } });
    const state = until(act(start, legal(start)[0]), 'season');
    expect(view(state)).toMatchObject({ turn: 2, year: 1, season: 'summer', weather: 'good' });
    expect(nation(state).supply).toBe(0);
  });

  it('is drawn at the turn limit', () => {
    const state = check(act(awaitingReport({ turnLimit: 1 }), victory(1)));
    expect(seasonOfBattle.result(state)).toEqual({ winners: [], reason: 'turn-limit' });
    expect(seasonOfBattle.metrics(state)).toMatchObject({ battles: 1, redVictories: 1, margin: 7 });
  });

  it('§11.81 an army whose last unit is struck off has lost', () => {
    const points = { red: { start: 10, left: 1 }, blue: { start: 1, left: 0 } };
    const report = victory(0, { morale: points, eliminated: ['B1'] });
    const state = check(act(awaitingReport({ blue: { size: 1 } }), report), { B1: [1] });
    expect(seasonOfBattle.result(state)).toEqual({ winners: ['red'], reason: 'army-destroyed' });
    expect(unit(state, 'B1')).toBeUndefined();
    // Its save must open too where battles are played, though no more could be.
    const played = { ...state, rules: { ...state.rules, battles: 'played', rosters: 'open' } };
    expect(seasonOfBattle.violations(played)).toEqual([]);
  });
});

describe('a report', () => {
  const ten = (letter) => Array.from({ length: 10 }, (_, index) => `${letter}${index + 1}`);
  const starting = (start, left) => ({ red: { start, left: 1 }, blue: { start: 10, left } });

  it('may come from either side', () => {
    expect(seasonOfBattle.toAct(waiting)).toEqual(['red', 'blue']);
    expect(refusal(waiting, victory(1, { player: 'blue' }))).toBeUndefined();
  });

  it.each([
    [{ eliminated: ['B11'] }, 'not-in-battle', '"B11" took no part'],
    [{ unarrived: ['B11'] }, 'not-in-battle', '"B11" took no part'],
    [{ officers: { 'B-third': null } }, 'not-in-battle', '"B-third" took no part'],
    [{ eliminated: ['B1'], routed: ['B1'] }, 'named-twice', 'B1 is named twice'],
    [{ morale: starting(14, 0) }, 'impossible-morale', '8, 9, 10, 11, 12 and 13'],
    [{ morale: starting(10, 11) }, 'too-much-morale', 'blue army cannot have 11'],
    [{ officers: { 'R-first': 'D12+10' } }, 'impossible-successor', 'cannot have a D12+10'],
    [{ officers: { 'red-commander': 'D4' } }, 'impossible-successor', 'cannot have a D4'],
    [{ eliminated: ten('R') }, 'winner-destroyed', 'The red army has no unit left'],
    [{ morale: starting(10, 1_000_000) }, 'invalid-action', '/morale/blue/left'],
    [{ winner: 'green' }, 'invalid-action', '/winner'],
    [{ eliminted: [] }, 'invalid-action', '"eliminated"'],
  ])('with %j is refused as %s', (fields, code, words) => {
    const error = refusal(waiting, victory(1, fields));
    expect(error.code).toBe(code);
    expect(error.message).toContain(words);
  });

  it('§10.0 allows for the morale of an imperial army, under that optional rule', () => {
    const british = { list: 'britain' };
    const state = awaitingReport({
      period: 'anglo-zulu-war',
      red: british,
      blue: british,
      battleRules: { 'imperial-morale': true },
    });
    const { possible } = refusal(state, victory(1, { morale: starting(99, 0) })).details;
    expect(Math.max(...possible)).toBeGreaterThan(13);
  });

  it('cannot name a unit that missed the battle', () => {
    const state = awaitingReport({ absent: ['B1'] });
    expect(refusal(state, victory(1, { routed: ['B1'] })).code).toBe('not-in-battle');
  });

  it('changes only the officers that it names, whatever the others are called', () => {
    const state = awaitingReport({ red: { commander: { id: 'constructor' } } });
    const after = act(state, victory(1, { officers: { 'R-first': 'D8' } }));
    expect(['constructor', 'R-first'].map((id) => leader(after, id).die)).toEqual(['D10', 'D8']);
  });
});
