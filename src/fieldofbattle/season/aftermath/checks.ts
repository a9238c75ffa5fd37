import type { Draft } from 'immer';
import { rankOf, shifted, type DieSize } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { findById, pieceById, removePiece } from '../../../core/pieces.js';
import { QUALITIES, type Player } from '../../model/names.js';
import type { Lookups } from '../lookups.js';
import type { FrameOf, FrameRules, Referee } from '../model/game.js';
import { VERDICTS, type UnitFate, type Verdict } from '../model/names.js';
import type { Leader, Regiment } from '../model/pieces.js';
import { catalogue } from '../optional.js';
import { announceGrade, rateRegiment } from '../setup/preparation.js';
import { rolling } from '../steps.js';

const LARGEST_UNIT = 20;

/** §11.81 to §11.84 What a roll of the D12 means. Pursuit points are negative, and a leader has no fate. */
function verdictOf(fate: UnitFate | null, points: number, roll: number): Verdict {
  if (fate === 'eliminated') return roll <= 2 ? 'struck-off' : roll <= 4 ? 'absent' : 'unchanged';
  if (fate === 'routed') return roll <= 1 ? 'absent' : roll <= 3 ? 'declines' : 'unchanged';
  if (roll + points <= 1) return 'declines';
  return roll + Math.max(0, points) >= 12 ? 'improves' : 'unchanged';
}

function modifierFor({ rules, state }: Lookups, player: Player): number {
  const [modifier] = catalogue.hooks(rules.optionalRules).checkModifier;
  const winner = state.history.at(-1)?.winner;
  return modifier && winner ? modifier(winner === player) : 0;
}

/** §11.8 What each face of the D12 means in one check, from 1 up. */
export function verdictsOn(
  lookups: Lookups,
  player: Player,
  { fate, points }: FrameOf<'checks'>['queue'][number],
): Verdict[] {
  const modifier = modifierFor(lookups, player);
  return Array.from({ length: 12 }, (_, index) => verdictOf(fate, points, index + 1 + modifier));
}

/** A die one step up or down, unless it is at that end of a range already. */
function stepped(
  die: DieSize,
  step: number,
  [lowest, highest]: readonly [DieSize, DieSize],
): DieSize | null {
  const isAtEnd = step > 0 ? rankOf(die) >= rankOf(highest) : rankOf(die) <= rankOf(lowest);
  return isAtEnd ? null : shifted(die, step);
}

/** §11.84 The Defense Die changes, with a new Combat Die; or else the Combat Die; or else the size. */
function regrade(referee: Referee, lookups: Lookups, unit: Draft<Regiment>, step: number): void {
  const defenseDie = stepped(unit.defenseDie, step, ['D4', 'D10']);
  const combatDie = stepped(required(unit.combatDie), step, ['D8', 'D12+1']);
  if (defenseDie) {
    unit.defenseDie = defenseDie;
    unit.quality =
      QUALITIES.findLast((quality) => lookups.rules.charts.defenseDice[quality] === defenseDie) ??
      unit.quality;
    unit.combatDie = rateRegiment(referee.dice, lookups, unit);
  } else if (combatDie) {
    unit.combatDie = combatDie;
  } else {
    unit.fullIntegrity = Math.max(1, Math.min(unit.fullIntegrity + step, LARGEST_UNIT));
  }
}

function judgeUnit(referee: Referee, lookups: Lookups, id: string, verdict: Verdict): void {
  const { game, emit } = referee;
  if (verdict === 'struck-off') {
    const { player, type } = pieceById(lookups.state.units, id);
    removePiece(game.units, id);
    return emit?.({ type: 'unit-struck-off', unit: id, was: { player, type } });
  }
  const unit = pieceById(game.units, id);
  regrade(referee, lookups, unit, verdict === 'improves' ? 1 : -1);
  announceGrade(referee, lookups, unit);
  if (verdict !== 'absent') return;
  unit.absent = true;
  emit?.({ type: 'unit-absent', unit: id });
}

function judgeLeader({ emit }: Referee, leader: Draft<Leader>, verdict: Verdict): void {
  const die = stepped(required(leader.die), verdict === 'improves' ? 1 : -1, ['D8', 'D12+1']);
  if (!die) return;
  leader.die = die;
  emit?.({ type: 'officer-rated', officer: leader.id, die });
}

/** §11.8 One action rolls for the next unit or leader. A post that has fallen empty is passed over. */
export const checks: FrameRules<'checks'> = {
  toAct({ state }, { queue: [next] }) {
    const piece =
      state.units.find(({ id }) => id === next?.id) ??
      state.leaders.find(({ id, die }) => id === next?.id && die !== null);
    return piece ? [piece.player] : [];
  },
  actions: {
    roll: rolling<'checks'>((referee, player, lookups, { queue }) => {
      const next = required(queue.shift());
      const { id } = next;
      const verdicts = verdictsOn(lookups, player, next);
      const die = { sides: 12, player, purpose: 'after-battle' };
      const score = (face: number) => VERDICTS.indexOf(required(verdicts[face - 1]));
      const verdict = required(VERDICTS[referee.dice.pool([die], score)]);
      if (verdict === 'unchanged') return;
      const leader = findById(referee.game.leaders, id);
      if (leader) judgeLeader(referee, leader, verdict);
      else judgeUnit(referee, lookups, id, verdict);
    }),
  },
  resolve(game, _referee, { queue }) {
    if (!queue.shift()) game.stack.pop();
  },
};
