import type { FullToolkit } from '../../toolkit.js';
import { heuristicWith } from './bot/choose.js';
import { areApart, evaluateArsouf } from './bot/evaluation.js';
import { likelyMoves } from './bot/moves.js';
import { WEIGHTS } from './bot/weights.js';
import { attack } from './odds.js';
import { pieceName } from './naming.js';
import { renderArsouf } from './picture.js';
import { arsouf } from './ruleset.js';
import { scene } from './scene.js';

const heuristic = heuristicWith(WEIGHTS);

/** Arsouf with its scene, picture, bots and odds. */
export const arsoufToolkit: FullToolkit<typeof arsouf> = {
  ruleset: arsouf,
  scene,
  pieceName,
  render: renderArsouf,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 40,
    planning: {},
    evaluate: evaluateArsouf,
    shortlist: likelyMoves,
    defers: (view) => view.phase !== 'movement' || areApart(view),
  },
  odds: { attack },
};
