import type { Draft } from 'immer';
import type { Referee } from '../core/engine/frames.js';
import type { FrameOf } from '../core/engine/game.js';
import type { Lookups } from './lookups.js';
import type { Battle, BattleDraft } from './model/game.js';
import { opponentOf, type Player, type TURN_PHASES } from './model/names.js';
import { hooksOf } from './optional/catalogue.js';

type PhaseFrame = Draft<FrameOf<Battle, (typeof TURN_PHASES)[number]>>;

const ALONE: Readonly<Record<Player, readonly Player[]>> = { red: ['red'], blue: ['blue'] };

/** §3 Only the faction whose half of the turn it is has anything to decide. */
export function phasingPlayer({ state }: Lookups): readonly Player[] {
  return ALONE[state.toMove];
}

export function beginPhase(game: BattleDraft, referee: Referee<Battle>, frame: PhaseFrame): void {
  game.stack[0] = frame;
  referee.emit?.({ type: 'phase-began', turn: game.turn, player: game.toMove, phase: frame.kind });
}

/** §3 Hands over to the other faction. A turn is red's three phases and then blue's. */
export function endHalfTurn(game: BattleDraft, referee: Referee<Battle>): void {
  const { state } = referee.before;
  if (state.toMove === 'blue') {
    for (const hook of hooksOf(state.rules).atEndOfTurn) hook(state, referee);
    if (state.turn >= state.rules.turnLimit) referee.finish([], 'turn-limit');
    if (game.result) return;
    game.turn++;
  }
  game.toMove = opponentOf(state.toMove);
  beginPhase(game, referee, { kind: 'movement', seconds: 0 });
}
