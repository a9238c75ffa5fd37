import { findById } from '../../core/pieces.js';
import type { FullToolkit } from '../../toolkit.js';
import { borderRaidersBot } from './bot/choose.js';
import { borderRaidersGuide } from './bot/guide.js';
import weights from './bot/weights.json' with { type: 'json' };
import { arrow, fight } from './odds.js';
import { animalName, manName } from './naming.js';
import { renderBorderRaiders } from './picture.js';
import { borderRaiders } from './ruleset.js';
import { scene } from './scene.js';

/** Border Raiders with its scene, picture, bots and odds. */
export const borderRaidersToolkit: FullToolkit<typeof borderRaiders> = {
  ruleset: borderRaiders,
  scene,
  pieceName: (view, id) => (findById(view.animals, id) ? animalName : manName)(view, id).text,
  render: renderBorderRaiders,
  heuristic: borderRaidersBot(weights),
  guide: borderRaidersGuide(weights, weights.forecast),
  odds: { fight, arrow },
};
