import { describe, expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/siege/index.js';
import {
  after,
  assault,
  attack,
  besiegers,
  codeOf,
  destinations,
  endPhase,
  fighting,
  move,
  moving,
  nextPhase,
  oilIn,
  place,
  previewOf,
  retreat,
  seen,
  squareOf,
  thrown,
} from './positions.js';

const DEFENDING = { toMove: 'defender' };

describe('weapon pieces', () => {
  const placing = fighting({ d1: 'D7' }, { ...DEFENDING, phase: 'weapons' });

  it('§7 they go on any wall at the end of a turn, one to a square, and never in the donjon', () => {
    const state = after(placing, place('rocks', 'D7'), place('rocks', 'G7'));
    expect(codeOf(state, place('rocks', 'E7'))).toBe('not-in-reserve');
    expect(codeOf(state, place('greek-fire', 'D7'))).toBe('weapon-there');
    expect(codeOf(state, place('greek-fire', 'G2'))).toBe('not-a-wall');
    expect(codeOf(state, place('greek-fire', 'F5'))).toBe('not-a-wall');
    expect(codeOf(moving({}, DEFENDING), place('rocks', 'E7'))).toBe('wrong-phase');
  });

  it("§7 with none left, the defender's turn ends with his moves", () => {
    const figures = { weapons: { rocks: 0, 'greek-fire': 0, 'boiling-oil': 1 } };
    expect(seen(nextPhase(moving({}, { ...DEFENDING, figures, weapons: oilIn('D7') }))).turn).toBe(
      2,
    );
  });

  it('§7 a man of either side may stand on one, and leaves it where it is', () => {
    const weapons = oilIn('D7');
    expect(destinations(moving({ a1: 'E7' }, { weapons }), 'a1')).toContain('D7');
    expect(
      seen(after(moving({ d1: 'D7' }, { ...DEFENDING, weapons }), move('d1', 'C7'))).weapons,
    ).toEqual(weapons);
  });

  it('§7 one counts in defence only when it is manned', () => {
    const value = (at) =>
      previewOf(
        fighting({ a1: 'D8', d1: at }, { manned: ['tower-1'], weapons: oilIn('D7') }),
        assault('tower-1', 'D7'),
      ).defence.weapon;
    expect(['D7', 'E7'].map(value)).toEqual([3, 0]);
  });

  it('§7 either side uses one on a lower level, where it takes the throw of §8', () => {
    const weapons = oilIn('E4');
    const blow = { weapon: 'boiling-oil', needs: 3, probability: 4 / 6 };
    expect(
      previewOf(fighting({ d1: 'E4', a1: 'F4' }, { ...DEFENDING, weapons }), attack('d1', 'F4')),
    ).toMatchObject(blow);
    expect(
      previewOf(fighting({ a1: 'E4', d1: 'F4' }, { weapons }), attack('a1', 'F4')),
    ).toMatchObject(blow);
    expect(codeOf(fighting({ a1: 'F4', d1: 'E4' }, { weapons }), attack('a1', 'E4'))).toBe(
      'not-in-contact',
    );
  });

  it('§7 one is no help on its own level', () => {
    const state = fighting({ a1: 'D7', d1: 'E7' }, { weapons: oilIn('D7') });
    expect(previewOf(state, attack('a1', 'E7'))).toMatchObject({ weapon: null, needs: 3 });
  });

  it("§7 against a man on an engine, it must beat the engine's value by 3, and still takes at least a 3", () => {
    const needs = (wall, below) =>
      previewOf(
        fighting({ d1: wall, a1: below }, { ...DEFENDING, weapons: oilIn(wall) }),
        attack('d1', below),
      ).needs;
    expect([needs('C6', 'B6'), needs('G7', 'G8'), needs('D7', 'D8')]).toEqual([3, 4, 6]);
    expect(codeOf(fighting({ d1: 'D7', a1: 'D8' }, DEFENDING), attack('d1', 'D8'))).toBe(
      'not-in-contact',
    );
  });

  it('§7 the 3 by which it must win is that of an assault, not that of a fight', () => {
    const needs = (figures) =>
      previewOf(
        fighting({ d1: 'G7', a1: 'G8' }, { ...DEFENDING, weapons: oilIn('G7'), figures }),
        attack('d1', 'G8'),
      ).needs;
    expect([{ assaultMargin: 4 }, { winningThrow: 4 }].map(needs)).toEqual([5, 4]);
  });

  it('§7 §8 by an option it takes a 3, like any fight, wherever the target stands', () => {
    const needs = (wall, below) =>
      previewOf(
        fighting(
          { d1: wall, a1: below },
          { ...DEFENDING, weapons: oilIn(wall), weaponAttacks: 'fight' },
        ),
        attack('d1', below),
      ).needs;
    expect([needs('E3', 'F3'), needs('C6', 'B6'), needs('D7', 'D8')]).toEqual([3, 3, 3]);
  });

  it('§7 it kills a man at the head of a full tower, and is not used up', () => {
    const weapons = oilIn('D7');
    const state = fighting({ ...besiegers('D8 E8 D9'), d1: 'D7' }, { ...DEFENDING, weapons });
    expect(seen(thrown(state, attack('d1', 'D8'), 6))).toMatchObject({
      eliminated: [{ id: 'a1' }],
      weapons,
    });
  });
});

describe('hand to hand', () => {
  const duel = fighting({ a1: 'F5', d1: 'G5' });
  const BLOW = attack('a1', 'G5');

  it('§8 a throw of 3 or more wins, and on less both men stay', () => {
    const asked = [1, 2, 3, 4, 5, 6].map((face) => seen(thrown(duel, BLOW, face)).retreating);
    expect(asked).toEqual([null, null, 'd1', 'd1', 'd1', 'd1']);
    expect(seen(thrown(duel, BLOW, 2)).units).toEqual(seen(duel).units);
  });

  it('§8 the loser chooses his retreat, in any direction, before anything else happens', () => {
    const beaten = thrown(duel, BLOW, 3);
    expect(siege.toAct(beaten)).toEqual(['defender']);
    expect(destinations(beaten, 'd1')).toEqual(['G4', 'G6', 'H5']);
    expect(codeOf(beaten, endPhase(beaten))).toBe('must-retreat');
    expect(codeOf(beaten, retreat('d2', 'G4'))).toBe('must-retreat');
    expect(codeOf(beaten, retreat('d1', 'H4'))).toBe('not-a-retreat');
    expect(seen(after(beaten, retreat('d1', 'G6')))).toMatchObject({
      toAct: ['attacker'],
      phase: 'combat',
    });
  });

  it('§8 a position can start between the blow and the retreat', () => {
    const taken = fighting({ a1: 'F5', d1: 'G5' }, { spent: ['a1'], retreating: 'd1' });
    expect(seen(taken, 'defender')).toEqual(seen(thrown(duel, BLOW, 3), 'defender'));
    expect(squareOf(after(taken, retreat('d1', 'G6')), 'd1')).toBe('G6');
  });

  it('§8 a man driven into a corner is killed by the next blow', () => {
    const cornered = thrown(fighting({ a1: 'D5', a2: 'E4', d1: 'D4' }), attack('a1', 'D4'), 3);
    expect(squareOf(cornered, 'd1')).toBe('D3');
    const state = fighting({ a1: 'D4', d1: 'D3' });
    expect(previewOf(state, attack('a1', 'D3'))).toMatchObject({
      fate: 'eliminated',
      retreats: [],
    });
    expect(squareOf(thrown(state, attack('a1', 'D3'), 3), 'd1')).toBeUndefined();
  });

  it('§8 men fight and move between levels only by a ladder', () => {
    expect(codeOf(fighting({ a1: 'E7', d1: 'E6' }), attack('a1', 'E6'))).toBeUndefined();
    expect(codeOf(fighting({ a1: 'E6', d1: 'E7' }), attack('a1', 'E7'))).toBeUndefined();
    expect(codeOf(fighting({ a1: 'D7', d1: 'D6' }), attack('a1', 'D6'))).toBe('not-in-contact');
    expect(codeOf(fighting({ a1: 'F2', lord: 'G2' }), attack('a1', 'G2'))).toBe('not-in-contact');
    expect(codeOf(moving({ a1: 'D7' }), move('a1', 'D6'))).toBe('no-ladder');
    expect(previewOf(moving({ a1: 'E7' }), move('a1', 'E6')).by).toBe('ladder');
  });

  it('§8 a man attacks once a turn, only an enemy next to him, and may still move', () => {
    expect(codeOf(duel, attack('a1', 'F4'))).toBe('no-enemy');
    expect(codeOf(fighting({ a1: 'F5', d1: 'G4' }), attack('a1', 'G4'))).toBe('not-adjacent');
    const missed = thrown(duel, BLOW, 1);
    expect(codeOf(missed, BLOW)).toBe('already-attacked');
    expect(codeOf(nextPhase(missed), move('a1', 'F4'))).toBeUndefined();
  });

  it('§8 an attacker on the wall may retreat onto a manned engine', () => {
    const men = { a1: 'D7', d1: 'C7', d2: 'E7', a2: 'A11' };
    const beaten = (manned) =>
      thrown(fighting(men, { ...DEFENDING, manned }), attack('d1', 'D7'), 3);
    expect([squareOf(beaten(['tower-1']), 'a1'), squareOf(beaten([]), 'a1')]).toEqual([
      'D8',
      undefined,
    ]);
  });
});
