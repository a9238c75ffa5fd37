import type { GeneralBot } from '../bot.js';
import { searchFrom } from './root.js';

/** How a search is set. */
export interface SearchSettings {
  /** Playouts for each decision. */
  readonly iterations?: number;
}

/** Makes a bot that plays by information-set Monte Carlo tree search. */
export function createSearch({ iterations }: SearchSettings = {}): GeneralBot {
  return {
    name: iterations === undefined ? 'search' : `search:${iterations}`,
    choose: (situation) =>
      searchFrom(situation, {}, iterations ?? 100, () => false) as (typeof situation.actions)[0],
  };
}

/** Searches for about 20 ms a decision. It plays any ruleset. */
export const search: GeneralBot = createSearch();
