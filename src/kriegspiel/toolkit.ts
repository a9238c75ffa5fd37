import { heuristicOf, searching } from '../bots/index.js';
import type { FullToolkit } from '../toolkit.js';
import { chooseInKriegspiel } from './bot/choose.js';
import { evaluateKriegspiel, plannedMoves } from './bot/evaluation.js';
import { namesIn } from './naming.js';
import { battle } from './odds.js';
import { renderKriegspiel } from './picture.js';
import { kriegspiel } from './ruleset.js';
import { scene } from './scene.js';
import { tactics } from './solve.js';

const heuristic = heuristicOf(chooseInKriegspiel);

/** Kriegspiel with its scene, picture, bots and odds. */
export const kriegspielToolkit: FullToolkit<typeof kriegspiel> = {
  ruleset: kriegspiel,
  scene,
  pieceName: (view, id) => namesIn(view).one(id),
  render: renderKriegspiel,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 75,
    depth: 0,
    evaluate: evaluateKriegspiel,
    shortlist: plannedMoves,
    defers: searching('movement', 'advance', 'retreat'),
  },
  odds: { battle },
  solve: { tactics },
};
