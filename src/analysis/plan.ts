import type { AsyncBot } from '../bots/bot.js';
import { lacksScene } from '../bots/probes/probe.js';
import { heuristic, probes } from '../tools/bots.js';
import { thrownText } from '../bots/asking.js';
import { checkSeats } from '../bots/game-loop.js';
import { decode, invalid } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { overlayOptions } from '../core/codec/patch.js';
import {
  caughtRefusal,
  failure,
  isRuleError,
  orThrow,
  required,
  throwRefusal,
  type RuleError,
} from '../core/errors.js';
import { houseRulesOn } from '../core/house/in-force.js';
import { canonicalJson, type JsonObject } from '../core/json.js';
import type { Seed } from '../core/random.js';
import type { Provenance, Ruleset } from '../core/ruleset.js';
import { secretSeed } from '../core/secret-seed.js';
import { VERSION } from '../core/version.js';
import type { Toolkit } from '../toolkit.js';
import { withValues, type Survey, type Variation } from './conditions.js';
import { gameSeed, type Experiment, type Sprt } from './experiment.js';
import type { Lead } from './explain/explanation.js';
import { judgeOf } from './explain/lead.js';
import { findBot } from './find-bot.js';
import { findToolkit } from './find-toolkit.js';
import { checkSwitches } from './house-rules.js';
import { digestOf, type Found } from './modules.js';
import { findMetrics, type Metrics } from './own-metrics.js';
import type { Restraint } from './restricted/restriction.js';
import { agreeAt, unusedOptions, type Unused } from './unused-options.js';

/** All that a thread needs of a bot if the games are played elsewhere. */
type BotLabel = Pick<AsyncBot, 'name'>;

/** An experiment, or a league, whose conditions are the pairs of its bots. */
export interface Proposal extends Experiment {
  readonly isLeague?: boolean;
  /** In a tuning, the values that options may take, of which it makes its own conditions. */
  readonly tuned?: JsonObject;
}

/** A condition that has been checked, with every default filled in. */
export interface PlannedCondition<B = BotLabel> {
  /** Empty in a simulation, which has this one condition only. */
  readonly name: string;
  readonly values: JsonObject;
  readonly scenario: string;
  /** What is laid over the scenario's options. */
  readonly changes: object;
  readonly options: object;
  /** Those of the options that this condition's games never use. */
  readonly unused: readonly Unused[];
  readonly players: readonly string[];
  /** One for each player, or in a league the two that take every other seat. */
  readonly bots: readonly Found<B>[];
  readonly provenance: readonly Provenance[];
  /** In a variant, those that are on. */
  readonly houseRules?: readonly string[];
  /** In restricted play. */
  readonly restraint?: Restraint;
}

/**
 * An experiment that has been checked. Its games are numbered round by round. A round is all the
 * games of one seed: each condition in turn, at each rotation of the bots.
 */
export interface Plan<T = Toolkit | null, B = BotLabel> {
  readonly ruleset: Pick<Ruleset, 'id' | 'version'>;
  /** Its value is `null` if the games are played elsewhere. */
  readonly toolkit: Found<T>;
  readonly hasScene: boolean;
  readonly players: readonly string[];
  readonly conditions: readonly PlannedCondition<B>[];
  readonly seed: Seed;
  /** If not, a run that is resumed takes the seed of its rows instead. */
  readonly isSeedGiven: boolean;
  readonly swap: boolean;
  readonly rotations: number;
  /** The most rounds to play. */
  readonly rounds: number;
  readonly precision: number | null;
  readonly sprt: Sprt | null;
  /** If so, a bot that fails forfeits the game, and the run goes on. */
  readonly isLeague: boolean;
  /** In a tuning. */
  readonly survey?: Survey;
  /** If the games are to be explained, what judges the lead in them. */
  readonly explain: Lead['judge'] | null;
  /** The user's own, if any. Its value is `null` if the games are played elsewhere. */
  readonly metrics: Found<Metrics | null> | null;
}

/** A plan whose code is on this thread. */
export type LoadedPlan = Plan<Toolkit, AsyncBot> & { readonly metrics: Found<Metrics> | null };

/** Who plays what in one game of a plan. */
export interface Fixture<B> {
  readonly condition: PlannedCondition<B>;
  readonly round: number;
  readonly seed: string;
  /** In the order of the players. */
  readonly bots: readonly B[];
}

/** What a ruleset threw, as a refusal. `when` finishes the sentence "The ruleset failed …". */
export function rulesetFailure(
  { id }: Pick<Ruleset, 'id'>,
  when: string,
  error: unknown,
): RuleError {
  if (isRuleError(error)) return caughtRefusal(error);
  return failure('invalid-experiment', `The ruleset "${id}" failed ${when}: ${thrownText(error)}.`);
}

async function findBots(
  toolkit: Toolkit,
  players: readonly string[],
  wanted: Experiment['bots'],
): Promise<Found<AsyncBot>[]> {
  const isKnown = toolkit.heuristic !== undefined;
  const bots: Found<AsyncBot>[] = [];
  for (const bot of wanted ?? players.map(() => (isKnown ? 'heuristic' : 'search'))) {
    bots.push(await findBot(bot));
  }
  if (!isKnown && bots.some(({ value }) => value === heuristic)) {
    const problem = `"heuristic" does not know the ruleset "${toolkit.ruleset.id}". Give its toolkit a heuristic, or use search, random or a bot of your own.`;
    throwRefusal(invalid('invalid-bots', '', problem));
  }
  const probe = Object.values(probes).find((one) => bots.some(({ value }) => value === one));
  if (probe && !toolkit.scene) {
    throwRefusal(invalid('invalid-bots', '', lacksScene(probe.name, toolkit.ruleset.id)));
  }
  return bots;
}

function checkSeating(
  { isLeague, sprt }: Proposal,
  players: readonly string[],
  bots: readonly unknown[],
): RuleError | null {
  const found = `but this one has ${players.length}.`;
  if (sprt && players.length !== 2) {
    return invalid('invalid-experiment', '/sprt', `it needs a game of two players, ${found}`);
  }
  if (!isLeague) return checkSeats(players, bots);
  if (players.length >= 2) return null;
  return invalid(
    'invalid-experiment',
    '',
    `a league needs a game of two players or more, ${found}`,
  );
}

/** Checks one condition, and fills in its defaults. A refusal is thrown. */
export async function planCondition(
  toolkit: Toolkit,
  experiment: Proposal,
  { name, values, restraint, ...own }: Variation,
): Promise<PlannedCondition<AsyncBot>> {
  const { ruleset } = toolkit;
  try {
    const names = Object.keys(ruleset.scenarios);
    if (names.length === 0) {
      const problem = `the ruleset "${ruleset.id}" has no scenario. Give it one, whose options may be empty.`;
      throwRefusal(invalid('invalid-experiment', '', problem));
    }
    const typed = own.scenario ?? experiment.scenario ?? names[0];
    const scenario = orThrow(decode(c.oneOf('scenario', names), typed, 'invalid-experiment'));
    const base = required(ruleset.scenarios[scenario]).options as object;
    const laid = overlayOptions(experiment.options ?? {}, own.options ?? {});
    const wanted = withValues(ruleset, base, laid, values);
    const unused = unusedOptions(ruleset, overlayOptions(base, wanted));
    const changes = unused.length > 0 ? { ...wanted, allowUnused: true } : wanted;
    const options = overlayOptions(base, changes);
    const start = orThrow(ruleset.setup(options, gameSeed(experiment.seed ?? 1, 0)));
    const players = ruleset.players(start);
    const bots = await findBots(toolkit, players, own.bots ?? experiment.bots);
    const unseated = checkSeating(experiment, players, bots);
    if (unseated) throwRefusal(unseated);
    const provenance = ruleset.provenance(start);
    const house = ruleset.variantOf !== undefined && { houseRules: houseRulesOn(start) };
    const game = { scenario, changes, options, unused, players, provenance, ...house };
    return { name, values, bots, restraint, ...game };
  } catch (error) {
    return throwRefusal(inCondition(name, rulesetFailure(ruleset, 'to set up', error)));
  }
}

/** A refusal that says which condition of a sweep it is about. */
export function inCondition(condition: string, error: RuleError): RuleError {
  if (condition === '') return error;
  const message = `In the condition "${condition}": ${error.message}`;
  return { ...error, message, details: { ...error.details, condition } };
}

/** Refuses an option that neither the scenario nor any condition has a use for. */
function checkUse({ scenarios }: Ruleset, conditions: readonly PlannedCondition[]): void {
  for (const { name, scenario, options, unused } of conditions) {
    const plain = { options: required(scenarios[scenario]).options as object, unused: [] };
    for (const { path, refusal } of unused) {
      const isUsed = [plain, ...conditions].some(
        (other) =>
          agreeAt(path, options, other.options) && other.unused.every((one) => one.path !== path),
      );
      if (!isUsed) throwRefusal(inCondition(name, refusal));
    }
  }
}

/** Why a condition cannot be compared with the baseline, if its players are not the same. */
export function checkPlayers(
  { players }: PlannedCondition,
  other: PlannedCondition,
): RuleError | null {
  if (canonicalJson(other.players) === canonicalJson(players)) return null;
  const problem = `its players are ${other.players.join(', ')}, but the baseline's are ${players.join(', ')}.`;
  return invalid('invalid-experiment', '', problem);
}

/** Checks an experiment in all its conditions before any game is played. A refusal is thrown. */
export async function planOf(
  experiment: Proposal,
  variations: readonly Variation[] = [{ name: '', values: {} }],
): Promise<LoadedPlan> {
  const { precision = null, sprt = null, isLeague = false } = experiment;
  const swap = experiment.swap ?? (isLeague || sprt !== null);
  const toolkit = await findToolkit(experiment.ruleset);
  const { id, version } = toolkit.value.ruleset;
  const explain = experiment.explain ? judgeOf(toolkit.value) : null;
  const conditions: PlannedCondition<AsyncBot>[] = [];
  for (const variation of variations) {
    conditions.push(await planCondition(toolkit.value, experiment, variation));
  }
  checkUse(toolkit.value.ruleset, conditions);
  const baseline = required(conditions[0]);
  for (const condition of conditions) {
    const odd = checkSwitches(baseline, condition) ?? checkPlayers(baseline, condition);
    if (odd) throwRefusal(inCondition(condition.name, odd));
  }
  const { players } = baseline;
  const rotations = swap ? baseline.bots.length : 1;
  const games = experiment.games ?? (precision === null && sprt === null ? 1000 : 100_000);
  const rounds = Math.ceil(games / rotations);
  // A bot that can guess the seed can work out every die to come.
  const hasOwnBot = conditions.some(({ bots }) => bots.some(({ isOwn }) => isOwn));
  const seed = experiment.seed ?? (hasOwnBot || isLeague ? secretSeed() : 1);
  const isSeedGiven = experiment.seed !== undefined;
  return {
    ruleset: { id, version },
    toolkit,
    hasScene: toolkit.value.scene !== undefined,
    players,
    conditions,
    seed,
    isSeedGiven,
    swap,
    rotations,
    rounds,
    precision,
    sprt,
    isLeague,
    explain,
    metrics: experiment.metrics === undefined ? null : await findMetrics(experiment.metrics),
  };
}

/** A plan without its code, which can be sent to another thread. */
export function withoutCode({ toolkit, conditions, metrics, ...rest }: LoadedPlan): Plan {
  // A bot that has several seats keeps one label, by which it is told from another of its name.
  const bots = conditions.flatMap((condition) => condition.bots);
  const labels = new Map(bots.map(({ value }) => [value, { name: value.name }]));
  return {
    ...rest,
    toolkit: { ...toolkit, value: null },
    metrics: metrics && { ...metrics, value: null },
    conditions: conditions.map((condition) => ({
      ...condition,
      bots: condition.bots.map((bot) => ({ ...bot, value: required(labels.get(bot.value)) })),
    })),
  };
}

/** Whether a plan's games can be played on this thread. */
export function isLoaded(plan: Plan): plan is LoadedPlan {
  return plan.toolkit.value !== null;
}

/** The number of games that share a seed. */
export function roundSize({ conditions, rotations }: Plan): number {
  return conditions.length * rotations;
}

/** One game of a plan, counting from 0. Each rotation moves every bot on by one seat. */
export function fixtureOf<B extends BotLabel>(
  plan: Plan<Toolkit | null, B>,
  game: number,
): Fixture<B> {
  const { conditions, rotations } = plan;
  const round = Math.floor(game / roundSize(plan));
  const condition = required(conditions[Math.floor(game / rotations) % conditions.length]);
  const bots = condition.players.map(
    (_, seat) =>
      required(condition.bots.at((seat - (game % rotations)) % condition.bots.length)).value,
  );
  return { condition, round, seed: gameSeed(plan.seed, round), bots };
}

/** The same for two plans that play the same games, however many each plays. */
export function fingerprintOf({ ruleset, toolkit, seed, swap, conditions, metrics }: Plan): string {
  const cases = conditions.map(({ name, scenario, options, bots }) => [
    [name, scenario, options],
    bots.map(({ value, isOwn, digest }) => [value.name, isOwn, digest]),
  ]);
  const rules = [ruleset.id, ruleset.version, toolkit.isOwn, toolkit.digest];
  return digestOf(
    canonicalJson([VERSION, rules, `${seed}`, swap, cases, ...(metrics ? [metrics.digest] : [])]),
  );
}
