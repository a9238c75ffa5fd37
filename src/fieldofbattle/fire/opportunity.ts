import { menu, type Menu } from '../../core/engine/procedures.js';
import { pass, pendingOf } from '../contests.js';
import { boxOf } from '../geometry/boxes.js';
import { distance, SLACK, snapped } from '../geometry/points.js';
import type { Action, GameDraft, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { pauseAfter, standing, strideBy, tableAfter, type Stride } from '../movement/progress.js';
import { planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { fits } from '../table/footprint.js';
import { firerOf, lineOfFire, mightBearOn, type Firer } from './line-of-fire.js';
import { previewOf } from './preview.js';
import { discharge, shotAt, type Shot } from './shot.js';

/** A move is looked at, for chances to fire, at points no more than this many inches apart. */
const PACE = 2;

/** §3.1 Lets the enemy fire at a unit that is acting, if any of it can. */
export function offerOpportunity(
  game: GameDraft,
  { id, player }: Pick<Unit, 'id' | 'player'>,
): void {
  game.stack.push({ kind: 'opportunity', player: opponentOf(player), unit: id, firers: null });
}

/** The units that may be fired at. Fire may have destroyed some sides of a square already. */
const targetsOf = (survey: Survey, { unit, sides }: Pending<'opportunity'>): string[] =>
  sides ? sides.filter((id) => survey.find(id)) : [unit];

/** Evenly spaced points on what is left of a move, the farthest first. */
function pointsOf(survey: Survey, stride: Stride | undefined): number[] {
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
function firersAt(survey: Survey, { player, sides }: Pending<'opportunity'>, id: string): string[] {
  const mover = survey.find(id);
  if (!mover) return [];
  const stride = strideBy(survey.state.stack, id);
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
  const points = pointsOf(survey, stride);
  const targets = points.map((after) => standing(mover, stride, after));
  // The sides of a square screen each other wherever they have got to.
  const tables = sides && stride && points.map((after) => tableAfter(survey, after));
  const bears = (firer: Firer) =>
    targets.some((target, index) => {
      const table = tables ? tables[index] : survey;
      return (
        table &&
        typeof lineOfFire(table, firer, target) !== 'string' &&
        (target === mover || fits(table, target))
      );
    });
  return ready.filter(bears).map(({ unit }) => unit.id);
}

function plan(
  survey: Survey,
  action: Action<'fire'>,
  frame: Pending<'opportunity'>,
): Shot | Refusal {
  const { player, unit, target } = action;
  if (frame.sides ? !targetsOf(survey, frame).includes(target) : target !== frame.unit) {
    return refuse('passive-target', '§3.1', { target });
  }
  const stride = strideBy(survey.state.stack, target);
  const [first, last] = stride ? [stride.travelled, distance(stride.from, stride.to)] : [0, 0];
  const { after = first } = action;
  const victim = standing(survey.unit(target), stride, after);
  const table = frame.sides && stride ? tableAfter(survey, after) : survey;
  if (!table || after < first || after > last + SLACK || (after > first && !fits(table, victim))) {
    return refuse('not-on-the-way', '§3.1', { target });
  }
  return shotAt(table, player, unit, victim);
}

/** §3.1 A unit that gives the enemy a chance to fire, other than by firing, is acting on the card in play. */
function noteActing({ stack }: GameDraft, { player, unit, sides }: Pending<'opportunity'>): void {
  const cause = stack[stack.length - 2]?.kind;
  const cards = pendingOf(stack, 'cards');
  if (cause === 'aim' || cause === 'shot' || cause === 'rocket') return;
  if (cards?.player !== opponentOf(player)) return;
  for (const id of sides ?? [unit]) if (!cards.acted?.includes(id)) (cards.acted ??= []).push(id);
}

export const opportunity: Procedure<'opportunity'> = {
  toAct: (_survey, { player, firers }) => (firers ? [player] : []),
  orders: {
    fire: planned<'fire', 'opportunity', Shot>({
      candidates(survey, player, frame) {
        const menus: Menu<Action<'fire'>>[] = [];
        for (const target of targetsOf(survey, frame)) {
          const stride = strideBy(survey.state.stack, target);
          const points = pointsOf(survey, stride);
          for (const unit of frame.firers ?? []) {
            menus.push(
              menu(points, (after) =>
                stride
                  ? { type: 'fire', player, unit, target, after }
                  : { type: 'fire', player, unit, target },
              ),
            );
          }
        }
        return menus;
      },
      plan,
      carryOut(umpire, { target, after }, shot, survey, frame) {
        const stride = strideBy(survey.state.stack, target);
        discharge(umpire, survey, shot);
        frame.firers = null;
        if (stride && after !== undefined && after > stride.travelled) pauseAfter(umpire, after);
      },
      preview: (_survey, shot) => previewOf(shot),
    }),
    pass,
  },
  resolve(umpire, frame) {
    const survey = umpire.survey();
    const firers = frame.sides
      ? [...new Set(frame.sides.flatMap((id) => firersAt(survey, frame, id)))]
      : firersAt(survey, frame, frame.unit);
    noteActing(umpire.game, frame);
    if (firers.length > 0) frame.firers = firers;
    else umpire.game.stack.pop();
  },
};
