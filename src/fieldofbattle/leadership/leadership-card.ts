import type { Draft } from 'immer';
import { itsPlayer, only, type Menu } from '../../core/engine/procedures.js';
import { fire } from '../fire/active-fire.js';
import { officerIn, unitIn } from '../losses.js';
import type { Change } from '../model/frames.js';
import type { Action, Order, Pending, Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import {
  beginManeuver,
  changeFor,
  facingsOf,
  formsOf,
  turnsOf,
  type ManeuverAction,
} from '../movement/maneuver.js';
import { formSquare } from '../movement/squares.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { officerMove } from './officer-moves.js';
import { replaceOfficers } from './officers.js';
import { checkAuthority, rally } from './rally.js';

type Card = Pending<'leadership-card'>;

/** A Leadership card on which nothing has been done. */
export function openLeadership(player: Player): Draft<Card> {
  return {
    kind: 'leadership-card',
    player,
    rallying: true,
    rallied: [],
    maneuvered: [],
    moved: [],
    stopped: [],
    attended: null,
  };
}

export function beginLeadershipCard(umpire: Umpire, player: Player): void {
  replaceOfficers(umpire, player);
  umpire.game.stack.push(openLeadership(player));
}

/** §10.0 Once the rallies are over, Maneuver Disorder ends in each group whose officer rolled no 1. */
function endRallies(umpire: Umpire, survey: Survey, frame: Draft<Card>): void {
  if (!frame.rallying) return;
  frame.rallying = false;
  for (const { id, maneuverDisorder, command } of survey.unitsOf(frame.player)) {
    if (!maneuverDisorder || frame.stopped.includes(command)) continue;
    unitIn(umpire.game, id).maneuverDisorder = false;
    umpire.emit?.({ type: 'maneuver-disorder', unit: id, disordered: false });
  }
}

/** §7.1 The unit's own officer orders a maneuver if he can, and else the commander. */
function authorityFor(survey: Survey, frame: Card, unit: Unit): Officer | Refusal {
  const officer = survey.officer(unit.command);
  if (frame.stopped.includes(officer.id)) {
    return refuse('officer-stopped', '§7.1', { officer: officer.id });
  }
  const error = checkAuthority(survey, frame, officer, unit);
  if (!error) return officer;
  const commander = survey.commanderOf(unit.player);
  return checkAuthority(survey, frame, commander, unit) ? error : commander;
}

function maneuverOrder<Type extends ManeuverAction['type']>(
  offer: (survey: Survey, player: Player, units: readonly Unit[]) => Menu<Action<Type>>[],
): Order<Type, 'leadership-card'> {
  return planned<Type, 'leadership-card', { unit: Unit; change: Change; officer: Officer }>({
    candidates(survey, player, { maneuvered, stopped }) {
      const isFree = (unit: Unit) =>
        unit.player === player &&
        unit.status !== 'routed' &&
        !maneuvered.includes(unit.id) &&
        !stopped.includes(unit.command);
      return offer(survey, player, survey.state.units.filter(isFree));
    },
    plan(survey, action: ManeuverAction, frame) {
      const unit = survey.own(action.player, action.unit);
      if (!unit) return refuse('unknown-unit', '§7.1', { unit: action.unit });
      if (frame.maneuvered.includes(unit.id)) {
        return refuse('already-acted', '§7.1', { piece: unit.id });
      }
      if (unit.charging) return refuse('charging', '§7.2', { unit: unit.id });
      const officer = authorityFor(survey, frame, unit);
      if (isRefusal(officer)) return officer;
      const change = changeFor(survey, unit, action);
      return isRefusal(change) ? change : { unit, change, officer };
    },
    carryOut(umpire, _action, { unit, change, officer }, survey, frame) {
      endRallies(umpire, survey, frame);
      frame.maneuvered.push(unit.id);
      if (officer.isCommander) {
        frame.attended = unit.id;
        officerIn(umpire.game, officer.id).atRisk = true;
      }
      beginManeuver(umpire, unit, change);
    },
  });
}

/** §7.1 Officers move and rally, and then each unit may change its facing or its formation. */
export const leadershipCard: Procedure<'leadership-card'> = {
  toAct: itsPlayer,
  orders: {
    'move-officer': officerMove<'leadership-card'>({
      segmentsOf: ({ id }, { moved }) => (moved.includes(id) ? 0 : 1),
      spend: (frame, id) => void frame.moved.push(id),
    }),
    rally,
    turn: maneuverOrder<'turn'>(turnsOf),
    face: maneuverOrder<'face'>(facingsOf),
    form: maneuverOrder<'form'>(formsOf),
    'form-square': formSquare,
    fire,
    pass: {
      candidates: (_survey, player) => only({ type: 'pass', player }),
      effect(umpire, _action, survey, frame) {
        endRallies(umpire, survey, frame);
        umpire.game.stack.pop();
      },
    },
  },
};
