import { refuseOption } from '../../../core/option-errors.js';
import { idleParameters } from './parameters.js';
import { idlePosition } from './position.js';
import { idleRules } from './rules.js';
import type { Scope } from './scope.js';
import { idleTables } from './tables.js';

function refuseAsIdle(path: string, cause: string): never {
  return refuseOption(path, `it would have no effect ${cause}.`);
}

/** Refuses whatever the options ask for in vain. A default that they only repeat asks for nothing. */
export function refuseIdleOptions(scope: Scope): void {
  for (const [path, cause] of [...idleRules(scope), ...idlePosition(scope)]) {
    refuseAsIdle(path, cause);
  }
  for (const [path, cause] of [...idleTables(scope), ...idleParameters(scope)]) {
    for (const change of scope.changesAt(path)) refuseAsIdle(change, cause);
  }
}
