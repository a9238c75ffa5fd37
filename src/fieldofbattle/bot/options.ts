import { best } from '../../bots/scoring.js';
import type { March } from '../model/frames.js';
import type { FrameOf } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { chargeCourse } from '../movement/approach.js';
import { leaveOf } from '../movement/marches.js';
import { attackWorth, zealOf } from './attacks.js';
import type { Errand } from './errands.js';
import type { Outlook } from './outlook.js';
import type { Option } from './prospects.js';
import { mayAttack, mayStrikeAtOnce, segmentsTo } from './reach.js';
import { afterStep, isManeuver, type Step } from './stances.js';

/* What a unit of the group in hand could do with its segments. */

type GroupMove = FrameOf<'group-move'>;

/** An attack that would gain less than this is not worth a step of preparation. */
const PROMISING = 0.4;

export const marchOf = ({ marches }: GroupMove, { id }: Unit): March | undefined =>
  marches.find(({ unit }) => unit === id);

/** §5.22 Whether a unit that ends its move against an enemy may attack it at once. */
export function mayFallOn(outlook: Outlook, frame: GroupMove, unit: Unit, target: Unit): boolean {
  if (!frame.wonEven || !marchOf(frame, unit)?.mayMelee) return false;
  return mayStrikeAtOnce(outlook, unit) && mayAttack(outlook, unit, target);
}

export function optionsOf(
  outlook: Outlook,
  frame: GroupMove,
  unit: Unit,
  steps: readonly Step[],
): Option[] {
  const { lookups } = outlook;
  const leave = leaveOf(lookups, frame, unit, marchOf(frame, unit)?.left ?? 0);
  return steps
    .filter((step) => step.type !== 'advance' || step.segments === undefined)
    .map((step) => {
      const after = afterStep(lookups, unit, step, leave);
      const target = step.type === 'charge' ? lookups.unit(step.target) : undefined;
      const victim = target && mayFallOn(outlook, frame, after, target) ? target : undefined;
      return { step, after, isAttack: step.type === 'charge' || step.type === 'close', victim };
    });
}

/** The most promising charge that a unit could make with some segments, from where it is or is to be. */
function chargeFrom(
  outlook: Outlook,
  { foes }: Errand,
  frame: GroupMove,
  unit: Unit,
  segments: number,
): Omit<Option, 'step'> | undefined {
  const { lookups } = outlook;
  const zeal = zealOf(outlook, unit);
  const near = foes.filter(
    (foe) =>
      mayAttack(outlook, unit, foe.unit) &&
      segmentsTo(outlook, unit, foe.unit, foe.box).asItIs <= segments,
  );
  const target = best(near, (foe) => attackWorth(outlook, unit, foe.unit, zeal), PROMISING)?.unit;
  const course =
    target && chargeCourse(lookups, unit, target, leaveOf(lookups, frame, unit, segments));
  if (!course) return undefined;
  const after = relocated(unit, course.to);
  const victim = mayFallOn(outlook, frame, after, target) ? target : undefined;
  return { after, isAttack: true, victim };
}

/** Each maneuver that prepares a charge, with how the two together would leave the unit. */
export function chargesAfter(
  outlook: Outlook,
  errand: Errand,
  frame: GroupMove,
  options: readonly Option[],
): Option[] {
  return options.flatMap(({ step, after }) => {
    const left = (marchOf(frame, after)?.left ?? 0) - 1;
    const prepares = isManeuver(step) || (outlook.style.isThorough && step.type === 'advance');
    if (left < 1 || !prepares) return [];
    const charge = chargeFrom(outlook, errand, frame, after, left);
    return charge ? { step, ...charge } : [];
  });
}
