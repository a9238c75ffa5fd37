import { abilitiesOf, type Board } from '../board.js';
import type { CombatResult } from '../model/events.js';
import type { UnitType } from '../model/names.js';
import type { AttackPreview, Strength } from '../model/previews.js';

/** What combat needs to know of a unit. */
export interface Combatant {
  readonly id: string;
  readonly type: UnitType;
  readonly at: number;
}

/** §6 What an attacker loses to the hexside that it attacks across; `null` forbids the attack. */
export function crossingPenalty({ waters, rules }: Board, from: number, to: number): number | null {
  const water = waters.between(from, to);
  if (water === undefined) return 0;
  const { bridgePenalty, riverPenalty } = rules.crossing;
  return water === 'bridge' ? (bridgePenalty ?? riverPenalty) : riverPenalty;
}

/** §6.1 A † or ‡ value takes the place of the plain one. If both apply, the lower is used. */
function strengthOf(
  board: Board,
  unit: Combatant,
  enemies: readonly Combatant[],
  isDefending: boolean,
  penalty: number,
): Strength {
  const { card } = board.rules;
  const terrain = board.terrainAt(unit.at);
  const abilities = abilitiesOf(card, unit.type);
  const marked = (column: 'opposing' | 'attacked'): number => {
    const triggers: readonly UnitType[] = card.triggers[column];
    const value = abilities[column]?.[terrain];
    const applies = value !== undefined && enemies.some(({ type }) => triggers.includes(type));
    return applies ? value : Infinity;
  };
  const opposing = marked('opposing');
  const lowest = Math.min(opposing, isDefending ? marked('attacked') : Infinity);

  const column = lowest === Infinity ? 'strength' : lowest === opposing ? 'opposing' : 'attacked';
  const printed = abilities[column]?.[terrain] ?? 0;
  const strength = Math.max(0, printed - penalty);
  return { unit: unit.id, terrain, printed, column, penalty, strength };
}

/** §6.2 The stronger side eliminates the other. §2.2 A headquarters falls to any attack. */
function resultOf(defender: Combatant, attack: number, defence: number): CombatResult {
  if (defender.type === 'headquarters' || attack > defence) return 'defender-eliminated';
  return attack === defence ? 'no-effect' : 'attackers-eliminated';
}

/** Works out a legal attack. */
export function weighCombat(
  board: Board,
  attackers: readonly Combatant[],
  defender: Combatant,
): AttackPreview {
  const attacking = attackers.map((unit) =>
    strengthOf(board, unit, [defender], false, crossingPenalty(board, unit.at, defender.at) ?? 0),
  );
  const defending = strengthOf(board, defender, attackers, true, 0);
  const attack = attacking.reduce((total, { strength }) => total + strength, 0);
  const defence = defending.strength;
  const result = resultOf(defender, attack, defence);
  return { kind: 'attack', attackers: attacking, defender: defending, attack, defence, result };
}
