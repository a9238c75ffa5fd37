import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import { topFrame } from '../../core/engine/moment.js';
import { required } from '../../core/errors.js';
import { pass } from '../contests.js';
import { boxOf } from '../geometry/boxes.js';
import { distance, SLACK, snapped } from '../geometry/points.js';
import type { Action, FrameOf, FrameRules, GameDraft, Lookups, Refusal } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { pauseAfter, standing, strideBy, tableAfter, type Stride } from '../movement/progress.js';
import { refuse } from '../refusals.js';
import { fits } from '../table/footprint.js';
import { isWanted } from '../table/lookups.js';
import { firerOf, lineOfFire, mightBearOn, type Firer } from './line-of-fire.js';
import { previewOf } from './preview.js';
import { discharge, shotAt, type Shot } from './shot.js';

/** A move is looked at, for chances to fire, at points no more than this many inches apart. */
const PACE = 2;

/** The units that may be fired at. Fire may have destroyed some sides of a square already. */
const targetsOf = (lookups: Lookups, { unit, sides }: FrameOf<'opportunity'>): string[] =>
  sides ? sides.filter((id) => lookups.find(id)) : [unit];

/** Evenly spaced points on what is left of a move, the farthest first. */
function pointsOf(lookups: Lookups, stride: Stride | undefined): number[] {
  if (!stride) return [0];
  const { from, to, travelled } = stride;
  const rest = distance(from, to) - travelled;
  const steps = rest > SLACK ? Math.ceil(rest / lookups.scaled(PACE) - SLACK) || 1 : 0;
  const points: number[] = [];
  for (let step = steps; step > 0; step--) points.push(travelled + snapped((rest * step) / steps));
  points.push(travelled);
  return points;
}

/** §3.1 The units that could fire at a unit, at some point of what it is doing. */
function firersAt(
  lookups: Lookups,
  { player, sides }: FrameOf<'opportunity'>,
  id: string,
): string[] {
  const mover = lookups.find(id);
  if (!mover) return [];
  const stride = strideBy(lookups.state.stack, id);
  const start = boxOf(mover);
  const x = stride ? (stride.to.x - mover.at.x) / 2 : 0;
  const y = stride ? (stride.to.y - mover.at.y) / 2 : 0;
  const middle = { x: start.x + x, y: start.y + y };
  const radius = start.radius + distance(start, middle);
  const ready: Firer[] = [];
  for (const { unit, box } of lookups.bodies) {
    const firer = unit.player === player ? firerOf(lookups, unit, box) : null;
    if (firer && mightBearOn(firer, middle, radius)) ready.push(firer);
  }
  if (ready.length === 0) return [];
  const points = pointsOf(lookups, stride);
  const targets = points.map((after) => standing(mover, stride, after));
  // The sides of a square screen each other wherever they have got to.
  const tables = sides && stride && points.map((after) => tableAfter(lookups, after));
  const bears = (firer: Firer) =>
    targets.some((target, index) => {
      const table = tables ? tables[index] : lookups;
      return (
        table &&
        typeof lineOfFire(table, firer, target) !== 'string' &&
        (target === mover || fits(table, target))
      );
    });
  return ready.filter(bears).map(({ unit }) => unit.id);
}

/** A shot, and how many inches along its move the target has to go to meet it. */
interface Interception {
  readonly shot: Shot;
  readonly goesOnTo: number | null;
}

function plan(
  lookups: Lookups,
  action: Action<'fire'>,
  frame: FrameOf<'opportunity'>,
): Interception | Refusal {
  const { player, unit, target } = action;
  if (frame.sides ? !targetsOf(lookups, frame).includes(target) : target !== frame.unit) {
    return refuse('passive-target', '§3.1', { target });
  }
  const stride = strideBy(lookups.state.stack, target);
  const [first, last] = stride ? [stride.travelled, distance(stride.from, stride.to)] : [0, 0];
  const { after = first } = action;
  const victim = standing(lookups.unit(target), stride, after);
  const table = frame.sides && stride ? tableAfter(lookups, after) : lookups;
  if (!table || after < first || after > last + SLACK || (after > first && !fits(table, victim))) {
    return refuse('not-on-the-way', '§3.1', { target });
  }
  const shot = shotAt(table, player, unit, victim);
  return isRefusal(shot) ? shot : { shot, goesOnTo: stride && after > first ? after : null };
}

/** §3.1 A unit that gives the enemy a chance to fire, other than by firing, is acting on the card in play. */
function noteActing(game: GameDraft, { state }: Lookups, frame: FrameOf<'opportunity'>): void {
  const { stack } = state;
  const cause = stack[stack.length - 2]?.kind;
  if (cause === 'aim' || cause === 'shot' || cause === 'rocket') return;
  const place = stack.findLastIndex(({ kind }) => kind === 'cards');
  const cards = stack[place];
  if (cards?.kind !== 'cards' || cards.player !== opponentOf(frame.player)) return;
  const { acted = [] } = cards;
  const fresh = (frame.sides ?? [frame.unit]).filter((id) => !acted.includes(id));
  if (fresh.length > 0) Object.assign(required(game.stack[place]), { acted: [...acted, ...fresh] });
}

export const opportunity: FrameRules<'opportunity'> = {
  toAct: (_lookups, { player, firers }) => (firers ? [player] : []),
  actions: {
    fire: planned({
      candidates(lookups, player, frame, only) {
        const menus: Menu<Action<'fire'>>[] = [];
        for (const target of targetsOf(lookups, frame)) {
          const stride = strideBy(lookups.state.stack, target);
          const points = pointsOf(lookups, stride);
          for (const unit of frame.firers ?? []) {
            if (!isWanted(unit, only)) continue;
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
      effect(game, { shot, goesOnTo }, referee, frame) {
        discharge(game, referee.before, shot);
        frame.firers = null;
        if (goesOnTo !== null) pauseAfter(referee, goesOnTo);
      },
      preview: (_lookups, { shot }) => previewOf(shot),
    }),
    pass,
  },
  resolve(game, { before: lookups }, draft) {
    const frame = topFrame(lookups.state) as FrameOf<'opportunity'>;
    const firers = frame.sides
      ? [...new Set(frame.sides.flatMap((id) => firersAt(lookups, frame, id)))]
      : firersAt(lookups, frame, frame.unit);
    noteActing(game, lookups, frame);
    if (firers.length > 0) draft.firers = firers;
    else game.stack.pop();
  },
};
