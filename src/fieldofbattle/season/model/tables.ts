import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { provenanceCodec } from '../../../core/provenance.js';
import { inches, leadership, periodId, player, PLAYERS } from '../../model/names.js';
import { periodCodec } from '../../model/period.js';
import { chartsCodec, LEADERSHIP_DICE } from '../../model/rules.js';
import { terrainCodec } from '../../model/terrain.js';
import { campaignCard, CLASSED, DENSITIES, density, region, REGIONS, SEASONS } from './names.js';

const shift = c.integer(-10, 10);

export const MOST_AREAS = 500;

const areaShape = c.object({
  /** Whose region it is in. The centre is nobody's. */
  owner: c.optional(player),
  region,
  /** Whether it is its owner's home area. */
  home: c.optional(c.boolean),
  /** The areas that it is joined to. A link needs to be given at one end only. */
  links: c.array(c.text, 0, MOST_AREAS),
  /** Without these, cards are drawn for them. A home area is worth 10 by default. */
  victoryPoints: c.optional(c.integer(0, 1000)),
  density: c.optional(density),
  /** For a picture, in any units. */
  at: c.optional(c.object({ x: c.number(-1e6, 1e6), y: c.number(-1e6, 1e6) })),
});

/** §11.3 One area of the map. */
export interface Area extends c.TypeOf<typeof areaShape> {}

const areaCodec: c.Codec<Area> = areaShape;

export const mapCodec = c.record(c.text, areaCodec);

/** §11.3 The areas of a theatre, by name. */
export type CampaignMap = c.TypeOf<typeof mapCodec>;

/** A benefit for each roll difference from 1 to 11. */
const byDifference = <A>(benefit: c.Codec<A>) => c.array(benefit, 11, 11);

/** The highest faces of a D10 for Classes I and II. The rest give Class III. */
const classChart = c.array(c.integer(0, 10), 2, 2);

const regionTerms = c.object({ supply: shift, winsTies: c.boolean, cost: c.integer(0, 100) });

const campaignTablesShape = c.object({
  /** §11.13 */
  deck: c.record(campaignCard, c.integer(0, 20)),
  /** §11.31 The playing cards that give areas their Victory Points, by value. */
  mapCards: c.array(c.integer(0, 1000), 1, 1000),
  /** §11.32 The highest cards that make an area open, and moderate. */
  densityCards: c.array(c.integer(0, 1000), 2, 2),
  /** §11.3 For a side in its own region and in the enemy's. An Up 1 costs a D4 plus `cost`. */
  regions: c.each(REGIONS, c.object({ own: regionTerms, enemy: regionTerms })),
  /** §11.3 The faces of a D10 that bring bad weather, and its shifts. */
  weather: c.each(
    SEASONS,
    c.object({ bad: c.array(c.integer(1, 10), 0, 10), move: shift, supply: shift }),
  ),
  /** §11.41 By the commander's Leadership Die. */
  opposition: c.each(LEADERSHIP_DICE, c.array(dieSize, 0, 20)),
  /** §11.5 The percentage of strength that a Supply card wins or loses. */
  supplyPercent: c.integer(0, 20),
  /** §11.12 */
  terrainClasses: c.each(DENSITIES, c.each(CLASSED, classChart)),
  /** §11.61 */
  setUp: c.object({
    battlefields: byDifference(c.integer(1, 18)),
    strengthPercent: byDifference(c.integer(0, 1000)),
    attackerSquares: byDifference(c.integer(0, 27)),
    defenderSquares: byDifference(c.integer(0, 27)),
    /** The defender chooses one of these three. */
    earthworks: byDifference(c.integer(0, 9)),
    removals: byDifference(c.integer(0, 9)),
    definitions: byDifference(c.integer(0, 9)),
  }),
});

/** The tables of §11. */
export interface CampaignTables extends c.TypeOf<typeof campaignTablesShape> {}
export const campaignTablesCodec: c.Codec<CampaignTables> = campaignTablesShape;

export const BATTLEFIELDS = 54;

export const battlefieldNumber = c.integer(1, BATTLEFIELDS);

export const battlefieldsCodec = c.record(
  c.formatted(
    'a battlefield number from 1 to 54',
    (text) => {
      const number = Number(text);
      return Number.isInteger(number) && number >= 1 && number <= BATTLEFIELDS
        ? String(number)
        : null;
    },
    { pattern: '^([1-9]|[1-4][0-9]|5[0-4])$' },
  ),
  terrainCodec,
);

/** Whether a battle is played as a game inside the campaign, or on a real table and then reported. */
export const battleMode = c.oneOf('way to fight battles', ['played', 'reported']);

/** §11.1 has a campaign won in the enemy's home area, and §11.42 when its morale is gone. */
export const victoryRule = c.oneOf('victory rule', ['either', 'home-area', 'national-morale']);

/** §11.91 Whether each side sees the ratings of the other's units. */
export const rosterMode = c.oneOf('way to keep rosters', ['open', 'secret']);

/** §11.12 On a smaller table, a town section would be less than an inch across. */
export const campaignTableCodec = c.object({ width: inches(18), depth: inches(12) });

const campaignRulesShape = c.object({
  period: periodId,
  /** The period's data, with the two army lists in use. */
  periodData: periodCodec,
  charts: chartsCodec,
  tables: campaignTablesCodec,
  scale: c.number(0.1, 4),
  table: campaignTableCodec,
  deploymentSquare: inches(1, 100),
  /** With each link at both of its ends. */
  map: mapCodec,
  /** Those that stand in for the generated ones. */
  battlefields: battlefieldsCodec,
  sides: c.each(
    PLAYERS,
    c.object({
      list: c.text,
      commander: leadership,
      officers: leadership,
      /** §11.73 Whether a junior officer is sacked in the commander's place. */
      royal: c.boolean,
    }),
  ),
  battles: battleMode,
  rosters: rosterMode,
  battleRules: c.record(c.text, c.jsonObject),
  battleTurnLimit: c.integer(1),
  victory: victoryRule,
  turnLimit: c.integer(1),
  optionalRules: c.record(c.text, c.jsonObject),
  provenance: provenanceCodec,
});

/** All that stays the same throughout a campaign. */
export interface SeasonOfBattleRules extends c.TypeOf<typeof campaignRulesShape> {}
export const campaignRulesCodec: c.Codec<SeasonOfBattleRules> = campaignRulesShape;
