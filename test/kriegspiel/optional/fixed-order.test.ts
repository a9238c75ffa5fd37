import { expect, it } from 'vitest';
import { after, deployAll, endPhase, endTurn, game, rule, seen, stepOf } from '../positions.js';

function firstTurn(parameters, faces) {
  const state = game({
    ...rule('fixed-order', parameters),
    forces: { red: { starting: 0 }, blue: { starting: 1 } },
    figures: { defeatBelow: { red: 0, blue: 0 } },
  });
  return stepOf(after(deployAll(state, 'blue'), endPhase('red')), endPhase('blue'), faces).state;
}

it('§26.1 the faction that is agreed goes first in every turn, without a coin', () => {
  const state = firstTurn({ first: 'blue' }, []);
  expect(seen(state).first).toBe('blue');
  expect(seen(endTurn(state, []))).toMatchObject({ turn: 2, first: 'blue' });
});

it('§26.1 otherwise one coin decides it for the whole game', () => {
  expect(seen(endTurn(firstTurn(true, [1]), [])).first).toBe('red');
  expect(seen(endTurn(endTurn(firstTurn(true, [2]), []), [])).first).toBe('blue');
});
