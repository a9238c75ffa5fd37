import type { Bot, BotKit, GeneralBot, Guide, Situation } from '../bots/bot.js';
import { HABITS, PROBE_NAMES, type ProbeName } from '../bots/probes/habits.js';
import { probeOf } from '../bots/probes/probe.js';
import { searchBot } from '../bots/search/search.js';
import type { SearchSettings } from '../bots/search/settings.js';
import { trust } from '../bots/trust.js';
import { tabulate } from '../core/json.js';
import type { BaseAction, BaseState, BaseView } from '../core/ruleset.js';
import { toolkitOf } from './toolkits.js';

function kitIn({ toolkit, ruleset }: Situation): BotKit {
  if (!toolkit) return toolkitOf(ruleset);
  return toolkit.scene ? toolkit : { ...toolkit, scene: toolkitOf(ruleset).scene };
}

function chooseByHeuristic(situation: Situation): BaseAction {
  const { heuristic } = kitIn(situation);
  if (heuristic) return heuristic.choose(situation);
  throw new Error(`The heuristic bot does not know the ruleset "${situation.ruleset.id}".`);
}

/** Plays for the objective by rules of thumb, in any game whose toolkit has a `heuristic`. */
export const heuristic = /* @__PURE__ */ trust({
  name: 'heuristic',
  choose: chooseByHeuristic,
}) as GeneralBot;

const everyProbe = () => tabulate(PROBE_NAMES, (name) => trust(probeOf(name, HABITS[name], kitIn)));

/**
 * Five crude strategies, for any game that has a scene. Each leaves what it has no opinion on to the
 * game's `heuristic`, if there is one.
 */
export const probes = /* @__PURE__ */ everyProbe() as Readonly<Record<ProbeName, GeneralBot>>;

/**
 * Makes a bot that plays any ruleset by looking ahead, with the `guide` of the game's toolkit, or else one
 * that is made from its scene and metrics. Bad settings are thrown as a refusal.
 */
export function createSearch(settings?: SearchSettings): GeneralBot;
/** Makes a search with a guide of your own. An empty guide gives plain tree search. */
export function createSearch<S extends BaseState, A extends BaseAction, V extends BaseView>(
  settings: SearchSettings & { readonly guide: Guide<S, A, V> },
): Bot<V, A>;
export function createSearch(settings: SearchSettings & { readonly guide?: Guide } = {}): Bot {
  return searchBot(settings, kitIn);
}

/** Looks ahead with the game's default budget. It plays any ruleset. */
export const search: GeneralBot = /* @__PURE__ */ createSearch();
