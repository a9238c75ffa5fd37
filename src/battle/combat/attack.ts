import type { ActionOf } from '../../core/engine/game.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { ownPiece } from '../../core/pieces.js';
import { isTroop } from '../armies.js';
import { houseWith } from '../board.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleError } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { refuse } from '../refusals.js';
import { named } from '../units.js';
import { canReach, crossingPenalty } from './strength.js';

type Attack = ActionOf<Battle, 'attack'>;

/** The units in a legal attack. */
export interface AttackPlan {
  /** By their ids, since the order in which they were named has no effect. */
  readonly attackers: readonly Unit[];
  readonly defender: Unit;
}

/** §6 Why a unit may not join an attack on an enemy. */
function checkAttacker({ state, board }: Lookups, unit: Unit, defender: Unit): BattleError | null {
  if (unit.type === 'headquarters') return refuse('no-strength', '§2.2', named(board, unit));
  const isInReach = canReach(board, unit, defender);
  const where = () => ({ ...named(board, unit), hex: board.label(defender.at) });
  if (!isInReach && !board.areAdjacent(unit.at, defender.at)) {
    return refuse('not-adjacent', '§6', where());
  }
  if (unit.spentOn === state.turn) return refuse('already-attacked', '§6', named(board, unit));
  if (isInReach) return null;
  return crossingPenalty(board, unit.at, defender.at) === null
    ? refuse('across-river', '§6', where())
    : refuse('attack-barred', 'house rule', where());
}

/** §6 */
export function planAttack(lookups: Lookups, attack: Attack): AttackPlan | BattleError {
  const { state, board, occupants } = lookups;
  const target = board.find(attack.target);
  if (target === undefined) return refuse('off-board', '§5', { hex: attack.target });
  const defender = occupants[target];
  if (!defender || defender.player === attack.player) {
    return refuse('no-enemy', '§6', { hex: attack.target });
  }

  const attackers: Unit[] = [];
  for (const id of attack.attackers) {
    const unit = ownPiece(state.units, attack.player, id);
    if (!unit) return refuse('unknown-unit', '§3', { player: attack.player, unit: id });
    if (attackers.includes(unit)) return refuse('named-twice', '§6', named(board, unit));
    const error = checkAttacker(lookups, unit, defender);
    if (error) return error;
    attackers.push(unit);
  }
  // Only now is the defender known to be face up, so that a message may name it.
  if (defender.defendedOn === state.turn) {
    return refuse('already-defended', '§6', named(board, defender));
  }
  if (attackers.length > 1) attackers.sort((a, b) => (a.id < b.id ? -1 : 1));
  const error = firstRefusal(hooksOf(lookups).checkAttack, (check) =>
    check(lookups, attackers, target),
  );
  return error ?? { attackers, defender };
}

/** Ten units make 1,023 groups, and each one more doubles that. */
const MOST_COMBINED = 10;

/** Every group of some units. Of a crowd: each alone, and the first two, the first three, and so on. */
function groupsOf(ids: readonly string[]): string[][] {
  if (ids.length > MOST_COMBINED) {
    return ids.flatMap((id, index) => (index > 0 ? [[id], ids.slice(0, index + 1)] : [[id]]));
  }
  const groups: string[][] = [];
  for (const id of ids) groups.push([id], ...groups.map((group) => [...group, id]));
  return groups;
}

/** The groups of a faction's units against every enemy that they all can attack. */
export function possibleAttacks(lookups: Lookups, player: Player) {
  const { state, board, occupants } = lookups;
  const attacks: Pick<Attack, 'attackers' | 'target'>[] = [];
  const anywhere = houseWith(board, 'mayAttack') && state.units.map(({ at }) => at);
  for (const defender of state.units) {
    if (defender.player === player || defender.defendedOn === state.turn) continue;
    let able: string[] | undefined;
    for (const cell of anywhere ?? board.neighbours(defender.at)) {
      const unit = occupants[cell];
      if (unit?.player !== player || unit.spentOn === state.turn) continue;
      if (isTroop(unit.type) && canReach(board, unit, defender)) (able ??= []).push(unit.id);
    }
    if (!able) continue;
    const target = board.label(defender.at);
    for (const attackers of groupsOf(able)) attacks.push({ attackers, target });
  }
  return attacks;
}
