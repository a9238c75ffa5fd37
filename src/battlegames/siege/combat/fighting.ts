import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { ownPiece, pieceAt, pieceById } from '../../../core/pieces.js';
import { castleOf } from '../board/castle.js';
import { findCell, labelOf } from '../men.js';
import type { Siege, SiegeError } from '../model/game.js';
import type { Weapon } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { weaponAt } from '../weapons.js';
import { blowRoll, defeat, forcesEntry, prospectOf } from './retreat.js';

type Attack = ActionOf<Siege, 'attack'>;

interface Clash {
  readonly unit: Unit;
  readonly enemy: Unit;
  readonly weapon: Weapon | null;
  readonly needs: number;
}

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

function planAttack(
  state: SiegeState,
  { player, unit: id, target: square }: Attack,
): Clash | SiegeError {
  const target = findCell(state, square);
  const unit = ownPiece(state.units, player, id);
  if (target === undefined) return refuse('off-board', '§8', { square });
  if (!unit) return refuse('unknown-unit', '§8', { unit: id });
  if (unit.attackedOn === state.turn) return refuse('already-attacked', '§8', { by: id });
  const enemy = pieceAt(state.units, target);
  if (!enemy || enemy.player === player) return refuse('no-enemy', '§8', { square });
  if (!canStrike(state, unit.at, target)) {
    const isAdjacent = castleOf(state.rules).grid.areAdjacent(unit.at, target);
    return refuse(isAdjacent ? 'not-in-contact' : 'not-adjacent', '§8', { unit: id, square });
  }
  const weapon = weaponAgainst(state, unit.at, target);
  return { unit, enemy, weapon, needs: throwToWin(state, unit.at, target) };
}

/** §7, §8 One man attacks another, once a turn. Only he throws, and he risks nothing. */
export const attack: ActionRules<Siege, Attack, FrameOf<Siege, 'combat'>> = planned({
  candidates(state, player, _frame, wanted) {
    const { isExposed, square, contactsOf } = castleOf(state.rules);
    const attacks = [];
    for (const besieger of state.units) {
      if (besieger.player !== 'attacker' || !isExposed(besieger.at)) continue;
      // From outside, only a gate brings anyone within his reach.
      const isShutOut = !square(besieger.at).isInside && contactsOf(besieger.at).length === 0;
      if (isShutOut && player === 'attacker') continue;
      for (const guard of state.units) {
        if (guard.player !== 'defender' || (isShutOut && !square(guard.at).isWall)) continue;
        const unit = player === 'attacker' ? besieger : guard;
        const { at } = player === 'attacker' ? guard : besieger;
        if ((wanted ?? unit.id) !== unit.id || !canStrike(state, unit.at, at)) continue;
        attacks.push({ unit: unit.id, target: labelOf(state, at) });
      }
    }
    return attacks;
  },
  plan: planAttack,

  preview: (state, { unit, enemy, weapon, needs }) => ({
    kind: 'attack',
    weapon,
    ...prospectOf(state, needs, enemy, unit),
    ...(forcesEntry(state, enemy, unit) && { advances: true }),
  }),

  effect(game, { unit, enemy, weapon, needs }, referee) {
    const { id, player } = unit;
    const target = labelOf(referee.before, enemy.at);
    const { face, passed: won } = blowRoll(
      player,
      weapon ? 'weapon' : 'fight',
      needs,
    )(referee.dice);
    const thrown = { target, face, needs, won };
    pieceById(game.units, id).attackedOn = game.turn;
    referee.emit?.({ type: 'attacked', unit: id, player, defender: enemy.id, weapon, ...thrown });
    if (won) defeat(referee, enemy.id, unit);
  },
});
