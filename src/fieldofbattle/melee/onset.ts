import type { GameDraft, Procedure } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { enemiesTouching } from '../table/contact.js';
import { checkAttacker } from './attackers.js';
import { meleeFrames } from './declaration.js';

/* A melee that is owed, and one that falls through before it is fought. */

/** §7.2 Binds a unit to attack, once all that is put above this is settled. */
export function oweMelee(game: GameDraft, { id, player }: Pick<Unit, 'id' | 'player'>): void {
  game.stack.push({ kind: 'onset', player, unit: id });
}

/** §7.2 A unit that must attack takes on an enemy that is still against its front. */
export const onset: Procedure<'onset'> = {
  resolve(umpire, { unit: id }) {
    umpire.game.stack.pop();
    const survey = umpire.survey();
    const unit = survey.find(id);
    if (!unit) return;
    const target = enemiesTouching(survey, unit).find((one) => !checkAttacker(survey, unit, one));
    if (target) umpire.game.stack.push(...meleeFrames(survey, unit, target, null));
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
