import { describe, expect, it } from 'vitest';
import { arsouf, borderRaiders, siege, tournament } from '../../src/battlegames/index.js';
import { evaluateArsouf } from '../../src/battlegames/arsouf/bot/evaluation.js';
import { heuristic, playMatch } from '../../src/tools/bots.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { piece } from './arsouf/positions.js';

const pass = (actions) => actions.find(({ type }) => type === 'end-phase');

/** Ways to waste time. `taken` counts the actions since the last end of a phase. */
const STALLERS = {
  'stands still': (actions) => pass(actions) ?? actions[0],
  'repeats itself': (actions, taken) => (taken > 0 && pass(actions)) || actions[0],
};

/** Plays one seat by a rule, and the others at random. */
function resultOf(ruleset, options, seat, stall) {
  const game = ruleset.fork(orThrow(ruleset.setup(options, 1)), 1);
  const random = createRandom(seat);
  let taken = 0;
  while (!game.result()) {
    const [player] = game.toAct();
    const actions = game.legalActions(player);
    const action =
      player === seat
        ? stall(actions, taken)
        : (taken > 2 && pass(actions)) || random.pick(actions);
    taken = action.type === 'end-phase' ? 0 : taken + 1;
    game.play(action);
  }
  return game.result();
}

describe.each(
  [
    [arsouf, 'crusaders'],
    [siege, 'attacker'],
    [borderRaiders, 'karl'],
    [tournament, null],
  ].map(([ruleset, mustAct]) => ({ ruleset, mustAct })),
)('$ruleset.id', ({ ruleset, mustAct }) => {
  it.each(Object.keys(STALLERS))(
    '§3 a side that %s gains no draw, and no win if it has a task',
    (manner) => {
      for (const { options } of Object.values(ruleset.scenarios)) {
        for (const seat of ruleset.players(orThrow(ruleset.setup(options, 1)))) {
          const { winners } = resultOf(ruleset, options, seat, STALLERS[manner]);
          expect(winners).toHaveLength(1);
          if (seat === mustAct) expect(winners).not.toContain(seat);
        }
      }
    },
  );
});

describe("Arsouf's bots", () => {
  const column = [
    'baggage D13',
    'baggage D12',
    'richard E11',
    'templars F12',
    'hospitallers F11',
    'knights D9',
    'knights D10',
    'infantry F13',
    'infantry E12',
    'infantry D11',
  ];
  const options = (turn, others = []) => ({
    position: { turn, units: [...column, ...others].map(piece) },
  });

  it('§3 the heuristic clears the road for its baggage, and arrives in time', () => {
    for (const others of [[], ['skirmishers O1']]) {
      const { state } = orThrow(playMatch(arsouf, options(40, others), 1, [heuristic, heuristic]));
      expect(state.result.reason).toBe('arsouf-reached');
    }
  });

  it('§3 the search counts a march as lost that has no time left', () => {
    const worth = (turnLimit) =>
      evaluateArsouf(orThrow(arsouf.setup({ ...options(10), turnLimit }, 1)), 'crusaders');
    expect(worth(60)).toBeGreaterThan(0.5);
    expect(worth(12)).toBeLessThan(0.25);
  });
});
