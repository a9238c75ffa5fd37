import type { Guide } from '../../../bots/bot.js';
import { boardOf } from '../board.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersView as View } from '../model/view.js';
import { borderRaidersBot } from './choose.js';
import { evaluateRaid, MARGIN } from './evaluation.js';
import type { Temper, Weights } from './weights.js';

/** Whether a man who has yet to move is near enough to start a fight. */
function isAtGrips({ rules, units, toMove, moved }: View): boolean {
  const { grid, cellOf } = boardOf(rules);
  const enemies = units.filter(({ player }) => player !== toMove).map(({ at }) => cellOf(at));
  return units.some(({ id, player, type, at }) => {
    if (player !== toMove || moved.includes(id)) return false;
    const { moves } = rules.armies[player][type];
    return enemies.some((cell) => grid.distance(cellOf(at), cell) <= moves);
  });
}

/** The search weighs a bolder and a peaceful turn against the heuristic's, and then mends single moves. */
export function borderRaidersGuide(weights: Weights): Guide<State, Action, View> {
  const styled = (style: Partial<Temper>) =>
    borderRaidersBot({
      karl: { ...weights.karl, ...style },
      conrad: { ...weights.conrad, ...style },
    });
  return {
    bot: borderRaidersBot(weights),
    iterations: 16,
    evaluate: (state, player) =>
      evaluateRaid(state, player === 'karl' ? player : 'conrad', weights),
    defers: (view) => view.decision?.kind !== 'movement' || !isAtGrips(view),
    planning: {
      scripts: [styled({ margin: -2, caution: 0.5 }), styled({ margin: Infinity })],
      groupOf: () => undefined,
      margin: MARGIN,
    },
  };
}
