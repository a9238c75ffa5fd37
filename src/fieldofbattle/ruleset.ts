import { defineRuleset } from '../core/engine/define-ruleset.js';
import type { PlainPreview } from '../core/engine/game.js';
import type { CoreErrorCode } from '../core/errors.js';
import type { Ruleset } from '../core/ruleset.js';
import { battleDefinition } from './definition.js';
import type { FieldOfBattleAction } from './model/actions.js';
import type { FieldOfBattleEvent } from './model/events.js';
import type { FieldOfBattlePreview } from './model/previews.js';
import type { FieldOfBattleState, FieldOfBattleView } from './model/state.js';
import type { FieldOfBattleErrorCode } from './refusals.js';
import type { FieldOfBattleOptions } from './setup/options.js';

/** Field of Battle: a card-driven miniatures game for the wars from 1642 to 1900. */
export const fieldOfBattle: Ruleset<
  FieldOfBattleOptions,
  FieldOfBattleState,
  FieldOfBattleAction,
  FieldOfBattleView,
  FieldOfBattleEvent,
  FieldOfBattlePreview | PlainPreview,
  FieldOfBattleErrorCode | CoreErrorCode
> = defineRuleset(battleDefinition);
