import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { battleEventVariants, type FieldOfBattleEvent } from '../../model/events.js';
import { player, point, quality } from '../../model/names.js';
import {
  campaignCard,
  campaignMargin,
  density,
  initiativeUse,
  season,
  square,
  weather,
} from './names.js';
import { battlefieldNumber } from './tables.js';

const campaignRoll = c.oneOf('roll', ['order', 'card', 'set-up', 'squares', 'fate']);
export type CampaignRoll = c.TypeOf<typeof campaignRoll>;

const moraleCause = c.oneOf('cause', ['new-year', 'purchase', 'battle']);
export type MoraleCause = c.TypeOf<typeof moraleCause>;

const campaignVariants = {
  /** An area's worth and density have become known. */
  'area-surveyed': { area: c.text, victoryPoints: c.integer(), density },
  /** A side's National Morale has gone up or down. */
  'national-morale-changed': { player, total: c.integer(-1_000_000), cause: moraleCause },
  /** A season has begun. */
  'season-began': { turn: c.integer(1), year: c.integer(1), season },
  /** A side has rolled one die against another in the campaign. */
  'leadership-rolled': {
    contest: campaignRoll,
    player,
    die: dieSize,
    face: c.integer(1),
    against: dieSize,
    againstFace: c.integer(1),
    margin: c.integer(-11, 11),
  },
  /** A side has turned a campaign card. */
  'campaign-card-turned': { player, card: campaignCard },
  /** A side has won or failed the roll for a campaign card. */
  'card-decided': { player, card: campaignCard, won: c.boolean },
  /** The weather has changed. */
  'weather-changed': { weather },
  /** The front has moved to another area. */
  'front-moved': { player, to: c.text },
  /** A side has all of its Opposition Dice again. */
  'opposition-replenished': { player },
  /** A side has a new command group. */
  'group-formed': { player, command: c.text },
  /** A unit has gone to another command group. */
  reassigned: { unit: c.text, command: c.text },

  /** A battle is to be fought in an area. */
  'battle-forced': { area: c.text },
  /** The roll for who attacks has been made. */
  'sides-taken': { attacker: player, difference: c.integer(1) },
  /** A command group starts the battle off the table. */
  'group-off-board': { player, command: c.text },
  /** How far away an off-board group is. Only its own side sees this. */
  'distance-rolled': { player, segments: c.integer(1) },
  /** Where an off-board group will come on. Only its own side sees this. */
  'entry-noted': { player, at: point },
  /** A side has spent Operational Initiative. */
  'initiative-spent': { player, on: initiativeUse },
  /** A battlefield has been drawn. */
  'battlefield-drawn': { battlefield: battlefieldNumber },
  /** The battlefield has been chosen. */
  'battlefield-chosen': { battlefield: battlefieldNumber },
  /** The sides have taken their edges of the table. */
  'edges-taken': { south: player },
  /** A feature has been given its class. */
  'feature-classed': { feature: c.text, class: c.integer(1, 3) },
  /** A feature has been taken off the table. */
  'feature-removed': { feature: c.text },
  /** An earthwork has been placed. */
  'earthwork-dug': { feature: c.text, at: point },
  /** The strength for which a side rolls its Army Morale Points. */
  'strength-set': { player, strength: c.integer(1) },
  /** A side has marked a square of the table. */
  'square-marked': { player, square },
  /** A battle has begun. */
  'battle-began': { deploysFirst: player },

  /** A battle has ended. */
  'battle-ended': {
    winner: c.nullable(player),
    margin: c.nullable(campaignMargin),
    /** Whether it was fought on a real table. */
    reported: c.boolean,
    /** Present if the report has the loser give up with morale and troops left. */
    conceded: c.optional(c.boolean),
  },
  /** An officer has been relieved of his post. */
  'officer-sacked': { officer: c.text },
  /** A unit has been given points after a battle. Pursuit is negative, and recognition positive. */
  'points-assigned': { unit: c.text, points: c.integer(-3, 3) },
  /** A unit's ratings, when they are first rolled and whenever they change. */
  'unit-graded': {
    player,
    unit: c.text,
    quality,
    combatDie: dieSize,
    defenseDie: dieSize,
    fullIntegrity: c.integer(1),
    /** §11.91 Whether only its own side sees this. */
    secret: c.boolean,
  },
  /** §11.81 It misses the next battle. */
  'unit-absent': { unit: c.text },
  /** A unit has been struck off the roster. */
  'unit-struck-off': {
    unit: c.text,
    /** Its side and its type, which no later view shows. */
    was: c.optional(c.object({ player, type: c.text })),
  },
};

/** Something that happened in a campaign, or in one of its battles. */
export type SeasonOfBattleEvent = FieldOfBattleEvent | c.Variant<'type', typeof campaignVariants>;

export const campaignEventCodec: c.Codec<SeasonOfBattleEvent> = c.variants('type', {
  ...battleEventVariants,
  ...campaignVariants,
});
