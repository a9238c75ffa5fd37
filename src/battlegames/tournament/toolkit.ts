import type { FullToolkit } from '../../toolkit.js';
import { tournamentBot } from './bot/choose.js';
import { tournamentGuide } from './bot/guide.js';
import weights from './bot/weights.json';
import { joust, melee } from './odds.js';
import { knightName } from './naming.js';
import { renderTournament } from './picture.js';
import { tournament } from './ruleset.js';
import { scene } from './scene.js';
import { joust as markers } from './solve.js';

const heuristic = tournamentBot(weights.heuristic);

/** Tournament with its scene, picture, bots and odds. */
export const tournamentToolkit: FullToolkit<typeof tournament> = {
  ruleset: tournament,
  scene,
  pieceName: knightName,
  render: renderTournament,
  heuristic,
  guide: tournamentGuide(heuristic, weights.heuristic),
  odds: { melee, joust },
  solve: { joust: markers },
};
