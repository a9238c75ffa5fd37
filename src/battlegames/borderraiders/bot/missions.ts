import type { Unit } from '../model/state.js';
import type { Outlook } from './outlook.js';

/** Some men, and the cell that they are making for. */
export interface Mission {
  readonly cell: number;
  readonly crew: readonly Unit[];
  /** The animal that they are to drive from there. */
  readonly animal?: string;
}

export const paceOf = ({ rules }: Outlook, { player, type }: Unit): number =>
  Math.max(1, rules.armies[player][type].moves);
