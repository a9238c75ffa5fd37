import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { createBoard, numericLabels, rectangle } from '../../../src/hex/index.js';
import { at, blue, game, red } from './positions.js';

const costTo = (to, unit, map) =>
  at('movement', [unit], { map }).preview('move', { unit: 'a', to }).cost;
const move = (to) => ({ unit: 'a', to });

describe('movement', () => {
  it('pays for terrain by the type of unit', () => {
    const map = { hexes: { '0403': 'woods' } };
    expect(costTo('0403', red('a', '0404'), map)).toBe(2);
    const horse = at('movement', [red('a', '0404', { type: 'horse' })], { map });
    expect(horse.refusal('move', move('0403'))).toBe('prohibited-terrain');
    expect(horse.preview('move', move('0402')).cost).toBe(3);
  });

  it('pays more across a river, unless there is a bridge', () => {
    const river = ['0403|0404'];
    expect(costTo('0403', red('a', '0404'), { hexsides: { river } })).toBe(2);
    const gun = red('a', '0404', { type: 'gun' });
    expect(at('movement', [gun], { map: { hexsides: { river } } }).hexes('move')).not.toContain(
      '0403',
    );
    expect(costTo('0403', gun, { hexsides: { river, bridge: river } })).toBe(1);
  });

  it('pays the rate of a road in place of the terrain', () => {
    const road = [1, 2, 3, 4, 5, 6].map((row) => `040${row}|040${row + 1}`);
    const map = { hexes: { '0402': 'lake' }, hexsides: { road } };
    expect(costTo('0407', red('a', '0401'), map)).toBe(2);
    expect(costTo('0402', red('a', '0401', { type: 'gun' }), map)).toBe(1);
  });

  it('moves each unit once, and says why a move is refused', () => {
    const start = at('movement', [red('a', '0404'), red('b', '0403'), blue('x', '0101')]);
    const codes = ['0404', '0403', '0101', '0407', '0909'].map((to) =>
      start.refusal('move', move(to)),
    );
    expect(codes).toEqual([
      'already-there',
      'overstacked',
      'enemy-hex',
      'out-of-reach',
      'off-board',
    ]);
    expect(start.refusal('move', { unit: 'x', to: '0102' })).toBe('unknown-unit');
    expect(start.play('move', move('0402')).refusal('move', move('0401'))).toBe('already-moved');
  });

  it('stacks up to the limit, by size', () => {
    const tables = { stacking: { limit: 2 }, unitTypes: { horse: { size: 2 } } };
    const units = [red('a', '0404'), red('b', '0403'), red('c', '0405', { type: 'horse' })];
    const start = at('movement', units, { tables });
    expect(start.refusal('move', move('0403'))).toBeUndefined();
    expect(start.refusal('move', move('0405'))).toBe('overstacked');
  });
});

describe('zones of control', () => {
  const beside = (zoc, map = {}, enemy = {}) =>
    at('movement', [red('a', '0403'), blue('x', '0404', enemy)], { tables: { zoc }, map });

  it('of the kind stop let a unit leave, but not go straight into another', () => {
    expect(beside({}).preview('move', move('0503')).path).toEqual(['0502', '0503']);
    expect(beside({}).refusal('move', move('0504'))).toBe('way-barred');
  });

  it('lock a unit in, cost more, or do nothing', () => {
    expect(beside({ kind: 'locking' }).refusal('move', move('0402'))).toBe('locked-in-zoc');
    const costly = beside({ kind: 'cost', enter: 0.25, leave: 0.5 });
    expect(costly.preview('move', move('0503')).cost).toBe(1.75);
    expect(beside({ kind: 'none' }).preview('move', move('0504')).cost).toBe(2);
  });

  it('do not cross a river, enter a town or come from a unit without one', () => {
    const zoc = { kind: 'locking' };
    expect(beside(zoc, { hexsides: { river: ['0403|0404'] } }).hexes('move')).toContain('0402');
    expect(beside(zoc, { hexes: { '0403': 'town' } }).hexes('move')).toContain('0402');
    expect(beside(zoc, {}, { type: 'gun' }).hexes('move')).toContain('0402');
  });

  it.each(['none', 'stop', 'locking', 'cost'])(
    'of the kind %s give what trying every path gives',
    (kind) => {
      const grid = { orientation: 'flat', shifted: 'odd' } as const;
      const board = createBoard({ grid, labelling: numericLabels, offsets: rectangle(7, 7) });
      const random = createRandom(kind);
      for (let trial = 0; trial < 15; trial++) {
        const cells = [...new Set(Array.from({ length: 20 }, () => random.below(49)))];
        const [start, friend, one, other, ...woods] = cells;
        const isEnemy = (cell) => cell === one || cell === other;
        const inZone = (cell) => kind !== 'none' && board.neighbours(cell).some(isEnemy);
        const found = new Set<string>();
        const walk = (from, left, isFirst) => {
          if (from !== start && from !== friend) found.add(board.label(from));
          for (const to of board.neighbours(from)) {
            if (isEnemy(to) || (inZone(from) && kind === 'locking')) continue;
            if (inZone(from) && kind === 'stop' && (!isFirst || inZone(to))) continue;
            const cost = (woods.includes(to) ? 2 : 1) + (inZone(to) ? 1 : 0);
            if (cost <= left) walk(to, left - cost, false);
          }
        };
        walk(start, 4, true);

        const [a, b, x, y] = cells.map(board.label);
        const units = [red('a', a, { movement: 4 }), red('b', b), blue('x', x), blue('y', y)];
        const map = {
          hexes: Object.fromEntries(woods.map((cell) => [board.label(cell), 'woods'])),
        };
        const position = at('movement', units, { map, tables: { zoc: { kind, enter: 1 } } });
        expect(position.hexes('move', 'a')).toEqual([...found].sort());
      }
    },
  );
});

describe('reinforcements', () => {
  const due = (turn) => ({
    id: 'r',
    player: 'red',
    type: 'foot',
    turn,
    entry: ['0101', '0102', '0103'],
  });
  const units = [red('a', '0101'), blue('x', '0102')];

  it('come on in a free entry hex, and may then move', () => {
    const start = at('reinforcement', units, {
      position: { reinforcements: [due(1), { ...due(2), id: 's' }] },
    });
    expect(start.hexes('enter')).toEqual(['0103']);
    expect(start.refusal('enter', { unit: 'r', to: '0404' })).toBe('not-an-entry');
    expect(start.refusal('enter', { unit: 's', to: '0103' })).toBe('not-due');
    expect(start.play('enter', { unit: 'r', to: '0103' }).hexes('move', 'r')).toContain('0104');
  });

  it('have no phase before their turn, and may wait after it', () => {
    const phaseIn = (turn, arrival) =>
      at('reinforcement', units, { position: { turn, reinforcements: [due(arrival)] } }).view.phase;
    expect([phaseIn(1, 2), phaseIn(2, 2), phaseIn(2, 1)]).toEqual([
      'movement',
      'reinforcement',
      'reinforcement',
    ]);
  });
});

describe('victory', () => {
  const tables = { victory: { hexes: { '0403': 5, '0101': 1 }, bonus: { blue: 1 } } };
  const start = at('movement', [red('a', '0404'), blue('x', '0101')], {
    tables,
    position: { control: { '0403': 'blue' } },
  });

  it('goes to the player with more points, and a hex to the last who stood in it', () => {
    expect(game.metrics(start.state).margin).toBe(-7);
    let next = start.play('move', move('0403'));
    expect(next.events).toContainEqual({ type: 'captured', player: 'red', hex: '0403' });
    for (let phase = 0; phase < 4; phase++) next = next.play('end-phase');
    next = next.play('move', move('0402'));
    while (next.player) next = next.play('end-phase');
    expect(game.metrics(next.state)).toMatchObject({ margin: 3, redPoints: 5, blueHexes: 1 });
    expect(next.state.result).toEqual({ winners: ['red'], reason: 'turn-limit' });
  });
});
