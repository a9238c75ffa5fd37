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
  'area-surveyed': { area: c.text, victoryPoints: c.integer(), density },
  'national-morale-changed': { player, total: c.integer(-1_000_000), cause: moraleCause },
  'season-began': { turn: c.integer(1), year: c.integer(1), season },
  'leadership-rolled': {
    contest: campaignRoll,
    player,
    die: dieSize,
    face: c.integer(1),
    against: dieSize,
    againstFace: c.integer(1),
    margin: c.integer(-11, 11),
  },
  'campaign-card-turned': { player, card: campaignCard },
  'card-decided': { player, card: campaignCard, won: c.boolean },
  'weather-changed': { weather },
  'front-moved': { player, to: c.text },
  'opposition-replenished': { player },
  'group-formed': { player, command: c.text },
  reassigned: { unit: c.text, command: c.text },

  'battle-forced': { area: c.text },
  'sides-taken': { attacker: player, difference: c.integer(1) },
  'group-off-board': { player, command: c.text },
  /** Only its own side sees these two. */
  'distance-rolled': { player, segments: c.integer(1) },
  'entry-noted': { player, at: point },
  'initiative-spent': { player, on: initiativeUse },
  'battlefield-drawn': { battlefield: battlefieldNumber },
  'battlefield-chosen': { battlefield: battlefieldNumber },
  'edges-taken': { south: player },
  'feature-classed': { feature: c.text, class: c.integer(1, 3) },
  'feature-removed': { feature: c.text },
  'earthwork-dug': { feature: c.text, at: point },
  'strength-set': { player, strength: c.integer(1) },
  'square-marked': { player, square },
  'battle-began': { deploysFirst: player },

  'battle-ended': {
    winner: c.nullable(player),
    margin: c.nullable(campaignMargin),
    /** Whether it was fought on a real table. */
    reported: c.boolean,
  },
  'officer-sacked': { officer: c.text },
  /** Pursuit is negative, and recognition positive. */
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
  'unit-struck-off': { unit: c.text },
};

/** Something that happened in a campaign, or in one of its battles. */
export type SeasonOfBattleEvent = FieldOfBattleEvent | c.Variant<'type', typeof campaignVariants>;

export const campaignEventCodec: c.Codec<SeasonOfBattleEvent> = c.variants('type', {
  ...battleEventVariants,
  ...campaignVariants,
});
