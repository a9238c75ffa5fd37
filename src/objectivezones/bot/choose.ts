import { best, ofType } from '../../bots/scoring.js';
import { memoized } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { indexBy } from '../../core/groups.js';
import type { Random } from '../../core/random.js';
import { lookupsOf, type Lookups } from '../game/lookups.js';
import type { Action, FrameOf } from '../model/game.js';
import { opponentOf, OUTSIDE, type Player } from '../model/names.js';
import type { ObjectiveZonesAction, ObjectiveZonesView } from '../model/play.js';
import { appraise, type Appraisal } from './appraisal.js';
import { punchOf, totalPunch } from './strength.js';

type Actions = readonly ObjectiveZonesAction[];

/** The strength, as a multiple of the enemy's, beyond which a further charge is better spent elsewhere. */
const AMPLE = 2;

/** A counterattack needs this multiple, until time runs short. */
const PROMISING = 0.8;

/** Masses against one zone at a time. The defender charges only with troops that have no zone to hold. */
function bestCharge({ lookups, player, balanceIn, isGuard }: Appraisal, actions: Actions) {
  const isDesperate = lookups.sites.every(({ id }) => lookups.zone(id).holder === 'attacker');
  const offered = ofType(actions, 'charge');
  const chargesOn = indexBy(offered, ({ zone }) => zone);
  const isPromising = memoized((zone: string) => {
    const spare = chargesOn(zone).map(({ unit }) => lookups.unit(unit));
    const odds =
      totalPunch(lookups, zone, spare) /
      (totalPunch(lookups, zone, lookups.unitsIn(zone, 'attacker')) + 0.1);
    return odds + balanceIn(zone) >= PROMISING;
  });
  const charges = offered.filter(({ unit, zone }) => {
    if (player === 'attacker') return !isGuard(lookups.unit(unit));
    return isDesperate || (lookups.unit(unit).zone === null && isPromising(zone));
  });
  return best(charges, ({ unit, zone }) => {
    const balance = balanceIn(zone);
    return (
      (balance < AMPLE ? 10 + balance : -balance) + punchOf(lookups, zone, lookups.unit(unit)) / 100
    );
  });
}

function worthOfMove(
  { lookups, isGuard, needOf }: Appraisal,
  { player, unit: id, to, as }: Action<'move'>,
): number {
  const unit = lookups.unit(id);
  if (unit.sector !== null || unit.arm === 'cavalry') return 0;
  if (unit.zone !== to && isGuard(unit)) return 0;
  if (to === OUTSIDE) {
    // The attacker's spare troops go back out if there is a zone to be reached only from there.
    const isSpare =
      player === 'attacker' && unit.place === 'in-transit' && needOf(unit.zone ?? to) === 0;
    return isSpare ? 0.1 : 0;
  }
  if (unit.zone === to) return as === 'garrison' ? 6 : 0;
  if (unit.arm === 'artillery') return player === 'defender' && as === 'garrison' ? 1 : 0;
  const need = needOf(to);
  if (unit.zone !== null) {
    return unit.place === 'garrison' && player === 'defender' ? 0 : need - needOf(unit.zone) - 0.6;
  }
  // Troops on the roads are a mass target, so reserves wait outside until they are needed.
  return as === 'garrison' ? need * 1.2 : need - 2;
}

/** Guns go for the chargers that would hit hardest, and for zones with troops on the roads. */
function worthOfShot({ lookups, player }: Appraisal, target: string): number {
  const victim = lookups.find(target);
  if (victim) {
    return victim.charging
      ? 2 + punchOf(lookups, victim.charging, victim)
      : Number(victim.arm === 'artillery');
  }
  const isCrowded = lookups
    .unitsIn(target, opponentOf(player))
    .some(({ place }) => place === 'in-transit');
  return 2 * Number(isCrowded) + Number(lookups.isContested(target));
}

/** Sends a unit where it most changes the balance that the side can see. Chance hides the rest. */
function bestAllocation(
  lookups: Lookups,
  player: Player,
  actions: Actions,
  { zone, picks }: FrameOf<'allocation'>,
  random: Random,
) {
  const { holder, control } = lookups.zone(zone);
  const sectorOf = (id: string) =>
    picks[player].find(({ unit }) => unit === id)?.sector ?? lookups.unit(id).sector;
  const present = lookups.state.units.filter(
    (unit) => unit.place !== 'eliminated' && (unit.charging ?? unit.zone) === zone,
  );
  const standingIn = indexBy(present, (unit) => sectorOf(unit.id));
  const forcesIn = memoized((sector: number | null) => {
    const own = standingIn(sector).filter((unit) => unit.player === player);
    const enemy = standingIn(sector).filter((unit) => unit.player !== player);
    return {
      count: own.length,
      own: totalPunch(lookups, zone, own),
      enemy: totalPunch(lookups, zone, enemy),
    };
  });
  const worthOf = ({ unit: id, sector }: Action<'allocate'>) => {
    const unit = lookups.unit(id);
    const { own, enemy } = forcesIn(sector);
    const isFight =
      enemy > 0 ||
      (player !== holder && control[sector - 1] === holder && !lookups.isInvaded(zone));
    const noise = random.fraction() + punchOf(lookups, zone, unit) / 10;
    // A sector that is left empty gives the enemy somewhere to slip away to.
    const isLastThere = player !== holder && forcesIn(unit.sector).count === 1 && own > 0;
    if (unit.sector !== null && (!isFight || unit.arm === 'artillery' || isLastThere)) return 0;
    // An assailant piles on, since it takes three to one to shatter. A holder props up the weak.
    return (
      noise +
      (isFight ? 5 : 1) +
      (player === holder ? enemy - own : Math.min(own, AMPLE * enemy + 4) / 4) / 2 +
      10
    );
  };
  return best(ofType(actions, 'allocate'), worthOf, 0);
}

function decide(lookups: Lookups, actions: Actions, player: Player, random: Random) {
  const frame = required(lookups.state.stack.at(-1));
  const appraisal = appraise(lookups, player);
  switch (frame.kind) {
    case 'charges':
      return bestCharge(appraisal, actions);
    case 'movement':
      return best(ofType(actions, 'move'), (move) => worthOfMove(appraisal, move), 0);
    case 'fire': {
      const worthOf = memoized((target: string) => worthOfShot(appraisal, target));
      return best(ofType(actions, 'fire'), ({ target }) => worthOf(target));
    }
    case 'allocation':
      return bestAllocation(lookups, player, actions, frame, random);
    default:
      return best(ofType(actions, 'take-loss'), ({ unit }) => lookups.unit(unit).castings);
  }
}

/** Plays Objective Zones to take the zones in time, or to be still in one when time runs out. */
export function chooseInObjectiveZones(
  view: ObjectiveZonesView,
  actions: Actions,
  random: Random,
): ObjectiveZonesAction {
  const first = required(actions[0], 'an action to choose');
  const lookups = lookupsOf({ ...view, stack: view.pending });
  return decide(lookups, actions, first.player, random) ?? ofType(actions, 'end-phase')[0] ?? first;
}
