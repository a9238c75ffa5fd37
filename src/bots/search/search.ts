import { decode, invalid } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { orThrow, throwRefusal } from '../../core/errors.js';
import { adopted } from '../../core/ownership.js';
import type { Bot, BotKit, Guide, Situation } from '../bot.js';
import { guideByScene } from '../scene/guide.js';
import { budgetOf } from './budget.js';
import { affordablePlayouts, USUAL_ITERATIONS } from './effort.js';
import { planFrom } from './planner.js';
import { searchFrom } from './root.js';

/** How long a search thinks about each decision. With both limits, it stops at the first. */
export interface SearchSettings {
  /** From 1 to 1,000,000. The default suits the game, and takes some 20 ms or less in most. */
  readonly iterations?: number;
  /**
   * For apps, since games cannot then be repeated. Pass `performance` or `Date` as the clock. If it
   * does not advance, the search ends after `iterations`, or else after a number that suits the time.
   */
  readonly timeLimit?: { readonly milliseconds: number; readonly clock: { now(): number } };
}

function checkSettings({ iterations, timeLimit }: SearchSettings, guide: Guide | undefined): void {
  const check = (codec: c.Codec<number>, value: unknown, path: string) =>
    value === undefined || orThrow(decode(codec, value, 'invalid-bots', path));
  check(c.integer(1, 1_000_000), iterations, '/iterations');
  check(c.number(1, 1e9), timeLimit && (timeLimit.milliseconds ?? null), '/timeLimit/milliseconds');
  if (timeLimit && typeof timeLimit.clock?.now !== 'function') {
    throwRefusal(invalid('invalid-bots', '/timeLimit/clock', 'expected `performance` or `Date`.'));
  }
  check(c.integer(0), guide?.depth === Infinity ? undefined : guide?.depth, '/guide/depth');
  const look = guide?.planning?.secondLook;
  check(c.number(0, 0.999), look?.share, '/guide/planning/secondLook/share');
  check(c.integer(1), look?.finalists, '/guide/planning/secondLook/finalists');
  if (guide?.planning && !guide.bot) {
    throwRefusal(invalid('invalid-bots', '/guide/bot', 'planning needs a bot to draft its plans.'));
  }
}

/** A search with the guide of its settings, or else that of the game's toolkit, or else one made from its scene. */
export function searchBot(
  settings: SearchSettings & { readonly guide?: Guide },
  kitIn: (situation: Situation) => BotKit,
): Bot {
  checkSettings(settings, settings.guide);
  const { iterations, guide: ownGuide } = settings;
  const timeLimit = settings.timeLimit && { ...settings.timeLimit };
  const limits = [iterations, timeLimit && `${timeLimit.milliseconds}ms`].filter(Boolean);
  return {
    name: ['search', ...limits].join(':'),
    choose(situation: Situation) {
      const [first, second] = situation.actions;
      if (first && !second) return first;
      const kit = kitIn(situation);
      const guide = ownGuide ?? kit.guide ?? guideByScene(situation, kit);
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
