import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { castleOf } from '../board/castle.js';
import type { Engine } from '../board/plan.js';
import { cellOf, checkOnBoard, labelOf, unitAt } from '../men.js';
import type { AssaultPoints, Siege, SiegeDraft, SiegeError, SiegeReferee } from '../model/game.js';
import type { SiegeState, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { weaponAt } from '../weapons.js';
import { areInContact } from './fighting.js';
import { defeat, prospectOf } from './retreat.js';

type Assault = ActionOf<Siege, 'assault'>;
type Combat = FrameOf<Siege, 'combat'>;

function defenderAt(state: SiegeState, cell: number): Unit | undefined {
  const unit = unitAt(state, cell);
  return unit?.player === 'defender' ? unit : undefined;
}

/** §6 Why an engine cannot attack at all. After one full crew, a single man will do. */
export function idleness(state: SiegeState, { assaulted }: Combat, { id, cells }: Engine) {
  if (!state.manned.includes(id)) return 'not-manned';
  if (assaulted.includes(id)) return 'already-attacked';
  return cells.some((cell) => unitAt(state, cell)) ? null : 'no-crew';
}

/** §6 Whether a square still has a knight, a wall or a gate to overcome. */
export function resists(state: SiegeState, { kind }: Engine, cell: number): boolean {
  if (defenderAt(state, cell)) return true;
  if (state.breaches.includes(cell)) return false;
  return kind === 'ram' || (state.rules.undefendedWalls === 'assault' && !unitAt(state, cell));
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
      catapult: engine.catapults.some((cell) => unitAt(state, cell)) ? catapultBonus : 0,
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

function engineNamed({ rules }: SiegeState, name: string): Engine | undefined {
  const wanted = name.trim().toLowerCase();
  return castleOf(rules).engines.find(({ id }) => id === wanted);
}

function checkAssault(state: SiegeState, action: Assault, frame: Combat): SiegeError | null {
  if (action.player === 'defender') return refuse('not-the-besieger', '§6');
  const engine = engineNamed(state, action.engine);
  if (!engine) return refuse('unknown-engine', '§6', { engine: action.engine });
  const code = idleness(state, frame, engine);
  if (code === 'already-attacked') return refuse(code, '§6', { by: engine.id });
  if (code) return refuse(code, '§6', { engine: engine.id });
  const square = action.target;
  const target = cellOf(state, square);
  if (!engine.targets.includes(target)) {
    return refuse('out-of-range', '§6', { engine: engine.id, square });
  }
  return resists(state, engine, target) ? null : refuse('already-open', '§6', { square });
}

/** §6 A ram opens the whole gate for good. A tower or a ladder opens the one square. */
function opened({ rules, breaches }: SiegeState, target: number): readonly number[] {
  if (breaches.includes(target)) return [];
  return castleOf(rules).gates.find(({ cells }) => cells.includes(target))?.cells ?? [target];
}

function breach(game: SiegeDraft, referee: SiegeReferee, state: SiegeState, target: number): void {
  const cells = opened(state, target);
  game.breaches.push(...cells);
  if (cells.length > 0 && castleOf(state.rules).square(target).ground === 'gate') {
    referee.emit?.({ type: 'gate-broken', squares: cells.map((cell) => labelOf(state, cell)) });
  }
}

/** §6 An engine attacks one square next to it, once a turn. */
export const assault: ActionRules<Siege, Assault, Combat> = {
  check: (state, action, frame) =>
    checkOnBoard(state, action.target, '§6') ?? checkAssault(state, action, frame),

  preview(state, action) {
    const engine = required(engineNamed(state, action.engine));
    const target = cellOf(state, action.target);
    const needs = throwToStorm(state, engine, target);
    const prospect = prospectOf(state, needs, defenderAt(state, target), null);
    const breaks = opened(state, target).map((cell) => labelOf(state, cell));
    return {
      kind: 'assault',
      ...pointsOf(state, engine, target),
      ...prospect,
      ...(engine.kind === 'ram' && { breaks }),
    };
  },

  effect(game, { player, engine: name, target }, referee, frame) {
    const state = referee.read();
    const engine = required(engineNamed(state, name));
    const cell = cellOf(state, target);
    const needs = throwToStorm(state, engine, cell);
    const face = referee.dice.roll({ sides: 6, player, purpose: 'assault' });
    const won = face >= needs;
    frame.assaulted.push(engine.id);
    referee.emit?.({ type: 'assaulted', engine: engine.id, target, face, needs, won });
    if (!won) return;
    const defender = defenderAt(state, cell);
    breach(game, referee, state, cell);
    if (defender) defeat(game, referee, defender.id, null);
  },
};
