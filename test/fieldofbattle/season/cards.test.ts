import { describe, expect, it } from 'vitest';
import {
  act,
  decision,
  leader,
  legal,
  nation,
  once,
  pass,
  position,
  preview,
  refusal,
  roll,
  toAct,
  tryFor,
  turnCard,
  unit,
  view,
} from './campaigns.js';

const WON_EVEN = [6, 1];
const WON_ODD = [5, 1];
const TIED = [4, 4];

const dieFor = (card, settings, to) =>
  preview(turnCard(position(settings), card), { type: 'attempt', ...(to && { to }) }).die;

describe('turning cards', () => {
  it('§11.4 the sides take turns, and a card is turned once a season', () => {
    const state = pass(turnCard(position(), 'red-plan'));
    expect([toAct(state), decision(state)]).toEqual(['blue', 'campaign-cards']);
    expect(view(state).unturned).toHaveLength(15);
    expect(view(state).unturned).not.toContain('red-plan');
  });

  it("§11.4 the Leadership Die is Down 1 on a card of the enemy's colour", () => {
    expect([dieFor('red-plan'), dieFor('blue-plan')]).toEqual(['D10', 'D8']);
  });

  it("§11.4 only a higher roll succeeds, and the enemy's card then serves whoever turned it", () => {
    expect(nation(tryFor(position(), 'blue-initiative', TIED)).initiatives).toEqual([]);
    const state = tryFor(position(), 'blue-initiative', [5, 4]);
    expect([nation(state).initiatives, nation(state, 'blue').initiatives]).toEqual([[1], []]);
  });

  it('§11.4 a preview gives the odds against each Opposition Die', () => {
    const { odds } = preview(turnCard(position(), 'red-plan'), { type: 'attempt' });
    expect(odds.map(({ against }) => against)).toEqual(['D4', 'D6', 'D8', 'D10', 'D12']);
    expect(odds.map(({ probability }) => probability)).toEqual([0.75, 0.65, 0.55, 0.45, 0.375]);
  });

  it('§11.4 the last card is acted on, and then there is a battle', () => {
    const last = position({ unturned: ['red-move'] });
    const state = tryFor(last, 'red-move', WON_ODD, { to: 'blue-ford' });
    expect(view(state)).toMatchObject({ phase: 'battle-set-up', front: 'blue-ford' });
  });

  it.each(['battle', 'move', 'plan'])('§11.5 a %s card may be declined', (kind) => {
    const state = pass(turnCard(position(), `red-${kind}`));
    expect(nation(state, 'blue').opposition).toHaveLength(7);
  });

  it.each(['supply', 'initiative'])('§11.5 a %s card must be rolled for', (kind) => {
    expect(refusal(turnCard(position(), `red-${kind}`), { type: 'pass' }).code).toBe(
      'must-attempt',
    );
  });
});

describe('Opposition Dice', () => {
  it('§11.41 the enemy picks one, and it is gone for the season', () => {
    const state = tryFor(position(), 'red-plan', [9, 12], { die: 'D12' });
    expect(nation(state, 'blue').opposition).toEqual(['D4', 'D6', 'D8', 'D8', 'D10', 'D10']);
    expect(nation(state, 'red').opposition).toHaveLength(7);
  });

  it.each([
    [['D6', 'D6'], ['D6']],
    [[], ['D4']],
  ])('§11.41 a pool of %j can oppose only with %j', (opposition, dice) => {
    const turned = turnCard(position({ nations: { blue: { opposition } } }), 'red-plan');
    const state = act(turned, { type: 'attempt' });
    expect(legal(state).map(({ die }) => die)).toEqual(dice);
    expect(refusal(state, { type: 'oppose', die: 'D12' }).rule).toBe('§11.41');
  });
});

describe('buying an Up 1', () => {
  const offered = (settings) => once(turnCard(position(settings), 'red-plan'), { type: 'attempt' });

  it.each([
    ['red-port', 0],
    ['red-market', 1],
    ['red-ford', 2],
    ['frontier', 3],
    ['blue-ford', 3],
    ['blue-market', 4],
    ['blue-capital', 5],
  ])('§11.3 in %s it costs red a D4 + %i', (front, cost) => {
    const state = once(offered({ front }), { type: 'buy' }, [2]);
    expect(nation(state).nationalMorale).toBe(30 - 2 - cost);
    expect(view(state, 'blue').decision).toMatchObject({ kind: 'opposition', die: 'D12' });
  });

  it('§11.3 it is not offered to a side that might be unable to pay', () => {
    expect(decision(offered({ red: { nationalMorale: 7 } }))).toBe('card-bid');
    expect(decision(offered({ red: { nationalMorale: 6 } }))).toBe('opposition');
  });
});

describe('Battle', () => {
  it('§11.5 won on an odd roll, it is played at once or not at all', () => {
    const state = tryFor(position(), 'red-battle', WON_ODD);
    expect(view(act(state, { type: 'force-battle' })).phase).toBe('battle-set-up');
    const later = pass(turnCard(pass(state), 'blue-plan'));
    expect(refusal(later, { type: 'force-battle', player: 'red' }).code).toBe('no-battle-card');
  });

  it("§11.5 won on an even roll, it may be played at once, after the enemy's card or after one's own", () => {
    const now = tryFor(position(), 'red-battle', WON_EVEN);
    const afterBlue = pass(turnCard(pass(now), 'blue-plan'));
    const afterRed = pass(turnCard(afterBlue, 'red-plan'));
    for (const state of [now, afterBlue, afterRed]) {
      const played = act(state, { type: 'force-battle', player: 'red' });
      expect(nation(state).holdsBattle).toBe(true);
      expect([view(played).phase, nation(played).holdsBattle]).toEqual(['battle-set-up', false]);
    }
  });

  it('§1.11 whether it is held goes by the face, and not by the total of a D12+1', () => {
    const start = position({ red: { commander: { die: 'D12+1' } } });
    const isHeld = (face) => nation(tryFor(start, 'red-battle', [face, 1])).holdsBattle;
    expect([isHeld(7), isHeld(8)]).toEqual([false, true]);
  });

  it("§11.5 a card that is still held lapses with the season's battle", () => {
    const held = { holdsBattle: true };
    const state = act(position({ nations: { red: held, blue: held } }), { type: 'force-battle' });
    expect(nation(state, 'blue').holdsBattle).toBe(false);
  });

  it('§11.5 a failed roll forces nothing', () => {
    const state = tryFor(position(), 'red-battle', TIED);
    expect([decision(state), nation(state).holdsBattle]).toEqual(['campaign-cards', false]);
  });
});

describe('Move', () => {
  it('§11.5 success moves the marker to a linked area, and failure leaves it', () => {
    const front = (faces) => view(tryFor(position(), 'red-move', faces, { to: 'red-pass' })).front;
    expect([front(WON_ODD), front(TIED)]).toEqual(['red-pass', 'frontier']);
  });

  it('§11.3 it needs an area that is linked to the marker', () => {
    const state = turnCard(position(), 'red-move');
    expect(refusal(state, { type: 'attempt', to: 'blue-heath' }).code).toBe('not-a-choice');
    expect(refusal(state, { type: 'attempt' }).code).toBe('needs-destination');
  });

  it.each([
    ['open', 'dense', 'D8'],
    ['moderate', 'dense', 'D8'],
    ['dense', 'dense', 'D10'],
    ['dense', 'open', 'D12'],
  ])('§11.5 from %s to %s a D10 becomes a %s', (from, to, die) => {
    const map = {
      middle: { region: 'centre', links: ['west', 'east'], density: from },
      west: { region: 'home', owner: 'red', home: true, links: [] },
      east: { region: 'home', owner: 'blue', home: true, links: [], density: to },
    };
    expect(dieFor('red-move', { map }, 'east')).toBe(die);
  });
});

describe('Operational Initiative', () => {
  it('§11.5 it is held, and is worth one square after an odd roll and two after an even one', () => {
    const held = (faces) => nation(tryFor(position(), 'red-initiative', faces)).initiatives;
    expect([held(WON_ODD), held(WON_EVEN)]).toEqual([[1], [2]]);
  });
});

describe('Plan & Prepare', () => {
  const planning = (settings) => tryFor(position(settings), 'red-plan', WON_ODD);

  it('§11.5 a new officer is rolled for until he has a die, and stays even if he is worse', () => {
    const red = { leadership: { officers: 'average' } };
    const vacant = act(planning({ red }), { type: 'replace-officer', officer: 'R-first' });
    const state = roll(roll(roll(vacant, [1]), [2]), [3]);
    expect(leader(state, 'R-first').die).toBe('D8');
    expect([toAct(state), decision(state)]).toEqual(['blue', 'campaign-cards']);
  });

  it.each(['red-commander', 'B-first'])('§11.5 red cannot replace %s', (officer) => {
    expect(refusal(planning(), { type: 'replace-officer', officer }).code).toBe('not-a-choice');
  });

  it('§11.5 it can bring back all the Opposition Dice', () => {
    const state = act(planning({ nations: { red: { opposition: [] } } }), { type: 'replenish' });
    expect(nation(state).opposition).toHaveLength(7);
    expect(decision(state)).toBe('campaign-cards');
  });

  it('§11.5 it can move several units and officers, and then allows no other choice', () => {
    const swapped = act(planning(), { type: 'swap-officers', officers: ['R-first', 'R-second'] });
    const state = act(swapped, { type: 'reassign', unit: 'R1', command: 'R-first' });
    expect(['R1', 'R2', 'R6'].map((id) => unit(state, id).command)).toEqual([
      'R-first',
      'R-second',
      'R-first',
    ]);
    expect(refusal(state, { type: 'replenish' }).code).toBe('choice-made');
    expect(refusal(state, { type: 'replace-officer', officer: 'R-first' }).code).toBe(
      'choice-made',
    );
  });

  it('§11.5 a unit is reassigned once on a card, so that the card comes to an end', () => {
    const state = act(planning(), { type: 'reassign', unit: 'R1', command: 'R-second' });
    expect(refusal(state, { type: 'reassign', unit: 'R1', command: 'R-first' }).code).toBe(
      'not-a-choice',
    );
    expect(refusal(state, { type: 'replenish' }).code).toBe('choice-made');
  });

  it('§11.5 a grand battery stays one under its new officer', () => {
    const gun = { type: 'medium-artillery' };
    const red = {
      size: 4,
      units: { R1: gun, R2: gun },
      officers: { 'R-first': { grandBattery: true } },
    };
    const state = act(planning({ red }), {
      type: 'swap-officers',
      officers: ['R-first', 'R-second'],
    });
    expect(['R-first', 'R-second'].map((id) => leader(state, id).grandBattery)).toEqual([
      false,
      true,
    ]);
  });

  it('§11.21 command groups change on no other card', () => {
    const state = turnCard(position(), 'red-move');
    expect(refusal(state, { type: 'reassign', unit: 'R1', command: 'R-second' }).code).toBe(
      'wrong-phase',
    );
  });
});

describe('Supply', () => {
  it('§11.5 success adds 5% to strength, and failure takes 5% away', () => {
    const start = position({ nations: { red: { supply: 5 } } });
    const supply = (faces) => nation(tryFor(start, 'red-supply', faces)).supply;
    expect([supply(WON_ODD), supply(TIED), supply([1, 2])]).toEqual([10, 0, 0]);
  });

  it.each([
    ['red-capital', 'D12+1'],
    ['red-market', 'D12'],
    ['red-ford', 'D10'],
    ['frontier', 'D10'],
    ['blue-ford', 'D10'],
    ['blue-market', 'D8'],
    ['blue-port', 'D6'],
  ])("§11.5 in %s red's D10 becomes a %s", (front, die) => {
    expect(dieFor('red-supply', { front })).toBe(die);
    expect(dieFor('red-plan', { front })).toBe('D10');
  });

  it("§11.5 a tie is won only in one's own border region, and only for supply", () => {
    const supply = (front) => nation(tryFor(position({ front }), 'red-supply', TIED)).supply;
    expect(['red-ford', 'blue-ford', 'red-market'].map(supply)).toEqual([5, -5, -5]);
    expect(decision(tryFor(position({ front: 'red-ford' }), 'red-plan', TIED))).not.toBe('plan');
  });
});

describe('Weather', () => {
  const badFaces = (settings) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(
      (face) => view(turnCard(position(settings), 'weather', [face])).weather === 'bad',
    );

  it.each([
    ['spring', [4, 5, 6, 7, 8, 9, 10], 'D8'],
    ['summer', [1], 'D10'],
    ['fall', [1, 2, 3, 4, 5], 'D8'],
    ['winter', [1, 2, 3, 4, 5, 6, 7, 8], 'D8'],
  ])('§11.5 in %s it is bad on %j, and a D10 then moves as a %s', (season, faces, moveDie) => {
    const bad = { season, weather: 'bad' };
    expect(badFaces(bad)).toEqual(faces);
    expect(dieFor('red-move', bad, 'red-ford')).toBe(moveDie);
    expect([dieFor('red-supply', bad), dieFor('red-battle', bad)]).toEqual(['D8', 'D10']);
  });

  it('§11.5 two Weather cards force a battle only if they come in a row', () => {
    const first = turnCard(position(), 'weather', [1]);
    expect(view(turnCard(first, 'weather', [1])).phase).toBe('battle-set-up');
    expect(view(turnCard(pass(turnCard(first, 'red-plan')), 'weather', [1])).phase).toBe(
      'campaign',
    );
  });

  it('§11.1 with monthly turns, the table changes only with the season of the month', () => {
    const monthly = (year, season) =>
      badFaces({ optionalRules: { 'monthly-turns': true }, year, season });
    expect(monthly(3, 'winter')).toEqual([4, 5, 6, 7, 8, 9, 10]);
    expect(monthly(4, 'spring')).toEqual([1]);
  });
});
