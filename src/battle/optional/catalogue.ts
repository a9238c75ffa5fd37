import { ruleCatalogue, type HookLists } from '../../core/optional-rules.js';
import type { BattleRules } from '../model/tables.js';
import { alternativeSetups } from './alternative-setups.js';
import { buyingArmies } from './buying-armies.js';
import { factionDefined } from './faction-defined.js';
import { fogOfWar } from './fog-of-war.js';
import { forcedAdvance } from './forced-advance.js';
import { HOOK_NAMES, type Hooks } from './hooks.js';
import { noAttackOnCrossing } from './no-attack-on-crossing.js';
import { ignoreBridges, ignorePartOfTheRivers, ignoreRivers } from './rivers.js';
import { stalemate } from './stalemate.js';
import { stopOnCrossing } from './stop-on-crossing.js';
import { stormingTheBridge } from './storming-the-bridge.js';
import { timedGame } from './timed-game.js';
import { timedMoves } from './timed-moves.js';
import { toTheOtherShore } from './to-the-other-shore.js';
import { userDefined } from './user-defined.js';
import { victoryPoints } from './victory-points.js';

/** §15, in its order. Its "Rivers" is three rules here. */
const RULES = [
  stalemate,
  timedGame,
  victoryPoints,
  buyingArmies,
  alternativeSetups,
  userDefined,
  factionDefined,
  ignoreRivers,
  ignoreBridges,
  ignorePartOfTheRivers,
  fogOfWar,
  timedMoves,
  stopOnCrossing,
  noAttackOnCrossing,
  stormingTheBridge,
  toTheOtherShore,
  forcedAdvance,
];

export const catalogue = ruleCatalogue<Hooks, (typeof RULES)[number]>(HOOK_NAMES, RULES);

/** The hooks of the optional rules in force, for some lookups or the rules of a plain state. */
export function hooksOf({ optionalRules }: Pick<BattleRules, 'optionalRules'>): HookLists<Hooks> {
  return catalogue.hooks(optionalRules);
}
