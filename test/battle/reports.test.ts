import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { orThrow } from '../../src/core/index.js';
import {
  advance,
  after,
  attack,
  buy,
  callStalemate,
  combat,
  deploy,
  endPhase,
  eventsOf,
  finishPhase,
  game,
  move,
  position,
  previewOf,
  RED_TILES,
  reportTime,
  rules,
} from './positions.js';

const UNITS = { tank: 'red armoured 0603', foot: 'red infantry 0604', foe: 'blue infantry 0606' };

/** The sentences for some actions, each followed by those for its events. */
function story(start, ...actions) {
  return actions
    .flatMap((action, i) => [action, ...eventsOf(after(start, ...actions.slice(0, i)), action)])
    .map(battle.describe);
}

describe('previews', () => {
  it('a move shows its path, its cost and the friend that it displaces', () => {
    const state = position(UNITS);
    expect(previewOf(state, move('tank', '0605'))).toEqual({
      kind: 'move',
      path: ['0604', '0605'],
      cost: 2,
      strategic: false,
      mayAttack: true,
      displaces: null,
    });
    expect(previewOf(state, move('tank', '0604')).displaces).toBe('foot');
  });

  it('an action with nothing to weigh is plain', () => {
    expect(previewOf(position(UNITS), endPhase())).toEqual({ kind: 'plain' });
  });
});

describe('events', () => {
  it('a move, a combat and an advance are reported as data', () => {
    const start = position(UNITS);
    expect(eventsOf(start, move('tank', '0605'))).toEqual([
      {
        type: 'moved',
        player: 'red',
        unit: 'tank',
        from: '0603',
        path: ['0604', '0605'],
        mayAttack: true,
      },
    ]);
    const engaged = after(start, move('tank', '0605'), endPhase());
    expect(eventsOf(engaged, attack(['tank'], '0606'))).toEqual([
      {
        type: 'attacked',
        player: 'red',
        attackers: ['tank'],
        target: '0606',
        defender: 'foe',
        attack: 2,
        defence: 1,
        result: 'defender-eliminated',
      },
      { type: 'eliminated', player: 'blue', unit: 'foe', unitType: 'infantry', at: '0606' },
    ]);
    const won = after(engaged, attack(['tank'], '0606'), endPhase());
    expect(eventsOf(won, advance('tank', '0606'))).toEqual([
      { type: 'advanced', player: 'red', unit: 'tank', from: '0605', to: '0606' },
    ]);
    expect(eventsOf(won, endPhase())).toEqual([
      { type: 'phase-began', turn: 1, player: 'blue', phase: 'movement' },
    ]);
  });

  it('a combat rolls nothing, and has one outcome', () => {
    const state = combat({ ...UNITS, tank: 'red armoured 0605' });
    const action = attack(['tank'], '0606');
    expect(orThrow(battle.step(state, action)).rolls).toEqual([]);
    expect(orThrow(battle.outcomes(state, action))).toEqual([
      { probability: 1, state: after(state, action) },
    ]);
  });
});

describe('describe', () => {
  it('tells the story of a half turn', () => {
    const start = position(
      { ...UNITS, rear: 'blue artillery 0608' },
      rules('stalemate', 'fog-of-war'),
    );
    expect(
      story(
        start,
        callStalemate(),
        move('tank', '0605'),
        endPhase(),
        attack(['tank'], '0606'),
        endPhase(),
        advance('tank', '0606'),
        { type: 'resign', player: 'blue' },
      ),
    ).toEqual([
      'Red calls stalemate.',
      'Red called stalemate: the game is drawn after turn 11, unless a unit is eliminated.',
      'Red moves tank to 0605.',
      'Red moved tank from 0603 to 0605.',
      'The red unit in 0605 is revealed as armoured.',
      'Red ends the phase.',
      "Turn 1: red's combat phase begins.",
      'Red attacks 0606 with tank.',
      'Red attacked 0606, 2 against 1: the defender falls.',
      'The blue infantry in 0606 is eliminated.',
      'The call of stalemate lapses.',
      'Red ends the phase.',
      "Turn 1: red's advance phase begins.",
      'Red advances tank into 0606.',
      'Red advanced tank from 0605 into 0606.',
      'The blue unit in 0608 is revealed as artillery.',
      'Blue concedes.',
      'The game ends in a win for red (resignation).',
    ]);
  });

  it('tells the story of a set-up', () => {
    const start = game(rules('buying-armies', 'faction-defined'));
    expect(story(start, buy('infantry'))).toEqual([
      'Red buys one infantry unit.',
      'Red bought one infantry unit for 6 points.',
    ]);
    const bought = after(start, buy('infantry'), endPhase(), endPhase('blue'));
    expect(story(bought, RED_TILES[2])).toEqual([
      'Red lays the small hill tile on 0405 and 0406.',
      'Red laid the small hill tile on 0405 and 0406.',
    ]);
    const tiled = after(finishPhase(bought, 'blue'), ...RED_TILES);
    expect(story(tiled, deploy('headquarters', '0602'), deploy('infantry', '0101'))).toEqual([
      'Red deploys headquarters in 0602.',
      'Red deployed headquarters in 0602.',
      expect.stringMatching(/^The terrain is revealed, with headquarters in 0602 and \d{4}\.$/),
      'Red deploys infantry in 0101.',
      'Red deployed infantry in 0101.',
      'Both armies are revealed, with 3 units on the board.',
      "Turn 1: red's movement phase begins.",
    ]);
  });

  it('tells of the clock', () => {
    const state = after(position(UNITS, rules('timed-moves')), move('tank', '0604'));
    expect(story(state, reportTime(120)).slice(1)).toEqual([
      'Red has used 120 more seconds.',
      "Red's time for moves has run out.",
      "Red's tank went back to 0603.",
    ]);
  });
});

it("metrics count turns and losses, with the margin in red's favour", () => {
  const start = combat(
    { horse: 'red cavalry 0605', foe: 'blue infantry 0606' },
    { period: 'napoleonic', turn: 3, eliminated: [{ id: 'lost', player: 'red', type: 'cavalry' }] },
  );
  expect(battle.metrics(after(start, attack(['horse'], '0606')))).toEqual({
    turns: 3,
    redLosses: 1,
    blueLosses: 1,
    redPointsLost: 15,
    bluePointsLost: 4,
    margin: -11,
  });
});
