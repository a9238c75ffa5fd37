import { expect, it, vi } from 'vitest';
import { codec as c, defineGame, orThrow, refusal } from '../../src/core/index.js';

const plan = vi.fn((_state, { by }) => (by % 2 ? refusal('odd', '§1', 'It is odd.') : { by }));

const counting = defineGame({
  id: 'counting',
  title: 'Counting',
  players: ['red'],
  turnLimit: 50,
  scenarios: { standard: { description: 'Even numbers are added up.', options: {} } },
  fields: {
    options: {},
    state: { added: c.array(c.integer()) },
    frames: { adding: { player: c.text } },
    actions: { add: { by: c.integer(0, 5) } },
    events: {},
  },
  setup: () => ({ added: [] }),
  sequence: () => [{ kind: 'adding', player: 'red' }],
  frames: {
    adding: {
      actions: {
        add: {
          candidates: (_state, player) => [
            {
              size: 6,
              planAt: (by) => (by % 2 ? null : { by }),
              actionAt: (by) => ({ type: 'add', player, by }),
            },
          ],
          plan,
          effect(game, { by }) {
            game.added.push(by);
            game.stack.pop();
          },
        },
      },
    },
  },
});

it('lists and plays out by the plans of a menu, and still plans an action from outside', () => {
  const start = orThrow(counting.setup({}, 1));
  expect(counting.legalActions(start, 'red').map(({ by }) => by)).toEqual([0, 2, 4]);
  expect(new Set(counting.playout(start, 1).state.added)).toEqual(new Set([0, 2, 4]));
  expect(plan).not.toHaveBeenCalled();
  expect(counting.apply(start, { type: 'add', player: 'red', by: 3 }).left.code).toBe('odd');
});
