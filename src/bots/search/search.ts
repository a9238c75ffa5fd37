import { adopted } from '../../core/ownership.js';
import type { Bot, BotKit, Guide, Situation } from '../bot.js';
import { guideByScene } from '../scene/guide.js';
import { budgetOf } from './budget.js';
import { affordablePlayouts, USUAL_ITERATIONS } from './effort.js';
import { planFrom } from './planner.js';
import { searchFrom } from './root.js';
import { checkedGuide, checkSettings, type SearchSettings } from './settings.js';

/** A search with the guide of its settings, or else that of the game's toolkit, or else one made from its scene. */
export function searchBot(
  settings: SearchSettings & { readonly guide?: Guide },
  kitIn: (situation: Situation) => BotKit,
): Bot {
  checkSettings(settings);
  const { iterations, guide: ownGuide } = settings;
  const timeLimit = settings.timeLimit && { ...settings.timeLimit };
  const limits = [iterations, timeLimit && `${timeLimit.milliseconds}ms`].filter(Boolean);
  return {
    name: settings.name ?? ['search', ...limits].join(':'),
    choose(situation: Situation) {
      const [first, second] = situation.actions;
      if (first && !second) return first;
      const kit = kitIn(situation);
      const guide =
        ownGuide ?? (kit.guide && checkedGuide(kit.guide)) ?? guideByScene(situation, kit);
      if (guide?.bot && guide.defers?.(situation.view)) return guide.bot.choose(situation);
      const seen = { ...situation, view: adopted(situation.view) };
      const usual = guide
        ? (guide.iterations ?? kit.guide?.iterations ?? USUAL_ITERATIONS)
        : (iterations ?? affordablePlayouts(seen));
      const method = guide?.planning ? planFrom : searchFrom;
      return method(seen, guide ?? {}, budgetOf({ iterations, timeLimit }, usual));
    },
  };
}
