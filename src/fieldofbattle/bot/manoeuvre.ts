import { best, ofType } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import { indexBy } from '../../core/groups.js';
import type { Random } from '../../core/random.js';
import { directionOf } from '../geometry/bearings.js';
import { along } from '../geometry/points.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { FrameOf } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import type { Leave } from '../movement/course.js';
import { isByHorses } from '../movement/maneuver.js';
import { leaveOf } from '../movement/marches.js';
import { advanceOf } from '../movement/moves.js';
import { isMobile } from '../movement/pace.js';
import { bestMelee } from './charges.js';
import { bestPlace } from './deployment.js';
import { errandOf, isUnderWay, mayMarch, type Errand } from './errands.js';
import { isInCommand, officerRide, wantsCommander } from './officers.js';
import { chargesAfter, optionsOf } from './options.js';
import type { Outlook } from './outlook.js';
import { follows, leadFor } from './pathfinding.js';
import { bestOption, prospectsOf, type Option } from './prospects.js';
import { isStep, type Step } from './stances.js';

type GroupMove = FrameOf<'group-move'>;

/** A smaller gain is not worth the fire that a move may draw. */
const WORTHWHILE = 0.03;

/** A multiple-unit square stands while an enemy is this near. */
const SQUARE_ALERT = 24;

/** The actions that only bring a unit on its way. */
const WAYFARING = ['advance', 'close', 'turn', 'face'];

const ONWARD = [{ way: 'ahead' }, { way: 'oblique-left' }, { way: 'oblique-right' }] as const;

/** A step that gains nothing itself but opens the way for the next, or else any that might. */
function wayOut(
  outlook: Outlook,
  errand: Errand,
  options: readonly Option[],
  { unit, leave, random }: { unit: Unit; leave: Leave; random: Random },
): Step | undefined {
  const { lookups } = outlook;
  const open = options.filter(({ step }) => step.type !== 'form' && step.type !== 'charge');
  const onward = ({ after }: { after: Unit }) => {
    if (!isMobile(lookups, after)) return -Infinity;
    const ends = ONWARD.map((way) => relocated(after, advanceOf(lookups, after, way, leave).to));
    return Math.max(...ends.map((end) => prospectsOf(outlook, errand, end)));
  };
  const opening = best(open, onward, prospectsOf(outlook, errand, unit) + WORTHWHILE);
  if (opening || !errand.route || open.length === 0) return opening?.step;
  return random.pick(open).step;
}

function stepFor(
  outlook: Outlook,
  frame: GroupMove,
  unit: Unit,
  steps: readonly Step[],
  random: Random,
): Step | undefined {
  const { lookups } = outlook;
  const errand = errandOf(outlook, unit);
  if (!errand) return undefined;
  const left = frame.marches.find((march) => march.unit === unit.id)?.left ?? 0;
  const leave = leaveOf(lookups, frame, unit, left);
  const options = optionsOf(outlook, frame, unit, steps);
  const sequels = chargesAfter(outlook, errand, frame, options);
  const chosen = bestOption(outlook, errand, [...options, ...sequels], WORTHWHILE);
  const choice = chosen?.step;
  if (chosen?.isAttack) return choice;
  if (choice && !WAYFARING.includes(choice.type)) return choice;
  // §10.0 Troopers with a way to go wait for a chance to mount, and do not set off on foot.
  if (unit.horses && unit.town === null && isByHorses(lookups, unit)) return choice;
  const lead = leadFor(outlook, errand, unit);
  const onward = lead && steps.find((step) => follows(step, lead));
  // A turn that is not on offer is worth waiting for, but not for ever.
  if (onward || (lead && 'facing' in lead && random.below(4) > 0)) return onward ?? undefined;
  const column = steps.find((step) => step.type === 'form' && step.formation === 'march');
  const isWedged = !lead && errand.route?.isTight(unit.at) && isUnderWay(outlook, errand, unit);
  if (column && isWedged && mayMarch(outlook, errand, unit)) return column;
  if (choice) return choice;
  const isFree = unit.town !== null || isMobile(lookups, unit);
  return left >= 1 && isFree && isUnderWay(outlook, errand, unit)
    ? wayOut(outlook, errand, options, { unit, leave: { ...leave, segments: 1 }, random })
    : undefined;
}

/** §10.0 Whether a unit keeps its place in a multiple-unit square. */
export function holdsSquare(outlook: Outlook, unit: Unit): boolean {
  if (!outlook.lookups.squareOf(unit)) return false;
  const { impatience } = outlook;
  return impatience < 0.3 || outlook.clearance(unit.at) < SQUARE_ALERT * (1.2 - impatience);
}

/** A square creeps toward an enemy that keeps its distance. */
function squareMove(outlook: Outlook, actions: readonly FieldOfBattleAction[]) {
  return best(
    ofType(actions, 'move-square'),
    ({ unit, bearing }) => {
      const { at } = outlook.lookups.unit(unit);
      const now = outlook.clearance(at);
      if (now < SQUARE_ALERT || now === Infinity) return 0;
      return now - outlook.clearance(along(at, directionOf(bearing), 1));
    },
    0,
  );
}

/** The foremost units move first, to make room for the rest. One that was passed over stays so. */
function unitsInTurn(outlook: Outlook, { marches }: GroupMove): Unit[] {
  const queue = marches
    .flatMap(({ unit: id, origin, last }) => {
      const unit = outlook.lookups.find(id);
      if (!unit || holdsSquare(outlook, unit)) return [];
      return { unit, hasActed: last !== null, range: outlook.clearance(origin ?? unit.at) };
    })
    .sort((a, b) => a.range - b.range || 0);
  const latest = outlook.style.isThorough ? -1 : queue.findLastIndex(({ hasActed }) => hasActed);
  return queue.filter(({ hasActed }, place) => hasActed || place > latest).map(({ unit }) => unit);
}

/** §2.3 Whether a unit could still maneuver, if only its officer were nearer. */
function lacksOfficer({ lookups }: Outlook, frame: GroupMove, unit: Unit): boolean {
  const hasSegment = frame.marches.some((march) => march.unit === unit.id && march.left >= 1);
  return frame.wonEven && hasSegment && !isInCommand(lookups, unit);
}

/** §4.0 A group's units move one by one, and its officer last unless one of them needs him. */
export function onGroupMove(
  outlook: Outlook,
  actions: readonly FieldOfBattleAction[],
  frame: GroupMove,
  random: Random,
): FieldOfBattleAction | undefined {
  const [reroll] = ofType(actions, 'commander-roll');
  if (reroll && wantsCommander(outlook, frame)) return reroll;
  const urgent = bestMelee(outlook, actions) ?? squareMove(outlook, actions);
  if (urgent) return urgent;

  const rideAmong = memoized((all: typeof actions) => officerRide(outlook, all));
  const stepsOf = indexBy(actions.filter(isStep), ({ unit }) => unit);
  for (const unit of unitsInTurn(outlook, frame)) {
    const ride = lacksOfficer(outlook, frame, unit) && rideAmong(actions);
    if (ride) return ride;
    const own = stepsOf(unit.id);
    const step = own.length > 0 && stepFor(outlook, frame, unit, own, random);
    if (step) return step;
  }
  return bestPlace(outlook, ofType(actions, 'deploy')) ?? rideAmong(actions);
}
