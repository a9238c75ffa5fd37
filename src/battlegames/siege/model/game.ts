import type { ErrorOf } from '../../../core/engine/game.js';
import type { SiegePrompt } from '../prompt-messages.js';
import type { SiegeErrorCode, SiegeRefusal } from '../refusals.js';
import type { SiegeAction } from './actions.js';
import type { SiegeEvent } from './events.js';
import type { Weapon } from './names.js';
import type { SiegeState } from './state.js';
import type { SiegeView } from './view.js';

/** What a successful attack would do to the man in the target square. Only de Fender `holds`. */
export type Fate = 'retreats' | 'eliminated' | 'seized' | 'holds';

/** The exact odds of one throw, and what hangs on it. */
export interface Prospect {
  /** The least face that succeeds. Above 6, none does. */
  readonly needs: number;
  readonly probability: number;
  /** `null` if no defender is in the square. */
  readonly fate: Fate | null;
  /** The squares among which the loser would choose. */
  readonly retreats: readonly string[];
}

/** §6 The points of an assault, before the die is added. */
export interface AssaultPoints {
  readonly attack: { readonly engine: number; readonly catapult: number; readonly contact: number };
  readonly defence: { readonly wall: number; readonly weapon: number };
}

/** What a side sees before it commits to a move, an assault or an attack. */
export type SiegePreview =
  | {
      readonly kind: 'move';
      readonly path: readonly string[];
      readonly cost: number;
      readonly by: 'ground' | 'ladder' | 'engine' | 'gate';
      /** The engine whose crew the move completes. */
      readonly mans: string | null;
      /** Present if the move closes a stormed square of wall. */
      readonly retakes?: true;
    }
  | ({
      readonly kind: 'assault';
      /** For a ram, the squares of gate that a success breaks. Any other engine opens its target. */
      readonly breaks?: readonly string[];
    } & AssaultPoints &
      Prospect)
  | ({
      readonly kind: 'attack';
      readonly weapon: Weapon | null;
      /** Present if a success takes the attacker into the donjon, to seize de Fender. */
      readonly advances?: true;
    } & Prospect);

/** The types of Siege!, for the engine. */
export interface Siege {
  state: SiegeState;
  action: SiegeAction;
  view: SiegeView;
  event: SiegeEvent;
  preview: SiegePreview;
  code: SiegeErrorCode;
  refusal: SiegeRefusal;
  prompt: SiegePrompt;
  scenario: 'standard' | 'open-walls';
  metric:
    | 'turns'
    | 'daysLeft'
    | 'attackerLosses'
    | 'defenderLosses'
    | 'attackersInside'
    | 'enginesManned'
    | 'gatesBroken'
    | 'weaponsPlaced';
  ending: 'de-fender-seized' | 'army-destroyed' | 'siege-lifted' | 'turn-limit' | 'resignation';
}

export type SiegeError = ErrorOf<Siege>;
