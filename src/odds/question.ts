import { isRight } from 'fp-ts/lib/Either.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { matchName, unknownName } from '../core/codec/names.js';
import { overlayOptions } from '../core/codec/patch.js';
import { listed } from '../core/english.js';
import { orThrow, required, throwRefusal } from '../core/errors.js';
import { partedOptions } from '../core/house/parted-options.js';
import type { AnyHouseRule } from '../core/house/rule.js';
import { tabulate, type Json, type JsonObject } from '../core/json.js';
import type { BaseState, Provenance, Ruleset } from '../core/ruleset.js';
import { VERSION } from '../core/version.js';
import { readTerms, refuseQuestion, type Given, type Terms } from './terms.js';

/** What is asked about a game. */
export interface Inquiry {
  /** The ruleset's first by default. */
  readonly scenario?: string;
  /** Laid over the scenario's options as a JSON Merge Patch. */
  readonly options?: object;
  /** By default the first that the terms fit. */
  readonly question?: string;
  /** By the names that the command lists, such as `{ attacker: 'knights', charge: true }`. */
  readonly terms?: Readonly<Record<string, Json>>;
}

/** What every answer repeats of its question, so that it can be asked again. */
export interface Asked {
  /** Of this package. */
  readonly version: string;
  readonly ruleset: string;
  readonly scenario: string;
  /** Those that were laid over the scenario. */
  readonly options: JsonObject;
  readonly question: string;
  /** With the defaults filled in. */
  readonly terms: JsonObject;
  /** The game's data that is not straight from the rulebook. */
  readonly provenance: readonly Provenance[];
}

/** One entry of a ruleset's table of questions. `answer` throws its refusals. */
export interface Question<Answer, T extends Terms = Terms> {
  readonly about: string;
  /** Some terms, as a command line gives them. */
  readonly example: string;
  readonly terms: T;
  answer(terms: Given<T>, options: object): Answer;
  /**
   * Checks the options and gives their provenance, in place of `setup`, for a question that brings its
   * own forces and so can use tables that the scenario could not.
   */
  provenance?(options: object): readonly Provenance[];
}

/** Questions by name. */
export type Questions<Answer> = Readonly<Record<string, Question<Answer>>>;

/** Gives a question's `answer` the types of its terms. */
export function question<Answer, T extends Terms>(entry: Question<Answer, T>): Question<Answer> {
  return entry;
}

/** Some questions that all find their provenance in one way. */
export function withProvenance<Answer>(
  questions: Questions<Answer>,
  provenance: (options: object) => readonly Provenance[],
): Questions<Answer> {
  return tabulate(Object.keys(questions), (name) => ({ ...required(questions[name]), provenance }));
}

function optionsOf(ruleset: Ruleset, query: Inquiry) {
  const scenario = pick('scenario', ruleset.scenarios, query.scenario);
  const changes = orThrow(decode(c.jsonObject, query.options ?? {}, 'invalid-options'));
  const options = overlayOptions(scenario.entry.options as object, changes);
  return { scenario: scenario.name, changes, options };
}

/** The start of a scenario with some options over it. A refusal is thrown. */
export function startOf(ruleset: Ruleset, query: Inquiry): BaseState {
  return orThrow(ruleset.setup(optionsOf(ruleset, query).options, 1));
}

function pick<Entry>(what: string, table: Readonly<Record<string, Entry>>, typed?: string) {
  const names = Object.keys(table);
  const name = typed === undefined ? names[0] : matchName(String(typed), names);
  if (name === undefined) return refuseQuestion(unknownName(what, String(typed), names));
  return { name, entry: required(table[name]) };
}

/** The first of the questions that know the most of a query's terms. */
function bestFit(questions: Questions<unknown>, { terms }: Inquiry): string | undefined {
  const typed = Object.keys(terms ?? {});
  const fit = (entry: Question<unknown>) =>
    typed.filter((key) => matchName(key, Object.keys(entry.terms))).length;
  return Object.entries(questions).toSorted(([, a], [, b]) => fit(b) - fit(a))[0]?.[0];
}

/** A question works from the printed tables, and so knows nothing of what a hook does. */
function refuseHooks(rules: readonly AnyHouseRule[]): void {
  const ids = rules.filter(({ hooks }) => hooks).map(({ id }) => id);
  if (ids.length === 0) return;
  const names = listed(ids.map((id) => `"${id}"`));
  const message = `Named questions are answered from the printed tables, which the hooks of ${names} may change. Ask about an action with actionOdds or --action, or turn the house rule off in "optionalRules".`;
  throwRefusal({ code: 'no-questions', message, details: { rules: ids } });
}

/** Answers one of a game's questions. A refusal is thrown, as is the reason that there are none. */
export function ask<Answer>(
  ruleset: Ruleset,
  questions: Questions<Answer> | string,
  query: Inquiry,
): Asked & Answer {
  const { scenario, changes, options: given } = optionsOf(ruleset, query);
  if (typeof questions === 'string') throwRefusal({ code: 'no-questions', message: questions });
  // A question names its own pieces, so it may use figures that the scenario does not.
  const lenient = { ...given, allowUnused: true };
  const options = isRight(ruleset.codecs.options.decode(lenient)) ? lenient : given;
  const { printed, rules } = partedOptions(ruleset, options);
  refuseHooks(rules);
  const { name, entry } = pick('question', questions, query.question ?? bestFit(questions, query));
  const provenance =
    entry.provenance?.(printed) ?? ruleset.provenance(orThrow(ruleset.setup(options, 1)));
  const terms = readTerms(entry.terms, query.terms ?? {});
  const stated = Object.entries<Json | undefined>(terms).filter(([, value]) => value !== undefined);
  return {
    version: VERSION,
    ruleset: ruleset.id,
    scenario,
    options: changes,
    question: name,
    terms: Object.fromEntries(stated) as JsonObject,
    provenance,
    ...entry.answer(terms, printed),
  };
}
