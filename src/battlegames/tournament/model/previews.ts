import type { Combat, Marker } from './names.js';

/** The chances of a course or an attack, for the knight who acts. What is left over is a miss. */
export interface Odds {
  readonly win: number;
  readonly lose: number;
}

/** §6 What a marker would do against each of the opponent's. */
export interface JoustPreview {
  readonly kind: 'joust';
  readonly opponent: string;
  readonly against: Readonly<Record<Marker, Odds>>;
  /** The loser is unhorsed. He retires to his tent, or stays where he fell to fight on foot (§8). */
  readonly loser?: 'retires' | 'stays';
}

/** §8 The way that a move would take. */
export interface MovePreview {
  readonly kind: 'move';
  /** Each square entered. */
  readonly path: readonly string[];
  /** In squares. */
  readonly cost: number;
  /** Not after a charge at nobody. */
  readonly mayAttack: boolean;
}

/** Where an attack leaves the two knights. One who is out of the game has no square. */
export interface Places {
  readonly attacker: string | null;
  readonly defender: string | null;
}

/** §8 An attack or a charge, worked out. */
export interface AttackPreview extends Odds {
  readonly kind: 'attack';
  readonly combat: Combat;
  /** Where the attacker and the defender stand when the blow falls. */
  readonly from: string;
  readonly at: string;
  /** These three are added to the attacker's die. */
  readonly prowess: number;
  readonly squares: number;
  readonly teamBonus: number;
  /** The total that strikes home. It is `null` in a fight on foot, where the defender throws too. */
  readonly needed: number | null;
  /** Where they end if the attack strikes home, and if it does not. */
  readonly ends?: { readonly success: Places; readonly failure: Places };
}

/** The bout that the marshals will order as the turn ends. */
export interface BoutPreview {
  readonly kind: 'bout';
  readonly knights: readonly {
    readonly unit: string;
    /** What he adds to his die. */
    readonly modifier: number;
    /** The chance that he falls, and what that would do to him. */
    readonly lose: number;
    readonly fate: 'unhorsed' | 'eliminated';
  }[];
}

/** What a player of Tournament can learn of an action before taking it. */
export type TournamentPreview = JoustPreview | MovePreview | AttackPreview | BoutPreview;
