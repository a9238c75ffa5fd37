import type { ActionOf } from '../../core/engine/game.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { fieldOf, type Field } from '../field.js';
import { cellOf } from '../map.js';
import type { BattleAction } from '../model/actions.js';
import type { Battle, BattleError } from '../model/game.js';
import type { BattleState, Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import * as refuse from '../refusals.js';
import { named, occupantsOf, ownUnit, unitAt, unitCalled } from '../units.js';
import { crossingPenalty } from './strength.js';

type Attack = ActionOf<Battle, 'attack'>;

/** §6 Why a unit may not join an attack on a cell. */
function checkAttacker(
  state: BattleState,
  field: Field,
  unit: Unit,
  target: number,
): BattleError | null {
  const { board } = field;
  if (unit.type === 'headquarters') return refuse.noStrength(named(field, unit));
  if (!board.areAdjacent(unit.at, target)) {
    return refuse.notAdjacent(named(field, unit), board.label(target));
  }
  if (unit.spentOn === state.turn) return refuse.alreadyAttacked(named(field, unit));
  if (crossingPenalty(field, unit.at, target) === null) {
    return refuse.acrossRiver(named(field, unit), board.label(target));
  }
  return null;
}

function checkGroup(
  state: BattleState,
  group: readonly Unit[],
  target: number,
): BattleError | null {
  return firstRefusal(hooksOf(state).checkAttack, (check) => check(state, group, target));
}

/** §6 */
export function checkAttack(state: BattleState, attack: Attack): BattleError | null {
  const field = fieldOf(state);
  const target = field.board.find(attack.target);
  if (target === undefined) return refuse.offBoard(attack.target);
  const defender = unitAt(state, target);
  if (!defender || defender.player === attack.player) return refuse.noEnemy(attack.target);

  const group: Unit[] = [];
  for (const id of attack.attackers) {
    const unit = ownUnit(state, attack.player, id);
    if (!unit) return refuse.unknownUnit(attack.player, id);
    if (group.includes(unit)) return refuse.namedTwice(named(field, unit));
    const error = checkAttacker(state, field, unit, target);
    if (error) return error;
    group.push(unit);
  }
  // Only now is the defender known to be face up, so that a message may name it.
  if (defender.defendedOn === state.turn) return refuse.alreadyDefended(named(field, defender));
  return checkGroup(state, group, target);
}

/** Every way to pick one or more of some units. */
function groupsOf(units: readonly Unit[]): Unit[][] {
  const groups: Unit[][] = [];
  for (const unit of units) groups.push([unit], ...groups.map((group) => [...group, unit]));
  return groups;
}

/** Every group of attackers against every defender. */
export function listAttacks(state: BattleState): BattleAction[] {
  const { toMove: player, turn } = state;
  const field = fieldOf(state);
  const occupants = occupantsOf(state, field);
  const attacks: BattleAction[] = [];
  for (const { player: owner, at, defendedOn } of state.units) {
    if (owner === player || defendedOn === turn) continue;
    const able: Unit[] = [];
    for (const cell of field.board.neighbours(at)) {
      const unit = occupants[cell];
      if (unit?.player === player && !checkAttacker(state, field, unit, at)) able.push(unit);
    }
    if (able.length === 0) continue;
    for (const group of groupsOf(able)) {
      if (checkGroup(state, group, at)) continue;
      const attackers = group.map(({ id }) => id);
      attacks.push({ type: 'attack', player, attackers, target: field.board.label(at) });
    }
  }
  return attacks;
}

/** The units in a legal attack. The order in which the attackers were named has no effect. */
export function sidesOf(state: BattleState, attack: Attack) {
  const field = fieldOf(state);
  return {
    field,
    attackers: attack.attackers.toSorted().map((id) => unitCalled(state, id)),
    defender: required(unitAt(state, cellOf(field, attack.target)), 'the defender'),
  };
}
