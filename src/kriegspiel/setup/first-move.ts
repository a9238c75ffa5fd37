import { only } from '../../core/engine/procedures.js';
import { tossCoin } from '../agenda.js';
import type { Order, Pending } from '../model/game.js';
import { refuse } from '../refusals.js';

type Step = 'choose-edge' | 'deployment';

/** Whether it is settled who acts in a step of set-up. */
export function isBegun(frame: Pending<Step>): boolean {
  return frame.next !== null || (frame.kind === 'deployment' && frame.manner === 'secret');
}

/** §10, §11.3, §27 `setup` rolls nothing, so red is asked to toss the coin for who begins. */
export const tossForFirst: Order<'roll', Step> = {
  candidates: (_survey, player) => only({ type: 'roll', player }),
  check: (_survey, _action, frame) => (isBegun(frame) ? refuse('nothing-to-roll', '§2') : null),
  effect(umpire, _action, _survey, frame) {
    frame.next = tossCoin(umpire, frame.kind === 'deployment' ? 'deployment' : 'map');
  },
};
