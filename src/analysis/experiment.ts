import { orThrow, required, throwRefusal } from '../core/errors.js';
import { heuristic, playMatch, random, type Bot } from '../bots/index.js';
import { checkSeats } from '../bots/play-match.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { overlayOptions } from '../core/codec/patch.js';
import type { Seed } from '../core/random.js';
import type { Provenance, Result, Ruleset } from '../core/ruleset.js';
import { rulesets } from '../rulesets.js';

const BOTS: readonly Bot[] = [heuristic, random];

/** What to simulate. A ruleset or a bot is given as itself, or by the name of one of this package's. */
export interface Experiment {
  readonly ruleset: string | Ruleset;
  /** The ruleset's first by default. */
  readonly scenario?: string;
  /** Laid over the scenario's options as a JSON Merge Patch. */
  readonly options?: object;
  /** One for each player, in the order of `players`. All are `heuristic` by default. */
  readonly bots?: readonly (string | Bot)[];
  /** 1,000 by default. */
  readonly games?: number;
  /** 1 by default. */
  readonly seed?: Seed;
}

/** An experiment that has been checked, with every default filled in. */
export interface Plan {
  readonly ruleset: Ruleset;
  readonly scenario: string;
  readonly options: object;
  readonly players: readonly string[];
  readonly bots: readonly Bot[];
  readonly games: number;
  readonly seed: Seed;
  readonly provenance: readonly Provenance[];
}

/** What is kept of one game. */
export interface GameRecord extends Result {
  readonly actions: number;
}

const nameIn = (what: string, names: readonly string[], typed: unknown): string =>
  orThrow(decode(c.oneOf(what, names), typed, 'invalid-experiment'));

/** One of this package's rulesets. A refusal is thrown. */
export function findRuleset(id: string): Ruleset {
  return required(rulesets[nameIn('ruleset', Object.keys(rulesets), id)]);
}

function findBot(typed: string): Bot {
  const name = nameIn(
    'bot',
    BOTS.map((bot) => bot.name),
    typed,
  );
  return required(BOTS.find((bot) => bot.name === name));
}

/** Checks an experiment before any game is played. A refusal is thrown. */
export function planOf(experiment: Experiment): Plan {
  const { games = 1000, seed = 1 } = experiment;
  const ruleset =
    typeof experiment.ruleset === 'string' ? findRuleset(experiment.ruleset) : experiment.ruleset;
  const names = Object.keys(ruleset.scenarios);
  const scenario = nameIn('scenario', names, experiment.scenario ?? names[0]);
  const changes = orThrow(decode(c.jsonObject, experiment.options ?? {}, 'invalid-options'));
  const options = overlayOptions(required(ruleset.scenarios[scenario]).options as object, changes);

  const start = orThrow(ruleset.setup(options, seed));
  const players = ruleset.players(start);
  const bots = (experiment.bots ?? players.map(() => heuristic)).map((bot) =>
    typeof bot === 'string' ? findBot(bot) : bot,
  );
  const unseated = checkSeats(players, bots);
  if (unseated) throwRefusal(unseated);
  orThrow(decode(c.integer(1, 1e9), games, 'invalid-experiment', '/games'));
  return {
    ruleset,
    scenario,
    options,
    players,
    bots,
    games,
    seed,
    provenance: ruleset.provenance(start),
  };
}

/** The seed of one game of a run, counting from 0. `playMatch` plays that game again from it. */
export function gameSeed(seed: Seed, game: number): string {
  return `${seed}/${game}`;
}

/** Plays one game of a plan. A refusal is thrown. */
export function playGame({ ruleset, options, bots, seed }: Plan, game: number): GameRecord {
  const match = orThrow(playMatch(ruleset, options, gameSeed(seed, game), bots));
  return { ...required(ruleset.result(match.state), 'a result'), actions: match.length };
}
