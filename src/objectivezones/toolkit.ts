import { byMetrics, heuristicOf, searching } from '../bots/index.js';
import { withProvenance } from '../odds/question.js';
import type { FullToolkit } from '../toolkit.js';
import { chooseInObjectiveZones } from './bot/choose.js';
import { bombardment, fight, provenanceOf, section, volley } from './odds.js';
import { namesIn } from './game/naming.js';
import { renderObjectiveZones } from './picture.js';
import { objectiveZones } from './ruleset.js';
import { scene } from './scene.js';

const heuristic = heuristicOf(chooseInObjectiveZones);

/** Objective Zones with its scene, picture, bots and odds. */
export const objectiveZonesToolkit: FullToolkit<typeof objectiveZones> = {
  ruleset: objectiveZones,
  scene,
  pieceName: (view, id) => namesIn(view).unit(id),
  render: renderObjectiveZones,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 32,
    depth: 12,
    evaluate: byMetrics(
      objectiveZones,
      30,
      (figure, player) =>
        (player === 'attacker' ? 20 * figure('zonesTaken') : 0) - figure(`${player}Losses`),
    ),
    // A short playout sees what an assault costs and not what it gains, and so would put it off.
    defers: searching('allocation', 'losses', 'fire'),
  },
  odds: withProvenance({ fight, bombardment, musketry: volley, guns: section }, provenanceOf),
};
