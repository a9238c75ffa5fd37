import { byMetrics, heuristicOf, isSettingUp } from '../../bots/index.js';
import { findById } from '../../core/pieces.js';
import type { FullToolkit } from '../../toolkit.js';
import { chooseInSiege } from './bot/choose.js';
import { assault, fight, weapon } from './odds.js';
import { engineName, manName } from './naming.js';
import { renderSiege } from './picture.js';
import { siege } from './ruleset.js';
import { scene } from './scene.js';

const heuristic = heuristicOf(chooseInSiege);

/** Siege! with its scene, picture, bots and odds. */
export const siegeToolkit: FullToolkit<typeof siege> = {
  ruleset: siege,
  scene,
  pieceName: (view, id) =>
    findById(view.engines, id)
      ? engineName(view, id)
      : manName(view, id, findById(view.units, id)?.at),
  render: renderSiege,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 12,
    depth: 8,
    evaluate: byMetrics(siege, 10, (figure, player) =>
      player === 'attacker'
        ? figure('attackersInside') + 2 * figure('gatesBroken') - figure('attackerLosses')
        : -2 * figure('defenderLosses'),
    ),
    defers: isSettingUp,
  },
  odds: { assault, fight, weapon },
};
