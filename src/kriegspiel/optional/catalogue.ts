import {
  ruleCatalogue,
  type RuleCatalogue,
  type RuleSelection,
} from '../../core/optional-rules.js';
import { NO_HOUSE_HOOKS } from '../house.js';
import { LazyLookups } from '../lookups.js';
import type { Hooks, Lookups } from '../model/game.js';
import type { KriegspielState } from '../model/state.js';
import { groundSupport, groundSupportAndCap, limitedAsf, unlimitedAsf } from './air/air-factors.js';
import { airLift } from './air/air-lift.js';
import { amphibiousUnits } from './amphibious-units.js';
import { armouredBreakthrough } from './armoured-breakthrough.js';
import { blockedInvasion } from './blocked-invasion.js';
import { commandAndControl } from './command-and-control.js';
import {
  additionalUnits,
  corpsDeployment,
  deploymentChallenge,
  fixedDeployment,
  fullDeployment,
  solitaireDeployment,
} from './deployment.js';
import { fieldArtillery } from './field-artillery.js';
import { fixedOrder } from './fixed-order.js';
import { dugInInfantry, fortifiedPosition } from './fortifications.js';
import { holdGround } from './hold-ground.js';
import { limitedInvasion, strictInvasion } from './invasions.js';
import { mapChallenge } from './map-challenge.js';
import { alternativeAbm, solitaireAbm } from './nuclear/abm.js';
import { nuclearWeapons } from './nuclear/nuclear-weapons.js';
import { nuclearPariah } from './nuclear/pariah.js';
import { clearDz, limitedParatroopers } from './paratroopers.js';
import { countNuclearArms, peaceNegotiations, solitairePeace } from './peace/peace-negotiations.js';
import { alternatePow } from './prisoners/alternate.js';
import { prisonBreak } from './prisoners/prison-break.js';
import { prisonersOfWar } from './prisoners/prisoners-of-war.js';
import { replacementFactors, replacementUnits } from './replacements.js';
import { restAndRecuperation } from './rest-and-recuperation.js';
import { solitaireCombat } from './solitaire-combat.js';
import { stacking } from './stacking.js';
import { newCrt, stepLossByFactors } from './step-loss.js';
import { strategicMovement } from './strategic-movement.js';
import { logisticUnits } from './supply/logistic-units.js';
import { supplyCities } from './supply/supply-cities.js';
import { terrainEffects } from './terrain-effects.js';
import { specificObjectives, specificTerritory, turnLimit } from './victory-conditions.js';
import { weather } from './weather.js';

/** Hooks run in this order. It is the book's, but that §11.5 adds its corps before any are dealt out. */
const RULES = [
  mapChallenge,
  additionalUnits,
  fixedDeployment,
  fullDeployment,
  deploymentChallenge,
  corpsDeployment,
  turnLimit,
  specificObjectives,
  specificTerritory,
  fieldArtillery,
  amphibiousUnits,
  armouredBreakthrough,
  weather,
  terrainEffects,
  replacementFactors,
  replacementUnits,
  groundSupport,
  groundSupportAndCap,
  unlimitedAsf,
  limitedAsf,
  airLift,
  fortifiedPosition,
  dugInInfantry,
  nuclearWeapons,
  nuclearPariah,
  alternativeAbm,
  supplyCities,
  logisticUnits,
  prisonersOfWar,
  prisonBreak,
  alternatePow,
  peaceNegotiations,
  countNuclearArms,
  stepLossByFactors,
  newCrt,
  holdGround,
  restAndRecuperation,
  clearDz,
  limitedParatroopers,
  blockedInvasion,
  limitedInvasion,
  strictInvasion,
  fixedOrder,
  stacking,
  strategicMovement,
  commandAndControl,
  solitaireDeployment,
  solitaireCombat,
  solitaireAbm,
  solitairePeace,
];

const HOOK_NAMES: Record<keyof Hooks, true> = {
  amend: true,
  levy: true,
  muster: true,
  opening: true,
  checkDeployment: true,
  checkEndOfDeployment: true,
  initiative: true,
  atStartOfTurn: true,
  prepare: true,
  withholds: true,
  checkBuilding: true,
  atStartOfMovement: true,
  entrances: true,
  paces: true,
  stepLimit: true,
  checkManoeuvre: true,
  allowsDropInZone: true,
  afterEntering: true,
  checkEndOfMovement: true,
  atEndOfMovement: true,
  atStartOfCombat: true,
  checkHostilities: true,
  beforeBattles: true,
  checkAttacker: true,
  beforeTactics: true,
  rollDefence: true,
  beforeRetreat: true,
  afterRetreats: true,
  strikeFrame: true,
  afterLaunch: true,
  bargainingPower: true,
  atEndOfHalfTurn: true,
  verdict: true,
};

/** The optional rules that are wanted, by id. */
export interface OptionalRules extends RuleSelection<(typeof RULES)[number]> {}

export const catalogue: RuleCatalogue<Hooks, OptionalRules> = ruleCatalogue<
  Hooks,
  (typeof RULES)[number]
>(HOOK_NAMES, RULES);

/** The lookups of a state, with the hooks of the optional rules that it has in force, and of any house rules. */
export const lookupsOf = (state: KriegspielState, house = NO_HOUSE_HOOKS): Lookups =>
  new LazyLookups(state, catalogue, house);
