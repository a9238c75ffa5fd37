import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { arsouf } from '../../../src/battlegames/index.js';
import { loadMatch, orThrow, replay } from '../../../src/core/index.js';
import { piece, position, seen } from './positions.js';

const start = (options = {}) => orThrow(arsouf.setup(options, 1));
const refusalOf = (options) => arsouf.setup(options, 1).left.message;
const hexesOffered = (state, player) =>
  [...new Set(arsouf.legalActions(state, player).map(({ to }) => to))].sort();
const block = (rows, first, last) =>
  [...rows]
    .flatMap((row) => Array.from({ length: last - first + 1 }, (_, i) => row + (first + i)))
    .sort();

describe('starting', () => {
  it('§1 each side has sixteen pieces, with their printed values', () => {
    const { rules, offBoard } = seen(start());
    const valuesOf = (side) =>
      offBoard
        .filter(({ player }) => player === side)
        .map(({ type }) => rules.armies[side][type].value)
        .sort()
        .join('');
    expect(valuesOf('crusaders')).toBe('1111222222233344');
    expect(valuesOf('moslems')).toBe('1111122222223333');
  });

  it('§4 the crusaders fill their camp, then the Moslems their corner, and the crusaders move first', () => {
    const first = start();
    expect(hexesOffered(first, 'crusaders')).toEqual(block('ABCD', 19, 22));
    const second = arsouf.playout(first, 1, 16).state;
    expect(hexesOffered(second, 'moslems')).toEqual(block('NO', 1, 8));
    expect(seen(arsouf.playout(second, 1, 16).state)).toMatchObject({
      phase: 'movement',
      turn: 1,
      toAct: ['crusaders'],
    });
  });

  it('§4 a piece is placed once, in an empty hex of its own area', () => {
    const deploy = (unit, to) => ({ type: 'deploy', player: 'crusaders', unit, to });
    const state = orThrow(arsouf.apply(start(), deploy('richard', 'a19')));
    const codes = [
      deploy('richard', 'A20'),
      deploy('templars', 'A19'),
      deploy('templars', 'N1'),
    ].map((action) => arsouf.apply(state, action).left.code);
    expect(codes).toEqual(['not-in-reserve', 'occupied', 'outside-start']);
  });

  it('has no data that is not printed', () => {
    expect(arsouf.provenance(start())).toEqual([]);
  });
});

describe('options', () => {
  const board = { drawing: 'A = = C= C\r\n . ~ . . C\r\nM M . . C', river: [], ford: [] };
  const none = { count: 0 };
  const armies = {
    crusaders: {
      richard: none,
      templars: none,
      hospitallers: none,
      knights: { count: 2 },
      infantry: none,
      baggage: { count: 2 },
    },
    moslems: { saladin: none, mamelukes: { count: 2 }, 'horse-archers': none, skirmishers: none },
  };

  it("plays on a user's own board, with other armies", () => {
    const { state } = arsouf.playout(start({ board, armies }), 1);
    expect(arsouf.result(state)).not.toBeNull();
    expect(seen(state).units.length + seen(state).offBoard.length).toBe(6);
  });

  it('names what is wrong with a board or a position', () => {
    expect(refusalOf({ board: { ...board, drawing: ['A .', '. x'] } })).toMatch(
      /unknown sign "x" in B2/,
    );
    expect(refusalOf({ board: { ...board, drawing: ['C M'] } })).toMatch(/no hex of Arsouf/);
    expect(refusalOf({ board: { river: ['A3|A9'] } })).toMatch(/\/board\/river\/0.*A3\|A9/);
    expect(refusalOf({ board })).toMatch(/crusaders have 16 pieces that they cannot all place/);
    expect(refusalOf({ position: { units: [piece('knights A1')] } })).toMatch(/no hex A1/);
    expect(refusalOf({ position: { units: [piece('knights E17')] } })).toMatch(
      /E17, which is marsh/,
    );
  });
});

describe('positions', () => {
  const pieces = ['knights I8', 'templars H9', 'mamelukes I9'];
  const charge = { unit: 'I8', at: 'I9' };
  const complaint = (settings) =>
    refusalOf({ position: { units: pieces.map(piece), ...settings } });

  it('§7 a game can be taken up after a charge, and §6 after an attack', () => {
    const settings = { phase: 'combat', turn: 4, moved: ['I8'], spent: ['H9'], charges: [charge] };
    const state = position(pieces, settings);
    const attack = (unit) => ({ type: 'attack', player: 'crusaders', unit, target: 'I9' });
    expect(seen(state)).toMatchObject(settings);
    expect(orThrow(arsouf.preview(seen(state), attack('I8'))).attacker.charge).toBe(1);
    expect(arsouf.apply(state, attack('H9')).left.code).toBe('already-attacked');
  });

  it('names a piece that cannot have moved, attacked or charged', () => {
    expect(complaint({ moved: ['I9'] })).toContain('/position/moved/0');
    expect(complaint({ spent: ['I8', 'I8'] })).toContain('/position/spent/1');
    expect(complaint({ charges: [charge] })).toContain('/position/charges/0');
    expect(complaint({ moved: ['I8'], charges: [{ unit: 'I8', at: 'A1' }] })).toContain(
      'no hex A1',
    );
  });

  it('§3 no Moslem piece can have arrived', () => {
    const offBoard = [{ id: 'sultan', player: 'moslems', type: 'saladin', fate: 'arrived' }];
    expect(complaint({ offBoard })).toContain('"sultan" cannot have arrived');
  });
});

describe('violations', () => {
  const state = position(['knights H5', 'mamelukes H6']);
  const [knights, mamelukes, ...rest] = state.units;

  it.each([
    ['two in a hex', [knights, { ...mamelukes, at: knights.at }], /two pieces in H5/],
    ['a lost piece', [knights], /5 pieces, not 6/],
    ['a repeated id', [knights, { ...mamelukes, id: knights.id }], /two pieces have the id/],
    [
      'a foreign type',
      [knights, { ...mamelukes, type: 'baggage' }],
      /which the moslems do not have/,
    ],
    ['a piece off the board', [knights, { ...mamelukes, at: 999 }], /off the board/],
    ['a move in the future', [knights, { ...mamelukes, movedOn: 2 }], /a turn to come/],
  ])('catches %s', (_fault, units, complaint) => {
    expect(arsouf.violations({ ...state, units: [...units, ...rest] }).join()).toMatch(complaint);
  });

  it('§4 catches a turn past the limit, and Moslems who are placed first', () => {
    expect(arsouf.violations({ ...state, turn: 61 }).join()).toMatch(/past the limit/);
    expect(arsouf.violations({ ...start(), toMove: 'moslems' }).join()).toMatch(/pieces first/);
  });
});

it('opens a saved game, and plays on', () => {
  const match = orThrow(loadMatch(arsouf, readFileSync('test/fixtures/arsouf.json')));
  expect(orThrow(replay(match))).toEqual(match.state);
  expect(seen(match.state).units.some(({ wounded }) => wounded)).toBe(true);
  expect(arsouf.result(arsouf.playout(match.state, 1).state)).not.toBeNull();
});
