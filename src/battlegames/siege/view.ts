import { cachedByIdentity } from '../../core/cache.js';
import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { frozenCopy, tabulate } from '../../core/json.js';
import { hashSeed } from '../../core/random.js';
import { castleOf } from './board/castle.js';
import { cellOf } from './men.js';
import { WEAPONS } from './model/names.js';
import type { Frame, SiegeRules, SiegeState } from './model/state.js';
import type { SiegeView } from './model/view.js';
import { daysLeft } from './sequence.js';
import { stockOf } from './weapons.js';

const enginesOf = cachedByIdentity((rules: SiegeRules): SiegeView['engines'] => {
  const { grid, engines } = castleOf(rules);
  const labels = (cells: readonly number[]) => cells.map((cell) => grid.label(cell));
  return frozenCopy(
    engines.map(({ id, kind, cells, targets, catapults }) => ({
      id,
      kind,
      squares: labels(cells),
      targets: labels(targets),
      catapults: labels(catapults),
    })),
  );
});

/** Everyone sees the whole game. Only `decision` depends on the viewer. */
export function view(state: SiegeState, header: ViewHeader): SiegeView {
  const { rules, turn, toMove, units, stack } = state;
  const { label } = castleOf(rules).grid;
  const [phase] = stack;
  if (!phase || phase.kind === 'retreat') throw new Error('Expected to find a phase.');
  const top = topFrame(state);
  const asked = top.kind === 'retreat' ? { ...top } : { kind: top.kind };
  const stamped = (stamp: 'movedOn' | 'attackedOn') =>
    units.filter((unit) => unit.player === toMove && unit[stamp] === turn).map(({ id }) => id);

  return {
    ...header,
    turn,
    phase: phase.kind,
    decision: header.toAct.some((player) => player === header.viewer) ? asked : null,
    toMove,
    daysLeft: daysLeft(state),
    rules,
    engines: enginesOf(rules),
    units: units.map(({ id, player, type, at }) => ({ id, player, type, at: label(at) })),
    reserve: state.reserve,
    eliminated: state.eliminated,
    weapons: state.weapons.map(({ weapon, at }) => ({ weapon, at: label(at) })),
    weaponsLeft: tabulate(WEAPONS, (weapon) => stockOf(state, weapon)),
    manned: state.manned,
    breaches: state.breaches.map((cell) => label(cell)),
    moved: stamped('movedOn'),
    spent: stamped('attackedOn'),
    assaulted: phase.kind === 'combat' ? phase.assaulted : [],
    passed: phase.kind === 'movement' ? phase.passed.map((cell) => label(cell)) : [],
    retreating: top.kind === 'retreat' ? top.unit : null,
  };
}

/** The part of a view from which the rest follows. */
export type Standing = Omit<
  SiegeView,
  'viewer' | 'toAct' | 'decision' | 'daysLeft' | 'engines' | 'weaponsLeft'
>;

function phaseFrame(standing: Standing): Frame {
  const { phase: kind, assaulted, passed } = standing;
  if (kind === 'combat') return { kind, assaulted };
  if (kind === 'movement') return { kind, passed: passed.map((gate) => cellOf(standing, gate)) };
  return { kind };
}

/** The game that a view shows. The engine puts a generator of its own in place of this one. */
export function stateOf(standing: Standing): SiegeState {
  const { result, rules, turn, toMove, reserve, eliminated, manned, retreating } = standing;
  const phase = phaseFrame(standing);
  return {
    rng: hashSeed(0),
    result,
    rules,
    turn,
    toMove,
    stack: retreating === null ? [phase] : [phase, { kind: 'retreat', unit: retreating }],
    units: standing.units.map(({ id, player, type, at }) => ({
      id,
      player,
      type,
      at: cellOf(standing, at),
      movedOn: standing.moved.includes(id) ? turn : 0,
      attackedOn: standing.spent.includes(id) ? turn : 0,
    })),
    reserve,
    eliminated,
    weapons: standing.weapons.map(({ weapon, at }) => ({ weapon, at: cellOf(standing, at) })),
    manned,
    breaches: standing.breaches.map((square) => cellOf(standing, square)),
  };
}
