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
  /** A unit's Combat Die has been rolled. For a unit of a secret group, only the side that it is the `secretOf` sees this. */
  'unit-rated': { unit, combatDie: dieSize, secretOf: c.optional(player) },
  /** An officer's Leadership Die has been rolled. `die` is `null` if the roll decided nothing. */
  'officer-rated': { officer, die: c.nullable(dieSize) },
  /** An officer's temperament has become known. */
  'temperament-shown': { officer, temperament },
  /** A side's deck has been graded. */
  'deck-graded': { player, grade },
  /** A side's Army Morale Points have been rolled. Only its own side sees this. */
  'morale-rolled': { player, points: c.integer() },
  /** A unit has been put on the table. */
  deployed: { player, unit, at: point, facing: bearing, formation },
  /** A turn has begun. */
  'turn-began': { turn: c.integer(1) },
  /** An initiative has begun, with so many points. */
  'initiative-began': { first: player, points: c.integer(1) },
  /** A side has gained initiative points. */
  'initiative-raised': { player, points: c.integer() },
  /** A side has turned a card. */
  'card-turned': { player, card, cost: c.integer(0, 1) },
  /** §7.2 What a Wildcard is played as. */
  'card-chosen': { player, card },
  /** A side has played a Tactical Advantage. */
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
  /** A command group has rolled to move. `segments` are those that the player may use: none, if an `incident` moves the group for him. */
  activated: {
    command: officer,
    segments: c.integer(0, 3),
    wonEven: c.boolean,
    incident: c.optional(failing),
  },
  /** A command group has come to the table. */
  arrived: { command: officer, at: point },
  /** A unit has moved, by choice or not. */
  moved: { player, unit, from: point, to: point, cause: moveCause },
  /** A unit has changed its facing or formation. */
  maneuvered: { unit, at: point, facing: bearing, formation },
  /** A unit has entered a town. */
  'town-entered': { unit, town: c.text },
  /** An officer has moved. */
  'officer-moved': { officer, to: point },
  /** A stretch of fence has been broken down. */
  'fence-broken': { at: point, width: inches() },
  /** Some units have become a square. */
  'square-formed': { units: ids },
  /** Some units are no longer a square. */
  'square-broken': { units: ids },
  /** A unit has fired. */
  fired: { player, unit, target: unit, hits: c.integer() },
  /** Rockets have flown true, or have veered off. */
  'rocket-flew': { unit, to: point, onTarget: c.boolean },
  /** Some units have reloaded. */
  reloaded: { units: ids },
  /** A unit has run out of ammunition, or its fire is ragged. */
  'fire-faltered': { unit, cause: c.oneOf('cause', ['ammunition', 'ragged-fire']) },
  /** A melee has begun. */
  'melee-began': { unit, target: unit, support: c.nullable(unit) },
  /** A melee has ended. `winner` is `null` in a stand-off. */
  'melee-ended': { winner: c.nullable(unit) },
  /** A unit has lost Unit Integrity. */
  'integrity-lost': { unit, amount: c.integer(1), cause: lossCause },
  /** A unit has regained Unit Integrity. */
  'integrity-regained': { unit, amount: c.integer(1) },
  /** A unit's status has changed. */
  'status-changed': { unit, status },
  /** A unit has fallen into Maneuver Disorder, or has come out of it. */
  'maneuver-disorder': { unit, disordered: c.boolean },
  /** A unit has left the table. */
  removed: { player, unit, fate: loss },
  /** A side's Army Morale Points have gone up or down. */
  'morale-changed': { player, change: c.integer(-1_000_000) },
  /** A side has no Army Morale Points left. */
  'morale-exhausted': { player },
  /** An officer has fallen. */
  'officer-lost': { officer, cause: fallCause },
  /** An officer has taken command of the army. */
  'officer-promoted': { officer },
  /** A side holds the field. */
  'field-won': { player, margin },
};

/** Something that happened in Field of Battle. */
export type FieldOfBattleEvent = c.Variant<'type', typeof battleEventVariants>;
export const eventCodec: c.Codec<FieldOfBattleEvent> = c.variants('type', battleEventVariants);
