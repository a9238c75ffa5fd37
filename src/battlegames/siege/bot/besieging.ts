import { cachedByIdentity, memoized } from '../../../core/cache.js';
import { occupantsOf, pieceAt } from '../../../core/pieces.js';
import { castleOf, type Castle, type Way } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { resists, throwToStorm } from '../combat/assault.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { weaponAt } from '../weapons.js';
import { distancesTo, FAR, isOnFoot, walkTo } from './distances.js';
import { send, type Goals } from './goals.js';
import { strongpointsOf } from './holding.js';
import type { Weights } from './weights.js';

/** The steps from the nearest entrance. */
const marchOf = cachedByIdentity((castle: Castle) =>
  distancesTo(castle, castle.entrances, isOnFoot),
);

const approachesOf = cachedByIdentity((castle: Castle) =>
  memoized(({ cells }: Engine) =>
    distancesTo(
      castle,
      cells,
      (way) => isOnFoot(way) && (!castle.engineAt(way.to) || cells.includes(way.to)),
    ),
  ),
);

/** Men on an engine close up toward its far end, and so make room for those who follow. */
function crewUp(
  state: SiegeState,
  castle: Castle,
  engine: Engine,
  men: Unit[],
  goals: Goals,
): void {
  const { cells } = engine;
  const march = marchOf(castle);
  const empty = cells.filter((cell) => !pieceAt(state.units, cell));
  const toEmpty = distancesTo(
    castle,
    empty,
    (way) => isOnFoot(way) && (!castle.engineAt(way.to) || empty.includes(way.to)),
  );
  const toEngine = approachesOf(castle)(engine);
  for (const man of men) {
    if (!cells.includes(man.at) || goals.has(man.id)) continue;
    goals.set(man.id, (cell) => (cells.includes(cell) ? -march(cell) : FAR));
  }
  // An empty square may be walled in by the crew, who will close up before he comes.
  const goal = (cell: number) => (Math.min(toEmpty(cell), FAR / 4) + 2 * toEngine(cell)) / 3;
  for (let sent = 0; sent < empty.length; sent++) send(goals, men, goal);
}

/** §6 Mans every engine for which there are men, the strongest first. Once men are inside, no new one is begun. */
function manEngines(state: SiegeState, castle: Castle, outside: Unit[], goals: Goals): void {
  const men = outside.filter(({ at }) => !state.manned.includes(castle.engineAt(at)?.id ?? ''));
  const idle = castle.engines.filter(({ id }) => !state.manned.includes(id));
  const isIn =
    state.units.filter(({ player }) => player === 'attacker').length > outside.length + 1;
  let spare = men.length + state.reserve.length;
  for (const engine of idle.sort((a, b) => b.cells.length - a.cells.length)) {
    const aboard = men.filter(({ at }) => engine.cells.includes(at)).length;
    if (engine.cells.length > spare || (isIn && 2 * aboard < engine.cells.length)) continue;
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
export function besiegersGoals(state: SiegeState, weights: Weights): Goals {
  const castle = castleOf(state.rules);
  const men = state.units.filter(({ player }) => player === 'attacker');
  const outside = men.filter(({ at }) => !castle.square(at).isInside);
  const goals: Goals = new Map();
  manEngines(state, castle, outside, goals);
  for (const [id, goal] of goals) goals.set(id, (cell) => weights.crewing * goal(cell));
  supportAssaults(state, castle, outside, goals);
  takeWeapons(state, castle, men, goals);

  const prize = state.units.find(isDeFender);
  const isManned = (engine?: Engine) => engine !== undefined && state.manned.includes(engine.id);
  const isOpen = ({ engine, gate }: Way) =>
    gate
      ? gate.mouths.some((cell) => isManned(castle.engineAt(cell)))
      : !engine || isManned(engine);
  const occupants = occupantsOf(state.units, castle.grid.cells.length);
  const detours = { attacker: weights.comrade, defender: weights.guard };
  const toPrize = distancesTo(castle, prize ? [prize.at] : castle.donjon, isOpen, (cell) => {
    const man = occupants[cell];
    return man ? 1 + detours[man.player] : 1;
  });
  const { toDonjon } = strongpointsOf(castle);
  const goal = (cell: number) => toPrize(cell) - weights.thrust / (1 + toDonjon(cell));
  for (const { id } of men) if (!goals.has(id)) goals.set(id, goal);
  return goals;
}
