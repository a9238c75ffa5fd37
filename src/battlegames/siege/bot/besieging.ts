import { pieceAt } from '../../../core/pieces.js';
import { castleOf, type Castle, type Way } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { resists, throwToStorm } from '../combat/assault.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { weaponAt } from '../weapons.js';
import { distancesTo, isOnFoot, walkTo } from './distances.js';
import { send, type Goals } from './goals.js';
import { strongpointsOf } from './holding.js';

/** Men on an engine close up toward the wall, and the others make for the squares that they leave. */
function crewUp(
  state: SiegeState,
  castle: Castle,
  engine: Engine,
  men: Unit[],
  goals: Goals,
): void {
  const { cells, targets } = engine;
  const empty = cells.filter((cell) => !pieceAt(state.units, cell));
  const toEmpty = distancesTo(
    castle,
    empty,
    (way) => isOnFoot(way) && (!castle.engineAt(way.to) || empty.includes(way.to)),
  );
  const depth = (cell: number) =>
    Math.min(...targets.map((wall) => castle.grid.distance(cell, wall)));
  for (const man of men) {
    if (!cells.includes(man.at) || goals.has(man.id)) continue;
    goals.set(man.id, (cell) => (cells.includes(cell) ? depth(cell) : cells.length + 2));
  }
  for (let sent = 0; sent < empty.length; sent++) send(goals, men, toEmpty);
}

/** §6 Mans every engine for which there are men, the strongest first. */
function manEngines(state: SiegeState, castle: Castle, outside: Unit[], goals: Goals): void {
  const men = outside.filter(({ at }) => !state.manned.includes(castle.engineAt(at)?.id ?? ''));
  const idle = castle.engines.filter(({ id }) => !state.manned.includes(id));
  let spare = men.length + state.reserve.length;
  for (const engine of idle.sort((a, b) => b.cells.length - a.cells.length)) {
    if (engine.cells.length > spare) continue;
    spare -= engine.cells.length;
    const elsewhere = (at: number) =>
      idle.some((other) => other !== engine && other.cells.includes(at));
    crewUp(
      state,
      castle,
      engine,
      men.filter(({ at }) => !elsewhere(at)),
      goals,
    );
  }
}

/** §6 While an engine is held up, one man stays on it and another works its catapult. */
function supportAssaults(state: SiegeState, castle: Castle, outside: Unit[], goals: Goals): void {
  for (const engine of castle.engines) {
    if (!state.manned.includes(engine.id)) continue;
    const isHeldUp = engine.targets.every(
      (cell) => resists(state, engine, cell) && throwToStorm(state, engine, cell) > 1,
    );
    const [catapult] = engine.catapults;
    const crew = outside.filter(({ at }) => engine.cells.includes(at) || at === catapult);
    if (!isHeldUp || catapult === undefined || crew.length < 2) continue;
    const rear = outside.filter(({ at }) => !castle.isExposed(at) || !engine.cells.includes(at));
    send(goals, rear, walkTo(castle, catapult), 3);
  }
}

/** §7 Turns an abandoned weapon piece above the inner bailey on the defenders below it. */
function takeWeapons(state: SiegeState, castle: Castle, men: Unit[], goals: Goals): void {
  const isHeld = (cell: number) => pieceAt(state.units, cell)?.player === 'defender';
  for (const cell of strongpointsOf(castle).galleries) {
    if (!weaponAt(state, cell) || isHeld(cell) || !castle.below(cell).some(isHeld)) continue;
    send(goals, men, walkTo(castle, cell));
  }
}

/** The attacker's plan: man the engines, get over or under the wall, and make for de Fender. */
export function besiegersGoals(state: SiegeState): Goals {
  const castle = castleOf(state.rules);
  const men = state.units.filter(({ player }) => player === 'attacker');
  const outside = men.filter(({ at }) => !castle.square(at).isInside);
  const goals: Goals = new Map();
  manEngines(state, castle, outside, goals);
  supportAssaults(state, castle, outside, goals);
  takeWeapons(state, castle, men, goals);

  const prize = state.units.find(isDeFender);
  const isManned = (engine?: Engine) => engine !== undefined && state.manned.includes(engine.id);
  const isOpen = ({ engine, gate }: Way) =>
    gate
      ? gate.mouths.some((cell) => isManned(castle.engineAt(cell)))
      : !engine || isManned(engine);
  const crowded = new Set(state.units.map(({ at }) => at));
  const toPrize = distancesTo(castle, prize ? [prize.at] : castle.donjon, isOpen, crowded);
  for (const { id } of men) if (!goals.has(id)) goals.set(id, toPrize);
  return goals;
}
