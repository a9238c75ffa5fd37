import { abilitiesOf, houseWith, type Board } from '../board.js';
import { askMayAttack, askStrength, type Piece } from '../house/asking.js';
import type { CombatResult } from '../model/events.js';
import type { UnitType } from '../model/names.js';
import type { AttackPreview, Strength } from '../model/previews.js';

/** §6 What an attacker loses to the hexside that it attacks across; `null` forbids the attack. */
export function crossingPenalty({ waters, rules }: Board, from: number, to: number): number | null {
  const water = waters.between(from, to);
  if (water === undefined) return 0;
  const { bridgePenalty, riverPenalty } = rules.crossing;
  return water === 'bridge' ? (bridgePenalty ?? riverPenalty) : riverPenalty;
}

/** §6 Whether a unit can attack an enemy from where it stands. No house rule reaches one that is face down. */
export function canReach(board: Board, unit: Piece, target: Piece): boolean {
  const printed =
    board.areAdjacent(unit.at, target.at) && crossingPenalty(board, unit.at, target.at) !== null;
  const house = houseWith(board, 'mayAttack');
  return house && !target.faceDown
    ? askMayAttack(board, house, printed, { unit, target })
    : printed;
}

/** The attackers that stand next to a cell. Any that a house rule lets attack from afar neither fall nor advance. */
export function inContact<Attacker extends Piece>(
  board: Board,
  attackers: readonly Attacker[],
  cell: number,
): readonly Attacker[] {
  return board.house ? attackers.filter(({ at }) => board.areAdjacent(at, cell)) : attackers;
}

/** §6.1 A † or ‡ value takes the place of the plain one. If both apply, the lower is used. */
function strengthOf(
  board: Board,
  unit: Piece,
  enemies: readonly Piece[],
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
  const byTheBook = { unit: unit.id, terrain, printed, column, penalty, strength } as const;
  const house = houseWith(board, 'strength');
  if (!house) return byTheBook;
  const changed = askStrength(board, house, strength, { unit, enemies, isDefending });
  return changed === strength
    ? byTheBook
    : { ...byTheBook, house: changed - strength, strength: changed };
}

/** §6.2 The stronger side eliminates the other. §2.2 A headquarters falls to any attack. */
function resultOf(
  defender: Piece,
  attack: number,
  defence: number,
  isAtRisk: boolean,
): CombatResult {
  if (defender.type === 'headquarters' || attack > defence) return 'defender-eliminated';
  return attack === defence || !isAtRisk ? 'no-effect' : 'attackers-eliminated';
}

/** Works out a legal attack. */
export function weighCombat(
  board: Board,
  attackers: readonly Piece[],
  defender: Piece,
): AttackPreview {
  const attacking = attackers.map((unit) =>
    strengthOf(board, unit, [defender], false, crossingPenalty(board, unit.at, defender.at) ?? 0),
  );
  const defending = strengthOf(board, defender, attackers, true, 0);
  const attack = attacking.reduce((total, { strength }) => total + strength, 0);
  const defence = defending.strength;
  const isAtRisk = inContact(board, attackers, defender.at).length > 0;
  const result = resultOf(defender, attack, defence, isAtRisk);
  return { kind: 'attack', attackers: attacking, defender: defending, attack, defence, result };
}
