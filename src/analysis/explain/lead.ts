import { leadOf } from '../../bots/scene/survey.js';
import { invalid } from '../../core/codec/codec.js';
import { failure, required, throwRefusal } from '../../core/errors.js';
import type { BaseState } from '../../core/ruleset.js';
import type { Toolkit } from '../../toolkit.js';
import type { Lead } from './explanation.js';
import { positionOf } from './position.js';

/** What judges the lead in a game. A refusal is thrown if the game cannot be explained. */
export function judgeOf({ ruleset, scene, standing, guide }: Toolkit): Lead['judge'] {
  if (!scene) {
    const problem = `it needs to know where the pieces are, and "${ruleset.id}" has no scene. Give its ruleset or its toolkit a \`scene\`.`;
    throwRefusal(invalid('invalid-experiment', '/explain', problem));
  }
  if (standing) return 'standing';
  return guide?.evaluate ? 'guide' : 'scene';
}

/** For each seat, its lead in points, plus its shares of the marked cells and of its own pieces. */
function byScene(toolkit: Toolkit, state: BaseState, losses: readonly number[]): number[] {
  const { scene, pieces, lost } = positionOf(toolkit, state);
  const marks = scene.cells.filter(({ mark }) => mark);
  return toolkit.ruleset.players(state).map((player, seat) => {
    const own = [...pieces.values()].filter((one) => one.player === player && !lost?.has(one.id));
    const held = marks.filter(({ id, holder }) =>
      holder === undefined ? own.some(({ at }) => at === id) : holder === player,
    );
    const fallen = required(losses[seat]);
    const left = fallen === 0 ? 1 : own.length / (own.length + fallen);
    return leadOf(toolkit.ruleset, state, player) + left + held.length / Math.max(1, marks.length);
  });
}

/** How well each seat stands in a game that is not over, on any scale. `losses` are each seat's so far. */
export function standingsIn(toolkit: Toolkit, state: BaseState, losses: readonly number[]) {
  const { ruleset, guide } = toolkit;
  const judge = judgeOf(toolkit);
  if (judge === 'scene') return byScene(toolkit, state, losses);
  return ruleset.players(state).map((player) => {
    const standing =
      toolkit.standing?.(state, player, ruleset) ?? guide?.evaluate?.(state, player, ruleset);
    if (standing !== undefined && Number.isFinite(standing)) return standing;
    const source = judge === 'guide' ? "guide's `evaluate`" : '`standing`';
    const message = `The ${source} of "${ruleset.id}" gave ${String(standing)} for ${player}, which is not a number.`;
    return throwRefusal(failure('invalid-experiment', message));
  });
}
