import { hasLegal, only } from '../../core/engine/procedures.js';
import { entriesOf } from '../../core/json.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { pass, proceed, routine, theAttacker } from '../agenda.js';
import { attack } from '../combat/declaration.js';
import { frontOf } from '../combat/engagement.js';
import { commit } from '../combat/massing.js';
import type { Routine } from '../model/frames.js';
import type { Kriegspiel, Order, Pending, Procedure, Survey, Umpire } from '../model/game.js';
import { invade } from '../movement/invasions.js';
import { move } from '../movement/march.js';
import { drop } from '../movement/paratroopers.js';
import { reinforce } from '../movement/reinforcements.js';
import { liftByAir } from '../optional/air/air-lift.js';
import { fortify, unfortify } from '../optional/fortifying.js';
import { build, disarm } from '../optional/nuclear/arsenal.js';
import { launch, mayStrike } from '../optional/nuclear/strike.js';
import { standDownsOwed } from '../optional/peace/standing-down.js';
import { breakDeal, negotiate } from '../optional/peace/talks.js';
import { rebuild } from '../optional/replacements.js';
import { recover } from '../optional/rest-and-recuperation.js';
import { placeSupply } from '../optional/supply/extra-depot.js';
import { bringLogistics, moveLogistics } from '../optional/supply/logistic-orders.js';
import { refuse } from '../refusals.js';
import { isWithheld } from '../stocks.js';
import { surveyOf } from '../survey.js';

/** §19, §22 What the attacker may do at any point of its turn, outside a battle. */
const atAnyPoint = { disarm, negotiate, 'break-deal': breakDeal };

const endPhase = (next: Routine): Order<'end-phase'> => ({
  candidates: (_survey, player) => only({ type: 'end-phase', player }),
  effect: (umpire) => proceed(umpire, routine(next)),
});

const preparations = { rebuild, recover, build, 'place-supply': placeSupply };

type Preparing = Pending<'preparation'>;

function mayAny(
  orders: Procedure<'preparation'>['orders'],
  survey: Survey,
  frame: Preparing,
): boolean {
  return hasLegal<Kriegspiel, Survey, Preparing>(orders, survey, survey.state.toMove, frame);
}

/** §22.1 Whether the attacker could end a deal, and would get more out of the phase without any. */
function mayLiftDeal(survey: Survey, frame: Preparing): boolean {
  const { state } = survey;
  if (state.deals.length === 0) return false;
  if (!mayAny({ negotiate, 'break-deal': breakDeal }, survey, frame)) return false;
  const unbound = surveyOf({ ...state, deals: [] });
  return (
    standDownsOwed(survey, frame).length > 0 ||
    entriesOf(frame.withheld ?? {}).some(([stock]) => !isWithheld(unbound, stock)) ||
    mayAny(preparations, unbound, frame)
  );
}

function endPreparation(umpire: Umpire, frame: Preparing): void {
  proceed(umpire, ...standDownsOwed(umpire.survey(), frame), routine('start-movement'));
}

/** §7 The phase passes by itself once it offers nothing to do. */
export const preparation: Procedure<'preparation'> = {
  toAct: (survey, frame) =>
    mayAny(preparations, survey, frame) || mayLiftDeal(survey, frame) ? theAttacker(survey) : [],
  orders: {
    ...preparations,
    ...atAnyPoint,
    'end-phase': {
      ...endPhase('start-movement'),
      effect: (umpire, _action, _survey, frame) => endPreparation(umpire, frame),
    },
  },
  resolve: endPreparation,
};

/** §8 */
export const movement: Procedure<'movement'> = {
  toAct: theAttacker,
  orders: {
    move,
    invade,
    drop,
    reinforce,
    'air-lift': liftByAir,
    fortify,
    unfortify,
    'bring-logistics': bringLogistics,
    'move-logistics': moveLogistics,
    ...atAnyPoint,
    'end-phase': {
      ...endPhase('start-combat'),
      check: (survey) => firstRefusal(survey.hooks.checkEndOfMovement, (check) => check(survey)),
      effect(umpire, _action, { hooks }) {
        for (const hook of hooks.atEndOfMovement) hook(umpire);
        proceed(umpire, routine('start-combat'));
      },
    },
  },
};

/** §19 Nuclear strikes come first in the combat phase. */
export const strikes: Procedure<'strikes'> = {
  toAct: (survey) => (mayStrike(survey) ? theAttacker(survey) : []),
  orders: { launch, ...atAnyPoint, pass },
};

/** §9 The attacker fights the battles that it owes, in any order. */
export const combat: Procedure<'combat'> = {
  toAct: theAttacker,
  orders: {
    attack,
    commit,
    ...atAnyPoint,
    'end-phase': {
      ...endPhase('end-half-turn'),
      check(survey) {
        const front = frontOf(survey);
        return front.size === 0
          ? null
          : refuse('battles-owed', '§9.1', { units: [...front.keys()] });
      },
    },
  },
};
