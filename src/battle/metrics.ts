import { costOf, lossesOf } from './armies.js';
import type { MetricName } from './model/names.js';
import type { BattleState } from './model/state.js';

export function metrics(state: BattleState): Record<MetricName, number> {
  const [red, blue] = [lossesOf(state, 'red'), lossesOf(state, 'blue')];
  const redPointsLost = costOf(state.rules.card, red);
  const bluePointsLost = costOf(state.rules.card, blue);
  return {
    turns: state.turn,
    redLosses: red.length,
    blueLosses: blue.length,
    redPointsLost,
    bluePointsLost,
    // In red's favour when it is above zero.
    margin: bluePointsLost - redPointsLost,
  };
}
