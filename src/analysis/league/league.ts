import type { Either } from 'fp-ts/lib/Either.js';
import type { AsyncBot } from '../../bots/bot.js';
import { decode, invalid } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { orThrow, required, throwRefusal, type RuleError } from '../../core/errors.js';
import type { Seed } from '../../core/random.js';
import type { Setting } from '../../tools/toolkits.js';
import { attempt } from '../attempt.js';
import { leagueCodec, type Experiment } from '../experiment.js';
import { pairsAmong } from '../pairs.js';
import type { Plan } from '../plan.js';
import { rehearse } from '../rehearsal.js';
import { callback, run, settingsFields, type RunSettings } from '../run.js';
import { Standings } from './standings.js';
import type { Forfeit, LeagueSummary } from './summary.js';

/** What league to play. Given a seed, the result depends on this alone. */
export interface League extends Pick<Experiment, 'ruleset' | 'scenario' | 'options'> {
  /** From 2 to 40, each given as to `simulate`. */
  readonly bots: readonly (string | AsyncBot)[];
  /** How many games each pair plays, rounded up to an even number. 200 by default. */
  readonly games?: number;
  /** A `secretSeed()` by default, or the seed of the rows that are resumed. The summary reports it. */
  readonly seed?: Seed;
}

/** How to run a league. */
export interface LeagueSettings extends RunSettings {
  /** Called for each forfeit, in the order of the games. Its save tells the seed. */
  readonly onForfeit?: (forfeit: Forfeit) => void;
}

const settingsCodec = c.object({ ...settingsFields, onForfeit: callback });

/** Their pairs are fewer than the conditions that a job may hold. */
const MOST_BOTS = 40;

const USUAL_GAMES = 200;

/** Gives bots that share a name their places in the list too. */
function toldApart(names: readonly string[]): readonly string[] {
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  if (!names.some(isShared)) return names;
  return toldApart(names.map((name, place) => (isShared(name) ? `${name} #${place + 1}` : name)));
}

/** The first bot meets each of the others before any other pair plays. */
function namesIn({ conditions }: Plan, count: number): readonly string[] {
  const others = conditions.slice(0, count - 1).map(({ bots }) => bots[1]);
  return toldApart([conditions[0]?.bots[0], ...others].map((bot) => required(bot).value.name));
}

/**
 * Has every pair of some bots play the same seeds from both seats, and rates them on the Elo scale. A
 * bot that fails forfeits that game. A fault of the ruleset is refused, as by `simulate`.
 */
export function league<const Game extends League['ruleset'], Scenario extends string>(
  experiment: League & Setting<Game, Scenario>,
  leagueSettings: LeagueSettings = {},
): Promise<Either<RuleError, LeagueSummary>> {
  return attempt(async () => {
    const checked = orThrow(decode(leagueCodec, experiment, 'invalid-experiment'));
    orThrow(decode(settingsCodec, leagueSettings, 'invalid-experiment'));
    const { onForfeit, ...settings } = leagueSettings;
    const { bots, games = USUAL_GAMES, ...game } = checked;
    if (bots.length < 2 || bots.length > MOST_BOTS) {
      const problem = `a league takes 2 to ${MOST_BOTS} bots, but found ${bots.length}.`;
      throwRefusal(invalid('invalid-bots', '', problem));
    }
    const pairsOf = <T>(all: readonly T[]): T[][] =>
      pairsAmong(all.length).map((pair) => pair.map((place) => required(all[place])));

    const variations = pairsOf(bots).map((pair) => ({ name: '', values: {}, bots: pair }));
    const plan = await rehearse({ ...game, games, isLeague: true }, variations, settings);
    const names = namesIn(plan, bots.length);
    const titles = pairsOf(names).map((pair) => pair.join(' v '));
    const conditions = plan.conditions.map((pair, index) => ({
      ...pair,
      name: required(titles[index]),
    }));
    return run(
      { ...plan, conditions },
      settings,
      (seeded) => new Standings(seeded, names, onForfeit),
    );
  });
}
