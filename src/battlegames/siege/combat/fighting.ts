import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { castleOf } from '../board/castle.js';
import { cellOf, checkOnBoard, ownUnit, unitAt, unitOf, writable } from '../men.js';
import type { Siege, SiegeError } from '../model/game.js';
import type { Weapon } from '../model/names.js';
import type { SiegeState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { weaponAt } from '../weapons.js';
import { defeat, forcesEntry, prospectOf } from './retreat.js';

type Attack = ActionOf<Siege, 'attack'>;

/** §8 Whether men in two squares can fight hand to hand. */
export function areInContact(
  { rules, breaches }: SiegeState,
  from: number,
  target: number,
): boolean {
  for (const { to, gate } of castleOf(rules).contactsOf(from)) {
    if (to === target) return !gate || breaches.includes(gate.key);
  }
  return false;
}

/** §7 The weapon piece that a man in one square can use on another, whichever his side. */
function weaponAgainst(state: SiegeState, from: number, target: number): Weapon | null {
  return castleOf(state.rules).below(from).includes(target) ? weaponAt(state, from) : null;
}

/** §7, §8 Whether a man in one square can attack another. */
export function canStrike(state: SiegeState, from: number, target: number): boolean {
  return areInContact(state, from, target) || weaponAgainst(state, from, target) !== null;
}

/**
 * §7, §8 No blow of one man at another takes less than the throw of §8. Thrown like an assault, a weapon
 * piece must also beat the value of its target's engine.
 */
export function throwToWin(state: SiegeState, from: number, target: number): number {
  const { winningThrow, assaultMargin, weaponValue } = state.rules.figures;
  const isAssault = state.rules.weaponAttacks === 'assault' && weaponAgainst(state, from, target);
  const cover = isAssault ? castleOf(state.rules).engineAt(target) : undefined;
  return Math.max(1, winningThrow, cover ? cover.cells.length + assaultMargin - weaponValue : 0);
}

function checkAttack(
  state: SiegeState,
  { player, unit: id, target: square }: Attack,
): SiegeError | null {
  const unit = ownUnit(state, player, id);
  if (!unit) return refuse('unknown-unit', '§8', { unit: id });
  if (unit.attackedOn === state.turn) return refuse('already-attacked', '§8', { by: id });
  const target = cellOf(state, square);
  const enemy = unitAt(state, target);
  if (!enemy || enemy.player === player) return refuse('no-enemy', '§8', { square });
  if (canStrike(state, unit.at, target)) return null;
  const isAdjacent = castleOf(state.rules).grid.areAdjacent(unit.at, target);
  return refuse(isAdjacent ? 'not-in-contact' : 'not-adjacent', '§8', { unit: id, square });
}

function clashOf(state: SiegeState, action: Attack) {
  const unit = unitOf(state, action.unit);
  const enemy = required(unitAt(state, cellOf(state, action.target)));
  const weapon = weaponAgainst(state, unit.at, enemy.at);
  return { unit, enemy, weapon, needs: throwToWin(state, unit.at, enemy.at) };
}

/** §7, §8 One man attacks another, once a turn. Only he throws, and he risks nothing. */
export const attack: ActionRules<Siege, Attack, FrameOf<Siege, 'combat'>> = {
  check: (state, action) => checkOnBoard(state, action.target, '§8') ?? checkAttack(state, action),

  preview(state, action) {
    const { unit, enemy, weapon, needs } = clashOf(state, action);
    return {
      kind: 'attack',
      weapon,
      ...prospectOf(state, needs, enemy, unit),
      ...(forcesEntry(state, enemy, unit) && { advances: true }),
    };
  },

  effect(game, action, referee) {
    const { player, target } = action;
    const state = referee.read();
    const { unit, enemy, weapon, needs } = clashOf(state, action);
    const face = referee.dice.roll({ sides: 6, player, purpose: weapon ? 'weapon' : 'fight' });
    const won = face >= needs;
    writable(game, state, unit).attackedOn = state.turn;
    referee.emit?.({
      type: 'attacked',
      unit: unit.id,
      player,
      defender: enemy.id,
      weapon,
      target,
      face,
      needs,
      won,
    });
    if (won) defeat(game, referee, enemy.id, unit);
  },
};
