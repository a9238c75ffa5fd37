import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { LIMITS } from '../../../core/limits.js';
import { inches, leadership, player, PLAYERS } from '../../model/names.js';
import { catalogue as battleCatalogue } from '../../optional/catalogue.js';
import { conventionFields, rosterUnitFields } from '../../setup/options.js';
import { campaignCard, season, weather } from '../model/names.js';
import { rosterUnitCodec } from '../model/pieces.js';
import {
  battlefieldsCodec,
  battleMode,
  campaignTableCodec,
  campaignTablesCodec,
  mapCodec,
  rosterMode,
  victoryRule,
  type CampaignTables,
} from '../model/tables.js';
import { catalogue } from '../optional.js';

/** §11.21 One unit of a roster. */
export interface RosterUnitOptions extends c.Shape<typeof rosterUnitFields> {}
const unitCodec: c.Codec<RosterUnitOptions> = c.object(rosterUnitFields);

const commandFields = {
  /** Of the group and of its officer. */
  id: c.text,
  /** In place of a rating roll. */
  die: c.optional(dieSize),
  /** §5.14 Whether its guns fire as one battery. */
  grandBattery: c.optional(c.boolean),
  /** Its units, which stay with it from battle to battle. */
  units: c.array(unitCodec, 1, LIMITS.units),
};

/** §2.6 One command group of a roster. */
export interface RosterCommand extends c.Shape<typeof commandFields> {}
const commandCodec: c.Codec<RosterCommand> = c.object(commandFields);

const rosterFields = {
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
  /** §2.6 Its command groups, each under an officer. */
  commands: c.array(commandCodec, 1, LIMITS.units),
  /** In place of the first year's rolls. */
  nationalMorale: c.optional(c.integer(-1000, 10_000)),
};

/** §11.21 One side's army. */
export interface RosterOptions extends c.Shape<typeof rosterFields> {}
const rosterCodec: c.Codec<RosterOptions> = c.object(rosterFields);

const positionFields = {
  /** The season of the campaign, counted from 1. */
  turn: c.optional(c.integer(1)),
  /** By default 1. */
  year: c.optional(c.integer(1)),
  /** By default `spring`. */
  season: c.optional(season),
  /** The area of the engagement marker, by default the centre. */
  front: c.optional(c.text),
  /** Both rosters as they stand, as a view's `units` gives them, in place of the units of `armies`. */
  units: c.optional(c.array(rosterUnitCodec, 0, LIMITS.units)),
  /** The units that miss the next battle. */
  absent: c.optional(c.array(c.text, 0, LIMITS.units)),
  /** The side that turns the next card. Without it, a season is about to begin, and what follows is refused. */
  toMove: c.optional(player),
  /** By default the whole deck. With none, battle is forced at once. */
  unturned: c.optional(c.array(campaignCard, 0, 1000)),
  /** Whether the last card was Weather. */
  afterWeather: c.optional(c.boolean),
  /** By default `good`. */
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
};

/** A campaign in progress. Nothing is rolled for it: what the options leave open takes a middling value. */
export interface CampaignPosition extends c.Shape<typeof positionFields> {}
const positionCodec: c.Codec<CampaignPosition> = c.object(positionFields);

const campaignFields = {
  /** §11.12 By default 108 by 60 inches. The generated battlefields are stretched to fit it. */
  table: c.optional(campaignTableCodec),
  /** §11.12 The side of the squares that the table is ruled into: by default a ninth of its width, or failing that a foot. */
  deploymentSquare: c.optional(inches(1, 100)),
  /** Laid over the tables of §11. */
  campaignTables: c.optional(c.patch<CampaignTables>(campaignTablesCodec)),
  /** In place of the default map. */
  map: c.optional(mapCodec),
  /** Terrain for the campaign's table, in place of the battlefields with these numbers. */
  battlefields: c.optional(battlefieldsCodec),
  /** §11.21 Each side's roster. */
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
  /** Begins with a campaign that is in progress. */
  position: c.optional(positionCodec),
  /** In seasons, by default 12. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** The campaign's own optional rules that are on, by id. */
  optionalRules: c.optional(catalogue.codec),
};

/** How a campaign is set up. */
export interface SeasonOfBattleOptions
  extends c.Shape<typeof conventionFields>, c.Shape<typeof campaignFields> {}
export const campaignOptionsCodec: c.Codec<SeasonOfBattleOptions> = c.object({
  ...conventionFields,
  ...campaignFields,
});
