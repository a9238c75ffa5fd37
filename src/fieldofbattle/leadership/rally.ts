import { itsPlayer, planned } from '../../core/engine/frames.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import {
  fatalFaces,
  rallyAssessment,
  rallyDice,
  rallyResult,
  type RallyFacts,
} from '../arithmetic/rally.js';
import { contest, contestOf, frameIn, pass, roll, type Advantages } from '../contests.js';
import { turned } from '../geometry/bearings.js';
import { boxOf, distanceBetween, touches } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import { amendmentOf, unitFacts } from '../house-rules.js';
import { loseIntegrity, officerIn, setStatus, unitIn } from '../losses.js';
import type { Action, ActionRules, FrameOf, FrameRules, Lookups, Refusal } from '../model/game.js';
import type { Officer, Unit } from '../model/pieces.js';
import { moraleLeft } from '../morale.js';
import { applyChange, checkFormation } from '../movement/maneuver.js';
import { changed } from '../movement/pivots.js';
import { refuse } from '../refusals.js';
import { checkRoom } from '../table/footprint.js';
import { canSee } from '../table/sight.js';
import { checkRadius } from './officers.js';
import { testSurvival } from './survival.js';

type Card = FrameOf<'leadership-card'>;

const ENEMY_NEAR = 12;
const FOOT_SUPPORT = 6;
const DEEDS = [0, 1, 2, 3];

/** §2.3, §7.1 Whether an officer may rally or maneuver a unit on this card. */
export function checkAuthority(
  lookups: Lookups,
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
  return checkRadius(lookups, officer, unit);
}

/** Whether a rally could do anything for a unit. */
export const needsRally = (unit: Unit): boolean =>
  unit.status !== 'ordered' || unit.integrity < unit.fullIntegrity || unit.charging;

/** The other units within some inches of a unit. */
function unitsWithin(lookups: Lookups, unit: Unit, inches: number): Unit[] {
  const own = boxOf(unit);
  const reach = lookups.scaled(inches);
  return lookups.bodies
    .filter(
      ({ box }) =>
        distance(own, box) <= reach + own.radius + box.radius && distanceBetween(own, box) <= reach,
    )
    .map((body) => body.unit)
    .filter(({ id }) => id !== unit.id);
}

function factsOf(
  lookups: Lookups,
  attempt: Pick<FrameOf<'rally'>, 'unit' | 'officer' | 'daring'>,
  played: Advantages,
): RallyFacts {
  const unit = lookups.unit(attempt.unit);
  const enemies = unitsWithin(lookups, unit, ENEMY_NEAR).filter(
    ({ player }) => player !== unit.player,
  );
  const isTouched = enemies.some((enemy) => touches(boxOf(unit), boxOf(enemy)));
  const isThreat = (enemy: Unit) => enemy.status !== 'routed' && canSee(lookups, unit, enemy);
  const isFellow = (other: Unit) =>
    other.player === unit.player && lookups.isFoot(other) && other.status !== 'routed';
  return {
    leadershipDie: required(lookups.officer(attempt.officer).die),
    enemy: isTouched ? 'contact' : enemies.some(isThreat) ? 'near' : 'far',
    routing: unit.status === 'routed',
    inTown: unit.town !== null,
    noMoralePoints: moraleLeft(lookups.state.armies[unit.player]) === 0,
    footSupported:
      'foot-supported' in lookups.rules.sheet.rally &&
      lookups.isFoot(unit) &&
      unitsWithin(lookups, unit, FOOT_SUPPORT).filter(isFellow).length >= 2,
    scatters: lookups.rules.practices.horseScatter && lookups.isMounted(unit),
    integrityLost: unit.fullIntegrity - unit.integrity,
    daring: attempt.daring,
    advantage: played[0],
    enemyAdvantage: played[1],
    amendment: amendmentOf(lookups, () => ({
      kind: 'rally',
      unit: unitFacts(lookups, unit),
      officer: attempt.officer,
      turn: lookups.state.turn,
    })),
  };
}

/** §6.1 The officer's die in a rally attempt, and the one against it. */
export function attemptDice(lookups: Lookups, frame: FrameOf<'rally'>, played: Advantages) {
  const { die, against } = rallyDice(lookups.rules.sheet, factsOf(lookups, frame, played));
  return [die, against] as const;
}

export const rally: ActionRules<'rally', 'leadership-card'> = {
  candidates(lookups, player, frame, only) {
    const menus: Menu<Action<'rally'>>[] = [];
    if (!frame.rallying) return menus;
    const commander = lookups.commanderOf(player).id;
    for (const one of lookups.unitsOf(player, only)) {
      if (!needsRally(one) || frame.rallied.includes(one.id)) continue;
      for (const officer of [one.command, commander]) {
        const attempt = { type: 'rally', player, unit: one.id, officer } as const;
        menus.push(menu(DEEDS, (daring) => (daring > 0 ? { ...attempt, daring } : attempt)));
      }
    }
    return menus;
  },
  check(lookups, { player, unit: id, officer: name }, frame) {
    const unit = lookups.own(player, id);
    const officer = lookups.findOfficer(name);
    if (!unit) return refuse('unknown-unit', '§7.1', { unit: id });
    if (officer?.player !== player) return refuse('unknown-officer', '§7.1', { officer: name });
    if (!frame.rallying) return refuse('rallies-over', '§7.1');
    if (frame.rallied.includes(id)) return refuse('already-acted', '§7.1', { piece: id });
    if (!needsRally(unit)) return refuse('nothing-to-rally', '§7.1', { unit: id });
    return checkAuthority(lookups, frame, officer, unit);
  },
  effect(game, { player, unit, officer, daring = 0 }, { before }, frame) {
    if (before.officer(officer).isCommander) {
      frame.attended = unit;
      officerIn(game, officer).atRisk = true;
    }
    frame.rallied.push(unit);
    game.stack.push({ kind: 'rally', ...contestOf(player), unit, officer, daring });
  },
  preview(lookups, { unit, officer, daring = 0 }) {
    const facts = factsOf(lookups, { unit, officer, daring }, [false, false]);
    const assessment = rallyAssessment(lookups.rules.sheet, facts);
    const { integrity } = lookups.unit(unit);
    const odds = assessment.odds.map((result) =>
      integrity + result.integrityChange > 0 ? result : { ...result, destroyed: true as const },
    );
    return { kind: 'rally', ...assessment, odds };
  },
};

/** §6.1, §7.1 */
export const rallyRoll = contest<'rally'>((referee, frame, played) => {
  const { game, emit } = referee;
  const { player, unit: id, officer, daring } = frame;
  const lookups = referee.lookups();
  const facts = factsOf(lookups, frame, played);
  const { die, against } = rallyDice(lookups.rules.sheet, facts);
  const thrown = roll(referee, 'rally', player, id, [die, against]);
  const { rallied, integrityChange, stopsOfficer } = rallyResult(facts, thrown);

  if (stopsOfficer) required(frameIn(game.stack, 'leadership-card')).stopped.push(officer);
  if (rallied) {
    setStatus(referee, id, 'ordered');
    unitIn(game, id).charging = false;
    if (facts.routing) game.stack.push({ kind: 'reform', player, unit: id });
  }
  if (integrityChange > 0) {
    unitIn(game, id).integrity += integrityChange;
    emit?.({ type: 'integrity-regained', unit: id, amount: integrityChange });
  }
  if (integrityChange < 0) loseIntegrity(referee, id, -integrityChange, 'rally');
  if (daring > 0) testSurvival(referee, officer, fatalFaces(daring), 'daring-deed');
});

/** §7.1 A router that rallies may take any formation and facing, on the spot. */
export const reform: FrameRules<'reform'> = {
  toAct: itsPlayer,
  actions: {
    form: planned({
      candidates(lookups, player, { unit }) {
        const facing = turned(lookups.unit(unit).facing, 180);
        const { formations } = lookups.profile(lookups.unit(unit));
        return [
          menu(formations, (formation) => ({ type: 'form', player, unit, formation, facing })),
        ];
      },
      plan(lookups, action, frame): Unit | Refusal {
        if (action.unit !== frame.unit) {
          return refuse('unknown-unit', '§7.1', { unit: action.unit });
        }
        const unit = lookups.unit(frame.unit);
        const { formation, facing = unit.facing } = action;
        if (action.anchor !== undefined) return refuse('facing-barred', '§7.1', { unit: unit.id });
        const after = changed(lookups, unit, { formation, facing, pivot: 'centre' });
        const barred =
          formation === unit.formation ? null : checkFormation(lookups, unit, formation);
        return barred ?? checkRoom(lookups, '§7.1', after, unit) ?? after;
      },
      effect(game, after, referee) {
        game.stack.pop();
        // §10.0 Dismounted cavalry find their horses where they rally.
        unitIn(game, after.id).horses = null;
        applyChange(referee, after);
      },
    }),
    pass,
  },
};
