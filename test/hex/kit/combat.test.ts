import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { createBoard, numericLabels, rectangle } from '../../../src/hex/index.js';
import { at, blue, game, red } from './positions.js';

const attack = (attackers, targets = ['0404']) => ({ attackers, targets });
const PAIR = [red('a', '0403'), red('b', '0503'), blue('x', '0404')];
const gun = (hex) => red('g', hex, { type: 'gun' });

describe('odds', () => {
  const preview = (map, attackers = ['a', 'b']) =>
    at('combat', PAIR, { map }).preview('attack', attack(attackers));

  it('are doubled or shifted by terrain', () => {
    expect(preview({})).toMatchObject({ attack: 4, defence: 2, odds: '2:1' });
    expect(preview({ hexes: { '0404': 'town' } })).toMatchObject({ defence: 4, odds: '1:1' });
    expect(preview({ hexes: { '0404': 'woods' } })).toMatchObject({
      defence: 2,
      shift: 1,
      odds: '1:1',
    });
  });

  it('count a river only if all attack across it, and only the best multiplier', () => {
    const map = { hexes: { '0404': 'town' }, hexsides: { river: ['0403|0404'] } };
    expect([preview(map).defence, preview(map, ['a']).defence]).toEqual([4, 6]);
  });

  it('are exact, and put in words', () => {
    const results = { '1:2': null, '1:1': null, '2:1': ['DR', 'DR', 'DR', 'DE'], '3:1': null };
    const tables = { combat: { results } };
    const start = at('combat', PAIR, { tables });
    const shown = start.preview('attack', attack(['b', 'a']));
    expect(game.describe(shown)).toBe(
      '4 against 2: 2:1.\nDefender retreats 1 hex: 75%.\nDefender eliminated: 25%.',
    );
    expect(game.describe({ type: 'attack', player: 'red', ...attack(['a']) }, start.view)).toBe(
      'Attack 0404 with a (2-2 foot).',
    );
  });
});

describe('an attack', () => {
  it('is made once by each unit, and once on each', () => {
    const next = at('combat', [...PAIR, blue('y', '0402')]).fight(['a'], ['0404'], '--');
    expect(next.refusal('attack', attack(['b']))).toBe('no-enemy');
    expect(next.refusal('attack', attack(['a'], ['0402']))).toBe('already-fought');
    expect(next.refusal('end-phase')).toBeUndefined();
  });

  it('may not cross some hexsides', () => {
    const start = at('combat', PAIR, { map: { hexsides: { cliff: ['0403|0404'] } } });
    expect(start.refusal('attack', attack(['a']))).toBe('hexside-blocks');
  });

  it('of a great stack is put together one unit at a time', () => {
    const stack = Array.from({ length: 20 }, (_, n) => red(`u${n}`, '0403'));
    const start = at('combat', [...stack, blue('x', '0404')], {
      tables: { stacking: { limit: 20 } },
    });
    expect(start.legal(undefined)).toHaveLength(21);
    expect(start.refusal('attack', attack(['u1']))).toBe('large-attack');
    const begun = start
      .play('commit', { unit: 'u3', targets: ['0404'] })
      .play('commit', { unit: 'u1', targets: ['0404'] });
    expect(begun.refusal('end-phase')).toBe('attack-begun');
    expect(begun.fight(['u3', 'u1'], ['0404'], 'DE').events[0]).toMatchObject({ odds: '2:1' });
  });
});

describe('fire at range', () => {
  const refusal = (units, options = {}) =>
    at('combat', [...units, blue('x', '0404')], options).refusal('attack', attack(['g']));

  it('needs range, a line of sight and no enemy next door', () => {
    expect(refusal([gun('0401')])).toBeUndefined();
    expect(refusal([gun('0101')])).toBe('out-of-range');
    expect(refusal([gun('0401')], { map: { hexes: { '0402': 'woods' } } })).toBe(
      'no-line-of-sight',
    );
    expect(refusal([gun('0401')], { map: { hexsides: { cliff: ['0402|0403'] } } })).toBe(
      'no-line-of-sight',
    );
    expect(
      refusal([gun('0401'), red('a', '0402')], { tables: { sight: { unitsBlock: true } } }),
    ).toBe('no-line-of-sight');
    expect(refusal([gun('0401'), blue('y', '0301')])).toBe('engaged');
  });

  it('never harms the guns', () => {
    const start = at('combat', [gun('0401'), ...PAIR]);
    expect(start.fight(['a', 'g'], ['0404'], 'AE').state.eliminated.map(({ id }) => id)).toEqual([
      'a',
    ]);
    expect(start.fight(['g'], ['0404'], 'EX').state.eliminated).toEqual([]);
    expect(start.preview('attack', attack(['g'])).chances[0]).toEqual({
      result: '--',
      probability: 4 / 7,
    });
  });
});

describe('results', () => {
  it('an exchange takes enough attackers, and none that is needless', () => {
    const units = [
      red('a', '0403', { attack: 6 }),
      red('b', '0503', { attack: 3 }),
      red('c', '0303', { attack: 4 }),
      blue('x', '0404', { defence: 4 }),
    ];
    const next = at('combat', units).fight(['a', 'b', 'c'], ['0404'], 'EX');
    expect(next.legal('lose').map(({ unit }) => unit)).toEqual(['a', 'c']);
    expect(next.refusal('lose', { unit: 'b' })).toBe('needless-loss');
    const settled = next.play('lose', { unit: 'c' });
    expect(settled.legal('advance').map(({ unit }) => unit)).toEqual(['a', 'b']);
    expect(game.metrics(settled.state)).toMatchObject({ redLosses: 4, blueLosses: 4, margin: 0 });
  });

  it('a retreat keeps clear of enemy zones, prohibited terrain and full hexes', () => {
    const retreat = (result, more = [], options = {}) =>
      at('combat', [...PAIR, ...more], options).fight(['a'], ['0404'], result);
    expect(retreat('DR').player).toBe('blue');
    expect(retreat('DR').hexes('retreat')).toEqual(['0304', '0405']);
    expect(
      retreat('DR', [], { tables: { retreat: { intoZoc: true } } }).hexes('retreat'),
    ).toHaveLength(4);
    expect(retreat('DR2').hexes('retreat')).toEqual(['0204', '0205', '0305', '0406', '0505']);
    const trapped = retreat('DR', [blue('y', '0304')], { map: { hexes: { '0405': 'lake' } } });
    expect(trapped.events.at(-1)).toMatchObject({
      type: 'eliminated',
      unit: 'x',
      cause: 'no-retreat',
    });
  });

  it('the winner may advance as many units as the limit allows', () => {
    const won = (tables) => at('combat', PAIR, { tables }).fight(['a', 'b'], ['0404'], 'DE');
    const step = { unit: 'a', to: '0404' };
    expect(won({}).play('stay').where('a')).toBe('0403');
    expect(won({ stacking: { limit: 2 } }).play('advance', step).view.phase).toBe('combat');
    expect(
      won({ stacking: { limit: 2 }, advance: { limit: 2 } })
        .play('advance', step)
        .hexes('advance'),
    ).toEqual(['0404']);
    expect(won({ advance: { limit: 0 } }).view.phase).toBe('combat');
  });

  it('a defender advances only if the tables say so', () => {
    const repulsed = (tables) =>
      at('combat', PAIR, { tables })
        .fight(['a'], ['0404'], 'AR')
        .play('retreat', { unit: 'a', to: '0402' });
    expect(repulsed({}).view.phase).toBe('combat');
    expect(repulsed({ advance: { defenders: true } }).hexes('advance', 'x')).toEqual(['0403']);
  });
});

describe('mandatory combat', () => {
  const tables = { combat: { mandatory: true }, stacking: { limit: 9 } };

  it('leaves nobody in contact out, but owes nothing across a river', () => {
    const start = at('combat', PAIR, { tables });
    expect(start.refusal('end-phase')).toBe('must-attack');
    expect(start.refusal('attack', attack(['a']))).toBe('leaves-unfought');
    const across = at('combat', PAIR, { tables, map: { hexsides: { river: ['0404|0503'] } } });
    expect(across.legal('attack').map(({ attackers }) => attackers)).toEqual([['a'], ['a', 'b']]);
  });

  it('has one unit fight two hexes, unless a gun takes one on', () => {
    const units = [red('a', '0404'), blue('x', '0403'), blue('y', '0405')];
    expect(at('combat', units, { tables }).legal('attack')).toMatchObject([
      attack(['a'], ['0403', '0405']),
    ]);
    const next = at('combat', [...units, gun('0401')], { tables }).fight(['g'], ['0403'], '--');
    expect(next.legal('attack')).toMatchObject([attack(['a'], ['0405'])]);
  });

  const grid = { orientation: 'flat', shifted: 'odd' } as const;
  const board = createBoard({ grid, labelling: numericLabels, offsets: rectangle(7, 7) });
  const touch = (a, b) => board.areAdjacent(board.find(a), board.find(b));
  const subsets = (items) =>
    items.reduce((all, item) => [...all, ...all.map((set) => [...set, item])], [[]]).slice(1);
  const without = (items, some) => items.filter((item) => !some.includes(item));
  const isRow = (hexes) =>
    subsets(hexes)
      .slice(0, -1)
      .every((part) => part.some((a) => without(hexes, part).some((b) => touch(a, b))));
  const firstBattles = (units, hexes, fits) =>
    subsets(hexes)
      .filter(fits)
      .flatMap((targets) =>
        subsets(units.filter(({ at }) => targets.every((hex) => touch(at, hex))))
          .filter((group) => {
            const [others, rest] = [without(units, group), without(hexes, targets)];
            return others.length + rest.length === 0 || firstBattles(others, rest, fits).length > 0;
          })
          .map((group) => `${group.map(({ id }) => id)} ${targets}`),
      );

  /** The attacks that can be declared, at once or by any order of commitments. */
  function declarable(position, seen = new Set()) {
    const whole = position
      .legal('attack')
      .map(({ attackers, targets }) => `${attackers} ${targets}`);
    const begun = position.state.stack.at(-1).begun?.attackers ?? [];
    const commits = position.legal('commit');
    if (begun.length > 0) expect(whole.length + commits.length).toBeGreaterThan(0);
    return commits.reduce((all, { unit, targets }) => {
      const key = `${[...begun, unit].sort()} ${targets}`;
      if (seen.has(key)) return all;
      return [...all, ...declarable(position.play('commit', { unit, targets }), seen.add(key))];
    }, whole);
  }

  it('allows just the attacks that trying every division allows', () => {
    const random = createRandom('fronts');
    const patch = ['0303', '0304', '0403', '0404', '0405', '0503', '0504'];
    let crowded = 0;
    for (let trial = 0; trial < 30; trial++) {
      const hexes = [...new Set([1, 2, 3].map(() => random.pick(patch)))].sort();
      const near = without(patch, hexes).filter((hex) => hexes.some((other) => touch(hex, other)));
      const spots = [random.pick(near), random.pick(near), random.pick(near)];
      const units = Array.from({ length: 1 + (trial % 6) }, (_, n) =>
        red(`u${n}`, random.pick(spots)),
      );
      const faced = hexes.filter((hex) => units.some(({ at }) => touch(at, hex)));
      const inRows = firstBattles(units, faced, isRow);
      const expected = inRows.length > 0 ? inRows : firstBattles(units, faced, () => true);

      const start = at('combat', [...units, ...hexes.map((hex) => blue(`x${hex}`, hex))], {
        tables,
      });
      crowded += start.legal('commit').length;
      expect(declarable(start).sort()).toEqual(expected.sort());
    }
    expect(crowded).toBeGreaterThan(0);
  });
});
