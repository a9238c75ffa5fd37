import * as c from '../../core/codec/index.js';
import type { Referee } from '../../core/engine/frames.js';
import { draftOf, pieceById } from '../../core/pieces.js';
import { cellOf } from '../bare-board.js';
import { boardOf } from '../board.js';
import type { Battle, BattleDraft } from '../model/game.js';
import { refuse } from '../refusals.js';
import { isSettingUp } from '../setup/stages.js';
import { identityOf } from '../units.js';
import { optionalRule } from './hooks.js';

/** A swap that time cuts short does not stand, since it would leave two units in a hex (§5.1). */
function sendBackUnfinishedMoves(game: BattleDraft, referee: Referee<Battle>): void {
  const state = referee.read();
  const frame = state.stack[1];
  if (frame?.kind !== 'make-room') return;
  for (const { unit: id, from } of frame.chain.toReversed()) {
    const unit = pieceById(state.units, id);
    referee.emit?.({ type: 'sent-back', ...identityOf(unit), to: from });
    const at = cellOf(boardOf(state), from);
    Object.assign(draftOf(game.units, state.units, unit), { at, movedOn: 0, spentOn: 0 });
  }
  game.stack.pop();
}

/** Each movement phase has a time limit, after which the faction can only end it. */
export const timedMoves = optionalRule({
  id: 'timed-moves',
  title: 'Timed moves',
  section: '§4.4',
  parameters: { codec: c.object({ seconds: c.number(1) }), defaults: { seconds: 2 * 60 } },
  hooks: ({ seconds: allowed }) => ({
    checkMoving({ state }) {
      const phase = state.stack[0];
      return phase?.kind === 'movement' && phase.seconds >= allowed
        ? refuse('time-is-up', '§4.4')
        : null;
    },

    onTimeUsed(game, referee, player, seconds) {
      const phase = game.stack[0];
      if (phase?.kind !== 'movement' || player !== game.toMove || isSettingUp(game)) return;
      const hadTime = phase.seconds < allowed;
      phase.seconds += seconds;
      if (!hadTime || phase.seconds < allowed) return;
      referee.emit?.({ type: 'moves-timed-out', player });
      sendBackUnfinishedMoves(game, referee);
    },
  }),
});
