import { expect, it } from 'vitest';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import { after, codeOf, game, listed, roll, rule, rules, seen, stepOf } from '../positions.js';

const edge = (player, name) => ({ type: 'choose-edge', player, edge: name });
const edges = (state) => listed(state, 'choose-edge').map((action) => action.edge);
const blueFirst = game(rule('map-challenge', { first: 'blue' }));

it('§10 a coin decides who offers an edge, unless that is agreed', () => {
  const state = game(rules('map-challenge'));
  expect(codeOf(state, edge('red', 'east'))).toBe('coin-first');
  expect(kriegspiel.toAct(stepOf(state, roll(), [1]).state)).toEqual(['red']);
  expect(kriegspiel.toAct(stepOf(state, roll(), [2]).state)).toEqual(['blue']);
  expect(kriegspiel.toAct(blueFirst)).toEqual(['blue']);
  expect(codeOf(blueFirst, roll('blue'))).toBe('nothing-to-roll');
});

it('§10 the first faction offers any edge, and the second answers with one of the same length', () => {
  expect(edges(blueFirst)).toEqual(['west', 'east', 'north', 'south']);
  expect(edges(after(blueFirst, edge('blue', 'west')))).toEqual(['west', 'east']);
  const offered = after(blueFirst, edge('blue', 'north'));
  expect(edges(offered)).toEqual(['north', 'south']);
  expect(codeOf(offered, edge('red', 'east'))).toBe('not-a-choice');
});

it('§10 deployment follows on the map that was joined', () => {
  const state = after(blueFirst, edge('blue', 'north'), edge('red', 'south'));
  const join = { red: 'south', blue: 'north' };
  expect(seen(state)).toMatchObject({ join, phase: 'deployment', toAct: ['red', 'blue'] });
  expect(seen(state).control).toEqual(seen(game({ join })).control);
  expect(kriegspiel.violations(kriegspiel.playout(state, 1, 100).state)).toEqual([]);
});
