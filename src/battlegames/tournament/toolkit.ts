import { byMetrics, heuristicOf, searching } from '../../bots/index.js';
import type { FullToolkit } from '../../toolkit.js';
import { chooseInTournament } from './bot/choose.js';
import { joust, melee } from './odds.js';
import { knightName } from './naming.js';
import { renderTournament } from './picture.js';
import { tournament } from './ruleset.js';
import { scene } from './scene.js';
import { joust as markers } from './solve.js';

const heuristic = heuristicOf(chooseInTournament);

/** Tournament with its scene, picture, bots and odds. */
export const tournamentToolkit: FullToolkit<typeof tournament> = {
  ruleset: tournament,
  scene,
  pieceName: knightName,
  render: renderTournament,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 28,
    depth: 2,
    evaluate: byMetrics(
      tournament,
      4,
      (figure, player) => figure(`${player}Prowess`) / 3 - figure(`${player}Losses`),
    ),
    defers: searching('melee'),
  },
  odds: { melee, joust },
  solve: { joust: markers },
};
