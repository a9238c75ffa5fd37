import { byMetrics, heuristicOf, isSettingUp } from '../../bots/index.js';
import { findById } from '../../core/pieces.js';
import type { FullToolkit } from '../../toolkit.js';
import { chooseInBorderRaiders } from './bot/choose.js';
import { arrow, fight } from './odds.js';
import { animalName, manName } from './naming.js';
import { renderBorderRaiders } from './picture.js';
import { borderRaiders } from './ruleset.js';
import { scene } from './scene.js';

const heuristic = heuristicOf(chooseInBorderRaiders);

/** Border Raiders with its scene, picture, bots and odds. */
export const borderRaidersToolkit: FullToolkit<typeof borderRaiders> = {
  ruleset: borderRaiders,
  scene,
  pieceName: (view, id) => (findById(view.animals, id) ? animalName : manName)(view, id).text,
  render: renderBorderRaiders,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 12,
    depth: 2,
    evaluate: byMetrics(borderRaiders, 6, (figure, player) =>
      player === 'karl' ? -figure('karlLosses') - figure('shortfall') / 2 : -figure('conradLosses'),
    ),
    defers: isSettingUp,
  },
  odds: { fight, arrow },
};
