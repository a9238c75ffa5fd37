import { describe, expect, it } from 'vitest';
import { arsouf } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { attack, ended, fought, moved, position, seen, unitIn } from './positions.js';

const inCombat = (pieces) => position(pieces, { phase: 'combat' });
const previewOf = (state, unit, target) =>
  orThrow(arsouf.preview(seen(state), attack(state, unit, target)));
const wounds = (state) =>
  seen(state)
    .units.filter(({ wounded }) => wounded)
    .map(({ id }) => id);

describe('attacking', () => {
  const duel = inCombat(['knights I6', 'horse-archers I7']);

  it('§6 the lower total is wounded, whichever side attacked, and a tie does nothing', () => {
    expect(
      [
        [3, 3],
        [3, 4],
        [3, 5],
      ].map((faces) => wounds(fought(duel, 'I6', 'I7', faces))),
    ).toEqual([['I7'], [], ['I6']]);
  });

  it('§6 a piece attacks once a turn, and only an enemy next to it', () => {
    const codeOf = (state, unit, target) =>
      arsouf.apply(state, attack(state, unit, target)).left.code;
    expect(codeOf(fought(duel, 'I6', 'I7', [3, 4]), 'I6', 'I7')).toBe('already-attacked');
    expect(codeOf(duel, 'M21', 'I7')).toBe('not-adjacent');
    expect(codeOf(duel, 'M21', 'M22')).toBe('no-enemy');
    expect(codeOf(inCombat(['knights I6 wounded', 'saladin I7']), 'I6', 'I7')).toBe('wounded');
  });

  it('§1 the defender adds half the value of its unwounded friends next to the attacker', () => {
    const state = inCombat([
      'knights I6',
      'horse-archers I7',
      'mamelukes I5',
      'skirmishers H6',
      'mamelukes J6 wounded',
      'mamelukes I8',
    ]);
    expect(previewOf(state, 'I6', 'I7').defender).toEqual({
      value: 2,
      leadership: 0,
      charge: 0,
      support: 2,
      total: 4,
    });
  });

  it('§6 halves are not rounded', () => {
    const state = inCombat(['infantry I6', 'horse-archers I7', 'skirmishers I5']);
    expect(wounds(fought(state, 'I6', 'I7', [3, 3]))).toEqual(['I6']);
    expect(wounds(fought(state, 'I6', 'I7', [4, 3]))).toEqual(['I7']);
  });

  it('§6 a leader adds 2 to a piece next to him, in attack or defence, but not to himself', () => {
    const state = inCombat(['knights I6', 'richard H7', 'horse-archers I7', 'saladin I8']);
    expect(previewOf(state, 'I6', 'I7')).toMatchObject({
      attacker: { total: 5 },
      defender: { total: 4 },
    });
    expect(previewOf(state, 'H7', 'I7').attacker.total).toBe(2);
  });

  it('§6 a leader adds nothing to an enemy next to him', () => {
    const state = inCombat(['knights I6', 'saladin I5', 'horse-archers I7', 'richard I8']);
    expect(previewOf(state, 'I6', 'I7')).toMatchObject({
      attacker: { leadership: 0 },
      defender: { leadership: 0 },
    });
  });

  it('§6 a wounded leader still adds 2, and an unwounded one supports with half his value', () => {
    const defence = (leader) =>
      previewOf(inCombat(['knights I6', 'horse-archers I7', leader]), 'I6', 'I7').defender;
    expect(defence('saladin H7')).toMatchObject({ leadership: 2, support: 1 });
    expect(defence('saladin H7 wounded')).toMatchObject({ leadership: 2, support: 0 });
  });

  it('§6 a wounded piece defends at full value, and a second defeat kills it', () => {
    const state = inCombat(['knights I6', 'templars I8', 'mamelukes I7']);
    const hurt = fought(state, 'I6', 'I7', [2, 1]);
    expect(previewOf(hurt, 'I8', 'I7').defender.total).toBe(3);
    const dead = fought(hurt, 'I8', 'I7', [1, 1]);
    expect([unitIn(dead, 'I7'), arsouf.metrics(dead).moslemLosses]).toEqual([undefined, 1]);
  });

  it('§6 a wounded piece recovers once no enemy is within three spaces', () => {
    const state = position(['knights I6 wounded', 'skirmishers I9']);
    expect(wounds(ended(state))).toEqual(['I6']);
    expect(wounds(ended(moved(state, 'I6', 'I5')))).toEqual([]);
  });

  it("§6 a piece also recovers in its enemy's turn, and a wounded enemy keeps it from doing so", () => {
    const state = position(['knights I6', 'skirmishers I9 wounded']);
    expect(wounds(ended(moved(state, 'I6', 'I5')))).toEqual([]);
    expect(wounds(ended(position(['knights I6 wounded', 'skirmishers I9 wounded'])))).toEqual([
      'I6',
      'I9',
    ]);
  });

  it('previews the same odds as outcomes gives', () => {
    const chances = orThrow(arsouf.outcomes(duel, attack(duel, 'I6', 'I7')));
    const chanceOf = (id) => chances.find(({ state }) => wounds(state).join() === id).probability;
    const { odds } = previewOf(duel, 'I6', 'I7');
    expect(odds).toEqual({ win: 21 / 36, tie: 5 / 36, lose: 10 / 36 });
    expect([chanceOf('I7'), chanceOf(''), chanceOf('I6')]).toEqual(
      [odds.win, odds.tie, odds.lose].map((p) => expect.closeTo(p, 12)),
    );
  });
});

describe('charging', () => {
  const bonusAfter = (type, to, enemy) =>
    previewOf(ended(moved(position([`${type} I6`, `skirmishers ${enemy}`]), 'I6', to)), 'I6', enemy)
      .attacker.charge;

  it('§7 knights add 1 after two spaces in a straight line at the target', () => {
    expect(
      ['knights', 'templars', 'hospitallers', 'richard'].map((type) =>
        bonusAfter(type, 'I8', 'I9'),
      ),
    ).toEqual([1, 1, 1, 0]);
  });

  it('§7 one space, a bent way or a target off the line is no charge', () => {
    expect([
      bonusAfter('knights', 'I7', 'I8'),
      bonusAfter('knights', 'H8', 'H9'),
      bonusAfter('knights', 'I8', 'H9'),
    ]).toEqual([0, 0, 0]);
  });

  it('§7 a charge counts only in its own turn', () => {
    let state = moved(position(['knights I6', 'skirmishers I9']), 'I6', 'I8');
    for (let phase = 0; phase < 5; phase++) state = ended(state);
    expect(previewOf(state, 'I6', 'I9').attacker.charge).toBe(0);
    // 3 + 1 against 1 + 3 is a tie, which a charge would win.
    expect(wounds(fought(state, 'I6', 'I9', [1, 3]))).toEqual([]);
  });
});
