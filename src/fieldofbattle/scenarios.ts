import type { FieldOfBattle } from './model/game.js';
import type { Battle } from './scenarios/armies.js';
import {
  austroPrussianWar,
  francoPrussianWar,
  russoTurkishWar,
} from './scenarios/breechloader-wars.js';
import { angloSudanWar, angloZuluWar } from './scenarios/colonial-wars.js';
import {
  englishCivilWar,
  greatNorthernWar,
  jacobiteRebellion,
  spanishSuccession,
} from './scenarios/early-wars.js';
import {
  americanWarOfIndependence,
  angloSikhWars,
  mexicanAmericanWar,
  sevenYearsWar,
} from './scenarios/musket-wars.js';
import { napoleonic } from './scenarios/napoleonic.js';
import { napoleonicCorps, napoleonicEncounter } from './scenarios/napoleonic-variants.js';
import { americanCivilWar, crimeanWar, francoAustrianWar } from './scenarios/rifle-wars.js';

/** One invented action for each period, under the period's id, and two more for the first. */
export const scenarios: Readonly<Record<FieldOfBattle['scenario'], Battle>> = {
  napoleonic,
  'english-civil-war': englishCivilWar,
  'spanish-succession': spanishSuccession,
  'great-northern-war': greatNorthernWar,
  'jacobite-rebellion': jacobiteRebellion,
  'seven-years-war': sevenYearsWar,
  'american-war-of-independence': americanWarOfIndependence,
  'mexican-american-war': mexicanAmericanWar,
  'anglo-sikh-wars': angloSikhWars,
  'crimean-war': crimeanWar,
  'franco-austrian-war': francoAustrianWar,
  'american-civil-war': americanCivilWar,
  'austro-prussian-war': austroPrussianWar,
  'franco-prussian-war': francoPrussianWar,
  'russo-turkish-war': russoTurkishWar,
  'anglo-zulu-war': angloZuluWar,
  'anglo-sudan-war': angloSudanWar,
  'napoleonic-encounter': napoleonicEncounter,
  'napoleonic-corps': napoleonicCorps,
};
