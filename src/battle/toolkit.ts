import type { FullToolkit } from '../toolkit.js';
import { heuristicWith } from './bot/choose.js';
import { guideWith } from './bot/guide.js';
import { WEIGHTS } from './bot/weights.js';
import { placedName } from './naming.js';
import { renderBattle } from './picture.js';
import { battle } from './ruleset.js';
import { scene } from './scene.js';

/** Battle with its scene, picture, bots and odds. */
export const battleToolkit: FullToolkit<typeof battle> = {
  ruleset: battle,
  scene,
  pieceName: (view, id) => placedName(id, view),
  render: renderBattle,
  heuristic: heuristicWith(WEIGHTS),
  guide: guideWith(WEIGHTS),
  odds:
    'Battle has no dice in combat: the strengths settle an attack. ' +
    'To see what one would do, use preview, or give --options with a position, and --action.',
};
