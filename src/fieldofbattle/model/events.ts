import * as c from '../../core/codec/index.js';
import { dieSize } from '../../core/dice/ladder.js';
import { eventVariants } from '../../core/engine/fields.js';
import { bearing, card, formation, grade, ids, inches, player, point, status } from './names.js';
import { loss, temperament } from './pieces.js';

const unit = c.text;
const officer = c.text;

const contestName = c.oneOf('roll', [
  'initiative',
  'lull',
  'army-morale',
  'leaderless',
  'movement',
  'maneuver',
  'evasion',
  'fire',
  'rocket',
  'pistols',
  'melee',
  'rally',
  'event',
]);
export type ContestName = c.TypeOf<typeof contestName>;

const moveCause = c.oneOf('cause', ['move', 'fall-back', 'rout', 'evasion', 'follow-up']);
export type MoveCause = c.TypeOf<typeof moveCause>;

const lossCause = c.oneOf('cause', ['fire', 'melee', 'evasion', 'river', 'pursuit', 'rally']);
export type LossCause = c.TypeOf<typeof lossCause>;

const fallCause = c.oneOf('cause', ['survival-test', 'contact', 'daring-deed', 'sniper']);
export type FallCause = c.TypeOf<typeof fallCause>;

const failing = c.oneOf('incident', ['rash-advance', 'timid-advance', 'cowardly-retreat']);
/** §7.2 An incident that a leader's temperament brings on. */
export type Failing = c.TypeOf<typeof failing>;

export const margin = c.oneOf('margin', ['minor', 'major', 'crushing']);
/** §8.1 */
export type Margin = c.TypeOf<typeof margin>;

export const battleEventVariants = {
  ...eventVariants,
  /** For a unit of a secret group, only the side that it is the `secretOf` sees this. */
  'unit-rated': { unit, combatDie: dieSize, secretOf: c.optional(player) },
  /** `die` is `null` if the roll decided nothing. */
  'officer-rated': { officer, die: c.nullable(dieSize) },
  'temperament-shown': { officer, temperament },
  'deck-graded': { player, grade },
  /** Only its own side sees this. */
  'morale-rolled': { player, points: c.integer() },
  deployed: { player, unit, at: point, facing: bearing, formation },
  'turn-began': { turn: c.integer(1) },
  'initiative-began': { first: player, points: c.integer(1) },
  'initiative-raised': { player, points: c.integer() },
  'card-turned': { player, card, cost: c.integer(0, 1) },
  /** §7.2 What a Wildcard is played as. */
  'card-chosen': { player, card },
  'advantage-played': { player },
  /** Any roll of one die against another. `subject` is the unit or officer that it concerns. */
  rolled: {
    contest: contestName,
    player,
    subject: c.nullable(c.text),
    die: dieSize,
    face: c.integer(1),
    against: dieSize,
    againstFace: c.integer(1),
    margin: c.integer(-11, 11),
  },
  /** `segments` are those that the player may use: none, if an `incident` moves the group for him. */
  activated: {
    command: officer,
    segments: c.integer(0, 3),
    wonEven: c.boolean,
    incident: c.optional(failing),
  },
  arrived: { command: officer, at: point },
  moved: { player, unit, from: point, to: point, cause: moveCause },
  maneuvered: { unit, at: point, facing: bearing, formation },
  'town-entered': { unit, town: c.text },
  'officer-moved': { officer, to: point },
  'fence-broken': { at: point, width: inches() },
  'square-formed': { units: ids },
  'square-broken': { units: ids },
  fired: { player, unit, target: unit, hits: c.integer() },
  'rocket-flew': { unit, to: point, onTarget: c.boolean },
  reloaded: { units: ids },
  'fire-faltered': { unit, cause: c.oneOf('cause', ['ammunition', 'ragged-fire']) },
  'melee-began': { unit, target: unit, support: c.nullable(unit) },
  /** `winner` is `null` in a stand-off. */
  'melee-ended': { winner: c.nullable(unit) },
  'integrity-lost': { unit, amount: c.integer(1), cause: lossCause },
  'integrity-regained': { unit, amount: c.integer(1) },
  'status-changed': { unit, status },
  'maneuver-disorder': { unit, disordered: c.boolean },
  removed: { player, unit, fate: loss },
  'morale-changed': { player, change: c.integer(-1_000_000) },
  'morale-exhausted': { player },
  'officer-lost': { officer, cause: fallCause },
  'officer-promoted': { officer },
  'field-won': { player, margin },
};

/** Something that happened in Field of Battle. */
export type FieldOfBattleEvent = c.Variant<'type', typeof battleEventVariants>;
export const eventCodec: c.Codec<FieldOfBattleEvent> = c.variants('type', battleEventVariants);
