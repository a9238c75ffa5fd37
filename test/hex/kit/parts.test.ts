import { describe, expect, it } from 'vitest';
import { codec as c, defineGame, extend, orThrow } from '../../../src/core/index.js';
import { hexKit } from '../../../src/hex/index.js';
import { checkContract } from '../../../src/testing/index.js';
import { toolkitOf } from '../../../src/tools/rulesets.js';
import { layer, read, tmx } from '../../tiled/maps.js';
import { at, blue, DATA, define, game, red } from './positions.js';

const PAIR = [red('a', '0403'), red('b', '0503'), blue('x', '0404')];
const ATTACK = { attackers: ['a'], targets: ['0404'] };

describe('a rule that is swapped for a function', () => {
  const under = (rules, phase) => at(phase, PAIR, {}, define({ rules }));

  it('changes movement, zones and stacking', () => {
    expect(under({ stepCost: (usual) => usual / 4 }, 'movement').hexes('move', 'a')).toContain(
      '0107',
    );
    expect(under({ controls: () => false }, 'movement').hexes('move', 'a')).toContain('0304');
    expect(under({ mayStack: () => true }, 'movement').hexes('move', 'a')).toContain('0503');
  });

  it('changes combat, retreat, advance and the score', () => {
    const rules = { attack: (usual) => usual * 3, defence: (usual) => usual + 1, shift: () => -1 };
    expect(under(rules, 'combat').preview('attack', ATTACK)).toMatchObject({
      attack: 6,
      defence: 3,
      odds: '3:1',
    });
    expect(
      under({ mayAttack: (_, { unit }) => unit.id === 'b' }, 'combat').refusal('attack', ATTACK),
    ).toBe('cannot-attack');
    const routed = under({ mayRetreat: () => false, mayAdvance: () => false }, 'combat').fight(
      ['a'],
      ['0404'],
      'DR',
    );
    expect([routed.where('x'), routed.view.phase]).toEqual([undefined, 'combat']);
    const scored = define({ rules: { points: (_, { player }) => player.length } });
    expect(scored.metrics(at('combat', PAIR, {}, scored).state).margin).toBe(-1);
    expect(() => under({ shift: () => 0.5 }, 'combat').preview('attack', ATTACK)).toThrow(
      '"shift" must give a whole number, but gave 0.5',
    );
  });

  it.each([
    ['stepCost', undefined],
    ['stepCost', -1],
    ['controls', 0],
    ['mayStack', undefined],
    ['points', NaN],
  ])('throws where %s gives %s', (name, answer) => {
    expect(() => {
      const own = define({ rules: { [name]: () => answer } });
      const { state, hexes } = at('movement', PAIR, {}, own);
      hexes('move', 'a');
      own.metrics(state);
    }).toThrow(`The rule "${name}" must give`);
  });

  it('can look up the hexes that it is told of', () => {
    const seen = {};
    const stepCost = (usual, { lookups, from, to }) => {
      seen[to] = [
        lookups.unitsAt(to).map(({ id }) => id),
        lookups.terrainAt(to),
        lookups.isInEnemyZone('red', to),
        lookups.distance(from, to),
      ];
      return usual;
    };
    const options = { map: { hexes: { '0402': 'woods' } } };
    at('movement', PAIR, options, define({ rules: { stepCost } })).hexes('move', 'a');
    expect(seen).toMatchObject({
      '0402': [[], 'woods', false, 1],
      '0503': [['b'], 'clear', true, 1],
    });
  });

  it('does not blame the movement points for a step that it forbids', () => {
    const rooted = under({ stepCost: () => Infinity }, 'movement');
    expect(rooted.refusal('move', { unit: 'a', to: '0402' })).toBe('no-way');
  });
});

describe('a game with parts of its own', () => {
  const own = define({
    position: { units: PAIR },
    phases: ['supply', 'movement', 'combat'],
    fields: {
      state: { stores: c.integer() },
      frames: { supply: { player: c.text } },
      actions: { disband: { unit: c.text } },
    },
    extras: (kit) => ({
      setup: () => ({ stores: 0 }),
      metrics: ({ stores }) => ({ stores }),
      frames: {
        supply: {
          resolve(state) {
            state.stores++;
            state.stack.pop();
          },
        },
        retreat: {
          resolve(state, referee) {
            for (const id of state.stack.pop().units) kit.eliminate(referee, id, 'rout');
          },
        },
        movement: {
          actions: {
            ...kit.frames.movement.actions,
            disband: {
              candidates: ({ units }, player) =>
                units.filter((unit) => unit.player === player).map(({ id }) => ({ unit: id })),
              check: ({ units }, { player, unit }) =>
                units.some((each) => each.id === unit && each.player === player)
                  ? null
                  : { code: 'not-yours', message: 'No.' },
              effect: (_state, { unit }, referee) => kit.eliminate(referee, unit, 'disbanded'),
            },
          },
        },
      },
    }),
  });

  it('plays its own phase, action and retreat', () => {
    const next = at('supply', PAIR, {}, own).play('disband', { unit: 'b' });
    expect(own.metrics(next.state)).toMatchObject({ stores: 1, redLosses: 2 });
    expect(next.play('end-phase').fight(['a'], ['0404'], 'DR').events[1]).toMatchObject({
      cause: 'rout',
    });
  });

  it('keeps the contract', () => checkContract(own, { games: 1 }));
});

describe('one part in a plain game', () => {
  it('moves units, with nothing else of the kit', () => {
    const kit = hexKit({ ...DATA, position: { units: PAIR } } as never);
    const { state, frames, actions, events } = kit.fields;
    const race = defineGame({
      id: 'race',
      title: 'Race',
      players: ['red', 'blue'],
      turnLimit: 1,
      scenarios: { usual: { description: 'A race.', options: {} } },
      fields: {
        options: {},
        state,
        frames: { movement: frames.movement },
        actions: { move: actions.move, 'end-phase': {} },
        events,
      },
      constants: kit.constants,
      setup: () => kit.setup({}),
      sequence: () => [{ kind: 'movement', player: 'red', moved: [] }],
      frames: { movement: kit.frames.movement },
    });
    const next = orThrow(
      race.apply(orThrow(race.setup({}, 1)), {
        type: 'move',
        player: 'red',
        unit: 'a',
        to: '0401',
      }),
    );
    expect(next.units[0].at).toBe('0401');
    checkContract(race, { games: 1 });
  });
});

describe('crowded mandatory combat', () => {
  it('keeps the contract', () => {
    const units = ['0403', '0303', '0404', '0503'].flatMap((hex, n) =>
      [1, 2, 3].map((m) => (n < 2 ? red : blue)(`u${n}${m}`, hex)),
    );
    const tables = {
      ...DATA.tables,
      stacking: { limit: 3 },
      zoc: { kind: 'locking' },
      combat: { ...DATA.tables.combat, mandatory: true },
    };
    checkContract(define({ tables, position: { units }, turnLimit: 1 }), { games: 1 });
  });
});

describe('the tools', () => {
  it('do not take a game for the built-in one that has its id', () => {
    const own = define({ id: 'siege' });
    const rules = [{ id: 'idle', title: 'Idle', forbid: () => null }];
    for (const ruleset of [own, extend(own, { id: 'ours', title: 'Ours', rules })]) {
      const { heuristic, render } = toolkitOf(ruleset);
      expect(heuristic).toBeUndefined();
      expect(render(at('movement', PAIR, {}, ruleset).view)).toContain('data-piece="a"');
    }
  });

  it('are told who holds a victory hex', () => {
    const { view } = at('movement', PAIR, {
      tables: { victory: { hexes: { '0404': 1, '0101': 1 } } },
    });
    const marked = game.scene(view).cells.filter(({ mark }) => mark);
    expect(marked.map(({ holder }) => holder)).toEqual([undefined, 'blue']);
  });
});

describe('mistakes', () => {
  const tables = (more) => ({ tables: { ...DATA.tables, ...more } });
  it.each([
    [{ players: ['red'] }, '/players'],
    [{ phase: [] }, 'Did you mean "phases"?'],
    [{ phases: ['movment'] }, 'Did you mean "movement"?'],
    [{ rules: { stepcosts: () => 1 } }, 'Did you mean "stepCost"?'],
    [{ map: { rows: ['. x'], legend: { '.': 'clear' } } }, 'unknown sign "x" in 0201'],
    [
      { map: { rows: ['w'], legend: { w: 'wood' } } },
      '/map/hexes/0101: unknown terrain "wood". Did you mean "woods"?',
    ],
    [
      { map: { ...DATA.map, hexsides: { river: ['0101|0404'] } } },
      'not between two neighbours on the map. 0101 touches 0102, 0201 and 0202.',
    ],
    [{ titel: 'Trial' }, 'Did you mean "title"?'],
    [
      tables({ combat: { results: { '1:1': ['AR', 'DR'], '2:1': ['AR', 'DR', 'DE'] } } }),
      '/tables/combat/results/1:1: it has 2 results, but 2:1 has 3',
    ],
    [
      {
        phases: ['movement'],
        position: {
          units: [],
          reinforcements: [{ id: 'a', player: 'red', type: 'foot', turn: 1, entry: ['0101'] }],
        },
      },
      'at /position/reinforcements: they need "reinforcement" among the phases',
    ],
    [tables({ combat: { results: { '1:1': ['DR', 'XX'] } } }), '/tables/combat/results/1:1/1'],
    [tables({ combat: {} }), 'needs a column'],
    [tables({ victory: { hexes: { '0909': 1 } } }), 'the map has no hex 0909'],
    [{ position: { units: [red('a', '0101', { type: 'fot' })] } }, '/position/units/0/type'],
    [{ position: { units: [red('a', '0101'), red('a', '0102')] } }, 'two units have the id "a"'],
    [{ position: { units: [red('a', '0101'), red('b', '0101')] } }, 'over the stacking limit'],
    [{ position: { units: [red('a', '0101'), blue('b', '0101')] } }, 'both sides'],
    [
      { scenarios: { bad: { description: 'Bad.', options: { tables: { zok: {} } } } } },
      '/scenarios/bad/options/tables',
    ],
  ])('in the data throw: %j', (more, message) => expect(() => define(more)).toThrow(message));

  it('in a map from Tiled name the tiles and the file that is missing', () => {
    const file = tmx(`<tileset firstgid="1" source="art/land.tsx"/>${layer([[1, 4, 3]])}`);
    const map = read(file, { legend: { 1: 'clear' } });
    expect(() => define({ map })).toThrow(
      '0201 has no terrain. These tiles of "land" have none: 2, 3. Pass "art/land.tsx"',
    );
  });

  it('in options are refused, with their place', () => {
    const { left } = game.setup(
      { map: { hexes: { '0101': 'lake' } }, position: { units: [red('a', '0101')] } },
      1,
    );
    expect(left).toMatchObject({
      code: 'invalid-options',
      details: { path: '/position/units/0/at' },
    });
    expect(game.setup({ position: { turn: 3 } }, 1).left.message).toContain('after the last');
  });

  it('in a state are violations', () => {
    const { state } = at('combat', PAIR);
    expect(game.violations({ ...state, units: [red('a', '0909')] })).toEqual([
      'the map has no hex 0909.',
    ]);
  });
});
