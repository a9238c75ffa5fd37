import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  advance,
  after,
  battle,
  codeOf,
  combat,
  decisionOf,
  destinations,
  forceRetreat,
  hexOf,
  inPool,
  listed,
  pass,
  refusalOf,
  retreat,
  survivors,
} from './positions.js';

const along = (action, ...path) => ({ ...action, path: [...path, action.to] });

describe('retreats', () => {
  /** R5 has attacked B1, and has ordered the retreat. */
  function retreating(units = {}, settings = {}, defence = 'fighting-retreat') {
    const state = combat({ R5: 'E9', B1: 'E10', ...units }, settings);
    return after(
      state,
      battle(['R5'], [hexOf(state, 'B1')], 'engage-and-hold', defence),
      forceRetreat(),
    );
  }
  const ends = (state, id = 'B1') => destinations(state, id, 'retreat');

  it('§9.4 the attacker steers a fighting retreat of 2 hexes, in any direction', () => {
    const state = retreating();
    expect(kriegspiel.toAct(state)).toEqual(['red']);
    expect(ends(state)).toEqual([
      'C10',
      'C9',
      'D10',
      'D11',
      'E11',
      'E12',
      'F11',
      'F12',
      'G11',
      'G12',
    ]);
    expect(hexOf(after(state, retreat('B1', 'E12')), 'B1')).toBe('E12');
    expect(refusalOf(state, retreat('B1', 'E13'))).toMatchObject({
      code: 'wrong-distance',
      rule: '§9.4',
    });
  });

  it('§9.4 a position that is abandoned means 4 hexes', () => {
    const state = retreating({}, {}, 'abandon-position');
    expect(ends(state)).toContain('E14');
    expect(ends(state)).not.toContain('E15');
  });

  it('§9.4 a retreat is of the full length, and enters no hex twice', () => {
    const state = retreating({}, {}, 'abandon-position');
    expect(codeOf(state, along(retreat('B1', 'E12'), 'E11'))).toBe('wrong-distance');
    expect(codeOf(state, along(retreat('B1', 'E12'), 'E11', 'E12', 'E11'))).toBe('wrong-distance');
    expect(codeOf(state, along(retreat('B1', 'E12'), 'E11', 'F12', 'F13'))).toBeUndefined();
  });

  it('§9.4 the attacker may leave the defenders where they are', () => {
    const state = combat({ R5: 'E9', B1: 'E10' });
    const asked = after(state, battle(['R5'], ['E10'], 'engage-and-hold', 'abandon-position'));
    expect(hexOf(after(asked, pass()), 'B1')).toBe('E10');
    expect(decisionOf(after(asked, pass()))).toBe('combat');
  });

  it('§9.4 all of the defenders retreat, or none', () => {
    const fight = battle(['R1'], ['E10', 'F10'], 'engage-and-hold', 'fighting-retreat');
    const state = after(
      combat({ R1: 'E9', B14: 'E10', B15: 'F10' }),
      fight,
      forceRetreat(),
      retreat('B14', 'E12'),
    );
    expect(codeOf(state, pass())).toBe('wrong-phase');
    expect(codeOf(state, retreat('B14', 'E14'))).toBe('unknown-unit');
    expect(decisionOf(after(state, retreat('B15', 'F12')))).toBe('combat');
  });

  it('§9.4 a retreat neither enters nor crosses an enemy ZOC', () => {
    const state = retreating({ R6: 'E13' });
    expect(codeOf(state, retreat('B1', 'E12'))).toBe('enemy-zoc');
    expect(codeOf(state, along(retreat('B1', 'G11'), 'F10'))).toBe('enemy-zoc');
  });

  it('§9.4 a retreat keeps out of prohibited terrain and of hexes that are full', () => {
    const state = retreating(
      { B14: 'G12' },
      { terrain: { woods: ['E11'], sea: ['D10'], mountain: ['G11'] } },
    );
    expect(ends(state)).toEqual(['F12']);
    expect(codeOf(state, retreat('B1', 'E11'))).toBe('prohibited-terrain');
    expect(codeOf(state, retreat('B1', 'G12'))).toBe('stacking');
  });

  it.each([
    ['the edge', { R5: 'C2', B1: 'B1' }, {}],
    ['terrain', {}, { woods: ['D10'], mountain: ['E11'], sea: ['F11'] }],
    ['its friends', { B14: 'D10', B15: 'E11', B16: 'F11' }, {}],
    ['a way that is too short', {}, { woods: ['D10', 'F11', 'D11', 'E12', 'F12'] }],
  ])('§9.4 a unit that is left no route by %s is eliminated', (_cause, units, terrain) => {
    expect(inPool(retreating(units, { terrain }), 'eliminated')).toEqual(['B1']);
  });

  it('§9.4 a unit that has retreated can block the route of the next', () => {
    const terrain = { mountain: ['D10', 'E11', 'G11', 'F12'] };
    const state = combat({ R1: 'E9', B14: 'E10', B15: 'F10' }, { terrain });
    const fight = battle(['R1'], ['E10', 'F10'], 'engage-and-hold', 'fighting-retreat');
    const ordered = after(state, fight, forceRetreat());
    expect(ends(ordered, 'B14')).toEqual(['G12']);
    expect(inPool(after(ordered, retreat('B15', 'G12')), 'eliminated')).toEqual(['B14']);
  });

  it('§8.1.4 Figure 4: attackers side by side leave a way out, and on opposite sides none', () => {
    const fight = battle(['B14', 'B4'], ['E10'], 'engage-and-hold', 'fighting-retreat');
    const from = (hex) =>
      after(
        combat({ R10: 'E10', B14: 'E11', B4: hex }, { toMove: 'blue' }),
        fight,
        forceRetreat('blue'),
      );
    expect(ends(from('D10'), 'R10')).toContain('E8');
    expect(survivors(from('E9'))).toEqual(['B14', 'B4']);
  });

  it('§9.4 a defender that stands fast is not retreated, though the attacker may advance', () => {
    const fight = battle(['R5'], ['E10'], 'escalating-assault', 'standfast');
    expect(decisionOf(after(combat({ R5: 'E9', B14: 'E10' }), fight))).toBe('advance');
  });
});

describe('advances', () => {
  /** R1 has eliminated B14 in E10. */
  function advancing(units = {}, settings = {}, offence = 'escalating-assault') {
    const defence = offence === 'blitzkrieg' ? 'fighting-retreat' : 'standfast';
    return after(
      combat({ R1: 'E9', B14: 'E10', ...units }, settings),
      battle(['R1'], ['E10'], offence, defence),
    );
  }
  const ends = (state) => destinations(state, 'R1', 'advance');

  it('§9.4 an escalating assault advances up to 2 hexes, and a blitzkrieg up to 4', () => {
    expect(ends(advancing())).toHaveLength(6 + 12);
    expect(refusalOf(advancing(), advance('R1', 'E12'))).toMatchObject({
      code: 'too-far',
      rule: '§9.4',
    });
    expect(codeOf(advancing({}, {}, 'blitzkrieg'), advance('R1', 'E13'))).toBeUndefined();
    expect(codeOf(advancing({}, {}, 'blitzkrieg'), advance('R1', 'E14'))).toBe('too-far');
  });

  it('§9.4 an attacker that engages and holds does not advance, even after a retreat', () => {
    const fight = battle(['R1'], ['E10'], 'engage-and-hold', 'fighting-retreat');
    const state = after(
      combat({ R1: 'E9', B14: 'E10' }),
      fight,
      forceRetreat(),
      retreat('B14', 'E12'),
    );
    expect(decisionOf(state)).toBe('combat');
  });

  it('§9.4 retreats come before advances', () => {
    const fight = battle(['R1'], ['E10'], 'escalating-assault', 'abandon-position');
    const state = after(combat({ R1: 'E9', B14: 'E10' }), fight, forceRetreat());
    expect(codeOf(state, advance('R1', 'E8'))).toBe('wrong-phase');
    expect(ends(after(state, retreat('B14', 'E14')))).toContain('E11');
  });

  it('§9.4 each unit that fought may advance, once, and no other', () => {
    const fight = battle(['R1', 'R5'], ['E10'], 'escalating-assault', 'standfast');
    const state = after(
      combat({ R1: 'E9', R5: 'E11', R6: 'E7', B14: 'E10' }),
      fight,
      advance('R1', 'E10'),
    );
    expect(new Set(listed(state, 'advance').map(({ unit }) => unit))).toEqual(new Set(['R5']));
    expect(codeOf(state, advance('R1', 'E9'))).toBe('unknown-unit');
    expect(codeOf(state, advance('R6', 'E8'))).toBe('unknown-unit');
    expect(hexOf(after(state, pass()), 'R5')).toBe('E11');
  });

  it('§9.4 an advance stops in an enemy ZOC', () => {
    const state = advancing({ B15: 'E11' }, {}, 'blitzkrieg');
    expect(codeOf(state, advance('R1', 'E10'))).toBeUndefined();
    expect(codeOf(state, along(advance('R1', 'D9'), 'E10'))).toBe('enemy-zoc');
  });

  it('§9.4 an advance goes from ZOC to ZOC only into the hex that was fought for', () => {
    const state = advancing({ B15: 'F10', R5: 'G10' });
    expect(codeOf(state, along(advance('R1', 'E10')))).toBeUndefined();
    expect(codeOf(state, along(advance('R1', 'F9')))).toBe('enemy-zoc');
  });

  it('§9.4 an advance keeps out of prohibited terrain and of hexes that are full', () => {
    const state = advancing({ R5: 'E8' }, { terrain: { woods: ['E10'], sea: ['F9'] } });
    expect(codeOf(state, advance('R1', 'E10'))).toBe('prohibited-terrain');
    expect(codeOf(state, advance('R1', 'F9'))).toBe('prohibited-terrain');
    expect(codeOf(state, advance('R1', 'E8'))).toBe('stacking');
    expect(codeOf(state, advance('R1', 'E7'))).toBe('no-route');
  });

  it('§9.4 a unit with nowhere to advance is not asked', () => {
    const terrain = { woods: ['E10', 'E8', 'F9', 'F10', 'D8', 'D9'] };
    expect(decisionOf(advancing({}, { terrain }))).toBe('combat');
  });
});
