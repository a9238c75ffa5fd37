import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, extend, orThrow, refusal } from '../../src/core/index.js';
import { shotWorth } from '../../src/fieldofbattle/bot/odds.js';
import { Outlook } from '../../src/fieldofbattle/bot/outlook.js';
import { fieldOfBattleToolkit, seasonOfBattleToolkit } from '../../src/fieldofbattle/index.js';
import { checkContract } from '../../src/testing/index.js';
import { guns, horse } from './combat/fights.js';
import { at, position, positionOptions, rectangle, view as viewOf } from './positions.js';
import { skirmishes } from './random-battles.js';
import {
  deploying,
  positionOptions as campaignOptions,
  untilInBattle,
} from './season/campaigns.js';

const variant = (rule, toolkit = fieldOfBattleToolkit) =>
  extend(toolkit, { id: 'ours', title: 'Ours', rules: [{ id: 'ours', title: 'Ours', ...rule }] });

const EVERY_HOOK = {
  moveCost: (cost, { unit }) => (unit.player === 'red' ? cost / 2 : cost * 1.5),
  terrainClass: (difficulty) => 5 - difficulty,
  mayAttack: (may, { unit, enemy }) => unit.player === 'red' || (may && enemy.arm === 'infantry'),
  dieModifier: (modifier, { kind, round = 1 }) => modifier + (kind === 'fire' ? -1 : round),
};

const UNCHANGED = Object.fromEntries(Object.keys(EVERY_HOOK).map((name) => [name, (own) => own]));

const BRAWL = positionOptions(
  {
    R1: at(36, 30, { formation: 'square' }),
    R2: guns(28, 28, { formation: 'limbered' }),
    R3: horse(46, 30),
    R4: at(20, 29, { formation: 'march' }),
    B1: at(36, 30),
    B2: at(28, 26),
    B3: horse(46, 24),
    B4: guns(20, 26),
  },
  { card: 'melee', turnLimit: 2 },
);

function choice({ ruleset, heuristic }, state, seed = 1) {
  const [player] = ruleset.toAct(state);
  const actions = ruleset.legalActions(state, player);
  return heuristic.choose({ ruleset, player, view: ruleset.view(state, player), actions, seed });
}

/** The actions of a game between two heuristics, each of which is applied. */
function played(toolkit, options, most) {
  const actions = [];
  let state = orThrow(toolkit.ruleset.setup(options, 1));
  while (actions.length < most && toolkit.ruleset.toAct(state).length > 0) {
    actions.push(choice(toolkit, state, actions.length));
    state = orThrow(toolkit.ruleset.step(state, actions.at(-1))).state;
  }
  return actions;
}

describe('a variant with every hook', () => {
  const { ruleset } = variant({ hooks: EVERY_HOOK });
  const games = Number(process.env.SANDTABLE_RUNS ?? 1);

  it.each([
    ['at close quarters', fc.constant(BRAWL)],
    ['in any period and on any ground', fc.noShrink(skirmishes)],
  ])('keeps the contract %s', (_name, options) => {
    const settings = { options, openTable: true, games, maxActions: 60 };
    expect(() => checkContract(ruleset, settings)).not.toThrow();
  });

  it('lists just the shots and melees that it accepts', () => {
    const random = createRandom(3);
    let state = orThrow(ruleset.setup(BRAWL, 3));
    let accepted = 0;
    for (let step = 0; step < 80 && ruleset.toAct(state).length > 0; step++) {
      const [player] = ruleset.toAct(state);
      const { units, decision } = ruleset.view(state, player);
      const legal = ruleset.legalActions(state, player);
      for (const type of decision.kind === 'opportunity' ? [] : ['fire', 'melee']) {
        const tried = units.flatMap(({ id: unit }) =>
          units.map(({ id: target }) => ({ type, player, unit, target })),
        );
        const taken = tried.filter((action) => ruleset.apply(state, action)._tag === 'Right');
        const listed = legal.filter((action) => action.type === type && !action.support);
        expect(new Set(listed)).toEqual(new Set(taken));
        accepted += taken.length;
      }
      state = orThrow(ruleset.step(state, random.pick(legal))).state;
    }
    expect(accepted).toBeGreaterThan(20);
  });
});

describe('the heuristic', () => {
  const opening = (toolkit, units, settings) =>
    choice(toolkit, orThrow(toolkit.ruleset.setup(positionOptions(units, settings), 1)));

  it('plays the printed game under hooks that change nothing', () => {
    expect(played(variant({ hooks: UNCHANGED }), BRAWL, 150)).toEqual(
      played(fieldOfBattleToolkit, BRAWL, 150),
    );
  });

  it('starts a melee that only a house modifier makes worth it', () => {
    const weak = at(36, 30, { combatDie: 'D6', fireMarkers: 1 });
    const units = { R1: weak, B1: at(36, 30, { fireMarkers: 1 }) };
    const dieModifier = (own, { unit }) => (unit.player === 'red' ? own + 3 : own);
    expect(opening(fieldOfBattleToolkit, units, { card: 'melee' }).type).toBe('pass');
    expect(opening(variant({ hooks: { dieModifier } }), units, { card: 'melee' }).type).toBe(
      'melee',
    );
  });

  it('still values the shot that a limbered battery would have', () => {
    const view = viewOf(position({ R1: guns(36, 30, { formation: 'limbered' }), B1: at(36, 20) }));
    const line = { range: 10, aspect: 'front' };
    expect(shotWorth(new Outlook(view, 'red'), ...view.units, line)).toBeGreaterThan(0);
  });

  it('takes a shot that only a house rule allows', () => {
    const units = { R1: at(36, 28, { formation: 'march', combatDie: 'D12+2' }), B1: at(36, 26) };
    expect(opening(variant({ hooks: { mayAttack: () => true } }), units).type).toBe('fire');
  });

  it('rides through a wood that a house rule opens', () => {
    const units = { R1: horse(36, 40), B1: at(36, 2) };
    const settings = {
      terrain: [{ kind: 'woods', id: 'wood', outline: rectangle(22, 20, 28, 18), class: 3 }],
      card: 'move',
      group: { command: 'R', segments: 1, wonEven: true },
    };
    const ahead = { type: 'advance', way: 'ahead' };
    expect(opening(variant({ hooks: { terrainClass: () => 1 } }), units, settings)).toMatchObject(
      ahead,
    );
    expect(opening(fieldOfBattleToolkit, units, settings)).not.toMatchObject(ahead);
  });

  it.each(['fire', 'melee', 'charge', 'advance', 'activate', 'rally', 'play-advantage'])(
    'plays on when a rule forbids every %s',
    (type) => {
      const no = refusal('house-ban', 'H1', 'The house forbids that.');
      const forbid = (_view, action) => (action.type === type ? no : null);
      const actions = played(variant({ forbid, hooks: EVERY_HOOK }), BRAWL, 60);
      expect(actions.length).toBeGreaterThan(20);
      expect(actions.map((action) => action.type)).not.toContain(type);
    },
  );
});

it('reaches the played battles of a campaign, while the rule is on', () => {
  const toolkit = variant({ hooks: { dieModifier: () => -9 } }, seasonOfBattleToolkit);
  const { ruleset } = toolkit;
  const inBattle = untilInBattle(deploying({}, [5, 5, 6, 5]), 'cards');
  const firstMovementDie = (isOn) => {
    const options = { ...campaignOptions(), optionalRules: { ours: isOn } };
    let state = { ...inBattle, houseRules: orThrow(ruleset.setup(options, 1)).houseRules };
    for (;;) {
      const action = choice(toolkit, state);
      if (action.type === 'activate') {
        return orThrow(ruleset.preview(ruleset.view(state, action.player), action)).die;
      }
      state = orThrow(ruleset.step(state, action)).state;
    }
  };
  expect([firstMovementDie(true), firstMovementDie(false)]).toEqual(['D4', 'D10']);
});
