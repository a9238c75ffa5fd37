import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { isNextTo } from '../../objectivezones/game/charges.js';
import { surveyOf, type Survey } from '../../objectivezones/game/survey.js';
import type { Action, Pending } from '../../objectivezones/model/game.js';
import { opponentOf, OUTSIDE, type Player } from '../../objectivezones/model/names.js';
import type { Unit } from '../../objectivezones/model/pieces.js';
import type { ObjectiveZonesAction, ObjectiveZonesView } from '../../objectivezones/model/play.js';
import { best, ofType } from '../scoring.js';
import { punchOf, totalPunch } from './strength.js';

type Actions = readonly ObjectiveZonesAction[];

/** The strength, as a multiple of the enemy's, beyond which a further charge is better spent elsewhere. */
const AMPLE = 2;

/** A counterattack needs this multiple, until time runs short. */
const PROMISING = 0.8;

/** What a side has in or against a zone, as a multiple of what the enemy has. */
function balanceIn(survey: Survey, zone: string, player: Player): number {
  const committed = (side: Player) =>
    totalPunch(
      survey,
      zone,
      survey.state.units.filter(
        (unit) => unit.player === side && (unit.charging ?? unit.zone) === zone,
      ),
    );
  return committed(player) / (committed(opponentOf(player)) + 0.1);
}

/** Whether a unit is needed where it is, to keep a zone from enemy infantry that could charge it. */
function isGuard(survey: Survey, unit: Unit): boolean {
  const { player, zone } = unit;
  if (zone === null || !survey.plan(zone).objective) return false;
  const plan = survey.plan(zone);
  const isFree = (other: Unit) =>
    other.arm === 'infantry' && other.sector === null && other.place !== 'eliminated';
  const threats = survey.state.units.filter(
    (other) =>
      other.player !== player &&
      isFree(other) &&
      other.place !== 'garrison' &&
      isNextTo(other, plan),
  );
  return (
    survey.unitsIn(zone, player).filter(isFree).length <= Math.min(threats.length, plan.capacity)
  );
}

/** Masses against one zone at a time. The defender charges only with troops that have no zone to hold. */
function bestCharge(survey: Survey, player: Player, actions: Actions) {
  const isDesperate = survey.plans.every(({ id }) => survey.zone(id).holder === 'attacker');
  const charges = ofType(actions, 'charge').filter(({ unit, zone }) => {
    if (player === 'attacker') return !isGuard(survey, survey.unit(unit));
    if (isDesperate) return true;
    const spare = ofType(actions, 'charge')
      .filter((other) => other.zone === zone)
      .map((other) => survey.unit(other.unit));
    const odds =
      totalPunch(survey, zone, spare) /
      (totalPunch(survey, zone, survey.unitsIn(zone, 'attacker')) + 0.1);
    return survey.unit(unit).zone === null && odds + balanceIn(survey, zone, player) >= PROMISING;
  });
  return best(charges, ({ unit, zone }) => {
    const balance = balanceIn(survey, zone, player);
    return (
      (balance < AMPLE ? 10 + balance : -balance) + punchOf(survey, zone, survey.unit(unit)) / 100
    );
  });
}

/** How much a side wants more troops in a zone that it holds. */
function needOf(survey: Survey, zone: string, player: Player): number {
  const { adjoins, approach } = survey.plan(zone);
  const leadsOn = adjoins.some(
    (id) => survey.zone(id).holder !== player && !survey.plan(id).approach.includes(player),
  );
  if (survey.isContested(zone)) return 4 + 1 / (1 + balanceIn(survey, zone, player));
  if (player === 'attacker') return leadsOn ? 3 : 0;
  return approach.includes('attacker') || adjoins.some((id) => survey.zone(id).holder !== player)
    ? 1
    : 0.5;
}

function worthOfMove(survey: Survey, { player, unit: id, to, as }: Action<'move'>): number {
  const unit = survey.unit(id);
  if (unit.sector !== null || unit.arm === 'cavalry') return 0;
  if (unit.zone !== to && isGuard(survey, unit)) return 0;
  if (to === OUTSIDE) {
    // The attacker's spare troops go back out if there is a zone to be reached only from there.
    const isSpare =
      player === 'attacker' &&
      unit.place === 'in-transit' &&
      needOf(survey, unit.zone ?? to, player) === 0;
    return isSpare ? 0.1 : 0;
  }
  if (unit.zone === to) return as === 'garrison' ? 6 : 0;
  if (unit.arm === 'artillery') return player === 'defender' && as === 'garrison' ? 1 : 0;
  const need = needOf(survey, to, player);
  if (unit.zone !== null) {
    return unit.place === 'garrison' && player === 'defender'
      ? 0
      : need - needOf(survey, unit.zone, player) - 0.6;
  }
  // Troops on the roads are a mass target, so reserves wait outside until they are needed.
  return as === 'garrison' ? need * 1.2 : need - 2;
}

/** Guns go for the chargers that would hit hardest, and for zones with troops on the roads. */
function worthOfShot(survey: Survey, { player, target }: Action<'fire'>): number {
  const victim = survey.find(target);
  if (victim) {
    return victim.charging
      ? 2 + punchOf(survey, victim.charging, victim)
      : Number(victim.arm === 'artillery');
  }
  const isCrowded = survey
    .unitsIn(target, opponentOf(player))
    .some(({ place }) => place === 'in-transit');
  return 2 * Number(isCrowded) + Number(survey.isContested(target));
}

/** Sends a unit where it most changes the balance that the side can see. Chance hides the rest. */
function bestAllocation(
  survey: Survey,
  player: Player,
  actions: Actions,
  { zone, picks }: Pending<'allocation'>,
  random: Random,
) {
  const { holder, control } = survey.zone(zone);
  const sectorOf = (id: string) =>
    picks[player].find(({ unit }) => unit === id)?.sector ?? survey.unit(id).sector;
  const present = survey.state.units.filter(
    (unit) => unit.place !== 'eliminated' && (unit.charging ?? unit.zone) === zone,
  );
  const punchIn = (sector: number, side: Player) =>
    totalPunch(
      survey,
      zone,
      present.filter((unit) => unit.player === side && sectorOf(unit.id) === sector),
    );
  const worthOf = ({ unit: id, sector }: Action<'allocate'>) => {
    const unit = survey.unit(id);
    const [own, enemy] = [punchIn(sector, player), punchIn(sector, opponentOf(player))];
    const isFight =
      enemy > 0 || (player !== holder && control[sector - 1] === holder && !survey.isInvaded(zone));
    const noise = random.fraction() + punchOf(survey, zone, unit) / 10;
    const mates = present.filter(
      (other) => other.player === player && sectorOf(other.id) === unit.sector,
    );
    // A sector that is left empty gives the enemy somewhere to slip away to.
    const isLastThere = player !== holder && mates.length === 1 && own > 0;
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

function decide(survey: Survey, actions: Actions, player: Player, random: Random) {
  const frame = required(survey.state.stack.at(-1));
  switch (frame.kind) {
    case 'charges':
      return bestCharge(survey, player, actions);
    case 'movement':
      return best(ofType(actions, 'move'), (move) => worthOfMove(survey, move), 0);
    case 'fire':
      return best(ofType(actions, 'fire'), (shot) => worthOfShot(survey, shot));
    case 'allocation':
      return bestAllocation(survey, player, actions, frame, random);
    default:
      return best(ofType(actions, 'take-loss'), ({ unit }) => survey.unit(unit).castings);
  }
}

/** Plays Objective Zones to take the zones in time, or to be still in one when time runs out. */
export function chooseInObjectiveZones(
  view: ObjectiveZonesView,
  actions: Actions,
  random: Random,
): ObjectiveZonesAction {
  const first = required(actions[0], 'an action to choose');
  const survey = surveyOf({ ...view, stack: view.pending });
  return decide(survey, actions, first.player, random) ?? ofType(actions, 'end-phase')[0] ?? first;
}
