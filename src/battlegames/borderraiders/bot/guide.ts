import type { Guide } from '../../../bots/bot.js';
import { boardOf } from '../board.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersView as View } from '../model/view.js';
import { borderRaidersBot } from './choose.js';
import { CLEAR_LEAD, evaluateDefence } from './evaluation.js';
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

/** A fight is begun by a whole stack, so one man's attack is no change to try. */
function isPeaceful(action: Action, { units }: View): boolean {
  if (action.type !== 'move') return false;
  return !units.some(({ player, at }) => player !== action.player && at === action.to);
}

/**
 * The search weighs a bolder and a peaceful turn of Conrad's against the heuristic's, and then mends single
 * moves. It leaves Karl to the heuristic, since a raid takes many turns and an evaluation sees only one.
 */
export function borderRaidersGuide(weights: Weights): Guide<State, Action, View> {
  const styled = (style: Partial<Temper>) =>
    borderRaidersBot({ ...weights, conrad: { ...weights.conrad, ...style } });
  return {
    bot: borderRaidersBot(weights),
    iterations: 16,
    evaluate(state, player) {
      const defence = evaluateDefence(state, weights);
      return player === 'conrad' ? defence : 1 - defence;
    },
    defers: (view) =>
      view.toMove === 'karl' || view.decision?.kind !== 'movement' || !isAtGrips(view),
    planning: {
      scripts: [styled({ caution: 0.5, margin: -2 }), styled({ margin: Infinity })],
      // A stack's moves belong together, so a script is followed by the whole army or not at all.
      groupOf: () => undefined,
      isWorthTrying: isPeaceful,
      // About half a point.
      margin: 0.25 / CLEAR_LEAD,
    },
  };
}
