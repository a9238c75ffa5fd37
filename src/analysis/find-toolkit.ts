import { tabulate } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Toolkit } from '../toolkit.js';
import { toolkitNamed, toolkitOf, toolkits } from '../tools/toolkits.js';
import { given, isPath, loadExport, type Found, type Kind } from './modules.js';

/** The id of one of this package's games, the path of a module, a ruleset or a toolkit. */
export type WantedGame = string | Ruleset | Toolkit;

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
  heldAs: 'ruleset',
  shape: 'what `defineGame` or `defineRuleset` returns, or a toolkit that holds it',
};

/** One of this package's games. It never loads a file. A refusal is thrown. */
export function builtInToolkit(typed: string): Found<Toolkit> {
  const value = toolkitNamed(typed);
  return { value, source: value.ruleset.id, isOwn: false, digest: null };
}

/** A refusal is thrown. */
export async function findToolkit(wanted: WantedGame): Promise<Found<Toolkit>> {
  if (typeof wanted === 'string' && !isPath(wanted)) return builtInToolkit(wanted);
  const found =
    typeof wanted === 'string'
      ? await loadExport<Ruleset | Toolkit>(RULESET, wanted)
      : given(RULESET, wanted);
  const value = toolkitOf(found.value);
  const { id } = value.ruleset;
  return found.source === null && toolkits[id] === value ? builtInToolkit(id) : { ...found, value };
}
