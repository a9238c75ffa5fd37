import type { Margin } from './model/events.js';
import type { Defeat, Referee } from './model/game.js';
import { opponentOf, type Player } from './model/names.js';
import type { Army } from './model/pieces.js';

/** §2.5 The Army Morale Points that an army has left. */
export function moraleLeft({ morale }: Pick<Army, 'morale'>): number {
  return (morale.start ?? 0) + morale.gained - morale.lost;
}

/** Takes Army Morale Points from an army, and gives the number that it could not pay. */
export function loseMorale({ game, emit }: Referee, player: Player, points: number): number {
  const army = game.armies[player];
  const { morale } = army;
  const paid = Math.min(points, moraleLeft(army));
  if (paid === 0) return points;
  morale.lost += paid;
  emit?.({ type: 'morale-changed', player, change: -paid });
  if (moraleLeft(army) > 0) {
    morale.atLeast = Math.max(morale.atLeast, morale.lost - morale.gained + 1);
  } else {
    morale.revealed = true;
    emit?.({ type: 'morale-exhausted', player });
  }
  return points - paid;
}

/** §2.5 Pays for losses in combat. What an army cannot pay is awarded to its enemy. */
export function payForLosses(referee: Referee, player: Player, points: number): void {
  const unpaid = loseMorale(referee, player, points);
  if (unpaid === 0) return;
  referee.game.armies[opponentOf(player)].morale.gained += unpaid;
  referee.emit?.({ type: 'morale-changed', player: opponentOf(player), change: unpaid });
}

/** §8.1 */
export function marginOf(winner: Pick<Army, 'morale'>): Margin {
  const start = winner.morale.start ?? 0;
  if (moraleLeft(winner) > start) return 'crushing';
  return 2 * moraleLeft(winner) > start ? 'major' : 'minor';
}

/** §8.0 An army quits the field. */
export function quitField(referee: Referee, loser: Player, reason: Defeat): void {
  if (referee.game.result) return;
  const player = opponentOf(loser);
  referee.emit?.({ type: 'field-won', player, margin: marginOf(referee.game.armies[player]) });
  referee.finish([player], reason);
}
