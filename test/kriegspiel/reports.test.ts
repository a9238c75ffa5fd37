import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  advance,
  after,
  attack,
  battle,
  combat,
  drop,
  eventsOf,
  forceRetreat,
  game,
  invade,
  move,
  onPrintedMap,
  position,
  previewOf,
  refusalOf,
  reinforce,
  retreat,
  rule,
  rules,
  seen,
} from './positions.js';

describe('previews', () => {
  it('a move shows the path that it will take, and its cost', () => {
    const state = onPrintedMap({ R5: 'G6' }, rules('terrain-effects'));
    const path = ['G7', 'H7', 'H8', 'H9', 'I9', 'J9'];
    expect(previewOf(state, move('R5', 'J9'))).toEqual({
      kind: 'move',
      path,
      cost: 2,
      strategic: false,
    });
    expect(eventsOf(state, move('R5', 'J9'))).toEqual([
      { type: 'moved', player: 'red', unit: 'R5', from: 'G6', path, manner: 'march' },
    ]);
  });

  it('a retreat shows the path that it will take', () => {
    const fight = battle(['R5'], ['E10'], 'engage-and-hold', 'abandon-position');
    const state = after(combat({ R5: 'E9', B14: 'E10' }), fight, forceRetreat());
    const { path } = previewOf(state, retreat('B14', 'E12'));
    expect(path).toHaveLength(4);
    expect(eventsOf(state, retreat('B14', 'E12'))).toMatchObject([{ path, manner: 'retreat' }]);
  });

  it('an attack shows each strength, the odds, and the result of every pair of tactics', () => {
    const state = combat({ R1: 'H10', R5: 'H12', B14: 'H11' }, rules('terrain-effects'));
    expect(previewOf(state, attack(['R1', 'R5'], ['H11']))).toEqual({
      kind: 'attack',
      attackers: [
        { unit: 'R1', cf: 8, multiplier: 1 },
        { unit: 'R5', cf: 4, multiplier: 1 },
      ],
      defenders: [{ unit: 'B14', cf: 3, multiplier: 2 }],
      airFactors: 0,
      attack: 12,
      defence: 6,
      shifts: 0,
      odds: '2:1',
      results: seen(state).rules.combat.table['2:1'],
      effects: expect.objectContaining({ blitzkrieg: expect.any(Object) }),
    });
  });

  it('an illegal action has the refusal that applying it would give', () => {
    const [state, action] = [position({ R5: 'E9' }), move('R5', 'E15')];
    expect(kriegspiel.preview(seen(state, 'red'), action).left).toEqual(refusalOf(state, action));
  });
});

describe('events', () => {
  const fight = [
    ...battle(['R1'], ['E10'], 'escalating-assault', 'standfast'),
    advance('R1', 'E11'),
  ];
  const events = eventsOf(combat({ R1: 'E9', B14: 'E10' }), fight);

  it('a battle reports its declaration, tactics, losses and advance', () => {
    expect(events).toEqual([
      {
        type: 'battle-declared',
        player: 'red',
        attackers: ['R1'],
        defenders: ['B14'],
        targets: ['E10'],
      },
      {
        type: 'battle-resolved',
        player: 'red',
        attack: 8,
        defence: 3,
        odds: '2:1',
        offensiveTactic: 'escalating-assault',
        defensiveTactic: 'standfast',
        result: 'DE',
      },
      {
        type: 'removed',
        player: 'blue',
        unit: 'B14',
        at: 'E10',
        pool: 'eliminated',
        cause: 'combat',
      },
      {
        type: 'moved',
        player: 'red',
        unit: 'R1',
        from: 'E9',
        path: ['E10', 'E11'],
        manner: 'advance',
      },
    ]);
  });

  it('a drop, a landing and an arrival each say how the unit came', () => {
    const state = onPrintedMap({ R3: 'D4', R4: 'E4', R5: {} }, { turn: 4, phase: 'preparation' });
    expect(
      eventsOf(state, invade('R3', 'CC7'), drop('R4', 'E9'), reinforce('R5', 'E5')),
    ).toMatchObject([
      { type: 'moved', from: 'D4', path: ['CC7'], manner: 'invasion' },
      { type: 'moved', from: 'E4', path: ['E9'], manner: 'drop' },
      { type: 'stock-changed', stock: 'reinforcements', change: -1, total: 0 },
      { type: 'arrived', unit: 'R5', at: 'E5' },
    ]);
  });

  it('actions and events can be put into words', () => {
    expect([fight[0], events[1]].map((item) => kriegspiel.describe(item))).toEqual([
      'Red attacks E10 with R1.',
      'At 8 to 3 (2:1), escalating assault met standfast: DE.',
    ]);
  });
});

it('metrics give the turn, the losses and the strengths', () => {
  const start = combat({ R1: 'E9', R2: {}, B14: 'E10', B9: 'H11' }, { turn: 3, captured: ['H11'] });
  expect(
    kriegspiel.metrics(after(start, battle(['R1'], ['E10'], 'escalating-assault', 'standfast'))),
  ).toEqual({
    turns: 3,
    redLosses: 0,
    blueLosses: 1,
    redStrength: 8,
    blueStrength: 6,
    margin: 2,
    cityHexesCaptured: 1,
    nuclearStrikes: 0,
  });
});

describe('provenance', () => {
  const paths = (options) => kriegspiel.provenance(game(options)).map(({ path }) => path);

  it('Game I lists its maps, their roads, and the rows of Table 4 that are not printed', () => {
    expect(kriegspiel.provenance(game()).map(({ path, status }) => `${path} ${status}`)).toEqual([
      '/maps/red second-hand',
      '/maps/red/roads reconstructed',
      '/maps/blue second-hand',
      '/maps/blue/roads reconstructed',
      '/combat/table/1:2/escalating-assault second-hand',
      '/combat/table/1:2/blitzkrieg second-hand',
      '/combat/table/1:1 second-hand',
      '/combat/table/2:1 second-hand',
      '/combat/table/3:1 second-hand',
    ]);
  });

  it("an optional rule's data is listed while the rule is on", () => {
    expect(paths(rules('weather', 'terrain-effects'))).toEqual(
      expect.arrayContaining([
        '/optionalRules/weather/table',
        '/optionalRules/terrain-effects/defence/river',
      ]),
    );
  });

  it('data that the options replace whole is not listed', () => {
    expect(paths({ maps: { red: { roads: [] } } })).not.toContain('/maps/red/roads');
    expect(paths({ maps: { red: { roads: [] } } })).toContain('/maps/red');
    expect(paths(rule('terrain-effects', { defence: { river: 2 } }))).toEqual(paths({}));
    expect(paths({ combat: { table: { '1:1': { blitzkrieg: { standfast: 'DE' } } } } })).toEqual(
      paths({}),
    );
  });
});
