import { leaveFrame } from '../../core/engine/frames.js';
import { hasLegal } from '../../core/engine/listing.js';
import { entriesOf } from '../../core/json.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { pass, proceed, routine, theAttacker } from '../agenda.js';
import { attack } from '../combat/declaration.js';
import { frontOf } from '../combat/engagement.js';
import { commit } from '../combat/massing.js';
import type { Frame } from '../model/frames.js';
import type { FrameRules, Kriegspiel, Lookups, Referee } from '../model/game.js';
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
import { bringLogistics, moveLogistics } from '../optional/supply/logistic-moves.js';
import { refuse } from '../refusals.js';
import { isWithheld } from '../stocks.js';

/** §19, §22 What the attacker may do at any point of its turn, outside a battle. */
const atAnyPoint = { disarm, negotiate, 'break-deal': breakDeal };

const preparations = { rebuild, recover, build, 'place-supply': placeSupply };

type Preparing = Frame<'preparation'>;

const mayAny = hasLegal<Kriegspiel, Preparing>;

/** Whether the attacker has anything to do, or (§22.1) could end a deal and would get more without any. */
function mayPrepare(lookups: Lookups, frame: Preparing): boolean {
  const { state } = lookups;
  if (mayAny(preparations, lookups, state.toMove, frame)) return true;
  if (state.deals.length === 0) return false;
  if (!mayAny({ negotiate, 'break-deal': breakDeal }, lookups, state.toMove, frame)) return false;
  const unbound = lookups.supposing({ deals: [] });
  return (
    standDownsOwed(lookups, frame).length > 0 ||
    entriesOf(frame.withheld ?? {}).some(([stock]) => !isWithheld(unbound, stock)) ||
    mayAny(preparations, unbound, state.toMove, frame)
  );
}

/** The types of action that the preparation phase offers the attacker now. */
export function openPreparations(lookups: Lookups, frame: Preparing) {
  const table = { ...preparations, negotiate, 'break-deal': breakDeal };
  const types = ['rebuild', 'recover', 'build', 'place-supply', 'negotiate', 'break-deal'] as const;
  return types.filter((type) =>
    mayAny({ [type]: table[type] }, lookups, lookups.state.toMove, frame),
  );
}

function endPreparation(referee: Referee, frame: Preparing): void {
  proceed(referee, ...standDownsOwed(referee.before, frame), routine('start-movement'));
}

/** §7 The phase passes by itself once it offers nothing to do. */
export const preparation: FrameRules<'preparation'> = {
  toAct: (lookups, frame) => (mayPrepare(lookups, frame) ? theAttacker(lookups) : []),
  actions: {
    ...preparations,
    ...atAnyPoint,
    'end-phase': { effect: (_game, _action, referee, frame) => endPreparation(referee, frame) },
  },
  resolve: (_game, referee, frame) => endPreparation(referee, frame),
};

/** §8 */
export const movement: FrameRules<'movement'> = {
  toAct: theAttacker,
  actions: {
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
      check: (lookups) => firstRefusal(lookups.hooks.checkEndOfMovement, (check) => check(lookups)),
      effect(_game, _action, referee) {
        const { hooks } = referee.before;
        for (const hook of hooks.atEndOfMovement) hook(referee);
        proceed(referee, routine('start-combat'));
      },
    },
  },
};

/** §19 Nuclear strikes come first in the combat phase. */
export const strikes: FrameRules<'strikes'> = {
  toAct: (lookups) => (mayStrike(lookups) ? theAttacker(lookups) : []),
  actions: { launch, ...atAnyPoint, pass },
  resolve: leaveFrame,
};

/** §9 The attacker fights the battles that it owes, in any order. */
export const combat: FrameRules<'combat'> = {
  toAct: theAttacker,
  actions: {
    attack,
    commit,
    ...atAnyPoint,
    'end-phase': {
      check(lookups) {
        const front = frontOf(lookups);
        return front.size === 0
          ? null
          : refuse('battles-owed', '§9.1', { units: [...front.keys()] });
      },
      effect: (_game, _action, referee) => proceed(referee, routine('end-half-turn')),
    },
  },
};
