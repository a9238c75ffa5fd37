import type { Seed } from '../../core/index.js';
import type { Table } from './referee.js';
import type { SeatView } from './shapes.js';

interface State {
  readonly G: Table | SeatView;
}

/** The parts of `MCTSBot` with which it looks ahead. */
interface Searcher {
  reducer: (state: State, move: { readonly payload: { readonly playerID: string } }) => State;
  random(): number;
}

/** Makes up a table that agrees with all that a seat knows. */
type Imagine = (G: Table | SeatView, playerID: string, seed: Seed) => Table;

const blindfolded = new WeakSet<object>();

function isSearcher(bot: unknown): bot is Searcher {
  const { reducer, random } = Object(bot) as Partial<Searcher>;
  return typeof reducer === 'function' && typeof random === 'function';
}

/**
 * boardgame.io hands `MCTSBot` the true state, whose secrets and dice its search would play out. This
 * has each search start from a guess that is made from the searching seat's view.
 */
export function blindfold(bot: unknown, imagine: Imagine): void {
  if (!isSearcher(bot) || blindfolded.has(bot)) return;
  blindfolded.add(bot);
  const { reducer } = bot;
  const imagined = new WeakSet<object>();
  let root: { G: object; playerID: string; guess: Table } | undefined;

  bot.reducer = (state, move) => {
    const { G } = state;
    if (!imagined.has(G)) {
      const { playerID } = move.payload;
      if (root?.G !== G || root.playerID !== playerID) {
        root = { G, playerID, guess: imagine(G, playerID, String(bot.random())) };
      }
      state = { ...state, G: root.guess };
    }
    const next = reducer(state, move);
    imagined.add(next.G);
    return next;
  };
}
