import { findById } from '../../core/pieces.js';
import type { FullToolkit } from '../../toolkit.js';
import { siegeBot } from './bot/choose.js';
import { siegeGuide } from './bot/guide.js';
import weights from './bot/weights.json' with { type: 'json' };
import { assault, fight, weapon } from './odds.js';
import { engineName, manName } from './naming.js';
import { renderSiege } from './picture.js';
import { siege } from './ruleset.js';
import { scene } from './scene.js';

/** Siege! with its scene, picture, bots and odds. */
export const siegeToolkit: FullToolkit<typeof siege> = {
  ruleset: siege,
  scene,
  pieceName: (view, id) =>
    findById(view.engines, id)
      ? engineName(view, id)
      : manName(view, id, findById(view.units, id)?.at),
  render: renderSiege,
  heuristic: siegeBot(weights.heuristic),
  guide: siegeGuide(weights.heuristic, weights),
  odds: { assault, fight, weapon },
};
