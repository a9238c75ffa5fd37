import { heuristicOf, searching } from '../bots/index.js';
import type { FullToolkit } from '../toolkit.js';
import { chooseInBattle } from './bot/choose.js';
import { evaluateBattle } from './bot/evaluation.js';
import { placedName } from './naming.js';
import { renderBattle } from './picture.js';
import { battle } from './ruleset.js';
import { scene } from './scene.js';

const heuristic = heuristicOf(chooseInBattle);

/** Battle with its scene, picture, bots and odds. */
export const battleToolkit: FullToolkit<typeof battle> = {
  ruleset: battle,
  scene,
  pieceName: (view, id) => placedName(id, view),
  render: renderBattle,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 60,
    planning: {},
    evaluate: evaluateBattle,
    defers: searching('movement', 'make-room', 'combat', 'advance'),
  },
  odds:
    'Battle has no dice in combat: the strengths settle an attack. ' +
    'To see what one would do, use preview, or give --options with a position, and --action.',
};
