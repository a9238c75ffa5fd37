import { canonicalJson } from '../../../core/json.js';
import { scenarios } from '../../scenarios.js';
import type { KriegspielOptions } from '../options.js';

/** Whether a part of some options is just as a scenario has it. A position may be laid over a scenario's forces. */
export function isFromScenario(
  options: KriegspielOptions,
  partOf: (options: KriegspielOptions) => unknown,
): boolean {
  const part = canonicalJson(partOf(options) ?? null);
  return Object.values(scenarios).some(
    (one) => canonicalJson(partOf(one.options) ?? null) === part,
  );
}
