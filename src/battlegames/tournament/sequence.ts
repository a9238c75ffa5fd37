import { required } from '../../core/errors.js';
import { boardOf, type Board } from './board.js';
import { isInPlay, playersLeft } from './knights.js';
import type { TournamentDraft, TournamentReferee } from './model/game.js';
import type { Phase } from './model/names.js';
import type { Frame, Knight, TournamentState as State } from './model/state.js';
import { declareVictory } from './victory.js';

type PhaseFrame = Extract<Frame, { kind: Phase }>;

/** The phase in hand, which lies under any throw or joust. */
export function phaseOf({ stack }: State): PhaseFrame {
  const frame = stack[0];
  const isPhase = frame && frame.kind !== 'throw' && frame.kind !== 'joust';
  return required(isPhase ? frame : undefined, 'a phase');
}

/**
 * Where a knight waits between jousts: before his tent (§4), in it once he is beaten (§6), or by his
 * pennant (§8). One without a tent stays where he is.
 */
export function postOf(board: Board, knight: Knight, phase: Phase): number {
  if (knight.tent === null) return knight.cell;
  const { tent, front, lane } = board.camp(knight.tent);
  if (phase === 'opening-joust') return lane.start;
  return knight.mounted ? front : tent;
}

/** §5, §7 Puts every knight back on his horse for a new round of jousts. */
export function beginJousts(
  game: TournamentDraft,
  referee: TournamentReferee,
  phase: 'knock-out' | 'opening-joust' | 'courtesy',
): void {
  const board = boardOf(referee.read());
  for (const knight of game.knights) {
    if (!isInPlay(knight)) continue;
    knight.mounted = true;
    knight.cell = postOf(board, knight, phase);
  }
  game.stack = [{ kind: phase }];
  referee.emit?.({ type: 'phase-began', phase });
}

/** §8 The book does not say who moves first, so the players throw for it as on the first day. */
export function beginMelee(game: TournamentDraft, referee: TournamentReferee): void {
  game.stack = [
    { kind: 'melee', first: game.toMove },
    { kind: 'throw', contenders: playersLeft(referee.read()) },
  ];
  referee.emit?.({ type: 'phase-began', phase: 'melee' });
}

/** Ends a turn: one course of a joust, or one round of the melee. Gives whether another follows. */
export function nextTurn(game: TournamentDraft, referee: TournamentReferee): boolean {
  if (game.turn < game.rules.turnLimit) {
    game.turn++;
    return true;
  }
  // §3 A courtesy joust comes after the game is won.
  if (phaseOf(game).kind === 'courtesy') declareVictory(game, referee);
  else referee.finish([], 'turn-limit');
  return false;
}
