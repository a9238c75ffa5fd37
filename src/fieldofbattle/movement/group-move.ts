import { isRefusal } from '../../core/engine/admission.js';
import { itsPlayer } from '../../core/engine/frames.js';
import { pass } from '../contests.js';
import { fire } from '../fire/active-fire.js';
import { officerMove } from '../leadership/officer-moves.js';
import { endMarch } from '../losses.js';
import { meleeAction } from '../melee/declaration.js';
import type { FrameRules, Lookups, Refusal } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { comeOn } from './coming-on.js';
import { face, form, turn } from './group-maneuvers.js';
import { accountOf, marcherOf, type GroupMove } from './marches.js';
import { commanderRoll } from './move-card.js';
import { advance, charge, close, move } from './moves.js';
import { formSquare, moveSquare } from './squares.js';
import { enterTown, leaveTown } from './town-moves.js';

/** §5.22 */
function checkImmediate(
  lookups: Lookups,
  frame: GroupMove,
  unit: Unit,
  target: Unit,
): Refusal | null {
  const marcher = marcherOf(lookups, frame, unit.id);
  if (isRefusal(marcher)) return marcher;
  if (!frame.wonEven) return refuse('needs-won-even', '§5.22');
  const { mayMelee, origin, sighted } = marcher.march;
  // §5.3 Any column of march that may attack at all is forcing a passage, and may do so at once.
  const isAllowed =
    unit.formation === 'march' || lookups.profile(unit).immediateMelee?.includes(unit.formation);
  if (!isAllowed || !mayMelee) {
    return refuse('no-immediate-melee', isAllowed ? '§5.22' : '§10.0', { unit: unit.id });
  }
  if (origin === null || sighted.includes(target.id)) return null;
  return refuse('out-of-sight', '§5.22', { unit: unit.id, target: target.id });
}

/** §4.0 One command group uses its segments, unit by unit and in any order. */
export const groupMove: FrameRules<'group-move'> = {
  toAct: itsPlayer,
  actions: {
    'commander-roll': commanderRoll,
    move,
    advance,
    close,
    charge,
    turn,
    face,
    form,
    'enter-town': enterTown,
    'leave-town': leaveTown,
    deploy: comeOn,
    'form-square': formSquare,
    'move-square': moveSquare,
    'move-officer': officerMove<'group-move'>({
      segmentsOf: (officer, frame) => (officer.id === frame.command ? frame.officerLeft : 0),
      spend(frame, _officer, segments) {
        frame.officerLeft -= segments;
        frame.mayReroll = false;
      },
    }),
    fire,
    melee: meleeAction<'group-move'>({
      attackers: (lookups, frame) => (frame.wonEven ? lookups.group(frame.command) : []),
      check: checkImmediate,
      spend(frame, id) {
        const march = accountOf(frame, id);
        endMarch(march);
        march.mayMelee = false;
      },
    }),
    pass,
  },
};
