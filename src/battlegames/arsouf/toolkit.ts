import { heuristicOf, searching } from '../../bots/index.js';
import type { FullToolkit } from '../../toolkit.js';
import { chooseInArsouf } from './bot/choose.js';
import { evaluateArsouf } from './bot/evaluation.js';
import { attack } from './odds.js';
import { pieceName } from './naming.js';
import { renderArsouf } from './picture.js';
import { arsouf } from './ruleset.js';
import { scene } from './scene.js';

const heuristic = heuristicOf(chooseInArsouf);

/** Arsouf with its scene, picture, bots and odds. */
export const arsoufToolkit: FullToolkit<typeof arsouf> = {
  ruleset: arsouf,
  scene,
  pieceName,
  render: renderArsouf,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 100,
    depth: 0,
    evaluate: evaluateArsouf,
    defers: searching('movement'),
  },
  odds: { attack },
};
