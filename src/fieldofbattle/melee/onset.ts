import type { FrameRules, GameDraft } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { enemiesTouching } from '../table/contact.js';
import { checkAttacker } from './attackers.js';
import { meleeFrames } from './facts.js';

/* A melee that is owed, and one that falls through before it is fought. */

/** §7.2 A unit that must attack takes on an enemy that is still against its front. */
export const onset: FrameRules<'onset'> = {
  resolve(game, referee, { unit: id }) {
    game.stack.pop();
    const lookups = referee.lookups();
    const unit = lookups.find(id);
    if (!unit) return;
    const target = enemiesTouching(lookups, unit).find((one) => !checkAttacker(lookups, unit, one));
    if (target) game.stack.push(...meleeFrames(lookups, unit, target, null));
  },
};

/** §7.1 Gives a unit back the attack that it declared in the melee on top of the stack, or still owes. */
export function release(game: GameDraft, unit: Pick<Unit, 'id' | 'player'>): void {
  const card = game.stack.at(-2);
  if (card?.kind === 'melee-card') {
    card.fought = card.fought.filter((id) => id !== unit.id);
  } else if (card?.kind === 'group-move') {
    for (const march of card.marches) if (march.unit === unit.id) march.mayMelee = true;
  } else game.stack.splice(-1, 0, { kind: 'onset', player: unit.player, unit: unit.id });
}
