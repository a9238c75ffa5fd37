import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { matchName, unknownName } from '../core/codec/names.js';
import { overlayOptions } from '../core/codec/patch.js';
import { orThrow, required, throwRefusal } from '../core/errors.js';
import type { Json, JsonObject } from '../core/json.js';
import type { Provenance, Ruleset } from '../core/ruleset.js';
import { VERSION } from '../core/version.js';
import { builtInRuleset } from '../analysis/find-ruleset.js';
import { readTerms, refuseQuestion, type Given, type Terms } from './terms.js';

/** A question about a ruleset, for `odds` or `solve`. */
export interface Query {
  /** A ruleset, or the id of one of this package's. */
  readonly ruleset: string | Ruleset;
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
}

/** Questions by name. */
export type Questions<Answer> = Readonly<Record<string, Question<Answer>>>;

/** Each ruleset's questions by its id, or the reason that it has none. */
export interface Catalogue<Answer> {
  readonly byRuleset: Readonly<Partial<Record<string, Questions<Answer> | string>>>;
  /**
   * Checks the options and gives their provenance, in place of `setup`, for a ruleset whose questions
   * bring their own forces and so can use tables that the scenario does not.
   */
  readonly withoutScenario?: Readonly<
    Partial<Record<string, (options: object) => readonly Provenance[]>>
  >;
  /** The reason for a ruleset that is not listed. */
  readonly otherwise: string;
}

/** Gives a question's `answer` the types of its terms. */
export function question<Answer, T extends Terms>(entry: Question<Answer, T>): Question<Answer> {
  return entry;
}

/** The questions that a ruleset answers, or the reason that it has none. */
export function questionsOf<Answer>(
  { byRuleset, otherwise }: Catalogue<Answer>,
  { id }: Ruleset,
): Questions<Answer> | string {
  return (Object.hasOwn(byRuleset, id) && byRuleset[id]) || otherwise;
}

type Setting = Pick<Query, 'ruleset' | 'scenario' | 'options'>;

function optionsOf(query: Setting) {
  const ruleset =
    typeof query.ruleset === 'string' ? builtInRuleset(query.ruleset).value : query.ruleset;
  const scenario = pick('scenario', ruleset.scenarios, query.scenario);
  const changes = orThrow(decode(c.jsonObject, query.options ?? {}, 'invalid-options'));
  const options = overlayOptions(scenario.entry.options as object, changes);
  return { ruleset, scenario: scenario.name, changes, options };
}

/** A scenario with some options over it. A refusal is thrown. */
export function settingOf(query: Setting) {
  const setting = optionsOf(query);
  return { ...setting, state: orThrow(setting.ruleset.setup(setting.options, 1)) };
}

function pick<Entry>(what: string, table: Readonly<Record<string, Entry>>, typed?: string) {
  const names = Object.keys(table);
  const name = typed === undefined ? names[0] : matchName(String(typed), names);
  if (name === undefined) return refuseQuestion(unknownName(what, String(typed), names));
  return { name, entry: required(table[name]) };
}

/** The first of the questions that know the most of a query's terms. */
function bestFit(questions: Questions<unknown>, { terms }: Query): string | undefined {
  const typed = Object.keys(terms ?? {});
  const fit = (entry: Question<unknown>) =>
    typed.filter((key) => matchName(key, Object.keys(entry.terms))).length;
  return Object.entries(questions).toSorted(([, a], [, b]) => fit(b) - fit(a))[0]?.[0];
}

/** Answers a query from a catalogue. A refusal is thrown. */
export function ask<Answer>(catalogue: Catalogue<Answer>, query: Query): Asked & Answer {
  const { ruleset, scenario, changes, options: given } = optionsOf(query);
  const questions = questionsOf(catalogue, ruleset);
  if (typeof questions === 'string') throwRefusal({ code: 'no-questions', message: questions });
  // A question names its own pieces, so it may use figures that the scenario does not.
  const options = { ...given, allowUnused: true };
  const provenance =
    catalogue.withoutScenario?.[ruleset.id]?.(options) ??
    ruleset.provenance(orThrow(ruleset.setup(options, 1)));
  const { name, entry } = pick('question', questions, query.question ?? bestFit(questions, query));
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
    ...entry.answer(terms, options),
  };
}
