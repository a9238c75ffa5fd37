import { cachedByIdentity } from '../../../core/cache.js';
import { required } from '../../../core/errors.js';
import type { SiegeRules } from '../model/state.js';
import { cellsOf, enginesOf, gatesOf, planOf, type Engine, type Gate, type Plan } from './plan.js';

/** A step that the board allows, at least once an engine has done its work. */
export interface Way {
  readonly to: number;
  /** The tower or scaling ladder that it leads up from, or down to. */
  readonly engine: Engine | null;
  /** The gate that it leads through. */
  readonly gate: Gate | null;
}

/** What the rules ask about a board. */
export interface Castle extends Plan {
  readonly engines: readonly Engine[];
  readonly gates: readonly Gate[];
  readonly entrances: readonly number[];
  readonly inside: readonly number[];
  readonly walls: readonly number[];
  readonly donjon: readonly number[];
  /** The most ways that lead from any one square. */
  readonly mostWays: number;
  engineAt(cell: number): Engine | undefined;
  waysFrom(cell: number): readonly Way[];
  /** §8 The squares with which a man here can fight hand to hand. */
  contactsOf(cell: number): readonly Way[];
  /** §7 The squares that a weapon piece here would command. */
  below(cell: number): readonly number[];
  /** Whether a square is in the castle or next to it. Nobody fights anywhere else. */
  isExposed(cell: number): boolean;
}

function hasLadder({ grid, square }: Plan, foot: number, top: number): boolean {
  const { ladder } = square(foot);
  return ladder !== null && grid.step(foot, ladder) === top;
}

/** §6, §8 Two neighbours are joined if they are on one level, or a ladder runs between them. */
function areJoined(plan: Plan, a: number, b: number): boolean {
  const [from, to] = [plan.square(a), plan.square(b)];
  if (from.terrain === 'moat' || to.terrain === 'moat' || from.isInside !== to.isInside) {
    return false;
  }
  return from.level === to.level || hasLadder(plan, a, b) || hasLadder(plan, b, a);
}

function build({ board, fightThroughGates }: SiegeRules): Castle {
  const plan = planOf(board);
  const { grid, square } = plan;
  const engines = enginesOf(plan);
  const gates = gatesOf(plan);

  const ways = grid.cells.map((cell): Way[] =>
    grid
      .neighbours(cell)
      .filter((to) => areJoined(plan, cell, to))
      .map((to) => ({ to, engine: null, gate: null })),
  );
  const contacts = ways.map((from, cell) => (square(cell).isInside ? [...from] : []));
  const engineByCell = grid.cells.map((): Engine | undefined => undefined);

  for (const engine of engines) {
    for (const cell of engine.cells) {
      engineByCell[cell] = engine;
      for (const wall of engine.kind === 'ram' ? [] : grid.neighbours(cell)) {
        if (square(wall).terrain !== 'wall') continue;
        ways[cell]?.push({ to: wall, engine, gate: null });
        ways[wall]?.push({ to: cell, engine, gate: null });
      }
    }
  }
  for (const gate of gates) {
    for (const mouth of gate.mouths) {
      for (const yard of gate.courtyard) {
        ways[mouth]?.push({ to: yard, engine: null, gate });
        if (!fightThroughGates) continue;
        contacts[mouth]?.push({ to: yard, engine: null, gate });
        contacts[yard]?.push({ to: mouth, engine: null, gate });
      }
    }
  }
  const below = grid.cells.map((cell) =>
    grid.neighbours(cell).filter((to) => square(cell).isWall && square(to).level === 0),
  );
  const exposed = grid.cells.map((cell) =>
    [cell, ...grid.neighbours(cell)].some((near) => square(near).isInside),
  );

  return {
    ...plan,
    engines,
    gates,
    entrances: cellsOf(plan, 'entrance'),
    inside: grid.cells.filter((cell) => square(cell).isInside),
    walls: grid.cells.filter((cell) => square(cell).isWall),
    donjon: cellsOf(plan, 'donjon'),
    mostWays: ways.reduce((most, from) => Math.max(most, from.length), 0),
    engineAt: (cell) => engineByCell[cell],
    waysFrom: (cell) => required(ways[cell]),
    contactsOf: (cell) => required(contacts[cell]),
    below: (cell) => required(below[cell]),
    isExposed: (cell) => exposed[cell] === true,
  };
}

/** The lookups for the board of a game. */
export const castleOf = cachedByIdentity(build);
