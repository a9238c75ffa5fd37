import { itsPlayer, menu, type Menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { isFoot, isMounted } from '../arithmetic/fighters.js';
import {
  fatalFaces,
  rallyAssessment,
  rallyDice,
  rallyResult,
  type RallyFacts,
} from '../arithmetic/rally.js';
import { contest, contestOf, pass, pendingOf, roll, type Advantages } from '../contests.js';
import { turned } from '../geometry/bearings.js';
import { boxOf, distanceBetween, touches } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import { loseIntegrity, officerIn, setStatus, unitIn } from '../losses.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import type { Officer, Unit } from '../model/pieces.js';
import { moraleLeft } from '../morale.js';
import { applyChange, checkFormation } from '../movement/maneuver.js';
import { changed } from '../movement/pivots.js';
import { planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { checkRoom } from '../table/footprint.js';
import { canSee } from '../table/sight.js';
import { checkRadius } from './officers.js';
import { testSurvival } from './survival.js';

type Card = Pending<'leadership-card'>;

const ENEMY_NEAR = 12;
const FOOT_SUPPORT = 6;
const DEEDS = [0, 1, 2, 3];

/** §2.3, §7.1 Whether an officer may rally or maneuver a unit on this card. */
export function checkAuthority(
  survey: Survey,
  frame: Card,
  officer: Officer,
  unit: Unit,
): Refusal | null {
  const details = { officer: officer.id };
  if (!officer.isCommander && officer.id !== unit.command) {
    return refuse('other-group', '§7.1', { unit: unit.id, command: officer.id });
  }
  if (officer.lost) return refuse('leaderless', '§6.2', details);
  if (frame.stopped.includes(officer.id)) return refuse('officer-stopped', '§7.1', details);
  if (officer.isCommander && frame.attended !== null && frame.attended !== unit.id) {
    return refuse('commander-busy', '§7.1', { unit: frame.attended });
  }
  return checkRadius(survey, officer, unit);
}

const needsRally = (unit: Unit): boolean =>
  unit.status !== 'ordered' || unit.integrity < unit.fullIntegrity || unit.charging;

/** The other units within some inches of a unit. */
function unitsWithin(survey: Survey, unit: Unit, inches: number): Unit[] {
  const own = boxOf(unit);
  const reach = survey.scaled(inches);
  return survey.bodies
    .filter(
      ({ box }) =>
        distance(own, box) <= reach + own.radius + box.radius && distanceBetween(own, box) <= reach,
    )
    .map((body) => body.unit)
    .filter(({ id }) => id !== unit.id);
}

function factsOf(
  survey: Survey,
  attempt: Pick<Pending<'rally'>, 'unit' | 'officer' | 'daring'>,
  played: Advantages,
): RallyFacts {
  const unit = survey.unit(attempt.unit);
  const drawn = (one: Unit) => ({ arm: survey.profile(one).arm, formation: one.formation });
  const enemies = unitsWithin(survey, unit, ENEMY_NEAR).filter(
    ({ player }) => player !== unit.player,
  );
  const isTouched = enemies.some((enemy) => touches(boxOf(unit), boxOf(enemy)));
  const isThreat = (enemy: Unit) => enemy.status !== 'routed' && canSee(survey, unit, enemy);
  const isFellow = (other: Unit) =>
    other.player === unit.player && isFoot(drawn(other)) && other.status !== 'routed';
  return {
    leadershipDie: required(survey.officer(attempt.officer).die),
    enemy: isTouched ? 'contact' : enemies.some(isThreat) ? 'near' : 'far',
    routing: unit.status === 'routed',
    inTown: unit.town !== null,
    noMoralePoints: moraleLeft(survey.state.armies[unit.player]) === 0,
    footSupported:
      'foot-supported' in survey.rules.sheet.rally &&
      isFoot(drawn(unit)) &&
      unitsWithin(survey, unit, FOOT_SUPPORT).filter(isFellow).length >= 2,
    scatters: survey.rules.practices.horseScatter && isMounted(drawn(unit)),
    integrityLost: unit.fullIntegrity - unit.integrity,
    daring: attempt.daring,
    advantage: played[0],
    enemyAdvantage: played[1],
  };
}

export const rally: Order<'rally', 'leadership-card'> = {
  candidates(survey, player, frame) {
    const menus: Menu<Action<'rally'>>[] = [];
    if (!frame.rallying) return menus;
    const commander = survey.commanderOf(player).id;
    for (const one of survey.state.units) {
      if (one.player !== player || !needsRally(one) || frame.rallied.includes(one.id)) continue;
      for (const officer of [one.command, commander]) {
        const attempt = { type: 'rally', player, unit: one.id, officer } as const;
        menus.push(menu(DEEDS, (daring) => (daring > 0 ? { ...attempt, daring } : attempt)));
      }
    }
    return menus;
  },
  check(survey, { player, unit: id, officer: name }, frame) {
    const unit = survey.own(player, id);
    const officer = survey.findOfficer(name);
    if (!unit) return refuse('unknown-unit', '§7.1', { unit: id });
    if (officer?.player !== player) return refuse('unknown-officer', '§7.1', { officer: name });
    if (!frame.rallying) return refuse('rallies-over', '§7.1');
    if (frame.rallied.includes(id)) return refuse('already-acted', '§7.1', { piece: id });
    if (!needsRally(unit)) return refuse('nothing-to-rally', '§7.1', { unit: id });
    return checkAuthority(survey, frame, officer, unit);
  },
  effect({ game }, { player, unit, officer, daring = 0 }, survey, frame) {
    if (survey.officer(officer).isCommander) {
      frame.attended = unit;
      officerIn(game, officer).atRisk = true;
    }
    frame.rallied.push(unit);
    game.stack.push({ kind: 'rally', ...contestOf(player), unit, officer, daring });
  },
  preview(survey, { unit, officer, daring = 0 }) {
    const facts = factsOf(survey, { unit, officer, daring }, [false, false]);
    const assessment = rallyAssessment(survey.rules.sheet, facts);
    const { integrity } = survey.unit(unit);
    const odds = assessment.odds.map((result) =>
      integrity + result.integrityChange > 0 ? result : { ...result, destroyed: true as const },
    );
    return { kind: 'rally', ...assessment, odds };
  },
};

/** §6.1, §7.1 */
export const rallyRoll = contest<'rally'>((umpire, frame, played) => {
  const { game, emit } = umpire;
  const { player, unit: id, officer, daring } = frame;
  const survey = umpire.survey();
  const facts = factsOf(survey, frame, played);
  const { die, against } = rallyDice(survey.rules.sheet, facts);
  const { rallied, integrityChange, stopsOfficer } = rallyResult(
    facts,
    roll(umpire, 'rally', player, id, [die, against]),
  );

  if (stopsOfficer) required(pendingOf(game.stack, 'leadership-card')).stopped.push(officer);
  if (rallied) {
    setStatus(umpire, id, 'ordered');
    unitIn(game, id).charging = false;
    if (facts.routing) game.stack.push({ kind: 'reform', player, unit: id });
  }
  if (integrityChange > 0) {
    unitIn(game, id).integrity += integrityChange;
    emit?.({ type: 'integrity-regained', unit: id, amount: integrityChange });
  }
  if (integrityChange < 0) loseIntegrity(umpire, id, -integrityChange, 'rally');
  if (daring > 0) testSurvival(umpire, officer, fatalFaces(daring), 'daring-deed');
});

/** §7.1 A router that rallies may take any formation and facing, on the spot. */
export const reform: Procedure<'reform'> = {
  toAct: itsPlayer,
  orders: {
    form: planned<'form', 'reform', Unit>({
      candidates(survey, player, { unit }) {
        const facing = turned(survey.unit(unit).facing, 180);
        const { formations } = survey.profile(survey.unit(unit));
        return [
          menu(formations, (formation) => ({ type: 'form', player, unit, formation, facing })),
        ];
      },
      plan(survey, action, frame) {
        if (action.unit !== frame.unit) {
          return refuse('unknown-unit', '§7.1', { unit: action.unit });
        }
        const unit = survey.unit(frame.unit);
        const { formation, facing = unit.facing } = action;
        if (action.anchor !== undefined) return refuse('facing-barred', '§7.1', { unit: unit.id });
        const after = changed(survey, unit, { formation, facing, pivot: 'centre' });
        const barred =
          formation === unit.formation ? null : checkFormation(survey, unit, formation);
        return barred ?? checkRoom(survey, '§7.1', after, unit) ?? after;
      },
      carryOut(umpire, _action, after) {
        umpire.game.stack.pop();
        // §10.0 Dismounted cavalry find their horses where they rally.
        unitIn(umpire.game, after.id).horses = null;
        applyChange(umpire, after);
      },
    }),
    pass,
  },
};
