import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { actionVariants, type FieldOfBattleAction } from '../../model/actions.js';
import { ids, player, PLAYERS, point } from '../../model/names.js';
import { initiativeUse, season, square } from './names.js';
import { battlefieldNumber } from './tables.js';

const points = c.integer(1, 3);

const MOST_MORALE = 10_000;

const reportFields = {
  /** `null` for a battle that was broken off undecided. */
  winner: c.nullable(player),
  /** Each army's Army Morale Points at the start and at the end. A loser that concedes may have some left. */
  morale: c.each(PLAYERS, c.object({ start: c.integer(1), left: c.integer(0, MOST_MORALE) })),
  /** The units of both sides that were destroyed, and those that routed off or were routing at the end. */
  eliminated: c.optional(ids),
  routed: c.optional(ids),
  /** §11.8 The units that never came onto the table, and so are not checked. */
  unarrived: c.optional(ids),
  /** Each post whose holder fell, with his successor's die, or `null` if it was left empty. */
  officers: c.optional(c.record(c.text, c.nullable(dieSize))),
};

/** How a battle ended. */
export type BattleReport = c.Shape<typeof reportFields>;

const campaignVariants = {
  /** §11.4 With the optional rule, the winner of a year's first roll may name its season first. */
  'choose-season': { player, season },
  /** §11.5 Tries for the card in hand. A Move card needs the area to move `to`. */
  attempt: { player, to: c.optional(c.text) },
  /** §11.3 Pays National Morale Points for an Up 1. */
  buy: { player },
  /** §11.41 Opposes the enemy's roll with one of the side's Opposition Dice. */
  oppose: { player, die: dieSize },
  /** §11.5 Plays a Battle card. */
  'force-battle': { player },
  /** Has an officer replaced. */
  'replace-officer': { player, officer: c.text },
  /** Takes back the side's Opposition Dice. */
  replenish: { player },
  /** Moves a unit to another command group. */
  reassign: { player, unit: c.text, command: c.text },
  /** §11.5 Begins a command group with a unit, under a new officer. */
  'form-group': { player, unit: c.text, grandBattery: c.optional(c.boolean) },
  /** Has two officers change posts. */
  'swap-officers': { player, officers: c.array(c.text, 2, 2) },

  /** Spends Operational Initiative before a battle. */
  'spend-initiative': { player, on: initiativeUse },
  /** Chooses the battlefield. */
  'choose-battlefield': { player, battlefield: battlefieldNumber },
  /** The edge that this side takes. */
  'choose-edge': { player, edge: c.oneOf('edge', ['north', 'south']) },
  /** Takes a feature off the table. */
  'remove-feature': { player, feature: c.text },
  /** Gives a feature its class. */
  'define-feature': { player, feature: c.text, class: c.integer(1, 3) },
  /** Places an earthwork with its centre at a point of the side's own half. */
  dig: { player, at: point },
  /** Marks a square of the table. */
  'mark-square': { player, square },
  /** §11.61 Notes in secret where an off-board group will come on. */
  'choose-entry': { player, at: point },
  /** From the host, and never listed: how a battle on a real table ended. */
  'report-battle': { player, ...reportFields },

  /** Spends points after a battle on the pursuit of an enemy unit. */
  pursue: { player, unit: c.text, points },
  /** Spends points after a battle on the recognition of a unit. */
  recognize: { player, unit: c.text, points },
  /** §11.11 Presses on to another area. */
  'shift-front': { player, to: c.text },
};

/** Something that a player does in a campaign, or in one of its battles. */
export type SeasonOfBattleAction = FieldOfBattleAction | c.Variant<'type', typeof campaignVariants>;

export const campaignActionCodec: c.Codec<SeasonOfBattleAction> = c.variants('type', {
  ...actionVariants,
  ...campaignVariants,
});
