import { leaveFrame, planned, type FrameRules } from '../../core/engine/frames.js';
import type { Menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { ownPiece } from '../../core/pieces.js';
import { groupsOf } from '../combat/sectors.js';
import type { Action, Frame, HexState, KitGame } from './fields.js';
import { CombatPhase } from './front.js';
import type { Look } from './lookups.js';
import { previewOf, type Combat } from './odds.js';
import { hindranceTo } from './range.js';
import { refuse, type Refusal } from './refusals.js';
import { fight } from './results.js';
import { idsOf } from './units.js';

/** Where more units than this could attack, their groups are too many to list, and they `commit` one by one. */
const MOST_LISTED = 5;

type Attack = Pick<Action<'attack'>, 'attackers' | 'targets'>;

/** An attack, whole or only begun, and how many units could be in it. */
type Plan = Combat & { readonly able: number };

const repeatedIn = (names: readonly string[]) =>
  names.find((name, index) => names.indexOf(name) !== index);

const isSameSet = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && b.every((name) => a.includes(name));

function checkParties(phase: CombatPhase, { attackers, targets }: Attack): Refusal | null {
  const { lookups, frame } = phase;
  const name = repeatedIn(attackers) ?? repeatedIn(targets);
  if (name !== undefined) return refuse('named-twice', { name });
  for (const hex of targets) {
    const cell = lookups.board.find(hex);
    if (cell === undefined) return refuse('off-board', { hex });
    if (phase.defendersIn(cell).length === 0) return refuse('no-enemy', { hex });
  }
  for (const id of attackers) {
    const unit = ownPiece(lookups.state.units, frame.player, id);
    if (!unit) return refuse('unknown-unit', { unit: id });
    if (frame.fought.includes(id)) return refuse('already-fought', { unit: id });
    for (const hex of targets) {
      const hindrance = hindranceTo(lookups, unit, lookups.cell(hex));
      if (hindrance) return refuse(hindrance, { unit: id, hex });
    }
  }
  return null;
}

/** The order in which units and hexes were named has no effect. */
function planOf(phase: CombatPhase, attack: Attack, extent: 'whole' | 'begun'): Plan | Refusal {
  const { lookups, frame } = phase;
  const refusal = checkParties(phase, attack);
  if (refusal) return refusal;
  const targets = attack.targets.map((hex) => lookups.cell(hex)).sort((a, b) => a - b);
  const able = idsOf(phase.ableAgainst(targets));
  return (
    phase.checkDivision(attack.attackers, targets, extent === 'begun' ? able : []) ?? {
      lookups,
      player: frame.player,
      attackers: lookups.survivors(attack.attackers),
      defenders: targets.flatMap((cell) => phase.defendersIn(cell)),
      targets,
      able: able.length,
    }
  );
}

/** Why an attack that a stored game has begun could not have been, or `null`. */
export function checkBegun(phase: CombatPhase): Refusal | null {
  const plan = phase.frame.begun && planOf(phase, phase.frame.begun, 'begun');
  return plan && 'code' in plan ? plan : null;
}

const finishFirst = ({ attackers, targets }: Attack): Refusal =>
  refuse('attack-begun', { units: [...attackers], hexes: [...targets] });

function planAttack(phase: CombatPhase, attack: Attack): Plan | Refusal {
  const { begun } = phase.frame;
  const isAsBegun =
    begun &&
    isSameSet(attack.attackers, begun.attackers) &&
    isSameSet(attack.targets, begun.targets);
  if (begun && !isAsBegun) return finishFirst(begun);
  const plan = planOf(phase, attack, 'whole');
  return 'able' in plan && !begun && plan.able > MOST_LISTED ? refuse('large-attack') : plan;
}

function planCommit(phase: CombatPhase, { unit, targets }: Action<'commit'>): Plan | Refusal {
  const { begun } = phase.frame;
  if (begun && !isSameSet(targets, begun.targets)) return finishFirst(begun);
  const plan = planOf(phase, { attackers: [...(begun?.attackers ?? []), unit], targets }, 'begun');
  return 'able' in plan && !begun && plan.able <= MOST_LISTED ? refuse('small-attack') : plan;
}

/** The hexes that might be attacked next, each with the units that could. */
function openingsOf(phase: CombatPhase): { targets: string[]; able: string[] }[] {
  const { lookups, frame } = phase;
  const groups = frame.begun
    ? [frame.begun.targets.map((hex) => lookups.cell(hex))]
    : phase.targets();
  return groups.map((cells) => ({
    targets: cells.map(lookups.board.label),
    able: idsOf(phase.ableAgainst(cells)),
  }));
}

/** Candidates that share one phase's lookups, and so one division of its front. */
function menuOf<A>(actions: readonly A[], plan: (action: A) => Plan | Refusal): Menu<A, Plan> {
  return {
    size: actions.length,
    actionAt: (index) => required(actions[index]),
    planAt(index) {
      const found = plan(required(actions[index]));
      return 'able' in found ? found : null;
    },
  };
}

function attacksIn(phase: CombatPhase): Action<'attack'>[] {
  const { player, begun } = phase.frame;
  const attacks = begun
    ? [begun]
    : openingsOf(phase)
        .filter(({ able }) => able.length <= MOST_LISTED)
        .flatMap(({ targets, able }) =>
          groupsOf(able).map((attackers) => ({ attackers, targets })),
        );
  return attacks.map(({ attackers, targets }) => ({
    type: 'attack',
    player,
    attackers: [...attackers],
    targets: [...targets],
  }));
}

function commitsIn(phase: CombatPhase): Action<'commit'>[] {
  const { player, begun } = phase.frame;
  return openingsOf(phase)
    .filter(({ able }) => begun || able.length > MOST_LISTED)
    .flatMap(({ targets, able }) =>
      able.map((unit) => ({ type: 'commit', player, unit, targets: [...targets] })),
    );
}

/** The combat phase: each unit may attack once, and be attacked once. */
export function combat(look: Look): FrameRules<KitGame, 'combat'> {
  const phaseOf = (state: HexState, frame: Frame<'combat'>) => new CombatPhase(look(state), frame);

  const attack = planned<KitGame, Action<'attack'>, Frame<'combat'>, Plan>({
    candidates(state, _player, frame) {
      const phase = phaseOf(state, frame);
      return [menuOf(attacksIn(phase), (action) => planAttack(phase, action))];
    },
    plan: (state, action, frame) => planAttack(phaseOf(state, frame), action),
    preview: (_state, plan) => previewOf(plan),
    effect(_game, plan, referee, frame) {
      fight(referee, plan);
      delete frame.begun;
      frame.fought.push(...idsOf(plan.attackers), ...idsOf(plan.defenders));
    },
  });

  const commit = planned<KitGame, Action<'commit'>, Frame<'combat'>, Plan>({
    candidates(state, _player, frame) {
      if (!frame.begun && state.units.length <= MOST_LISTED) return [];
      const phase = phaseOf(state, frame);
      return [menuOf(commitsIn(phase), (action) => planCommit(phase, action))];
    },
    plan: (state, action, frame) => planCommit(phaseOf(state, frame), action),
    preview: (_state, plan) => previewOf(plan),
    effect(_game, { lookups, attackers, targets }, _referee, frame) {
      frame.begun = { attackers: idsOf(attackers), targets: targets.map(lookups.board.label) };
    },
  });

  function checkEnd(state: HexState, _action: unknown, frame: Frame<'combat'>): Refusal | null {
    if (frame.begun) return finishFirst(frame.begun);
    const units = [...phaseOf(state, frame).front.keys()];
    return units.length > 0 ? refuse('must-attack', { units }) : null;
  }

  return { actions: { attack, commit, 'end-phase': { check: checkEnd, effect: leaveFrame } } };
}
