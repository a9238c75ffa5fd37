import type { ActionOf } from '../../core/engine/game.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { ownPiece } from '../../core/pieces.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleError } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { refuse } from '../refusals.js';
import { named } from '../units.js';
import { crossingPenalty } from './strength.js';

type Attack = ActionOf<Battle, 'attack'>;

/** The units in a legal attack. */
export interface AttackPlan {
  /** By their ids, since the order in which they were named has no effect. */
  readonly attackers: readonly Unit[];
  readonly defender: Unit;
}

/** §6 Why a unit may not join an attack on a cell. */
function checkAttacker({ state, board }: Lookups, unit: Unit, target: number): BattleError | null {
  if (unit.type === 'headquarters') return refuse('no-strength', '§2.2', named(board, unit));
  if (!board.areAdjacent(unit.at, target)) {
    return refuse('not-adjacent', '§6', { ...named(board, unit), hex: board.label(target) });
  }
  if (unit.spentOn === state.turn) return refuse('already-attacked', '§6', named(board, unit));
  if (crossingPenalty(board, unit.at, target) === null) {
    return refuse('across-river', '§6', { ...named(board, unit), hex: board.label(target) });
  }
  return null;
}

/** §6 */
export function planAttack(lookups: Lookups, attack: Attack): AttackPlan | BattleError {
  const { state, board, occupants } = lookups;
  const target = board.find(attack.target);
  if (target === undefined) return refuse('off-board', '§5', { hex: attack.target });
  const defender = occupants[target];
  if (!defender || defender.player === attack.player)
    return refuse('no-enemy', '§6', { hex: attack.target });

  const attackers: Unit[] = [];
  for (const id of attack.attackers) {
    const unit = ownPiece(state.units, attack.player, id);
    if (!unit) return refuse('unknown-unit', '§3', { player: attack.player, unit: id });
    if (attackers.includes(unit)) return refuse('named-twice', '§6', named(board, unit));
    const error = checkAttacker(lookups, unit, target);
    if (error) return error;
    attackers.push(unit);
  }
  // Only now is the defender known to be face up, so that a message may name it.
  if (defender.defendedOn === state.turn)
    return refuse('already-defended', '§6', named(board, defender));
  if (attackers.length > 1) attackers.sort((a, b) => (a.id < b.id ? -1 : 1));
  const error = firstRefusal(hooksOf(lookups).checkAttack, (check) =>
    check(lookups, attackers, target),
  );
  return error ?? { attackers, defender };
}

/** Every group of a faction's units against every enemy that they all can attack. */
export function possibleAttacks(lookups: Lookups, player: Player) {
  const { state, board, occupants } = lookups;
  const attacks: Pick<Attack, 'attackers' | 'target'>[] = [];
  for (const { player: owner, at, defendedOn } of state.units) {
    if (owner === player || defendedOn === state.turn) continue;
    const groups: string[][] = [];
    for (const cell of board.neighbours(at)) {
      const unit = occupants[cell];
      if (unit?.player !== player || unit.spentOn === state.turn) continue;
      if (checkAttacker(lookups, unit, at)) continue;
      groups.push([unit.id], ...groups.map((group) => [...group, unit.id]));
    }
    for (const attackers of groups) attacks.push({ attackers, target: board.label(at) });
  }
  return attacks;
}
