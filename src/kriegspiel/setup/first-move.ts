import { tossCoin } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { ActionRules } from '../model/game.js';
import { refuse } from '../refusals.js';

type Step = 'choose-edge' | 'deployment';

/** Whether it is settled who acts in a step of set-up. */
export function isBegun(frame: Frame<Step>): boolean {
  return frame.next !== null || (frame.kind === 'deployment' && frame.manner === 'secret');
}

/** §2 Marks an event that happens behind the divider. */
export const secrecyOf = ({ manner }: Frame<'deployment'>) =>
  manner === 'secret' && { secret: true };

/** §10, §11.3, §27 `setup` rolls nothing, so red is asked to toss the coin for who begins. */
export const tossForFirst: ActionRules<'roll', Step> = {
  check: (_lookups, _action, frame) => (isBegun(frame) ? refuse('nothing-to-roll', '§2') : null),
  effect(_game, _action, referee, frame) {
    frame.next = tossCoin(referee, frame.kind === 'deployment' ? 'deployment' : 'map');
  },
};
