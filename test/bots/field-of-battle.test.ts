import { describe, expect, it } from 'vitest';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  game,
  moving,
  ONE_SEGMENT,
  position,
  rectangle,
  rules,
  THREE_SEGMENTS,
  THREE_WON_EVEN,
  toAct,
  turnCard,
  unit,
  view,
} from '../fieldofbattle/positions.js';
import { battle, group, rated } from '../fieldofbattle/sequence/fixtures.js';

const resultOf = (scenario, seed, bots) =>
  fieldOfBattle.result(
    orThrow(playMatch(fieldOfBattle, fieldOfBattle.scenarios[scenario].options, seed, bots)).state,
  );

function choice(state, seed = 1) {
  const player = toAct(state);
  const actions = fieldOfBattle.legalActions(state, player);
  return heuristic.choose({ ruleset: fieldOfBattle, view: view(state, player), actions, seed });
}

/** What red does against an enemy that does nothing, up to the first action that passes a test. */
function playUntil(start, isWanted) {
  const actions = [];
  let state = start;
  while (toAct(state) && actions.length < 600) {
    const idle = fieldOfBattle.legalActions(state, 'blue');
    const action =
      idle.find(({ type }) => type === 'pass') ??
      (toAct(state) === 'blue' ? idle[0] : choice(state, actions.length));
    actions.push(action);
    if (action.player === 'red' && isWanted(action)) return { state, action, actions };
    state = orThrow(fieldOfBattle.apply(state, action));
  }
  return { state, actions };
}

const isAttack = ({ type }) => type === 'fire' || type === 'melee';
const horse = { type: 'heavy-cavalry' };
const guns = { type: 'medium-artillery' };

describe('the Field of Battle heuristic in whole games', () => {
  it('beats random from either seat', () => {
    const wins = [1, 2, 3, 4, 5].flatMap((seed) => [
      resultOf('napoleonic', seed, [heuristic, random]).winners[0] === 'red',
      resultOf('napoleonic', seed, [random, heuristic]).winners[0] === 'blue',
    ]);
    // One failed morale test can lose any single battle.
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(8);
  });

  it.each(['napoleonic-encounter', 'anglo-sudan-war'])(
    'fights %s to a decision against itself',
    (scenario) => {
      const { winners, reason } = resultOf(scenario, 1, [heuristic, heuristic]);
      expect(winners).toHaveLength(1);
      expect(reason).not.toBe('conceded');
    },
  );
});

describe('the Field of Battle heuristic on the march', () => {
  const river = {
    kind: 'river',
    id: 'river',
    class: 4,
    width: 2,
    path: rectangle(0, 24, 72, 0).slice(0, 2),
  };
  const bridge = { kind: 'bridge', id: 'bridge', at: { x: 14, y: 24 } };

  it.each(['infantry', 'heavy-cavalry'])('§4.25 takes %s round by a bridge', (type) => {
    const start = position(
      { R1: at(50, 40, { type }), B1: at(50, 6) },
      { terrain: [river, bridge] },
    );
    const { state, action } = playUntil(start, isAttack);
    expect(action).toMatchObject({ unit: 'R1', target: 'B1' });
    expect(unit(state, 'R1').at.y).toBeLessThan(24);
  });

  it('§4.22 takes horse round woods that it cannot enter', () => {
    const terrain = [{ kind: 'woods', id: 'woods', class: 3, outline: rectangle(20, 20, 32, 8) }];
    const start = position({ R1: at(36, 40, horse), B1: at(36, 6) }, { terrain });
    expect(playUntil(start, isAttack).action).toMatchObject({ type: 'melee', target: 'B1' });
  });

  it('§4.23 leaves a town to reach a distant enemy', () => {
    const terrain = [
      { kind: 'town', id: 'town', at: { x: 20, y: 40 }, width: 6, depth: 5, class: 2 },
    ];
    const start = position({ R1: { town: 'town' }, B1: at(50, 6) }, { terrain });
    expect(playUntil(start, isAttack).action).toMatchObject({ target: 'B1' });
  });

  it('§4.31 unlimbers guns that have a target, and limbers those that have none', () => {
    const order = (y, formation) =>
      choice(
        turnCard(position({ R1: at(36, y, { ...guns, formation }), B1: at(36, 4) }), 'leadership'),
      );
    expect(order(20, 'limbered')).toMatchObject({ type: 'form', formation: 'unlimbered' });
    expect(order(41, 'unlimbered')).toMatchObject({ type: 'form', formation: 'limbered' });
  });

  it('§10.0 stays by its horses until it can mount, when the enemy is far', () => {
    const dismounted = { type: 'light-cavalry', formation: 'dismounted' };
    const start = position(
      { R1: at(36, 40, dismounted), B1: at(36, 6) },
      { period: 'american-civil-war' },
    );
    const { state, action } = playUntil(moving(start, THREE_SEGMENTS), ({ unit }) => unit === 'R1');
    expect(action.type).toBe('form');
    expect(unit(act(state, action), 'R1').horses).toBeNull();
  });

  it('§4.32 turns to face an enemy on its flank', () => {
    const start = position({ R1: at(36, 30), B1: at(46, 30, { facing: 270 }) });
    const state = turnCard(start, 'leadership');
    expect(unit(act(state, choice(state)), 'R1').facing).toBeCloseTo(90, -1);
  });

  it('§4.0 has the commander roll for a group that cannot move, unless morale is low', () => {
    const stalled = (moralePoints) =>
      moving(position({ R1: at(36, 30), B1: at(36, 6) }, { red: { moralePoints } }), [1, 3]);
    expect(choice(stalled(20)).type).toBe('commander-roll');
    expect(choice(stalled(2)).type).toBe('pass');
  });

  it('§10.0 steams a gunboat along its river into range', () => {
    const start = position(
      { R1: at(10, 24, { type: 'gunboat', facing: 90 }), B1: at(68, 14) },
      { period: 'american-civil-war', terrain: [{ ...river, width: 6 }] },
    );
    const { state, action } = playUntil(start, isAttack);
    expect(action).toMatchObject({ type: 'fire', target: 'B1' });
    expect(unit(state, 'R1').at.x).toBeGreaterThan(10);
  });
});

describe('the Field of Battle heuristic before the battle', () => {
  const FOUR = ['R1', 'R2', 'R3', 'R4'];
  const deployed = (options) =>
    playUntil(game(rated(battle(options))), ({ type }) => type === 'turn-card').state;

  it('§10.0 draws up a square only against warriors that may come from both sides', () => {
    const zone = (y, depth) => ({ x: 18, y, width: 36, depth });
    const against = (type, zones) =>
      view(
        deployed({
          period: 'anglo-zulu-war',
          red: { list: 'britain', zones: [zone(17, 14)], commands: [group('R', FOUR)] },
          blue: { list: 'zulus', zones, commands: [group('B', [{ id: 'B1', type }])] },
        }),
      ).squares;
    expect(against('zulu-warriors', [zone(0, 6), zone(42, 6)])).toEqual([FOUR]);
    expect(against('zulu-warriors', [zone(0, 6)])).toEqual([]);
    expect(against('zulu-riflemen', [zone(0, 6), zone(42, 6)])).toEqual([]);
  });

  it('§4.23 garrisons a town at the front, but not one in a far corner', () => {
    const garrison = (x, y) => {
      const terrain = [{ kind: 'town', id: 'town', at: { x, y }, width: 6, depth: 5, class: 2 }];
      return unit(deployed({ terrain }), 'R1').town;
    };
    expect([garrison(36, 40), garrison(5, 45)]).toEqual(['town', null]);
  });
});

describe('the Field of Battle heuristic in action', () => {
  it('§3.1 holds its fire until a mover is at point-blank range', () => {
    const start = moving(position({ R1: at(36, 35), B1: at(36, 26) }), ONE_SEGMENT);
    const shot = choice(act(start, { type: 'advance', unit: 'R1', way: 'ahead' }));
    expect(shot).toMatchObject({ type: 'fire', unit: 'B1', after: 8 });
  });

  it('§3.1 lets a long shot go while the mover is still coming on', () => {
    const start = moving(position({ R1: at(36, 39.5), B1: at(36, 26) }), THREE_SEGMENTS);
    const state = act(start, { type: 'advance', unit: 'R1', way: 'ahead' });
    expect([decision(state), choice(state).type]).toEqual(['opportunity', 'pass']);
  });

  it('§5.22 charges a line that has fired with horse, but not a loaded one or a square', () => {
    const order = (foot) =>
      choice(turnCard(position({ R1: at(36, 31.5, horse), B1: at(36, 26, foot) }), 'melee'));
    expect(order({ fireMarkers: 1 })).toMatchObject({ type: 'charge', target: 'B1' });
    expect(order({}).type).toBe('pass');
    expect(order({ formation: 'square', fireMarkers: 1 }).type).toBe('pass');
  });

  it('§5.22 rides in from afar for an immediate melee', () => {
    const start = position({ R1: at(36, 40, horse), B1: at(36, 16, { fireMarkers: 1 }) });
    const { state } = playUntil(moving(start, THREE_WON_EVEN), isAttack);
    expect(decision(state)).toBe('group-move');
  });

  it('§5.22 turns to charge the flank of a line, when it has the segments for both', () => {
    const start = position({ R1: at(22, 25, horse), B1: at(36, 26) });
    const { actions, action } = playUntil(moving(start, THREE_WON_EVEN), isAttack);
    expect(actions.map(({ type }) => type)).not.toContain('turn-card');
    expect(action).toMatchObject({ type: 'melee', unit: 'R1', target: 'B1' });
  });

  it('§5.18 keeps its first fire from a router, even on its Fire card', () => {
    const shot = (status) =>
      choice(turnCard(position({ R1: at(36, 30), B1: at(36, 27, { status }) }), 'infantry-fire'));
    expect([shot('ordered').type, shot('routed').type === 'fire']).toEqual(['fire', false]);
  });

  it('§4.0 has the commander roll again for horse that could charge home on a won even roll', () => {
    const units = { R1: at(36, 30, horse), B1: at(36, 20, { ...guns, formation: 'limbered' }) };
    const start = position(units, { red: { moralePoints: 20 } });
    expect(choice(moving(start, ONE_SEGMENT)).type).toBe('commander-roll');
  });

  it('§4.32 does not turn its line about for a stray far in its rear', () => {
    const line = { B1: at(30, 6), B2: at(36, 6), B3: at(42, 6) };
    const stray = at(10, 44, { integrity: 1, status: 'disordered' });
    const start = position({ R1: at(40, 30), R2: at(47, 30), ...line, B4: stray });
    const { state } = playUntil(turnCard(start, 'leadership'), ({ type }) => type === 'pass');
    expect([unit(state, 'R1').facing, unit(state, 'R2').facing]).toEqual([0, 0]);
  });

  it('§5.22 searches a whole move without losing the melee that a charge has earned', () => {
    const units = {
      R1: at(36, 30, horse),
      R2: at(44, 30, horse),
      B1: at(36, 20, { fireMarkers: 1 }),
    };
    let state = moving(position(units), THREE_WON_EVEN);
    const types = [];
    while (decision(state) === 'group-move' && !types.includes('melee')) {
      const actions = fieldOfBattle.legalActions(state, 'red');
      const action = search.choose({
        ruleset: fieldOfBattle,
        view: view(state, 'red'),
        actions,
        seed: 1,
      });
      types.push(action.type);
      state = orThrow(fieldOfBattle.apply(state, action));
    }
    expect(types).toContain('melee');
  });

  it('§5.24 forms square against horse if it has no volley for them, and leaves it once they are gone', () => {
    const order = (formation, enemy) =>
      choice(
        turnCard(
          position(
            { R1: at(36, 30, { formation, fireMarkers: 1 }), B1: enemy },
            { points: 1, replyPoints: 5 },
          ),
          'leadership',
        ),
      );
    expect(order('line', at(36, 22, horse))).toMatchObject({ type: 'form', formation: 'square' });
    expect(order('square', at(36, 10)).type).toBe('form');
  });

  it('§10.0 keeps a square of several units whole while the enemy is near', () => {
    const ring = {
      R1: at(36, 30),
      R2: at(40.5, 34.5, { facing: 90 }),
      R3: at(36, 39, { facing: 180 }),
      R4: at(31.5, 34.5, { facing: 270 }),
    };
    const start = position(
      { ...ring, B1: at(36, 8) },
      { period: 'anglo-sudan-war', red: { list: 'egypt-1881-85' } },
    );
    const { state } = playUntil(moving(start, THREE_WON_EVEN), ({ type }) => type === 'pass');
    expect(view(state).squares).toHaveLength(1);
  });

  it('§6.1 rallies a router first, without risking an officer', () => {
    const units = {
      R1: at(30, 30, { status: 'disordered' }),
      R2: at(40, 30, { status: 'routed' }),
      B1: at(36, 6),
    };
    const start = turnCard(position(units), 'leadership');
    expect(playUntil(start, ({ type }) => type === 'rally').action).toEqual({
      type: 'rally',
      player: 'red',
      unit: 'R2',
      officer: 'R',
    });
  });

  it('§7.1 fights on after a passed morale test', () => {
    const start = position({ R1: at(36, 30), B1: at(36, 6) }, { moraleLost: { red: 20 } });
    const state = turnCard(start, 'army-morale', [10, 1]);
    expect([decision(state), choice(state).type]).toEqual(['fight-on', 'pass']);
  });

  it('§7.2 snipes at the officer of the larger group', () => {
    const units = {
      R1: at(36, 40),
      B1: at(10, 6),
      B2: at(30, 6, { command: 'B-main' }),
      B3: at(40, 6, { command: 'B-main' }),
    };
    const state = turnCard(position(units, rules('sniper')), 'sniper');
    expect(choice(state)).toMatchObject({ type: 'snipe', officer: 'B-main' });
  });

  it('§7.2 takes a wildcard for Leadership when its troops are running', () => {
    const units = { R1: at(36, 30, { status: 'routed' }), B1: at(36, 6) };
    const state = turnCard(position(units, rules('wildcard')), 'wildcard');
    expect(choice(state)).toMatchObject({ type: 'choose-card', card: 'leadership' });
  });
});
