import type { Unit } from '../model/state.js';

/** Some men, and the cell that they are making for. */
export interface Mission {
  readonly cell: number;
  readonly crew: readonly Unit[];
  /** The animal that they are to drive from there. */
  readonly animal?: string;
}
