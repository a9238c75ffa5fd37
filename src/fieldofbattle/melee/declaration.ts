import type { Draft } from 'immer';
import { menu, type Menu } from '../../core/engine/procedures.js';
import type { Combatant, MeleeFacts, Role } from '../arithmetic/melee.js';
import { boxOf, nearestOn } from '../geometry/boxes.js';
import type { Action, Order, Pending, Refusal, Survey } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { aspectOf, enemiesTouching } from '../table/contact.js';
import { meleeFighterOf } from '../table/facts.js';
import { checkAttacker, isForcing } from './attackers.js';
import { meleePreview } from './preview.js';

type Melee = Pending<'melee'>;

/** A melee before its first round. */
export function meleeOf(
  survey: Survey,
  unit: Unit,
  target: Unit,
  support: string | null,
): Draft<Melee> {
  const box = boxOf(target);
  const from = unit.town === null ? unit.at : nearestOn(boxOf(unit), box);
  return {
    kind: 'melee',
    player: unit.player,
    attacker: { unit: unit.id, hits: 0, pistols: false },
    defender: { unit: target.id, hits: 0, pistols: false },
    support,
    aspect: aspectOf(box, from),
    forcing: isForcing(survey, unit),
    rounds: 0,
  };
}

/** A melee, and above it the defending side's chance to fire first at each unit that attacks. */
export function meleeFrames(survey: Survey, unit: Unit, target: Unit, support: string | null) {
  const opportunities = (support === null ? [unit.id] : [support, unit.id]).map(
    (id) => ({ kind: 'opportunity', player: target.player, unit: id, firers: null }) as const,
  );
  return [meleeOf(survey, unit, target, support), ...opportunities];
}

/** The next round of a melee, as the tables see it. */
export function meleeFactsOf(survey: Survey, melee: Melee): MeleeFacts {
  const attacker = survey.unit(melee.attacker.unit);
  const combatant = (role: Role): Combatant => {
    const { unit: id, hits, pistols } = melee[role];
    const unit = survey.unit(id);
    const spears = !unit.hasFought && survey.hooks.hasSpears.some((has) => has(survey, unit));
    return { ...meleeFighterOf(survey, unit, attacker), hits, pistols, spears };
  };
  return {
    attacker: combatant('attacker'),
    defender: combatant('defender'),
    round: melee.rounds + 1,
    aspect: melee.aspect,
    supported: melee.support !== null,
    forcing: melee.forcing,
  };
}

/** What a card adds to the general conditions for a melee. */
interface Licence<Kind extends 'group-move' | 'melee-card'> {
  attackers(survey: Survey, frame: Pending<Kind>): readonly Unit[];
  check(survey: Survey, frame: Pending<Kind>, unit: Unit, target: Unit): Refusal | null;
  spend(frame: Draft<Pending<Kind>>, unit: string): void;
}

export function meleeOrder<Kind extends 'group-move' | 'melee-card'>(
  licence: Licence<Kind>,
): Order<'melee', Kind> {
  return {
    candidates(survey, player, frame) {
      const menus: Menu<Action<'melee'>>[] = [];
      for (const attacker of licence.attackers(survey, frame)) {
        for (const enemy of enemiesTouching(survey, attacker)) {
          const attack = { type: 'melee', player, unit: attacker.id, target: enemy.id } as const;
          menus.push(
            menu(enemiesTouching(survey, enemy), ({ id }) =>
              id === attacker.id ? attack : { ...attack, support: id },
            ),
          );
        }
      }
      return menus;
    },
    check(survey, { player, unit, target, support }, frame) {
      const enemy = survey.own(opponentOf(player), target);
      if (!enemy) return refuse('unknown-target', '§5.22', { target });
      if (support === unit) return refuse('already-acted', '§5.3', { piece: unit });
      for (const id of support === undefined ? [unit] : [unit, support]) {
        const attacker = survey.own(player, id);
        if (!attacker) return refuse('unknown-unit', '§5.22', { unit: id });
        const error =
          checkAttacker(survey, attacker, enemy) ?? licence.check(survey, frame, attacker, enemy);
        if (error) return error;
      }
      return null;
    },
    effect({ game }, { unit, target, support }, survey, frame) {
      game.stack.push(
        ...meleeFrames(survey, survey.unit(unit), survey.unit(target), support ?? null),
      );
      licence.spend(frame, unit);
      if (support !== undefined) licence.spend(frame, support);
    },
    preview(survey, { unit, target, support }) {
      const melee = meleeOf(survey, survey.unit(unit), survey.unit(target), support ?? null);
      return meleePreview(survey, melee);
    },
  };
}
