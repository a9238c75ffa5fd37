import { expect, it } from 'vitest';
import { required } from '../../../src/core/errors.js';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { at, moving, position, THREE_SEGMENTS } from '../positions.js';

it('§5.11 a shot opens when the friend in its way moves off, and not in the state before', () => {
  const units = {
    R1: at(36, 36, { type: 'medium-artillery' }),
    R2: at(36, 30),
    B1: at(36, 16),
  };
  const start = moving(position(units), THREE_SEGMENTS);
  const shots = { type: 'fire', unit: 'R1' } as const;
  const game = fieldOfBattle.fork(start, 1);
  expect(game.legalActions('red', shots)).toEqual([]);
  orThrow(game.play({ type: 'move', player: 'red', unit: 'R2', forward: 0, right: 8 }));
  expect(game.legalActions('red', shots)).toHaveLength(1);
  expect(fieldOfBattle.legalActions(start, 'red', shots)).toEqual([]);
});

it('§5.11 the shots that are listed as a battle goes on are those of lines traced afresh', () => {
  const { options } = required(Object.values(fieldOfBattle.scenarios)[0]);
  const random = createRandom(1);
  const shots = { type: 'fire' } as const;
  const listed = [];
  let state = fieldOfBattle.playout(orThrow(fieldOfBattle.setup(options, 1)), 1, 300).state;
  while (listed.length < 400 && !fieldOfBattle.result(state)) {
    const player = required(fieldOfBattle.toAct(state)[0]);
    listed.push({ state, player, shots: fieldOfBattle.legalActions(state, player, shots) });
    const actions = fieldOfBattle.legalActions(state, player);
    const moves = actions.filter(({ type }) => type === 'advance' || type === 'turn');
    state = orThrow(fieldOfBattle.apply(state, random.pick(moves.length > 0 ? moves : actions)));
  }
  expect(listed.filter((one) => one.shots.length > 0).length).toBeGreaterThan(50);
  // A fork's units are copies, so no line that was traced before it holds there.
  for (const one of listed) {
    expect(fieldOfBattle.fork(one.state, 1).legalActions(one.player, shots)).toEqual(one.shots);
  }
});
