import type { Bot, Guide } from '../../../bots/bot.js';
import { ofType } from '../../../bots/scoring.js';
import { boardOf } from '../board.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersView as View } from '../model/view.js';
import { paceOf } from './appraisal.js';
import { borderRaidersBot } from './choose.js';
import { karlsChance } from './evaluation.js';
import { likelyMoves } from './manoeuvre.js';
import { outlookOf } from './outlook.js';
import type { Forecast, Temper, Weights } from './weights.js';

/** A plan covers too little of the turn of larger armies, and takes too long. */
const MOST_MEN = 100;

/** Whether a man who has yet to move could meet an enemy within this turn and the next. */
function isAtGrips({ rules, units, toMove, moved }: View): boolean {
  const { grid, cellOf } = boardOf(rules);
  const enemies = units.filter(({ player }) => player !== toMove);
  return units.some((man) => {
    if (man.player !== toMove || moved.includes(man.id)) return false;
    const reach = paceOf(rules, man) + 2;
    return enemies.some(({ at }) => grid.distance(cellOf(man.at), cellOf(at)) <= reach);
  });
}

/** The heuristic in two other moods: one that takes risks and picks fights, and one that avoids both. */
export function moodsOf({ karl, conrad }: Weights): Bot<View, Action>[] {
  const moods = [
    ({ caution }: Temper) => ({ caution: caution / 4, margin: -4 }),
    ({ caution }: Temper) => ({ caution: caution * 2, margin: Infinity }),
  ];
  return moods.map((mood) =>
    borderRaidersBot({ karl: { ...karl, ...mood(karl) }, conrad: { ...conrad, ...mood(conrad) } }),
  );
}

/** The search plans a movement phase near the enemy, and judges it by a forecast of who will win. */
export function borderRaidersGuide(
  weights: Weights,
  forecast: Forecast,
): Guide<State, Action, View> {
  return {
    bot: borderRaidersBot(weights),
    iterations: 10,
    evaluate(state, player) {
      const chance = karlsChance(state, forecast);
      return player === 'karl' ? chance : 1 - chance;
    },
    defers: (view) =>
      view.decision?.kind !== 'movement' || view.units.length > MOST_MEN || !isAtGrips(view),
    shortlist(state, actions) {
      const likely = ofType(likelyMoves(outlookOf(state, state.toMove, weights, actions)), 'move');
      const keys = new Set(likely.map(({ unit, to }) => `${unit} ${to}`));
      return ofType(actions, 'move').filter(({ unit, to }) => keys.has(`${unit} ${to}`));
    },
    planning: {
      scripts: moodsOf(weights),
      // Men move as stacks. So a change is only a first move, which the heuristic has the others follow.
      actorOf: () => undefined,
      margin: 0.008,
    },
  };
}
