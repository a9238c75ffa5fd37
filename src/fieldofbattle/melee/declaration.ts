import type { Draft } from 'immer';
import { menu, type Menu } from '../../core/engine/menus.js';
import type { Action, ActionRules, FrameOf, Lookups, Refusal } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { enemiesTouching } from '../table/contact.js';
import { isWanted } from '../table/lookups.js';
import { checkAttacker } from './attackers.js';
import { meleeFrames, meleeOf } from './facts.js';
import { meleePreview } from './preview.js';

/** What a card adds to the general conditions for a melee. */
interface Licence<Kind extends 'group-move' | 'melee-card'> {
  attackers(lookups: Lookups, frame: FrameOf<Kind>): readonly Unit[];
  check(lookups: Lookups, frame: FrameOf<Kind>, unit: Unit, target: Unit): Refusal | null;
  spend(frame: Draft<FrameOf<Kind>>, unit: string): void;
}

export function meleeAction<Kind extends 'group-move' | 'melee-card'>(
  licence: Licence<Kind>,
): ActionRules<'melee', Kind> {
  return {
    candidates(lookups, player, frame, only) {
      const menus: Menu<Action<'melee'>>[] = [];
      for (const attacker of licence.attackers(lookups, frame)) {
        if (!isWanted(attacker.id, only)) continue;
        for (const enemy of enemiesTouching(lookups, attacker)) {
          const attack = { type: 'melee', player, unit: attacker.id, target: enemy.id } as const;
          menus.push(
            menu(enemiesTouching(lookups, enemy), ({ id }) =>
              id === attacker.id ? attack : { ...attack, support: id },
            ),
          );
        }
      }
      return menus;
    },
    check(lookups, { player, unit, target, support }, frame) {
      const enemy = lookups.own(opponentOf(player), target);
      if (!enemy) return refuse('unknown-target', '§5.22', { target });
      if (support === unit) return refuse('already-acted', '§5.3', { piece: unit });
      for (const id of support === undefined ? [unit] : [unit, support]) {
        const attacker = lookups.own(player, id);
        if (!attacker) return refuse('unknown-unit', '§5.22', { unit: id });
        const error =
          checkAttacker(lookups, attacker, enemy) ?? licence.check(lookups, frame, attacker, enemy);
        if (error) return error;
      }
      return null;
    },
    effect(game, { unit, target, support }, { before }, frame) {
      game.stack.push(
        ...meleeFrames(before, before.unit(unit), before.unit(target), support ?? null),
      );
      licence.spend(frame, unit);
      if (support !== undefined) licence.spend(frame, support);
    },
    preview(lookups, { unit, target, support }) {
      const melee = meleeOf(lookups, lookups.unit(unit), lookups.unit(target), support ?? null);
      return meleePreview(lookups, melee);
    },
  };
}
