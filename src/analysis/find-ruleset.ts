import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow, required } from '../core/errors.js';
import { tabulate } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import { rulesets } from '../tools/rulesets.js';
import { given, isPath, loadExport, type Found, type Kind } from './modules.js';

const METHODS = 'setup players toAct legalActions result step view metrics provenance'.split(' ');

const RULESET: Kind = {
  name: 'ruleset',
  members: {
    id: 'string',
    scenarios: 'object',
    codecs: 'object',
    optionalRules: 'object',
    ...tabulate(METHODS, () => 'function' as const),
  },
  shape: 'what `defineRuleset` returns',
};

/** One of this package's rulesets. It never loads a file. A refusal is thrown. */
export function builtInRuleset(typed: string): Found<Ruleset> {
  const id = orThrow(
    decode(c.oneOf('ruleset', Object.keys(rulesets)), typed, 'invalid-experiment'),
  );
  return { value: required(rulesets[id]), source: id, isOwn: false, digest: null };
}

/** A ruleset that is given by its id, by the path of its module, or as itself. A refusal is thrown. */
export async function findRuleset(wanted: string | Ruleset): Promise<Found<Ruleset>> {
  if (typeof wanted !== 'string') {
    return rulesets[wanted.id] === wanted ? builtInRuleset(wanted.id) : given(RULESET, wanted);
  }
  return isPath(wanted) ? loadExport(RULESET, wanted) : builtInRuleset(wanted);
}
