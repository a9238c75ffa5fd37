import type { FullToolkit } from '../toolkit.js';
import { guideWith } from './bot/guide.js';
import weights from './bot/weights.json' with { type: 'json' };
import { namesIn } from './naming.js';
import { battle } from './odds.js';
import { renderKriegspiel } from './picture.js';
import { kriegspiel } from './ruleset.js';
import { scene } from './scene.js';
import { tactics } from './solve.js';

const guide = guideWith(weights.heuristic, weights.evaluation);

/** Kriegspiel with its scene, picture, bots and odds. */
export const kriegspielToolkit: FullToolkit<typeof kriegspiel> = {
  ruleset: kriegspiel,
  scene,
  pieceName: (view, id) => namesIn(view).one(id),
  render: renderKriegspiel,
  heuristic: guide.bot,
  guide,
  odds: { battle },
  solve: { tactics },
};
