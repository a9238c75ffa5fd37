import { required } from '../../core/errors.js';
import type { Prompt } from '../../core/prompt-facts.js';
import type { Lookups } from '../model/game.js';
import { pieceIn, type Piece } from '../words/names.js';
import type { FieldOfBattlePrompt } from './messages.js';

/** A prompt of Field of Battle, with its English. */
export type Asked = Prompt<FieldOfBattlePrompt>;

/** A piece that a frame names. It may have left the table. */
export const pieceOf = ({ state }: Lookups, id: string): Piece =>
  required(pieceIn(state, id), 'the piece in hand');

/** Marks those of some pieces that a scene still has. */
export function marking(lookups: Lookups, ...ids: (string | null)[]): { pieces: string[] } {
  const isGone = (id: string) =>
    lookups.state.offTable.some((unit) => unit.id === id && unit.fate !== 'reserve');
  return { pieces: ids.filter((id) => id !== null).filter((id) => !isGone(id)) };
}
