import type { Draft } from 'immer';
import { isRefusal } from '../../core/engine/admission.js';
import { itsPlayer, planned } from '../../core/engine/frames.js';
import { fire } from '../fire/active-fire.js';
import { officerIn, unitIn } from '../losses.js';
import type { Change } from '../model/frames.js';
import type {
  Action,
  ActionRules,
  FieldOfBattle,
  FrameOf,
  FrameRules,
  Lookups,
  Referee,
  Refusal,
} from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import {
  beginManeuver,
  changeFor,
  facingsOf,
  formsOf,
  turnsOf,
  type ManeuverAction,
  type Offer,
} from '../movement/maneuver.js';
import { formSquare } from '../movement/squares.js';
import { refuse } from '../refusals.js';
import { officerMove } from './officer-moves.js';
import { replaceOfficers } from './officers.js';
import { checkAuthority, rally } from './rally.js';

type Card = FrameOf<'leadership-card'>;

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

export function beginLeadershipCard(referee: Referee, player: Player): void {
  replaceOfficers(referee, player);
  referee.game.stack.push(openLeadership(player));
}

/** §10.0 Once the rallies are over, Maneuver Disorder ends in each group whose officer rolled no 1. */
function endRallies(referee: Referee, frame: Draft<Card>): void {
  if (!frame.rallying) return;
  frame.rallying = false;
  for (const { id, maneuverDisorder, command } of referee.before.unitsOf(frame.player)) {
    if (!maneuverDisorder || frame.stopped.includes(command)) continue;
    unitIn(referee.game, id).maneuverDisorder = false;
    referee.emit?.({ type: 'maneuver-disorder', unit: id, disordered: false });
  }
}

/** §7.1 The unit's own officer orders a maneuver if he can, and else the commander. */
function authorityFor(lookups: Lookups, frame: Card, unit: Unit): Officer | Refusal {
  const officer = lookups.officer(unit.command);
  if (frame.stopped.includes(officer.id)) {
    return refuse('officer-stopped', '§7.1', { officer: officer.id });
  }
  const error = checkAuthority(lookups, frame, officer, unit);
  if (!error) return officer;
  const commander = lookups.commanderOf(unit.player);
  return checkAuthority(lookups, frame, commander, unit) ? error : commander;
}

interface Maneuver {
  readonly unit: Unit;
  readonly change: Change;
  readonly officer: Officer;
}

function maneuverAction<Type extends ManeuverAction['type']>(
  offer: Offer,
): ActionRules<Type, 'leadership-card'> {
  return planned<FieldOfBattle, Action<Type>, FrameOf<'leadership-card'>, Maneuver>({
    candidates(lookups, player, { maneuvered, stopped }, only) {
      const isFree = (unit: Unit) =>
        unit.status !== 'routed' &&
        !maneuvered.includes(unit.id) &&
        !stopped.includes(unit.command);
      return offer(lookups, player, lookups.unitsOf(player, only).filter(isFree));
    },
    plan(lookups, action: ManeuverAction, frame): Maneuver | Refusal {
      const unit = lookups.own(action.player, action.unit);
      if (!unit) return refuse('unknown-unit', '§7.1', { unit: action.unit });
      if (frame.maneuvered.includes(unit.id)) {
        return refuse('already-acted', '§7.1', { piece: unit.id });
      }
      if (unit.charging) return refuse('charging', '§7.2', { unit: unit.id });
      const officer = authorityFor(lookups, frame, unit);
      if (isRefusal(officer)) return officer;
      const change = changeFor(lookups, unit, action);
      return isRefusal(change) ? change : { unit, change, officer };
    },
    effect(game, { unit, change, officer }, referee, frame) {
      endRallies(referee, frame);
      frame.maneuvered.push(unit.id);
      if (officer.isCommander) {
        frame.attended = unit.id;
        officerIn(game, officer.id).atRisk = true;
      }
      beginManeuver(referee, unit, change);
    },
  });
}

/** §7.1 Officers move and rally, and then each unit may change its facing or its formation. */
export const leadershipCard: FrameRules<'leadership-card'> = {
  toAct: itsPlayer,
  actions: {
    'move-officer': officerMove<'leadership-card'>({
      segmentsOf: ({ id }, { moved }) => (moved.includes(id) ? 0 : 1),
      spend: (frame, id) => void frame.moved.push(id),
    }),
    rally,
    turn: maneuverAction(turnsOf),
    face: maneuverAction(facingsOf),
    form: maneuverAction(formsOf),
    'form-square': formSquare,
    fire,
    pass: {
      effect(game, _action, referee, frame) {
        endRallies(referee, frame);
        game.stack.pop();
      },
    },
  },
};
