import type { RaidReferee } from './model/game.js';
import type { Player, TURN_PHASES } from './model/names.js';
import type { BorderRaidersState as State } from './model/state.js';
import { wander } from './movement/wandering.js';
import { plunder } from './plundering.js';

export const playerToMove = ({ toMove }: State): Player[] => [toMove];

export function beginPhase(referee: RaidReferee, phase: (typeof TURN_PHASES)[number]): void {
  const { game } = referee;
  game.stack[0] = { kind: phase };
  referee.emit?.({ type: 'phase-began', player: game.toMove, turn: game.turn, phase });
}

/** §5 Karl's half of a turn ends with his plundering, and Conrad's with the animals' wandering. */
export function endTurn(referee: RaidReferee): void {
  const { game } = referee;
  if (game.toMove === 'karl') {
    plunder(referee);
    if (game.result) return;
    game.toMove = 'conrad';
  } else {
    wander(referee);
    // §3 Conrad needs only to prevent.
    if (game.turn >= game.rules.turnLimit) return referee.finish(['conrad'], 'turn-limit');
    game.turn++;
    game.toMove = 'karl';
  }
  beginPhase(referee, 'movement');
}
