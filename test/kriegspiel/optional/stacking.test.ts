import { expect, it } from 'vitest';
import {
  advance,
  after,
  battle,
  battlesOffered,
  codeOf,
  combat,
  deploy,
  forceRetreat,
  game,
  move,
  position,
  reinforce,
  retreat,
  rules,
  walk,
} from '../positions.js';

const STACKING = rules('stacking');

it('§26.2 two friendly units may share a hex, and not three', () => {
  const state = after(position({ R5: 'E9', R6: 'E10', R7: 'E11' }, STACKING), move('R5', 'E10'));
  expect(codeOf(state, move('R7', 'E10'))).toBe('stacking');
});

it('§26.2 a unit passes through one friend, and not through two', () => {
  const through = (units) =>
    codeOf(position({ R5: 'E9', R6: 'E10', ...units }, STACKING), walk('R5', 'E10', 'E11'));
  expect([through({}), through({ R7: 'E10' })]).toEqual([undefined, 'stacking']);
});

it('§6 a friend does not lift an enemy ZOC', () => {
  const state = position({ R5: 'E9', R6: 'F10', B14: 'E10' }, STACKING);
  expect(codeOf(state, walk('R5', 'F10'))).toBe('enemy-zoc');
});

it('§26.2 the limit holds in deployment and for reinforcements', () => {
  const placed = after(game(STACKING), deploy('R1', 'E9'), deploy('R2', 'E9'));
  expect(codeOf(placed, deploy('R5', 'E9'))).toBe('stacking');
  const state = position(
    { R5: 'D4', R6: 'E4', R7: 'E4', R15: {} },
    { ...STACKING, turn: 4, phase: 'preparation' },
  );
  expect([codeOf(state, reinforce('R15', 'D4')), codeOf(state, reinforce('R15', 'E4'))]).toEqual([
    undefined,
    'stacking',
  ]);
});

it('§26.2 the limit holds in retreats and advances', () => {
  const units = {
    R1: 'E9',
    R5: 'E8',
    R6: 'E7',
    R7: 'E7',
    B14: 'E10',
    B15: 'E14',
    B16: 'E13',
    B17: 'E13',
  };
  const fight = battle(['R1'], ['E10'], 'escalating-assault', 'abandon-position');
  const state = after(combat(units, STACKING), fight, forceRetreat());
  expect(codeOf(state, retreat('B14', 'E13'))).toBe('stacking');
  const advancing = after(state, retreat('B14', 'D13'));
  expect([codeOf(advancing, advance('R1', 'E8')), codeOf(advancing, advance('R1', 'E7'))]).toEqual([
    undefined,
    'stacking',
  ]);
});

it('§26.2 two units in one hex may fight different battles', () => {
  const state = combat({ R5: 'E10', R6: 'E10', B14: 'E9', B15: 'E11' }, STACKING);
  expect(battlesOffered(state)).toEqual(['R5 E11', 'R5 E9', 'R6 E11', 'R6 E9']);
});
