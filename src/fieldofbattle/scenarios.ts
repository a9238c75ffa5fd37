import type { Scenario } from '../core/ruleset.js';
import { napoleonic } from './scenarios/napoleonic.js';
import type { FieldOfBattleOptions } from './setup/options.js';

export const scenarios: Readonly<Record<string, Scenario<FieldOfBattleOptions>>> = { napoleonic };
