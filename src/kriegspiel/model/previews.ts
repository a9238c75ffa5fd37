import type { CounterOffer, Defence, Offence, Offer, Player } from './names.js';
import type { Duty } from './pieces.js';
import type { CombatTable } from './tables.js';

/** The way that a move, a retreat or an advance would take. */
export interface MovePreview {
  readonly kind: 'move';
  /** Each hex entered. */
  readonly path: readonly string[];
  /** In movement factors. */
  readonly cost: number;
  /** §26.3 Whether it needs strategic movement. */
  readonly strategic: boolean;
}

/** §9.2 What one unit brings to a battle. */
export interface Strength {
  readonly unit: string;
  readonly cf: number;
  /** From terrain and fortification. */
  readonly multiplier: number;
  /** What it counts for in place of `cf` times `multiplier`, where house rules change that. */
  readonly houseStrength?: number;
}

/** §9.3 A battle's odds, and its column of the table. */
export interface BattleOdds {
  /** With any artillery that gives remote fire. */
  readonly attackers: readonly Strength[];
  readonly defenders: readonly Strength[];
  readonly airFactors: number;
  readonly attack: number;
  readonly defence: number;
  readonly shifts: number;
  /** The column of the table, such as `'2:1'`. */
  readonly odds: string;
  /** By offensive tactic, then by defensive tactic. */
  readonly results: NonNullable<CombatTable[string]>;
}

/** §9.4 What comes of some units if the enemy orders their retreat. */
export interface RetreatEffects {
  /** In hexes. It is 0 if no unit can be made to retreat. */
  readonly retreat: number;
  readonly retreating: readonly string[];
  /** Those that have no way out, and so are eliminated unless they hold ground. */
  readonly trapped: readonly string[];
  /** Those whose way out depends on the losses picked, or on where other units are sent. */
  readonly mayBeTrapped: readonly string[];
  /** §23.3 Those that can give up a step for one hex of it. A trapped unit is here if that can save it. */
  readonly mayHold: readonly string[];
}

/** What one pair of tactics does to one side of a battle. */
export interface SideEffects extends RetreatEffects {
  /** The units that the result eliminates, whichever losses their owner picks. */
  readonly eliminated: readonly string[];
  /** The losses that the owner has to pick, in combat factors and in steps. */
  readonly factors: number;
  readonly steps: number;
  /** The units that may advance, each up to so many hexes, as far as it finds a way. */
  readonly advances: readonly { readonly unit: string; readonly distance: number }[];
  /** §8.1.5 The invaders that cannot take their beach, and so are lost at sea. */
  readonly lostAtSea: readonly string[];
  /** The invaders that are lost unless they get on to their beach. */
  readonly mustLand: readonly string[];
}

export interface BattleEffects {
  readonly attacker: SideEffects;
  readonly defender: SideEffects;
}

/** §28 The chances of a solitaire battle, at the odds as they stand. */
export interface SolitaireChances {
  /** That the defenders surrender before any tactic is chosen. It is 0 once they have declined. */
  readonly surrender: number;
  /** Of each defensive tactic, if they fight. */
  readonly defence: Readonly<Partial<Record<Defence, number>>>;
  /** Of each offensive tactic, if the action is `roll`. */
  readonly offence?: Readonly<Partial<Record<Offence, number>>>;
}

/** A battle as it stands, with the result of each pair of tactics. */
export interface AttackPreview extends BattleOdds {
  readonly kind: 'attack';
  /** What each of the `results` does to the units on the map, under the same keys. */
  readonly effects: Readonly<Partial<Record<Offence, Readonly<Record<Defence, BattleEffects>>>>>;
  /** If the action is `choose-tactic`, the tactic that it picks. */
  readonly tactic?: Offence | Defence;
  readonly chances?: SolitaireChances;
  /** §21 If the action is `surrender`, the units that it gives up, in place of any result. */
  readonly prisoners?: readonly string[];
}

/** §9.4 An order to retreat. */
export interface RetreatPreview extends RetreatEffects {
  readonly kind: 'order-retreat';
}

/** §19.2, §29 A strike that a die decides. */
export interface StrikePreview {
  readonly kind: 'strike';
  readonly target: string;
  /** That it gets through. */
  readonly probability: number;
  /** The ground units and logistic units in the target hex, which it then eliminates. */
  readonly eliminated: readonly string[];
}

/** §21.1 */
export interface BreakOutPreview {
  readonly kind: 'break-out';
  /** That all of the prisoners go free. Otherwise one is eliminated. */
  readonly probability: number;
  readonly prisoners: readonly string[];
}

/** §22.1 A term of a peace deal. In an `exchange`, the figures are the two factions' shares. */
export type PeaceTerm =
  | { readonly term: 'duty'; readonly player: Player; readonly duty: Duty; readonly turns?: number }
  | { readonly term: 'destroy-arms' | 'forfeit-factors'; readonly player: Player }
  | { readonly term: 'create-logistics'; readonly player: Player; readonly count: number }
  | { readonly term: 'exchange'; readonly stronger: number; readonly weaker: number }
  | { readonly term: 'match-arms' | 'void-deals' };

/** §22.1 The deals that an offer or a counter offer can lead to. */
export interface TalksPreview {
  readonly kind: 'talks';
  readonly stronger: Player;
  readonly deals: readonly {
    readonly offer: Offer;
    readonly counter: CounterOffer;
    readonly terms: readonly PeaceTerm[];
  }[];
}

/** What a faction can learn of an action before taking it. */
export type KriegspielPreview =
  MovePreview | AttackPreview | RetreatPreview | StrikePreview | BreakOutPreview | TalksPreview;
