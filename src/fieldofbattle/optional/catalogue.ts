import { ruleCatalogue } from '../../core/optional-rules.js';
import type { Hooks, Lookups } from '../model/game.js';
import { NO_HOUSE_RULES } from '../model/house-hooks.js';
import type { Battlefield } from '../model/state.js';
import { TableLookups } from '../table/lookups.js';
import { imperialMorale, throwingSpears } from './colonial-wars.js';
import { reinforcementsArrive, sneakyHeathens } from './events/extra-moves.js';
import { resolve } from './events/resolve.js';
import { sniper } from './events/sniper.js';
import { advance, withdraw } from './events/unbidden-moves.js';
import { fanaticAction, uncontrolledCharge } from './events/wild-charges.js';
import { wildcard } from './events/wildcard.js';
import { freeFormation } from './free-formation.js';
import { ammunition, raggedFire } from './incidents/bad-fire.js';
import { standOff } from './incidents/stand-off.js';
import { cowardlyRetreat, rashAdvance, timidAdvance } from './incidents/temperaments.js';
import { massedBatteries } from './massed-batteries.js';
import { pursuit } from './pursuit.js';
import { woodsDisorder } from './woods-disorder.js';

const RULES = [
  woodsDisorder,
  freeFormation,
  massedBatteries,
  pursuit,
  ammunition,
  raggedFire,
  rashAdvance,
  timidAdvance,
  standOff,
  cowardlyRetreat,
  advance,
  fanaticAction,
  reinforcementsArrive,
  resolve,
  sneakyHeathens,
  sniper,
  uncontrolledCharge,
  wildcard,
  withdraw,
  throwingSpears,
  imperialMorale,
];

export const catalogue = ruleCatalogue<Hooks, (typeof RULES)[number]>(
  {
    card: true,
    strength: true,
    temperament: true,
    onMoveCard: true,
    onMovementRoll: true,
    afterMove: true,
    freeAnchor: true,
    accumulates: true,
    afterShot: true,
    hasSpears: true,
    afterRound: true,
    afterMelee: true,
  },
  RULES,
);

/** The lookups of a state, with the hooks of its optional rules and of any house rules. */
export const lookupsOf = (state: Battlefield, house = NO_HOUSE_RULES): Lookups =>
  new TableLookups(state, catalogue.hooks, house);
