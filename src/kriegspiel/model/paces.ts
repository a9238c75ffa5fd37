import type { Zone } from '../../hex/zoc.js';
import type { Refusal } from '../refusals.js';

/** A limit that an optional rule puts on each step of a march. */
export interface StepLimit {
  allows(from: number, to: number): boolean;
  readonly refusal: Refusal;
}

/** One way in which a unit may move. */
export interface Pace {
  /** In sixths of a movement factor. */
  readonly budget: number;
  /** The zone of control that it has to respect. */
  readonly zone: Zone;
  /** §13.3 The zone of all enemy units, where only a part of it stops the unit. */
  readonly wholeZone?: Zone;
  /** Whether it may not enter the zone at all. */
  readonly avoidsZone?: boolean;
  /** Whether it may enter one hex only. */
  readonly isOneHex?: boolean;
  readonly isStrategic?: boolean;
  /** §9.4, §15 Whether every hex costs 1, as in an advance. */
  readonly isFlat?: boolean;
  /** What a step costs, in sixths, where house rules have a say in that. */
  readonly cost?: (from: number, to: number) => number;
  /** The cells that it may enter straight from the zone, though they lie in it too. */
  readonly breaches?: readonly number[];
  /** The cell that it must enter first. */
  readonly gate?: number;
  readonly limit?: StepLimit;
}
