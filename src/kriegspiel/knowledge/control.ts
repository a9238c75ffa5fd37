import { cachedByIdentity } from '../../core/cache.js';
import { vouchFor } from '../../core/ownership.js';
import { initialOf } from '../cities.js';
import type { Board } from '../map/board.js';
import { PLAYERS } from '../model/names.js';
import type { KriegspielView } from '../model/state.js';

/*
 * §5 A state keeps control as a letter for each cell, and a view as each faction's hexes. Most actions
 * leave it as it is, so each board remembers the last pair.
 */

type Hexes = KriegspielView['control'];

const lastPair = cachedByIdentity<Board, { letters?: string; hexes?: Hexes }>(() => ({}));

export function controlledHexes(board: Board, letters: string): Hexes {
  const last = lastPair(board);
  if (last.hexes && last.letters === letters) return last.hexes;
  const [red, blue]: [string[], string[]] = [[], []];
  for (let cell = 0; cell < letters.length; cell++) {
    if (letters[cell] === 'r') red.push(board.label(cell));
    if (letters[cell] === 'b') blue.push(board.label(cell));
  }
  last.letters = letters;
  last.hexes = vouchFor(Object.freeze({ red: Object.freeze(red), blue: Object.freeze(blue) }));
  return last.hexes;
}

export function controlLetters(board: Board, hexes: Hexes): string {
  const last = lastPair(board);
  if (last.letters && last.hexes === hexes) return last.letters;
  const letters = board.cells.map(() => initialOf(null));
  for (const player of PLAYERS) {
    for (const hex of hexes[player]) letters[board.find(hex) ?? 0] = initialOf(player);
  }
  return letters.join('');
}
