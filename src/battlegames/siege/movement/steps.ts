import type { Referee } from '../../../core/engine/frames.js';
import { draftOf, pieceAt } from '../../../core/pieces.js';
import { castleOf, type Way } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { labelOf } from '../men.js';
import type { Siege } from '../model/game.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';

/** §4 to §6 What keeps a man from taking a way, whether he is moving or retreating. */
export function obstacle(state: SiegeState, unit: Unit, { to, engine, gate }: Way) {
  if (engine) {
    if (unit.player === 'defender') return 'outside-castle';
    if (!state.manned.includes(engine.id)) return 'not-manned';
    const mustStorm = state.rules.undefendedWalls === 'assault' && engine.targets.includes(to);
    if (mustStorm && !state.breaches.includes(to)) return 'not-stormed';
  }
  if (gate && !state.breaches.includes(gate.key)) return 'gate-shut';
  if (isDeFender(unit) && !castleOf(state.rules).donjon.includes(to)) return 'outside-donjon';
  return pieceAt(state.units, to) ? 'occupied' : null;
}

/** §6 The engine that has a full crew for the first time if a man steps to a cell. */
export function engineCompleted(state: SiegeState, unit: Unit, to: number): Engine | null {
  const engine = castleOf(state.rules).engineAt(to);
  if (!engine || state.manned.includes(engine.id) || engine.cells.includes(unit.at)) return null;
  return engine.cells.every((cell) => cell === to || pieceAt(state.units, cell)) ? engine : null;
}

/** §6 Whether a man who steps to a cell closes a stormed square of wall. A gate stays broken. */
export function retakes({ rules, breaches }: SiegeState, { player }: Unit, to: number): boolean {
  return (
    player === 'defender' && breaches.includes(to) && castleOf(rules).square(to).terrain === 'wall'
  );
}

/** Takes a man to a cell. That may complete a crew, or win back a stormed square of wall. */
export function takeStep(
  referee: Referee<Siege>,
  state: SiegeState,
  unit: Unit,
  to: number,
  type: 'moved' | 'retreated',
): void {
  const { game } = referee;
  const completed = engineCompleted(state, unit, to);
  referee.emit?.({
    type,
    unit: unit.id,
    player: unit.player,
    from: labelOf(state, unit.at),
    to: labelOf(state, to),
  });
  draftOf(game.units, state.units, unit).at = to;

  if (completed) {
    game.manned.push(completed.id);
    referee.emit?.({ type: 'engine-manned', engine: completed.id });
  }
  if (retakes(state, unit, to)) {
    game.breaches.splice(state.breaches.indexOf(to), 1);
    referee.emit?.({ type: 'wall-retaken', at: labelOf(state, to) });
  }
}
