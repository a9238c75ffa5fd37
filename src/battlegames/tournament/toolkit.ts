import type { FullToolkit } from '../../toolkit.js';
import { tournamentBot } from './bot/choose.js';
import { tournamentGuide } from './bot/guide.js';
import weights from './bot/weights.json' with { type: 'json' };
import { joust, melee } from './odds.js';
import { knightName } from './naming.js';
import { renderTournament } from './picture.js';
import { tournament } from './ruleset.js';
import { scene } from './scene.js';
import { joust as markers } from './solve.js';

/** Tournament with its scene, picture, bots and odds. */
export const tournamentToolkit: FullToolkit<typeof tournament> = {
  ruleset: tournament,
  scene,
  pieceName: knightName,
  render: renderTournament,
  heuristic: tournamentBot(weights.heuristic),
  guide: tournamentGuide(weights.heuristic),
  odds: { melee, joust },
  solve: { joust: markers },
};
