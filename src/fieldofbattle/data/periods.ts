import { frozenCopy, tabulate } from '../../core/json.js';
import type { Period } from '../model/period.js';
import { PERIODS, type PeriodId } from '../model/names.js';
import { americanCivilWar } from './periods/american-civil-war.js';
import { americanWarOfIndependence } from './periods/american-war-of-independence.js';
import { angloSikhWars } from './periods/anglo-sikh-wars.js';
import { angloSudanWar } from './periods/anglo-sudan-war.js';
import { angloZuluWar } from './periods/anglo-zulu-war.js';
import { austroPrussianWar } from './periods/austro-prussian-war.js';
import { crimeanWar } from './periods/crimean-war.js';
import { englishCivilWar } from './periods/english-civil-war.js';
import { francoAustrianWar } from './periods/franco-austrian-war.js';
import { francoPrussianWar } from './periods/franco-prussian-war.js';
import { greatNorthernWar } from './periods/great-northern-war.js';
import { jacobiteRebellion } from './periods/jacobite-rebellion.js';
import { mexicanAmericanWar } from './periods/mexican-american-war.js';
import { napoleonic } from './periods/napoleonic.js';
import { onQualities } from './periods/notes.js';
import { russoTurkishWar } from './periods/russo-turkish-war.js';
import { sevenYearsWar } from './periods/seven-years-war.js';
import { spanishSuccession } from './periods/spanish-succession.js';
import type { PeriodData } from './standards.js';

const SOURCES: Readonly<Record<PeriodId, PeriodData>> = {
  'english-civil-war': englishCivilWar,
  'spanish-succession': spanishSuccession,
  'great-northern-war': greatNorthernWar,
  'jacobite-rebellion': jacobiteRebellion,
  'seven-years-war': sevenYearsWar,
  'american-war-of-independence': americanWarOfIndependence,
  napoleonic,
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
};

/** §10.0 The playsheet, special rules, troops and army lists of each period. */
export const PERIOD_DATA: Readonly<Record<PeriodId, PeriodData>> = tabulate(PERIODS, (id) => {
  const { period, provenance } = SOURCES[id];
  return { period, provenance: [...provenance, ...onQualities(period.armies)] };
});

/** §10.0 Each period's playsheet, troop types, weapons and army lists, as `tables` can change them. */
export const periods: Readonly<Record<PeriodId, Period>> = frozenCopy(
  tabulate(PERIODS, (id) => PERIOD_DATA[id].period),
);
