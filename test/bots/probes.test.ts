import { describe, expect, it } from 'vitest';
import { heuristic, probes } from '../../src/tools/bots.js';
import { toolkits } from '../../src/tools/rulesets.js';
import { decisionsOf, skirmish } from './scene-games.js';
import { nim, wager } from './small-games.js';

/** For each game, the types of action that move and that attack, and the actions that it takes to meet both. */
const GAMES = {
  battle: [['move', 'advance'], ['attack'], 130],
  kriegspiel: [['move', 'invade', 'drop', 'advance'], ['attack'], 90],
  arsouf: [['move'], ['attack'], 170],
  siege: [['move'], ['attack', 'assault'], 130],
  'border-raiders': [['move', 'herd'], ['fire'], 110],
  tournament: [['move', 'charge'], ['attack', 'charge'], 110],
  'field-of-battle': [['advance', 'close', 'charge'], ['fire', 'charge', 'melee'], 70],
  'objective-zones': [['move', 'charge', 'withdraw'], ['charge', 'fire'], 60],
};

const isOneOf = (types) => (action) => types.includes(action.type);

describe.each(Object.entries(GAMES))('the probes in %s', (id, [moves, attacks, length]) => {
  const toolkit = toolkits[id];
  const [{ options }] = Object.values(toolkit.ruleset.scenarios);
  const playedBy = (name) =>
    decisionsOf(toolkit, options, [probes[name], probes.rush], 0, length).decisions;
  const mayDecline = ({ situation }) => situation.actions.some(isOneOf(['end-phase', 'pass']));

  it('stand still', () => {
    const free = playedBy('stand-still').filter(mayDecline);
    expect(free.some(({ situation }) => situation.actions.some(isOneOf(moves)))).toBe(true);
    expect(free.filter(({ action }) => moves.includes(action.type))).toEqual([]);
  });

  it('never attack', () => {
    const free = playedBy('never-attack').filter(mayDecline);
    expect(free.length).toBeGreaterThan(0);
    expect(free.filter(({ action }) => attacks.includes(action.type))).toEqual([]);
  });

  it('rush, and pass up no attack', () => {
    const decisions = playedBy('rush');
    expect(decisions.some(({ action }) => moves.includes(action.type))).toBe(true);
    const chances = decisions.filter(({ situation }) => situation.actions.some(isOneOf(attacks)));
    expect(chances.filter(({ action }) => isOneOf(['end-phase', 'pass'])(action))).toEqual([]);
  });
});

describe('a probe in a game with no heuristic', () => {
  const toolkit = { ruleset: skirmish };
  const against = (name, other) => decisionsOf(toolkit, {}, [probes[name], probes[other]], 0);
  const typesOf = ({ decisions }) => decisions.map(({ action }) => action.type);

  it('blocks by sitting on the marked cell, and staying there', () => {
    const { state } = against('block', 'stand-still');
    expect(state.units.find(({ at }) => at === '0401').player).toBe('west');
    expect(state.result.winners).toEqual(['west']);
  });

  it('rushes at the enemy and past the objective', () => {
    const game = against('rush', 'stand-still');
    expect(typesOf(game)).toContain('attack');
    expect(game.state.control['0401']).toBeUndefined();
  });

  it('takes every attack, or none', () => {
    const isAttack = isOneOf(['attack']);
    const chancesOf = (name) =>
      against(name, 'rush').decisions.filter(({ situation }) => situation.actions.some(isAttack));
    expect(new Set(typesOf({ decisions: chancesOf('always-attack') }))).toEqual(
      new Set(['attack']),
    );
    expect(typesOf(against('never-attack', 'rush'))).not.toContain('attack');
  });

  it.each(Object.keys(probes))('%s has its name, and chooses by its seed alone', (name) => {
    expect(probes[name].name).toBe(name);
    for (const { situation, action } of against(name, 'rush').decisions.toReversed()) {
      expect(probes[name].choose(situation)).toEqual(action);
    }
  });

  it('does not concede', () => {
    const toolkit = { ruleset: wager, scene: () => ({ cells: [], pieces: [], fields: [] }) };
    const view = wager.view(wager.setup({}, 1).right, 'red');
    const actions = ['resign', 'fold'].map((type) => ({ type, player: 'red' }));
    for (const seed of [1, 2, 3, 4]) {
      expect(probes.rush.choose({ ruleset: wager, toolkit, view, actions, seed }).type).toBe(
        'fold',
      );
    }
  });
});

it('a probe shows the heuristic only what it allows, and overrules one that insists', () => {
  const shown = new Set();
  const insistent = {
    name: 'insistent',
    choose({ actions }) {
      for (const { type } of actions) shown.add(type);
      return { type: 'attack', player: 'west', attackers: ['west-1'], targets: ['0703'] };
    },
  };
  const toolkit = { ruleset: skirmish, heuristic: insistent };
  const { decisions } = decisionsOf(toolkit, {}, [probes['never-attack'], heuristic], 0, 1);
  expect(decisions[0].action.type).toBe('end-phase');
  expect([...shown].sort()).toEqual(['end-phase', 'move']);
});

it('a probe says that it needs a scene', () => {
  expect(() => decisionsOf({ ruleset: nim }, {}, [probes.block], 0)).toThrow(
    '"block" plays by the scene, and the ruleset "nim" has none.',
  );
});

it.each([
  ['battle', 'Headquarters'],
  ['kriegspiel', 'City'],
  ['arsouf', 'Arsouf'],
  ['siege', 'Donjon'],
  ['border-raiders', 'Plunder'],
  ['objective-zones', 'Objective'],
  ['season-of-battle', 'Home area'],
])('the scene of %s marks its objectives', (id, mark) => {
  const { ruleset, scene } = toolkits[id];
  const start = ruleset.setup(Object.values(ruleset.scenarios)[0].options, 1).right;
  const { state } = ruleset.playout(start, 1, id === 'battle' ? 30 : 0);
  const marks = scene(ruleset.view(state, null)).cells.flatMap((cell) => cell.mark ?? []);
  expect(new Set(marks)).toEqual(new Set([mark]));
});
