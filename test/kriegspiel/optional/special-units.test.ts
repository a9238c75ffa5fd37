import { describe, expect, it } from 'vitest';
import {
  advance,
  after,
  attack,
  battle,
  battlesOffered,
  choose,
  codeOf,
  combat,
  decisionOf,
  endPhase,
  endTurn,
  invade,
  listed,
  move,
  onPrintedMap,
  pass,
  position,
  previewOf,
  refusalOf,
  reinforce,
  rules,
  survivors,
  verdict,
  walk,
} from '../positions.js';

describe('field artillery', () => {
  const ARTILLERY = rules('field-artillery');
  const support = (unit) => ({ type: 'support', player: 'red', unit });
  const declared = (units) =>
    after(combat({ R5: 'E9', B14: 'E10', ...units }, ARTILLERY), attack(['R5'], ['E10']));
  const strengths = (state) => previewOf(state, choose('red', 'blitzkrieg'));

  it('§13.1 remote fire adds the first CF to an attack', () => {
    expect(strengths(after(declared({ R42: 'E6' }), support('R42')))).toMatchObject({
      attack: 8,
      odds: '2:1',
    });
    expect(strengths(after(declared({ R42: 'E6' }), pass())).attack).toBe(4);
    expect(
      strengths(after(declared({ R42: 'E6', R49: 'E7' }), support('R42'), support('R49'))).attack,
    ).toBe(12);
  });

  it('§13.1 a range of 4 has at most three hexes between', () => {
    const state = declared({ R42: 'E6', R49: 'E5' });
    expect(listed(state, 'support')).toEqual([support('R42')]);
    expect(refusalOf(state, support('R49'))).toMatchObject({ code: 'out-of-range', rule: '§13.1' });
    expect(codeOf(state, support('R5'))).toBe('wrong-type');
  });

  it('§13.1 artillery does not attack from afar on its own, nor help a defence', () => {
    expect(battlesOffered(combat({ R42: 'E7', B14: 'E10' }, ARTILLERY))).toEqual([]);
    expect(strengths(declared({ B28: 'E12' })).defence).toBe(3);
  });

  it('§13.1 artillery next to an enemy gives no remote fire', () => {
    expect(codeOf(declared({ R42: 'E6', R49: 'E13', B15: 'E14' }), support('R49'))).toBe(
      'cannot-support',
    );
  });

  it('§13.1 artillery fires once in a turn, and may move first', () => {
    const start = position({ R5: 'E9', B14: 'E10', R6: 'G9', B15: 'G10', R42: 'E5' }, ARTILLERY);
    const tactics = [choose('red', 'engage-and-hold'), choose('blue', 'fighting-retreat'), pass()];
    const state = after(
      start,
      move('R42', 'E7'),
      endPhase(),
      attack(['R5'], ['E10']),
      support('R42'),
      tactics,
    );
    expect(decisionOf(after(state, attack(['R6'], ['G10'])))).toBe('tactics');
  });

  it('§13.1 artillery that fires from afar is never a casualty, and does not advance', () => {
    const state = after(declared({ R42: 'E6' }), support('R42'));
    const lost = after(
      state,
      choose('red', 'escalating-assault'),
      choose('blue', 'fighting-retreat'),
    );
    expect(survivors(lost)).toEqual(['R42']);
    const won = after(state, choose('red', 'escalating-assault'), choose('blue', 'standfast'));
    expect(codeOf(won, advance('R42', 'E7'))).toBe('unknown-unit');
  });

  it('§13.1 direct fire and defence use the second CF, and risk the unit', () => {
    const state = combat({ R42: 'E9', B28: 'E10' }, ARTILLERY);
    expect(previewOf(state, attack(['R42'], ['E10']))).toMatchObject({ attack: 2, defence: 2 });
    expect(survivors(after(state, battle(['R42'], ['E10'], 'blitzkrieg', 'standfast')))).toEqual(
      [],
    );
  });

  it('§13.1 victory counts the first CF', () => {
    const units = { R1: 'E9', R2: 'E10', R42: 'E11', B1: { at: 'DD13', cf: 30 } };
    expect(verdict(position(units, { ...ARTILLERY, figures: {} }))).toBeNull();
  });

  it('§13.1 without the rule, artillery is an ordinary unit', () => {
    const state = combat({ R42: 'E9', R49: 'E7', B28: 'E10' });
    expect(strengths(after(state, attack(['R42'], ['E10'])))).toMatchObject({
      attack: 4,
      defence: 3,
    });
  });

  it('§26.3 artillery that has moved strategically gives no fire', () => {
    const start = position(
      { R5: 'E9', B14: 'E10', R42: 'E2' },
      rules('field-artillery', 'strategic-movement'),
    );
    const from = (hex) =>
      decisionOf(after(start, move('R42', hex), endPhase(), attack(['R5'], ['E10'])));
    expect([from('E6'), from('E7')]).toEqual(['fire-support', 'tactics']);
  });
});

describe('amphibious units', () => {
  it('§13.2 they invade as special operations units do', () => {
    const units = { R23: 'D4', R3: 'E4' };
    expect(codeOf(onPrintedMap(units), invade('R23', 'II10'))).toBe('wrong-type');
    const state = onPrintedMap(units, rules('amphibious-units'));
    expect(codeOf(after(state, invade('R23', 'II10')), invade('R3', 'CC7'))).toBeUndefined();
    expect(
      listed(endTurn(after(state, invade('R23', 'II10'))), 'invade').map(({ unit }) => unit),
    ).not.toContain('R23');
  });
});

describe('armoured breakthrough', () => {
  const BREAKTHROUGH = rules('armoured-breakthrough');
  const past = (id, enemy, settings = BREAKTHROUGH) =>
    codeOf(
      position({ [id]: 'E8', ...enemy }, { ...settings, toMove: move(id, '').player }),
      walk(id, 'E9', 'F10', 'F11', 'F12'),
    );

  it('§13.3 armour and combined arms pass through the ZOC of other types', () => {
    expect(past('R1', { B9: 'E10' })).toBeUndefined();
    expect(past('B1', { R5: 'E10' })).toBeUndefined();
    expect(past('R5', { B9: 'E10' })).toBe('enemy-zoc');
  });

  it('§13.3 they stop in the ZOC of armour, of combined arms and of dug-in infantry', () => {
    expect(past('R1', { B1: 'E10' })).toBe('enemy-zoc');
    expect(past('B1', { R1: 'E10' })).toBe('enemy-zoc');
    const settings = rules('armoured-breakthrough', 'dug-in-infantry');
    expect(past('R1', { B14: { at: 'E10', fortified: true } }, settings)).toBe('enemy-zoc');
  });

  it('§13.3 armour that ends its move next to the enemy must still fight', () => {
    const state = after(
      position({ R1: 'E8', B14: 'E10' }, BREAKTHROUGH),
      move('R1', 'F11'),
      endPhase(),
    );
    expect(battlesOffered(state)).toEqual(['R1 E10']);
  });

  it('§13.3 armour that arrives in the ZOC of infantry may march on', () => {
    const arrived = (enemy) =>
      after(
        position({ R15: {}, [enemy]: 'E6' }, { ...BREAKTHROUGH, turn: 4, phase: 'preparation' }),
        reinforce('R15', 'E5'),
      );
    expect(codeOf(arrived('B14'), move('R15', 'F5'))).toBeUndefined();
    expect(codeOf(arrived('B1'), move('R15', 'F5'))).toBe('already-moved');
  });

  it('§13.3 an advance still stops in any ZOC', () => {
    const fight = battle(['R1'], ['E10'], 'escalating-assault', 'standfast');
    const state = after(combat({ R1: 'E9', B14: 'E10', B15: 'E11' }, BREAKTHROUGH), fight);
    expect(codeOf(state, { ...advance('R1', 'D10'), path: ['E10', 'D10'] })).toBe('enemy-zoc');
  });
});

describe('what bars remote fire', () => {
  const FRONT = { R5: 'E9', B14: 'E10', R42: 'E6' };
  const fire = { type: 'support', player: 'red', unit: 'R42' };
  const mayFire = (state, targets = ['E10']) =>
    decisionOf(after(state, attack(['R5'], targets))) === 'fire-support';

  it('§13.1 every hex under attack must be in range', () => {
    const state = combat(
      { ...FRONT, R42: 'E6', R49: 'E7', R5: 'F10', B15: 'F11' },
      rules('field-artillery'),
    );
    expect(refusalOf(after(state, attack(['R5'], ['E10', 'F11'])), fire)).toMatchObject({
      code: 'out-of-range',
      details: { hex: 'F11' },
    });
  });

  it('§18.1 a position does not fire, nor in the turn in which it is given up', () => {
    const settings = rules('field-artillery', 'fortified-position');
    const fortified = position({ ...FRONT, R42: { at: 'E6', fortified: true } }, settings);
    const unfortify = { type: 'unfortify', player: 'red', unit: 'R42' };
    expect(mayFire(combat(FRONT, settings))).toBe(true);
    expect(mayFire(after(fortified, endPhase()))).toBe(false);
    expect(mayFire(after(fortified, unfortify, endPhase()))).toBe(false);
  });

  it('§20.2 artillery needs a logistic unit within 3 hexes of itself', () => {
    const supplied = (at) =>
      combat(FRONT, {
        ...rules('field-artillery', 'logistic-units'),
        logistics: [{ player: 'red', at }],
      });
    expect([mayFire(supplied('E8')), mayFire(supplied('G10'))]).toEqual([true, false]);
  });
});
