import type { FrameRules } from '../../../core/engine/frames.js';
import type { Tournament } from '../model/game.js';
import type { TournamentState as State } from '../model/state.js';
import { beginJousts } from '../sequence.js';
import { beginJoust } from './joust.js';

/** For each joust in order, the tents from which its two knights can come. */
type Draw = readonly (readonly number[])[];

/** §7 Jousts 1 to 4, each between knights who face each other. */
export const OPPOSITES: Draw = [
  [1, 8],
  [2, 7],
  [3, 6],
  [4, 5],
];

/** §7 Then the winners of 1 and 3, the winners of 2 and 4, and the final. */
const KNOCK_OUT: Draw = [...OPPOSITES, [1, 8, 3, 6], [2, 7, 4, 5], [1, 8, 3, 6, 2, 7, 4, 5]];

/** The first joust of a draw that has two knights in the saddle. One who is left alone has a bye. */
export function nextPair(state: State, draw: Draw): [string, string] | null {
  const riders: (string | undefined)[] = [];
  for (const { id, tent, mounted } of state.knights) {
    if (mounted && tent !== null) riders[tent] = id;
  }
  for (const tents of draw) {
    let first: string | undefined;
    for (const tent of tents) {
      const rider = riders[tent];
      if (first !== undefined && rider !== undefined) return [first, rider];
      first ??= rider;
    }
  }
  return null;
}

/** §7 Seven jousts, each of which puts its loser out for the day. */
export const knockOutDay: FrameRules<Tournament, 'knock-out'> = {
  resolve(game, referee) {
    const pair = nextPair(referee.read(), KNOCK_OUT);
    if (pair) beginJoust(game, referee, ...pair);
    else beginJousts(game, referee, 'opening-joust');
  },
};
