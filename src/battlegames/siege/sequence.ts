import type { Referee } from '../../core/engine/frames.js';
import type { Siege } from './model/game.js';
import type { Player, TurnPhase } from './model/names.js';
import type { SiegeState } from './model/state.js';

/** For `toAct`, so that asking allocates nothing. */
export const ALONE: Readonly<Record<Player, readonly Player[]>> = {
  attacker: ['attacker'],
  defender: ['defender'],
};

export const sideToMove = ({ toMove }: SiegeState): readonly Player[] => ALONE[toMove];

export function beginPhase(referee: Referee<Siege>, player: Player, phase: TurnPhase): void {
  const { game } = referee;
  game.toMove = player;
  if (phase === 'combat') game.stack[0] = { kind: phase, assaulted: [] };
  else if (phase === 'movement') game.stack[0] = { kind: phase, passed: [] };
  else game.stack[0] = { kind: phase };
  referee.emit?.({ type: 'phase-began', turn: game.turn, player, phase });
}

/** §3, §5 The timer goes down after the defender's turn, and he wins when it runs out. */
export function endDay(referee: Referee<Siege>): void {
  const { rules, turn } = referee.before;
  const daysLeft = rules.figures.days - turn;
  referee.emit?.({ type: 'day-ended', daysLeft });
  if (daysLeft === 0) return referee.finish(['defender'], 'siege-lifted');
  if (turn >= rules.turnLimit) return referee.finish([], 'turn-limit');
  referee.game.turn = turn + 1;
  beginPhase(referee, 'attacker', 'combat');
}

/** §4 What the siege timer shows. */
export function daysLeft({ rules, turn, result }: SiegeState): number {
  const isDayOver = result?.reason === 'siege-lifted' || result?.reason === 'turn-limit';
  return rules.figures.days - turn + (isDayOver ? 0 : 1);
}
