import type { Castle } from './castle.js';

function* squareFlaws({ grid, square, engineAt }: Castle): Iterable<string> {
  for (const cell of grid.cells) {
    const { terrain, isInside, level, ladder } = square(cell);
    const here = grid.label(cell);
    const top = ladder === null ? undefined : grid.step(cell, ladder);
    if (ladder !== null && (top === undefined || square(top).level <= level)) {
      yield `the ladder in ${here} does not lead up to a higher square.`;
    }
    const around = grid.neighbours(cell);
    const gap = around.find((next) => !square(next).isInside && square(next).terrain !== 'moat');
    if (isInside && level === 0 && gap !== undefined) {
      yield `no wall parts the bailey in ${here} from ${grid.label(gap)}.`;
    }
    if (terrain === 'catapult' && !around.some((next) => engineAt(next))) {
      yield `the catapult in ${here} adjoins no siege engine.`;
    }
  }
}

function* engineFlaws({ grid, engines, gates }: Castle): Iterable<string> {
  for (const { kind, cells, targets } of engines) {
    if (targets.length > 0) continue;
    yield `the ${kind} in ${grid.label(cells[0] ?? 0)} touches no ${kind === 'ram' ? 'gate' : 'wall'}.`;
  }
  // A move names only its squares, so it could not say which of two gates it goes through.
  const atGates = new Set<number>();
  for (const { key, mouths, courtyard } of gates) {
    for (const mouth of mouths) {
      if (atGates.has(mouth)) yield `the ram's square ${grid.label(mouth)} touches two gates.`;
      atGates.add(mouth);
    }
    if (mouths.length > 0 && courtyard.length === 0) {
      yield `no bailey lies behind the gate in ${grid.label(key)}.`;
    }
  }
}

function* routeFlaws({ grid, entrances, donjon, waysFrom }: Castle): Iterable<string> {
  if (entrances.length === 0) yield 'the board has no entrance.';
  if (donjon.length === 0) yield 'the board has no donjon.';
  const reached = new Set(entrances);
  for (const cell of reached) for (const { to } of waysFrom(cell)) reached.add(to);
  for (const cell of donjon) {
    if (!reached.has(cell)) {
      yield `no way leads from an entrance to the donjon in ${grid.label(cell)}.`;
    }
  }
}

/** What makes a drawing unfit to play on, with the square at fault. */
export function* boardFlaws(castle: Castle): Iterable<string> {
  yield* squareFlaws(castle);
  yield* engineFlaws(castle);
  yield* routeFlaws(castle);
}
