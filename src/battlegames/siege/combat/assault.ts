import { planned, type ActionRules, type Referee } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { findById, pieceAt } from '../../../core/pieces.js';
import { castleOf } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { labelOf } from '../men.js';
import type { AssaultPoints, Siege, SiegeError } from '../model/game.js';
import type { SiegeState, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { weaponAt } from '../weapons.js';
import { areInContact } from './fighting.js';
import { blowRoll, defeat, prospectOf } from './retreat.js';

type Assault = ActionOf<Siege, 'assault'>;
type Combat = FrameOf<Siege, 'combat'>;

interface Storming {
  readonly engine: Engine;
  readonly cell: number;
}

function defenderAt(state: SiegeState, cell: number): Unit | undefined {
  const unit = pieceAt(state.units, cell);
  return unit?.player === 'defender' ? unit : undefined;
}

/** §6 Why an engine cannot attack at all. After one full crew, a single man will do. */
function idleness(state: SiegeState, { assaulted }: Combat, { id, cells }: Engine) {
  if (!state.manned.includes(id)) return 'not-manned';
  if (assaulted.includes(id)) return 'already-attacked';
  return cells.some((cell) => pieceAt(state.units, cell)) ? null : 'no-crew';
}

/** §6 Whether a square still has a knight, a wall or a gate to overcome. */
export function resists(state: SiegeState, { kind }: Engine, cell: number): boolean {
  if (defenderAt(state, cell)) return true;
  if (state.breaches.includes(cell)) return false;
  return (
    kind === 'ram' || (state.rules.undefendedWalls === 'assault' && !pieceAt(state.units, cell))
  );
}

/** §6 The engines that can still attack in this phase, and have something to attack. */
export function enginesReady(state: SiegeState, frame: Combat): Engine[] {
  return castleOf(state.rules).engines.filter(
    (engine) =>
      !idleness(state, frame, engine) &&
      engine.targets.some((cell) => resists(state, engine, cell)),
  );
}

/** §6, §7 A weapon piece counts only with a defender on it. */
function pointsOf(state: SiegeState, engine: Engine, target: number): AssaultPoints {
  const { catapultBonus, contactBonus, weaponValue } = state.rules.figures;
  const isDefended = defenderAt(state, target) !== undefined;
  const inContact = state.units.filter(
    ({ player, at }) => isDefended && player === 'attacker' && areInContact(state, at, target),
  );
  return {
    attack: {
      engine: engine.cells.length,
      catapult: engine.catapults.some((cell) => pieceAt(state.units, cell)) ? catapultBonus : 0,
      contact: contactBonus * inContact.length,
    },
    defence: {
      wall: castleOf(state.rules).square(target).value,
      weapon: isDefended && weaponAt(state, target) ? weaponValue : 0,
    },
  };
}

/** §6 The least face with which an assault beats the defence by enough. */
export function throwToStorm(state: SiegeState, engine: Engine, target: number): number {
  const { attack, defence } = pointsOf(state, engine, target);
  const total = defence.wall + defence.weapon + state.rules.figures.assaultMargin;
  return Math.max(1, total - attack.engine - attack.catapult - attack.contact);
}

function planAssault(state: SiegeState, action: Assault, frame: Combat): Storming | SiegeError {
  const { grid, engines } = castleOf(state.rules);
  const square = action.target;
  const cell = grid.find(square);
  if (cell === undefined) return refuse('off-board', '§6', { square });
  if (action.player === 'defender') return refuse('not-the-besieger', '§6');
  const engine = findById(engines, action.engine.trim().toLowerCase());
  if (!engine) return refuse('unknown-engine', '§6', { engine: action.engine });
  const code = idleness(state, frame, engine);
  if (code === 'already-attacked') return refuse(code, '§6', { by: engine.id });
  if (code) return refuse(code, '§6', { engine: engine.id });
  if (!engine.targets.includes(cell)) {
    return refuse('out-of-range', '§6', { engine: engine.id, square });
  }
  return resists(state, engine, cell) ? { engine, cell } : refuse('already-open', '§6', { square });
}

/** §6 A ram opens the whole gate for good. A tower or a ladder opens the one square. */
function opened({ rules, breaches }: SiegeState, target: number): readonly number[] {
  if (breaches.includes(target)) return [];
  return castleOf(rules).gates.find(({ cells }) => cells.includes(target))?.cells ?? [target];
}

function breach(referee: Referee<Siege>, state: SiegeState, target: number): void {
  const cells = opened(state, target);
  referee.game.breaches.push(...cells);
  if (cells.length > 0 && castleOf(state.rules).square(target).terrain === 'gate') {
    referee.emit?.({ type: 'gate-broken', squares: cells.map((cell) => labelOf(state, cell)) });
  }
}

/** §6 An engine attacks one square next to it, once a turn. */
export const assault: ActionRules<Siege, Assault, Combat> = planned({
  candidates(state, player, frame, unit) {
    if (player === 'defender' || unit !== undefined) return [];
    const assaults = [];
    for (const engine of castleOf(state.rules).engines) {
      if (idleness(state, frame, engine)) continue;
      for (const cell of engine.targets) {
        assaults.push({ engine: engine.id, target: labelOf(state, cell) });
      }
    }
    return assaults;
  },
  plan: planAssault,

  preview(state, { engine, cell }) {
    const breaks = opened(state, cell).map((square) => labelOf(state, square));
    return {
      kind: 'assault',
      ...pointsOf(state, engine, cell),
      ...prospectOf(state, throwToStorm(state, engine, cell), defenderAt(state, cell), null),
      ...(engine.kind === 'ram' && { breaks }),
    };
  },

  effect(_game, { engine, cell }, referee, frame) {
    const state = referee.before;
    const target = labelOf(state, cell);
    const needs = throwToStorm(state, engine, cell);
    const { face, passed: won } = blowRoll('attacker', 'assault', needs)(referee.dice);
    frame.assaulted.push(engine.id);
    referee.emit?.({ type: 'assaulted', engine: engine.id, target, face, needs, won });
    if (!won) return;
    const defender = defenderAt(state, cell);
    breach(referee, state, cell);
    if (defender) defeat(referee, defender.id, null);
  },
});
