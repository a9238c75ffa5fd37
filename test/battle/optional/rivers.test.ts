import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  codeOf,
  combat,
  endPhase,
  listed,
  move,
  position,
  previewOf,
  rules,
  setupRefusal,
  survivors,
  walk,
} from '../positions.js';

const onBank = (...ids) => position({ tank: 'red armoured 0307' }, rules(...ids));
const atBridge = (...ids) => position({ tank: 'red armoured 0208' }, rules(...ids));
const FORD = walk('tank', '0308');
const FORD_AND_ON = walk('tank', '0308', '0309');
const BRIDGE_AND_ON = walk('tank', '0209', '0210');

const FIGURE_8 = {
  horse: 'blue cavalry 0308',
  gun: 'blue artillery 0209',
  foot: 'red infantry 0208',
};
const shores = (options) => combat(FIGURE_8, { period: 'napoleonic', toMove: 'blue', ...options });
const assault = (...attackers) => attack(attackers, '0208', 'blue');

describe('Rivers', () => {
  it('§4.3 Ignore rivers: they hinder neither movement nor combat', () => {
    expect(codeOf(onBank('ignore-rivers'), FORD_AND_ON)).toBeUndefined();
    expect(previewOf(shores(rules('ignore-rivers')), assault('horse', 'gun')).attack).toBe(5);
  });

  it('§4.3 Ignore bridges: a bridge is a river like any other', () => {
    expect(codeOf(atBridge('ignore-bridges'), BRIDGE_AND_ON)).toBe('river');
    expect(
      codeOf(atBridge('ignore-bridges', 'stop-on-crossing'), walk('tank', '0209')),
    ).toBeUndefined();
  });

  it('§4.3 Ignore part of the rivers: only the hexsides named are gone', () => {
    expect(codeOf(onBank('ignore-part-of-the-rivers'), FORD_AND_ON)).toBeUndefined();
    expect(codeOf(atBridge('ignore-part-of-the-rivers'), FORD)).toBe('river');
  });

  it('§4.3 Ignore part of the rivers: the hexsides are river, and match on both halves', () => {
    const ignoring = (...hexsides) =>
      setupRefusal({ optionalRules: { 'ignore-part-of-the-rivers': { hexsides } } });
    expect(ignoring('0208-0308', '1005|0904')).toBeUndefined();
    expect(ignoring('0208|0308').message).toContain('0904|1005 must be ignored');
    expect(ignoring('0605|0606').message).toContain('0605|0606 is not a river hexside');
  });

  it('§4.3 Ignore part of the rivers: a bridge goes with its river', () => {
    const ignored = { 'ignore-part-of-the-rivers': { hexsides: ['0208|0209', '1004|1005'] } };
    expect(previewOf(shores({ optionalRules: ignored }), assault('gun')).attack).toBe(2);
  });

  it('§4.3 the rivers are changed in one way at most', () => {
    expect(setupRefusal(rules('ignore-rivers', 'ignore-bridges')).code).toBe('conflicting-rules');
    expect(setupRefusal(rules('ignore-bridges', 'ignore-part-of-the-rivers')).code).toBe(
      'conflicting-rules',
    );
  });
});

describe('crossing', () => {
  it('§5.2 Stop on crossing: a unit may ford, but goes no further', () => {
    const state = onBank('stop-on-crossing');
    expect(previewOf(state, FORD).mayAttack).toBe(true);
    expect(codeOf(state, FORD_AND_ON)).toBe('river');
    expect(codeOf(state, walk('tank', '0208', '0308'))).toBeUndefined();
  });

  it('§5.3 No attack on crossing: a unit may ford and go on, but not attack', () => {
    const state = position(
      { tank: 'red armoured 0307', foe: 'blue infantry 0310' },
      rules('no-attack-on-crossing'),
    );
    expect(codeOf(after(state, FORD_AND_ON, endPhase()), attack(['tank'], '0310'))).toBe(
      'already-attacked',
    );
  });

  it('§5.3 No attack on crossing: without a path, a unit takes a way that keeps its attack', () => {
    expect(previewOf(onBank('no-attack-on-crossing'), move('tank', '0308'))).toMatchObject({
      path: ['0408', '0308'],
      mayAttack: true,
    });
  });

  it('§5.3 with both rules, a unit that fords neither goes on nor attacks', () => {
    const state = onBank('stop-on-crossing', 'no-attack-on-crossing');
    expect(previewOf(state, FORD).mayAttack).toBe(false);
    expect(codeOf(state, FORD_AND_ON)).toBe('river');
  });

  it('§5.2 neither rule hinders a unit on a bridge', () => {
    expect(
      previewOf(atBridge('stop-on-crossing', 'no-attack-on-crossing'), BRIDGE_AND_ON).mayAttack,
    ).toBe(true);
  });
});

describe('attacks across water', () => {
  it('§6 Figure 8: cavalry over the river and artillery over the bridge make 2 against 2', () => {
    const state = shores(rules('storming-the-bridge', 'to-the-other-shore'));
    expect(previewOf(state, assault('horse', 'gun'))).toEqual({
      kind: 'attack',
      aftermath: { eliminated: [], mayAdvance: [], mustAdvance: false, winner: null },
      attackers: [
        { unit: 'gun', terrain: 'clear', printed: 2, column: 'strength', penalty: 1, strength: 1 },
        {
          unit: 'horse',
          terrain: 'clear',
          printed: 3,
          column: 'strength',
          penalty: 2,
          strength: 1,
        },
      ],
      defender: {
        unit: 'foot',
        terrain: 'clear',
        printed: 2,
        column: 'attacked',
        penalty: 0,
        strength: 2,
      },
      attack: 2,
      defence: 2,
      result: 'no-effect',
    });
    expect(survivors(after(state, assault('horse', 'gun')))).toHaveLength(3);
  });

  it('§6 Storming the bridge allows no attack across the river', () => {
    expect(listed(shores(rules('storming-the-bridge')), 'attack', 'blue')).toEqual([
      assault('gun'),
    ]);
  });

  it('§6 To the other shore, by itself, treats a bridge as a river', () => {
    expect(previewOf(shores(rules('to-the-other-shore')), assault('gun')).attack).toBe(0);
  });

  it('§6 a penalty can be changed, and takes no unit below 0', () => {
    const state = shores({
      optionalRules: {
        'storming-the-bridge': { penalty: 0 },
        'to-the-other-shore': { penalty: 9 },
      },
    });
    expect(previewOf(state, assault('horse', 'gun')).attack).toBe(2);
  });
});
