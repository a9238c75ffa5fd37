import { menu } from '../../core/engine/procedures.js';
import { pass, pendingOf } from '../contests.js';
import { boxOf } from '../geometry/boxes.js';
import { along, directionTo, distance, SLACK, snapped } from '../geometry/points.js';
import { unitIn } from '../losses.js';
import type { Action, GameDraft, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { fits } from '../table/footprint.js';
import { firerOf, lineOfFire, mightBearOn, type Firer } from './line-of-fire.js';
import { discharge, previewOf, shotAt, type Shot } from './shot.js';

/** A move is looked at, for chances to fire, at points no more than this many inches apart. */
const PACE = 2;

/** §3.1 Lets the enemy fire at a unit that is acting, if any of it can. */
export function offerOpportunity(
  game: GameDraft,
  { id, player }: Pick<Unit, 'id' | 'player'>,
): void {
  game.stack.push({ kind: 'opportunity', player: opponentOf(player), unit: id, firers: null });
}

/** The move that a unit is making, if it is. */
function strideOf(survey: Survey, unit: string): Pending<'stride'> | undefined {
  const stride = pendingOf(survey.state.stack, 'stride');
  return stride?.unit === unit ? stride : undefined;
}

/** A unit as it stands so many inches along its move. */
function standing(unit: Unit, stride: Pending<'stride'> | undefined, after: number): Unit {
  if (!stride || after === stride.travelled) return unit;
  const { from, to } = stride;
  const isThere = after >= distance(from, to) - SLACK;
  return { ...unit, at: isThere ? to : along(from, directionTo(from, to), after) };
}

/** Evenly spaced points on what is left of a move, the farthest first. */
function pointsOf(survey: Survey, stride: Pending<'stride'> | undefined): number[] {
  if (!stride) return [0];
  const { from, to, travelled } = stride;
  const rest = distance(from, to) - travelled;
  const steps = rest > SLACK ? Math.ceil(rest / survey.scaled(PACE) - SLACK) || 1 : 0;
  const points: number[] = [];
  for (let step = steps; step > 0; step--) points.push(travelled + snapped((rest * step) / steps));
  points.push(travelled);
  return points;
}

/** §3.1 The units that could fire at a unit, at some point of what it is doing. */
function firersAt(survey: Survey, { player, unit: id }: Pending<'opportunity'>): string[] {
  const mover = survey.find(id);
  if (!mover) return [];
  const stride = strideOf(survey, id);
  const start = boxOf(mover);
  const x = stride ? (stride.to.x - mover.at.x) / 2 : 0;
  const y = stride ? (stride.to.y - mover.at.y) / 2 : 0;
  const middle = { x: start.x + x, y: start.y + y };
  const radius = start.radius + distance(start, middle);
  const ready: Firer[] = [];
  for (const { unit, box } of survey.bodies) {
    const firer = unit.player === player ? firerOf(survey, unit, box) : null;
    if (firer && mightBearOn(firer, middle, radius)) ready.push(firer);
  }
  if (ready.length === 0) return [];
  const targets = pointsOf(survey, stride).map((after) => standing(mover, stride, after));
  const bears = (firer: Firer) =>
    targets.some(
      (target) =>
        typeof lineOfFire(survey, firer, target) !== 'string' &&
        (target === mover || fits(survey, target)),
    );
  return ready.filter(bears).map(({ unit }) => unit.id);
}

function plan(
  survey: Survey,
  action: Action<'fire'>,
  frame: Pending<'opportunity'>,
): Shot | Refusal {
  const { player, unit, target } = action;
  if (target !== frame.unit) return refuse('passive-target', '§3.1', { target });
  const stride = strideOf(survey, target);
  const [first, last] = stride ? [stride.travelled, distance(stride.from, stride.to)] : [0, 0];
  const { after = first } = action;
  const victim = standing(survey.unit(target), stride, after);
  if (after < first || after > last + SLACK || (after > first && !fits(survey, victim))) {
    return refuse('not-on-the-way', '§3.1', { target });
  }
  return shotAt(survey, player, unit, victim);
}

export const opportunity: Procedure<'opportunity'> = {
  toAct: (_survey, { player, firers }) => (firers ? [player] : []),
  orders: {
    fire: planned<'fire', 'opportunity', Shot>({
      candidates(survey, player, { unit: target, firers }) {
        const stride = strideOf(survey, target);
        return (firers ?? []).map((unit) =>
          menu(pointsOf(survey, stride), (after) =>
            stride
              ? { type: 'fire', player, unit, target, after }
              : { type: 'fire', player, unit, target },
          ),
        );
      },
      plan,
      carryOut(umpire, { after }, shot, survey, frame) {
        const { id, player, at } = shot.target;
        const from = survey.unit(id).at;
        const stride = strideOf(survey, id) && pendingOf(umpire.game.stack, 'stride');
        discharge(umpire, survey, shot);
        frame.firers = null;
        if (!stride || after === undefined || after === stride.travelled) return;
        stride.travelled = after;
        unitIn(umpire.game, id).at = at;
        umpire.emit?.({ type: 'moved', player, unit: id, from, to: at, cause: 'move' });
      },
      preview: previewOf,
    }),
    pass,
  },
  resolve(umpire, frame) {
    const firers = firersAt(umpire.survey(), frame);
    if (firers.length > 0) frame.firers = firers;
    else umpire.game.stack.pop();
  },
};
