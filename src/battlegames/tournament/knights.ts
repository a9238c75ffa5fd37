import type { Draft } from 'immer';
import { required } from '../../core/errors.js';
import type { Die } from '../../core/dice/dice.js';
import type { TournamentError, TournamentReferee } from './model/game.js';
import { PLAYERS, type Player } from './model/names.js';
import { ELIMINATED, type Knight, type TournamentState } from './model/state.js';
import { refuse } from './refusals.js';

/** A state or a draft, whose knights are found as they are kept there. */
interface Roster<K extends Knight> {
  readonly knights: readonly K[];
}

export const isInPlay = (knight: Knight): boolean => knight.cell !== ELIMINATED;

export const typeOf = (knight: Knight) => (knight.mounted ? 'mounted' : 'on-foot');

/** §2 */
export const dieOf = (player: Player, purpose: string): Die => ({ sides: 6, player, purpose });

export function findKnight<K extends Knight>({ knights }: Roster<K>, id: string): K | undefined {
  for (const knight of knights) if (knight.id === id) return knight;
  return undefined;
}

export function knightOf<K extends Knight>(roster: Roster<K>, id: string): K {
  return required(findKnight(roster, id), 'the knight');
}

export function knightAt<K extends Knight>({ knights }: Roster<K>, cell: number): K | undefined {
  for (const knight of knights) if (knight.cell === cell) return knight;
  return undefined;
}

export function playersOf({ rules }: Pick<TournamentState, 'rules'>): Player[] {
  return PLAYERS.slice(0, rules.players);
}

export function hasKnights({ knights }: Roster<Knight>, player: Player): boolean {
  return knights.some((knight) => knight.player === player && isInPlay(knight));
}

/** Those who have neither resigned nor lost their last knight. */
export function playersLeft(state: TournamentState): Player[] {
  return playersOf(state).filter((player) => hasKnights(state, player));
}

export function checkInPlay(state: TournamentState, unit: string): TournamentError | null {
  const knight = findKnight(state, unit);
  return knight && isInPlay(knight) ? null : refuse('unknown-unit', '§4', { unit });
}

/** §4 A player commands only the knights of his own team. */
export function checkOwn(
  state: TournamentState,
  { player, unit }: { readonly player: Player; readonly unit: string },
): TournamentError | null {
  return (
    checkInPlay(state, unit) ??
    (knightOf(state, unit).player === player
      ? null
      : refuse('not-your-unit', '§4', { unit, player }))
  );
}

export function unhorse(knight: Draft<Knight>, referee: TournamentReferee): void {
  knight.mounted = false;
  referee.emit?.({ type: 'unhorsed', unit: knight.id });
}

export function eliminate(knight: Draft<Knight>, referee: TournamentReferee): void {
  knight.mounted = false;
  knight.cell = ELIMINATED;
  referee.emit?.({ type: 'eliminated', player: knight.player, unit: knight.id });
}
