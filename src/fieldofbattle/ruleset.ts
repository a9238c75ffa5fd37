import { defineRuleset } from '../core/engine/define-ruleset.js';
import type { RulesetOf } from '../core/engine/definition.js';
import { battleDefinition } from './definition.js';
import type { FieldOfBattle } from './model/game.js';
import type { FieldOfBattleOptions } from './setup/options.js';

/** Field of Battle: a card-driven miniatures game for the wars from 1642 to 1900. */
export const fieldOfBattle: RulesetOf<FieldOfBattle, FieldOfBattleOptions> =
  defineRuleset(battleDefinition);
