import type { Draft } from 'immer';
import type { Die } from '../../core/dice/dice.js';
import { findById, pieceById } from '../../core/pieces.js';
import type { TournamentError, TournamentReferee } from './model/game.js';
import { PLAYERS, type Player } from './model/names.js';
import { ELIMINATED, type Knight, type TournamentState as State } from './model/state.js';
import { refuse } from './refusals.js';

/** A state or a draft, whose knights are found as they are kept there. */
interface Roster<K extends Knight> {
  readonly knights: readonly K[];
}

export const isInPlay = (knight: Knight): boolean => knight.cell !== ELIMINATED;

export const typeOf = (knight: Knight) => (knight.mounted ? 'mounted' : 'on-foot');

/** §2 */
export const dieOf = (player: Player | null, purpose: string): Die => ({
  sides: 6,
  player,
  purpose,
});

export function knightOf<K extends Knight>({ knights }: Roster<K>, id: string): K {
  return pieceById(knights, id);
}

export function knightAt<K extends Knight>({ knights }: Roster<K>, cell: number): K | undefined {
  for (const knight of knights) if (knight.cell === cell) return knight;
  return undefined;
}

export function playersOf({ rules }: Pick<State, 'rules'>): Player[] {
  return PLAYERS.slice(0, rules.players);
}

export function hasKnights({ knights }: Roster<Knight>, player: Player): boolean {
  return knights.some((knight) => knight.player === player && isInPlay(knight));
}

/** Those who have neither resigned nor lost their last knight. */
export function playersLeft(state: State): Player[] {
  return playersOf(state).filter((player) => hasKnights(state, player));
}

/** The knight whom an action names, if he is in play. */
export function namedKnight({ knights }: State, unit: string): Knight | TournamentError {
  const knight = findById(knights, unit);
  return knight && isInPlay(knight) ? knight : refuse('unknown-unit', '§4', { unit });
}

/** §4 A player commands only the knights of his own team. */
export function ownKnight(
  state: State,
  { player, unit }: { readonly player: Player; readonly unit: string },
): Knight | TournamentError {
  const knight = namedKnight(state, unit);
  if ('code' in knight || knight.player === player) return knight;
  return refuse('not-your-unit', '§4', { unit, player });
}

/** §8 The knights of the player to move who have yet to move, or to attack. An `id` asks about only that one. */
export function yetTo(state: State, deed: 'move' | 'attack', id?: string): Knight[] {
  const ready: Knight[] = [];
  for (const knight of state.knights) {
    const doneOn = deed === 'move' ? knight.movedOn : knight.spentOn;
    if (doneOn === state.turn || !isInPlay(knight) || knight.player !== state.toMove) continue;
    if (id === undefined || id === knight.id) ready.push(knight);
  }
  return ready;
}

export const isEnemyOf = ({ player }: Knight, other: Knight): boolean =>
  other.player !== player && isInPlay(other);

export function unhorse(knight: Draft<Knight>, referee: TournamentReferee): void {
  knight.mounted = false;
  referee.emit?.({ type: 'unhorsed', unit: knight.id });
}

export function eliminate(knight: Draft<Knight>, referee: TournamentReferee): void {
  knight.mounted = false;
  knight.cell = ELIMINATED;
  referee.emit?.({ type: 'eliminated', player: knight.player, unit: knight.id });
}
