import type { Draft } from 'immer';
import {
  isHelpless,
  opposite,
  SETTLED_ROUND,
  type Combatant,
  type MeleeFacts,
  type Role,
} from '../arithmetic/melee.js';
import { boxOf, nearestOn } from '../geometry/boxes.js';
import { amendmentOf, fightFacts } from '../house-rules.js';
import type { FrameOf, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { aspectOf } from '../table/contact.js';
import { meleeFighterOf } from '../table/facts.js';
import { isForcing } from './attackers.js';

type Melee = FrameOf<'melee'>;

/** A melee before its first round. */
export function meleeOf(
  lookups: Lookups,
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
    forcing: isForcing(lookups, unit),
    rounds: 0,
  };
}

/** A melee, and above it the defending side's chance to fire first at each unit that attacks. */
export function meleeFrames(lookups: Lookups, unit: Unit, target: Unit, support: string | null) {
  const opportunities = (support === null ? [unit.id] : [support, unit.id]).map(
    (id) => ({ kind: 'opportunity', player: target.player, unit: id, firers: null }) as const,
  );
  return [meleeOf(lookups, unit, target, support), ...opportunities];
}

/** What house rules do to each side's die. A preview asks of rounds to come, with the status that they would find. */
export function meleeAmendments(lookups: Lookups, attacker: Unit, defender: Unit) {
  const units = { attacker, defender };
  const standing = (facts: MeleeFacts, role: Role): Unit => {
    const { status } = facts[role];
    const isCaught = role === 'defender' && status === 'ordered' && isHelpless(facts);
    return { ...units[role], status: isCaught ? 'disordered' : status };
  };
  return (facts: MeleeFacts, role: Role) =>
    amendmentOf(lookups, () => ({
      kind: 'melee',
      ...fightFacts(lookups, standing(facts, role), standing(facts, opposite(role))),
      role,
      aspect: facts.aspect,
      round: Math.min(facts.round, SETTLED_ROUND),
    }));
}

/** The next round of a melee, as the tables see it. */
export function meleeFactsOf(lookups: Lookups, melee: Melee): MeleeFacts {
  const attacker = lookups.unit(melee.attacker.unit);
  const combatant = (role: Role): Combatant => {
    const { unit: id, hits, pistols } = melee[role];
    const unit = lookups.unit(id);
    const spears = !unit.hasFought && lookups.hooks.hasSpears.some((has) => has(lookups, unit));
    return { ...meleeFighterOf(lookups, unit, attacker), hits, pistols, spears };
  };
  return {
    attacker: combatant('attacker'),
    defender: combatant('defender'),
    round: melee.rounds + 1,
    aspect: melee.aspect,
    supported: melee.support !== null,
    forcing: melee.forcing,
    amendmentFor: meleeAmendments(lookups, attacker, lookups.unit(melee.defender.unit)),
  };
}
