import type { City, Theatre } from './map/theatre.js';
import type { Lookups, Referee } from './model/game.js';
import { opponentOf, type Player } from './model/names.js';

/* §5 Control, occupation and capture. */

export const initialOf = (player: Player | null): string => player?.charAt(0) ?? '-';

/** Each faction starts in control of its own nation, and nobody of the border. */
export function openingControl({ nation }: Theatre): string {
  return nation.map(initialOf).join('');
}

export function controls({ state }: Lookups, player: Player, cell: number): boolean {
  return state.control[cell] === initialOf(player);
}

export function controlsCity(lookups: Lookups, player: Player, { cells }: City): boolean {
  return cells.every((cell) => controls(lookups, player, cell));
}

/** `control` once a faction's unit has been in some cells. */
export function withControl(control: string, player: Player, cells: readonly number[]): string {
  const initial = initialOf(player);
  return cells.reduce(
    (text, cell) =>
      text[cell] === initial ? text : text.slice(0, cell) + initial + text.slice(cell + 1),
    control,
  );
}

/** Who has a city hex: its nation, unless the enemy has captured it. */
export function holderOf({ state, board }: Lookups, cell: number): Player | null {
  const nation = board.nation[cell];
  if (!nation || board.terrain[cell] !== 'city') return null;
  return state.captured.includes(board.label(cell)) ? opponentOf(nation) : nation;
}

/** A city hex is friendly to the faction that holds it, while that faction controls it too. */
export function isFriendlyCity(lookups: Lookups, player: Player, cell: number): boolean {
  return holderOf(lookups, cell) === player && controls(lookups, player, cell);
}

/** §16, §17.3, §20.2 The city of a friendly hex is itself friendly if the faction controls all of it. */
export function friendlyCityAt(lookups: Lookups, player: Player, cell: number): City | undefined {
  if (!isFriendlyCity(lookups, player, cell)) return undefined;
  const city = lookups.board.cities.find(({ cells }) => cells.includes(cell));
  return city && controlsCity(lookups, player, city) ? city : undefined;
}

export function friendlyCityCells(lookups: Lookups, player: Player): number[] {
  return lookups.board.cityCells.filter((cell) => friendlyCityAt(lookups, player, cell));
}

export function occupies(lookups: Lookups, player: Player, cell: number): boolean {
  return lookups.unitsAt(cell)[0]?.player === player;
}

export function isCapitalOccupied(lookups: Lookups, nation: Player): boolean {
  return lookups.board.capitals[nation].cells.some((cell) => lookups.holdsEnemyOf(nation, cell));
}

/** Whether a unit of the defender's ended its own turn in a cell, and has outlasted the attacker's. */
export function isHeldOut(lookups: Lookups, cell: number): boolean {
  return lookups
    .unitsAt(cell)
    .some(({ player, displaced }) => player !== lookups.state.toMove && !displaced);
}

/** At the end of the attacker's combat phase, the defender captures the city hexes that it has kept. */
export function captureCities(referee: Referee, lookups: Lookups): void {
  const player = opponentOf(lookups.state.toMove);
  const taken = lookups.board.cityCells.filter(
    (cell) => isHeldOut(lookups, cell) && holderOf(lookups, cell) !== player,
  );
  for (const hex of taken.map(lookups.board.label)) {
    const { captured } = referee.game;
    if (captured.includes(hex)) captured.splice(captured.indexOf(hex), 1);
    else captured.push(hex);
    referee.emit?.({ type: 'captured', player, hex });
  }
}
