import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { decode, invalid, shown } from '../codec/codec.js';
import * as c from '../codec/index.js';
import { stored } from '../codec/stored.js';
import { listed } from '../english.js';
import { orThrow, type RuleError } from '../errors.js';
import { houseRulesOn } from '../house/in-force.js';
import { parseJson, parseSave } from '../json-text.js';
import { isObject, type JsonObject } from '../json.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Decoder, Ruleset } from '../ruleset.js';
import { history, matchOf, requireRuleset, type Match } from './match.js';

const FORMAT = 'sandtable-save';
const FORMAT_VERSION = 1;

const roll = c.object({
  sides: c.integer(1),
  face: c.integer(1),
  player: c.nullable(c.text),
  purpose: c.formatted('text', (text) => text),
});

const NOTES = stored(c.jsonObject);

const codecOf = <A>(decoder: Decoder<A>): c.Codec<A> => c.custom(decoder.name, decoder.validate);

/** Notes that would keep a save from opening are thrown out as a refusal, before anything is written. */
function notesText(notes: JsonObject): string {
  const text = JSON.stringify(orThrow(decode(NOTES, notes, 'invalid-save', '/notes')));
  orThrow(parseJson(text));
  return text;
}

/**
 * A match as JSON text, one action to a line. It holds every secret of the game. `notes` are the host's
 * own, such as who sits where, and `savedNotes` reads them back.
 */
export function saveMatch<S extends BaseState, A extends BaseAction, E extends BaseEvent>(
  match: Match<S, A, E>,
  { notes }: { readonly notes?: JsonObject } = {},
): string {
  const notesLine = notes === undefined ? '' : `\n  "notes": ${notesText(notes)},`;
  const entries = history(match).map((entry) => `\n    ${JSON.stringify(entry)}`);
  return `{
  "format": "${FORMAT}",
  "formatVersion": ${FORMAT_VERSION},
  "ruleset": ${JSON.stringify(match.ruleset.id)},
  "rulesetVersion": ${match.ruleset.version},${notesLine}
  "start": ${JSON.stringify(match.start)},
  "log": [${entries.join(',')}
  ],
  "state": ${JSON.stringify(match.state)}
}
`;
}

const NEWER = 'it was written by a later release of Sandtable.';

const refuse = (path: string, problem: string) => left(invalid('invalid-save', path, problem));

function rulesetIn(save: unknown): Either<RuleError, string> {
  if (!isObject(save) || save.format !== FORMAT) return refuse('', 'this is not a Sandtable save.');
  const format = decode(c.integer(1), save.formatVersion, 'invalid-save', '/formatVersion');
  if (isLeft(format)) return format;
  if (format.right > FORMAT_VERSION) return refuse('/formatVersion', NEWER);
  return decode(c.text, save.ruleset, 'invalid-save', '/ruleset');
}

/** The id of the ruleset that a save is a game of, and so the one that `loadMatch` needs. */
export function savedRuleset(text: string | Uint8Array): Either<RuleError, string> {
  const json = parseSave(text);
  return isLeft(json) ? json : rulesetIn(json.right);
}

/** The `notes` that the host gave to `saveMatch`, or `{}` if it gave none. */
export function savedNotes(text: string | Uint8Array): Either<RuleError, JsonObject> {
  const json = parseSave(text);
  if (isLeft(json)) return json;
  const id = rulesetIn(json.right);
  if (isLeft(id)) return id;
  const { notes = {} } = json.right as JsonObject;
  return decode(NOTES, notes, 'invalid-save', '/notes');
}

/** What to do with the save of another game, where house rules make the difference. */
function remedyFor({ variantOf }: Ruleset, id: string, { state }: JsonObject): string {
  if (variantOf === id) return ' It has no house rules, so open it with the printed game.';
  if (!isObject(state) || !('houseRules' in state)) return '';
  const names = houseRulesOn(state).map((rule) => shown(rule));
  const rules = names.length > 0 ? ` (${listed(names.slice(0, 10))})` : '';
  return ` That is a variant with house rules${rules}, so open it with the ruleset that \`extend\` made.`;
}

/** Checks whose save this is, before its shape can be known. Gives the version of its states. */
function checkHeader(ruleset: Ruleset, save: unknown): Either<RuleError, number> {
  const id = rulesetIn(save);
  if (isLeft(id)) return id;
  if (id.right !== ruleset.id) {
    const remedy = remedyFor(ruleset, id.right, save as JsonObject);
    return refuse('/ruleset', `it is a game of "${id.right}", not of "${ruleset.id}".${remedy}`);
  }
  const { rulesetVersion } = save as JsonObject;
  const version = decode(c.integer(1), rulesetVersion, 'invalid-save', '/rulesetVersion');
  if (isLeft(version) || version.right <= ruleset.version) return version;
  return refuse('/rulesetVersion', NEWER);
}

/** Reads a state of an older version by way of the ruleset's migrations. */
function migratedState<S extends BaseState>(
  ruleset: Pick<Ruleset<unknown, S>, 'version' | 'migrations'>,
  current: Decoder<S>,
  savedVersion: number,
): c.Codec<S> {
  return c.custom('a state', (input, context) => {
    let state = input;
    for (let version = savedVersion; version < ruleset.version; version++) {
      const migrate = ruleset.migrations[version];
      if (!migrate) return t.failure(input, context, `version ${version} has no migration.`);
      try {
        state = migrate(state as JsonObject);
      } catch {
        return t.failure(input, context, `this is not a state of version ${version}.`);
      }
    }
    return current.validate(state, context);
  });
}

/** Opens a save, given as text or as a file's bytes. Nothing is replayed. */
export function loadMatch<O, S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  ruleset: R & Ruleset<O, S, A, BaseView, E>,
  text: string | Uint8Array,
): Either<RuleError, Match<S, A, E, R>> {
  requireRuleset(ruleset);
  const json = parseSave(text);
  if (isLeft(json)) return json;
  const version = checkHeader(ruleset, json.right);
  if (isLeft(version)) return version;

  const state = migratedState(ruleset, ruleset.codecs.state, version.right);
  const entry = c.object({
    action: codecOf(ruleset.codecs.action),
    rolls: c.array(roll),
    events: c.array(codecOf(ruleset.codecs.event)),
  });
  const shape = c.object({
    format: c.text,
    formatVersion: c.integer(1, FORMAT_VERSION),
    ruleset: c.text,
    rulesetVersion: c.integer(1),
    notes: c.optional(NOTES),
    start: state,
    log: stored(c.array(entry)),
    state,
  });
  const save = decode(shape, json.right, 'invalid-save');
  if (isLeft(save)) return save;
  return right(matchOf<S, A, E, R>(ruleset, save.right.start, save.right.log, save.right.state));
}
