import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { LIMITS } from '../../../core/limits.js';
import { inches, leadership, player, PLAYERS } from '../../model/names.js';
import { catalogue as battleCatalogue } from '../../optional/catalogue.js';
import { conventionFields, rosterUnitFields } from '../../setup/options.js';
import { campaignCard, season, weather } from '../model/names.js';
import {
  battlefieldsCodec,
  battleMode,
  campaignTableCodec,
  mapCodec,
  rosterMode,
  victoryRule,
  type CampaignTables,
} from '../model/tables.js';
import { catalogue } from '../optional.js';

const commandCodec = c.object({
  /** Of the group and of its officer. */
  id: c.text,
  /** In place of a rating roll. */
  die: c.optional(dieSize),
  grandBattery: c.optional(c.boolean),
  units: c.array(c.object(rosterUnitFields), 1, LIMITS.units),
});

const rosterCodec = c.object({
  /** One of the period's army lists. */
  list: c.text,
  /** §2.2 In place of the list's Leadership Qualities. */
  leadership: c.optional(
    c.object({ commander: c.optional(leadership), officers: c.optional(leadership) }),
  ),
  /** §11.73 A `royal` commander is never sacked. */
  commander: c.optional(
    c.object({ id: c.optional(c.text), die: c.optional(dieSize), royal: c.optional(c.boolean) }),
  ),
  commands: c.array(commandCodec, 1, LIMITS.units),
  /** In place of the first year's rolls. */
  nationalMorale: c.optional(c.integer(-1000, 10_000)),
});

/** §11.21 One side's army. */
export type RosterOptions = c.TypeOf<typeof rosterCodec>;

const positionCodec = c.object({
  turn: c.optional(c.integer(1)),
  year: c.optional(c.integer(1)),
  season: c.optional(season),
  /** The area of the engagement marker, by default the centre. */
  front: c.optional(c.text),
  /** The units that miss the next battle. */
  absent: c.optional(c.array(c.text, 0, LIMITS.units)),
  /** The side that turns the next card. Without it, a season is about to begin, and what follows is refused. */
  toMove: c.optional(player),
  /** By default the whole deck. With none, battle is forced at once. */
  unturned: c.optional(c.array(campaignCard, 0, 1000)),
  afterWeather: c.optional(c.boolean),
  weather: c.optional(weather),
  /** What each side has left or has won this season. By default, all of its Opposition Dice and no more. */
  nations: c.optional(
    c.record(
      player,
      c.object({
        opposition: c.optional(c.array(dieSize, 0, 20)),
        supply: c.optional(c.integer(-90, 1000)),
        holdsBattle: c.optional(c.boolean),
        initiatives: c.optional(c.array(c.integer(1, 2), 0, 20)),
      }),
    ),
  ),
});

/** A campaign in progress. Nothing is rolled for it: what the options leave open takes a middling value. */
export type CampaignPosition = c.TypeOf<typeof positionCodec>;

const { period, tables, charts, scale } = conventionFields;

export const campaignOptionsCodec = c.object({
  period,
  tables,
  charts,
  scale,
  /** §11.12 By default 108 by 60 inches. The generated battlefields are stretched to fit it. */
  table: c.optional(campaignTableCodec),
  /** §11.12 The side of the squares that the table is ruled into: by default a ninth of its width, or failing that a foot. */
  deploymentSquare: c.optional(inches(1, 100)),
  /** Laid over the tables of §11. */
  campaignTables: c.optional(c.patch<CampaignTables>()),
  /** In place of the default map. */
  map: c.optional(mapCodec),
  /** Terrain for the campaign's table, in place of the battlefields with these numbers. */
  battlefields: c.optional(battlefieldsCodec),
  armies: c.each(PLAYERS, rosterCodec),
  /** By default `played`. */
  battles: c.optional(battleMode),
  /** §11.91 By default `secret` if battles are reported. A played battle shows every unit's dice, so needs `open`. */
  rosters: c.optional(rosterMode),
  /** The optional rules of Field of Battle for each battle. */
  battleRules: c.optional(battleCatalogue.codec),
  /** The turns after which a battle is drawn, by default 20. */
  battleTurnLimit: c.optional(c.integer(1)),
  /** By default `either`. */
  victory: c.optional(victoryRule),
  position: c.optional(positionCodec),
  /** In seasons, by default 12. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  optionalRules: c.optional(catalogue.codec),
});

/** How a campaign is set up. */
export type SeasonOfBattleOptions = c.TypeOf<typeof campaignOptionsCodec>;
