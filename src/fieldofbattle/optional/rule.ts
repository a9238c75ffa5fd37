import { optionalRuleFor } from '../../core/optional-rules.js';
import type { Hooks } from '../model/game.js';

export const optionalRule = optionalRuleFor<Hooks>();
