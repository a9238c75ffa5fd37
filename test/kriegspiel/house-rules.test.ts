import { describe, expect, it } from 'vitest';
import freeArmour from '../../examples/house-rules/free-armour.js';
import { extend, orThrow } from '../../src/core/index.js';
import { kriegspielToolkit } from '../../src/kriegspiel/index.js';
import {
  attack,
  battle,
  destinations,
  drop,
  endPhase,
  forceRetreat,
  move,
  position,
  positionOptions,
  rules,
  walk,
} from './positions.js';

const BARE = { beach: [], woods: [], mountain: [], river: [], sea: [] };
const maps = { red: { terrain: BARE, roads: [], rivers: [] } };
const COMBAT = { phase: 'combat' };

const piece = (player, type, at, more = {}) => ({ player, type, at, cf: 4, mf: 4, ...more });
const red = (at, type = 'infantry', more = {}) => piece('red', type, at, more);
const blue = (at, type = 'infantry') => piece('blue', type, at);

const variant = (...hooks) =>
  extend(kriegspielToolkit, {
    id: 'variant',
    title: 'Variant',
    rules: hooks.map((each, index) => ({ id: `rule-${index}`, title: 'Rule', hooks: each })),
  });

/** A position of a variant on a bare map, after some actions. */
function table(toolkit, units, settings = {}, ...actions) {
  const { ruleset } = toolkit;
  const start = orThrow(ruleset.setup(positionOptions(units, { maps, ...settings }), 1));
  const state = actions.flat().reduce((last, each) => orThrow(ruleset.apply(last, each)), start);
  const [player] = ruleset.toAct(state);
  const view = ruleset.view(state, player);
  const legal = ruleset.legalActions(state, player);
  return {
    state,
    view,
    legal,
    ends: (type) => legal.flatMap((action) => (action.type === type ? action.to : [])).sort(),
    code: (action) => ruleset.apply(state, action).left?.code,
    preview: (action) => orThrow(ruleset.preview(view, action)),
    choice: () => toolkit.heuristic.choose({ ruleset, view, actions: legal, seed: 1 }),
  };
}

describe('the example', () => {
  const against = (type) => ({ Ra: red('E9', type), Ba: blue('E10') });

  it('lets armour go from zone to zone, and out again', () => {
    const { code } = table(freeArmour, against('armoured'));
    expect(code(walk('Ra', 'F10', 'F11', 'G11'))).toBeUndefined();
  });

  it('holds infantry as before', () => {
    expect(table(freeArmour, against('infantry')).code(walk('Ra', 'F10'))).toBe('enemy-zoc');
  });

  it('is the printed game when it is off', () => {
    const off = table(freeArmour, against('armoured'), { optionalRules: { 'free-armour': false } });
    expect(off.code(walk('Ra', 'F10'))).toBe('enemy-zoc');
    expect(off.ends('move')).toEqual(destinations(position(against('armoured')), 'Ra'));
  });
});

describe('moveCost', () => {
  const units = { Ra: red('E7', 'infantry', { mf: 1 }), Ba: blue('H16') };

  it('chains, and lengthens a march', () => {
    const cheap = variant({ moveCost: (cost) => cost - 0.5 }, { moveCost: (cost) => cost / 5 });
    const { ends, preview, code } = table(cheap, units);
    expect(ends('move')).toContain('E17');
    expect(preview(move('Ra', 'E12')).cost).toBeCloseTo(0.5);
    expect(
      code(walk('Ra', ...[8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 16].map((row) => `E${row}`))),
    ).toBe('too-far');
  });

  it('forbids a step at Infinity', () => {
    const moveCost = (cost, { from, hex }) => (from === 'E7' && hex === 'E8' ? cost : Infinity);
    const { ends, code } = table(variant({ moveCost }), units);
    expect([ends('move'), code(walk('Ra', 'E6'))]).toEqual([['E8'], 'no-route']);
  });
});

describe('zoneOfControl', () => {
  const lifting = (lifted) =>
    variant({ zoneOfControl: (holds, { purpose }) => holds && purpose !== lifted });

  it('opens a retreat, in the preview and in play', () => {
    const units = { Ra: red('E9'), Rb: red('E11'), Ba: blue('E10') };
    const fight = battle(['Ra', 'Rb'], ['E10'], 'engage-and-hold', 'abandon-position');
    const trapped = (toolkit) =>
      table(toolkit, units, COMBAT).preview(fight[0]).effects['engage-and-hold']['abandon-position']
        .defender.trapped;
    expect([trapped(lifting('move')), trapped(lifting('retreat'))]).toEqual([['Ba'], []]);
    const { view } = table(lifting('retreat'), units, COMBAT, fight, forceRetreat());
    expect(view.decision.kind).toBe('retreat');
  });

  it('opens a supply line', () => {
    const units = { Ra: red('E9'), Ba: blue('E10'), Bb: blue('E8') };
    const logistics = [{ player: 'red', at: 'G10' }];
    const settings = { ...COMBAT, ...rules('logistic-units'), logistics };
    const fights = (toolkit) => table(toolkit, units, settings).legal[0].type === 'attack';
    expect([fights(lifting('move')), fights(lifting('supply'))]).toEqual([false, true]);
  });

  it('opens a drop zone', () => {
    const units = { Ra: red('E4', 'airborne'), Ba: blue('E10') };
    expect(table(lifting('move'), units).code(drop('Ra', 'E9'))).toBe('enemy-zoc');
    expect(table(lifting('drop'), units).ends('drop')).toContain('E9');
  });

  it('can hold where §13.3 does not', () => {
    const units = { Ra: red('E8', 'armoured'), Ba: blue('E10') };
    const past = (toolkit) =>
      table(toolkit, units, rules('armoured-breakthrough')).code(walk('Ra', 'E9', 'F9'));
    expect(past(lifting('drop'))).toBeUndefined();
    expect(past(variant({ zoneOfControl: () => true }))).toBe('enemy-zoc');
  });

  it('leaves combat mandatory', () => {
    const { code } = table(
      variant({ zoneOfControl: () => false }),
      { Ra: red('E9'), Ba: blue('E10') },
      COMBAT,
    );
    expect(code(endPhase())).toBe('battles-owed');
  });
});

describe('mayAttack', () => {
  const timid = variant({
    mayAttack: (may, { defenders }) => may && defenders.every(({ type }) => type !== 'armoured'),
  });
  const units = { Ra: red('E9'), Ba: blue('E10', 'armoured'), Bb: blue('E8') };

  it('takes a hex out of the battles that are owed', () => {
    const { legal, code } = table(timid, units, COMBAT);
    expect(legal).toEqual([attack(['Ra'], ['E8'])]);
    expect(code(attack(['Ra'], ['E8', 'E10']))).toBe('may-not-attack');
  });

  it('lets the phase end when no battle is left', () => {
    const { legal, code } = table(timid, { Ra: units.Ra, Ba: units.Ba }, COMBAT);
    expect([legal, code(attack(['Ra'], ['E10']))]).toEqual([[endPhase()], 'may-not-attack']);
  });

  it("is heeded by a position's battle", () => {
    const declaring = (hex) => ({ ...COMBAT, battle: { attackers: ['Ra'], targets: [hex] } });
    expect(table(timid, units, declaring('E8')).view.decision.kind).toBe('tactics');
    expect(() => table(timid, units, declaring('E10'))).toThrow('house rule');
  });

  it('lengthens remote fire', () => {
    const guns = { Ra: red('E9'), Rb: red('E5', 'field-artillery', { range: 2 }), Ba: blue('E10') };
    const settings = { ...COMBAT, ...rules('field-artillery', 'additional-units') };
    const next = (most) => {
      const toolkit = variant({ mayAttack: (may, { distance }) => may || distance <= most });
      return table(toolkit, guns, settings, attack(['Ra'], ['E10'])).view.decision.kind;
    };
    expect([next(4), next(5)]).toEqual(['tactics', 'fire-support']);
  });
});

describe('strength', () => {
  const bold = variant({
    strength: (strength, { role }) => (role === 'attack' ? strength + 4.5 : strength),
  });
  const { ruleset } = bold;
  const units = { Ra: red('E9'), Ba: blue('E10') };
  const [declare, offence, defence] = battle(['Ra'], ['E10'], 'blitzkrieg', 'standfast');

  it('shows in the preview, the prompt and the report', () => {
    const preview = table(bold, units, COMBAT).preview(declare);
    expect(preview).toMatchObject({ odds: '2:1', attackers: [{ cf: 4, houseStrength: 8.5 }] });
    expect(ruleset.describe(preview)).toContain('Ra counts 8.5 in place of 4');
    expect(JSON.stringify(ruleset.prompt(table(bold, units, COMBAT, declare).view))).toContain(
      '8.5',
    );
    const { state } = table(bold, units, COMBAT, declare, offence);
    expect(orThrow(ruleset.step(state, defence)).events).toContainEqual(
      expect.objectContaining({ type: 'battle-resolved', attack: 8.5, odds: '2:1' }),
    );
  });

  it('leads the heuristic and the guide to an attack that they would not make', () => {
    const apart = {
      Ra: red('E13'),
      Ba: blue('E10'),
      Rb: red('E4'),
      Rc: red('J10'),
      Rd: red('J11'),
      Re: red('J12'),
    };
    const plain = variant({ strength: (strength) => strength });
    const touches = ({ to }) => ['E9', 'E11', 'F10', 'F11', 'D9', 'D10'].includes(to);
    const lone = { ...apart, Ba: { ...apart.Ba, cf: 9 } };
    const mighty = variant({ strength: (cf, { role }) => (role === 'attack' ? 9 * cf : cf) });
    expect([plain, mighty].map((each) => touches(table(each, lone).choice()))).toEqual([
      false,
      true,
    ]);
    const worth = (each) => each.guide.evaluate(table(each, lone).state, 'red', each.ruleset);
    expect(worth(mighty)).toBeGreaterThan(worth(plain));
  });
});

it.each([
  ['moveCost', -1],
  ['moveCost', NaN],
  ['zoneOfControl', undefined],
  ['mayAttack', 1],
  ['strength', Infinity],
])('%s may not give %s', (name, answer) => {
  const toolkit = variant({ [name]: () => answer });
  const units = { Ra: red('E9'), Ba: blue('E10') };
  expect(() => {
    table(toolkit, units);
    table(toolkit, units, COMBAT, attack(['Ra'], ['E10']));
  }).toThrow(new RegExp(`the hook "${name}" must give .*, but gave (${answer}|nothing)\\.`));
});
