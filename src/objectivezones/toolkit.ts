import { withProvenance } from '../odds/question.js';
import type { FullToolkit } from '../toolkit.js';
import { zonesBot } from './bot/choose.js';
import { zonesGuide } from './bot/guide.js';
import { weightsOf } from './bot/weights.js';
import table from './bot/weights.json' with { type: 'json' };
import { bombardment, fight, provenanceOf, section, volley } from './odds.js';
import { namesIn } from './game/naming.js';
import type { ObjectiveZonesView } from './model/play.js';
import { renderObjectiveZones } from './picture.js';
import { objectiveZones } from './ruleset.js';
import { scene } from './scene.js';

const weights = /* @__PURE__ */ weightsOf(table);

/** Objective Zones with its scene, picture, bots and odds. */
export const objectiveZonesToolkit: FullToolkit<typeof objectiveZones> = {
  ruleset: objectiveZones,
  scene,
  pieceName: (view, id) => namesIn(view).unit(id),
  render: renderObjectiveZones,
  heuristic: zonesBot(weights),
  guide: zonesGuide(weights),
  // The guide judges only an assault in hand, so this counts the castings in the objectives.
  standing(state, player, ruleset) {
    const { rules, units } = ruleset.view(state, null) as ObjectiveZonesView;
    const objectives = rules.sites.filter(({ objective }) => objective).map(({ id }) => id);
    return units
      .filter((unit) => unit.player === player && objectives.some((id) => id === unit.zone))
      .reduce((sum, { castings }) => sum + castings, 0);
  },
  odds: withProvenance({ fight, bombardment, musketry: volley, guns: section }, provenanceOf),
};
