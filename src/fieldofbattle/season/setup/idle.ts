import { canonicalJson, entriesOf, tabulate } from '../../../core/json.js';
import { refuseFlaws, type Flaw } from '../../../core/option-errors.js';
import type { Feature } from '../../model/terrain.js';
import { idleArmies } from '../../setup/idle/armies.js';
import { censusOf } from '../../setup/idle/census.js';
import { idleRules } from '../../setup/idle/optional-rules.js';
import { idleTables } from '../../setup/idle/tables.js';
import { idleTerrain } from '../../setup/idle/terrain.js';
import { basisOf } from '../../setup/sides.js';
import { densityOfBattlefield } from '../battlefields/generator.js';
import { wholeDeck } from '../cards/seasons.js';
import { CAMPAIGN_TABLES } from '../data/tables.js';
import { CLASSED, DENSITIES, SEASONS, type Density } from '../model/names.js';
import type { Campaign } from '../model/state.js';
import type { CampaignTables } from '../model/tables.js';
import { areasOf } from './map.js';
import type { SeasonOfBattleOptions } from './options.js';

/** §11.32 An area that has yet to draw its card may have any density. */
function densitiesIn({ areas }: Campaign): Density[] {
  const found = Object.values(areas).flatMap((area) => area?.density ?? DENSITIES);
  return DENSITIES.filter((density) => found.includes(density));
}

/** The part of a table that a campaign could read, and why it would read no other. */
type Use = readonly [partOf: (tables: CampaignTables) => unknown, cause: string];

function usesIn(campaign: Campaign): Partial<Record<keyof CampaignTables, Use>> {
  const { rules, areas, weather: today } = campaign;
  const deck = wholeDeck(rules.tables);
  const holds = (kind: string) => deck.some((card) => card.endsWith(kind));
  const draws = (key: 'victoryPoints' | 'density') =>
    Object.values(areas).some((area) => area?.[key] === null);
  const mayBeBad = holds('weather') || today === 'bad';
  const termsIn = ({ regions }: CampaignTables) =>
    areasOf(rules.map)
      .flatMap(([, { region, owner }]) =>
        owner ? [regions[region].own, regions[region].enemy] : [regions[region].enemy],
      )
      .map((terms) => (holds('supply') ? terms : terms.cost));
  const weatherIn = ({ weather }: CampaignTables) =>
    tabulate(SEASONS, (season) => {
      const { bad, move, supply } = weather[season];
      return (
        mayBeBad && [holds('weather') && bad, holds('move') && move, holds('supply') && supply]
      );
    });
  return {
    mapCards: [
      ({ mapCards }) => (draws('victoryPoints') || draws('density')) && mapCards,
      'no area draws a card',
    ],
    densityCards: [
      ({ densityCards }) => draws('density') && densityCards,
      'no area draws a card for its density',
    ],
    regions: [termsIn, 'no area of the map has those terms. In the centre, both sides are "enemy"'],
    weather: [weatherIn, 'the deck lacks the cards that it bears on'],
    opposition: [
      ({ opposition }) => deck.some((card) => card !== 'weather') && opposition,
      'the deck has no card to oppose',
    ],
    supplyPercent: [
      ({ supplyPercent }) => holds('supply') && supplyPercent,
      'the deck has no Supply card',
    ],
    terrainClasses: [
      ({ terrainClasses }) => densitiesIn(campaign).map((density) => terrainClasses[density]),
      'no area has that density',
    ],
  };
}

function* idleCampaignTables(campaign: Campaign): Iterable<Flaw> {
  const { tables } = campaign.rules;
  const isSame = (one: unknown, other: unknown) => canonicalJson(one) === canonicalJson(other);
  for (const [key, [partOf, cause]] of entriesOf(usesIn(campaign))) {
    if (isSame(tables[key], CAMPAIGN_TABLES[key])) continue;
    if (isSame(partOf(tables), partOf(CAMPAIGN_TABLES))) {
      yield [`/${key}`, `it would have no effect: ${cause}.`];
    }
  }
}

/** §11.12 The class of a hill, river, town or wood is rolled anew, and is never IV. */
function* unrolledClasses(terrain: readonly Feature[]): Iterable<Flaw> {
  for (const [index, feature] of terrain.entries()) {
    if (CLASSED.some((kind) => kind === feature.kind) && 'class' in feature && feature.class > 3) {
      yield [`/${index}/class`, 'it is rolled for each battle, from I to III. Use "rough" for IV.'];
    }
  }
}

function checkBattlefields(campaign: Campaign): void {
  const { battlefields, table } = campaign.rules;
  const given = entriesOf<string, readonly Feature[]>(battlefields);
  for (const [number, terrain] of given) {
    refuseFlaws(`/battlefields/${number}`, unrolledClasses(terrain));
    refuseFlaws(`/battlefields/${number}`, idleTerrain(terrain, table));
  }
  const densities = given.map(([number]) => densityOfBattlefield(Number(number)));
  if (given.length === 0 || densitiesIn(campaign).some((one) => densities.includes(one))) return;
  refuseFlaws('/battlefields', [['', `no area is ${[...new Set(densities)].join(' or ')}.`]]);
}

/** Throws a refusal of an option that could have no effect on a campaign that is about to begin. */
export function checkEffects(options: SeasonOfBattleOptions, campaign: Campaign): void {
  const { battles, battleRules } = campaign.rules;
  const kind = battles === 'played' ? 'campaign' : 'reported';
  const occasion = { ...options, kind, rules: Object.keys(battleRules) } as const;
  const census = censusOf(occasion, basisOf(options));
  refuseFlaws('', idleArmies(census));
  refuseFlaws('/battleRules', idleRules(census, battleRules));
  refuseFlaws('', idleTables(occasion, census));
  refuseFlaws('/campaignTables', idleCampaignTables(campaign));
  checkBattlefields(campaign);
}
