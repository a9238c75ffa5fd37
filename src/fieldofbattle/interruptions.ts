import type { Frame } from './model/frames.js';
import type { GameDraft, Refusal } from './model/game.js';
import { opponentOf } from './model/names.js';
import type { Unit } from './model/pieces.js';
import { refuse } from './refusals.js';

/* What breaks into a side's play, and is settled before it goes on. */

/** §3.1 Lets the enemy fire at a unit that is acting, if any of it can. */
export function offerOpportunity(
  game: GameDraft,
  { id, player }: Pick<Unit, 'id' | 'player'>,
): void {
  game.stack.push({ kind: 'opportunity', player: opponentOf(player), unit: id, firers: null });
}

/** §7.2 Binds a unit to attack, once all that is put above this is settled. */
export function oweMelee(game: GameDraft, { id, player }: Pick<Unit, 'id' | 'player'>): void {
  game.stack.push({ kind: 'onset', player, unit: id });
}

/** §7.1 A Lull gives a side one card to act on, and nothing to do until it has turned that card. */
export function checkCardTurned(frame: Frame): Refusal | null {
  const hasYetToSeize = frame.kind === 'cards' && frame.seized && frame.points > 0;
  return hasYetToSeize ? refuse('card-not-turned', '§7.1') : null;
}
