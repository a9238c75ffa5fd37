import { required } from '../core/errors.js';
import { tabulate } from '../core/json.js';
import type { Frame } from './model/frames.js';
import type { Lookups } from './model/game.js';
import type { HouseHooks } from './model/house-hooks.js';
import { PLAYERS } from './model/names.js';
import type { FieldOfBattleView } from './model/state.js';
import { lookupsOf } from './optional/catalogue.js';
import { askAdvantage } from './prompts/advantage.js';
import type { Asked } from './prompts/asking.js';
import { DECISIONS } from './prompts/decisions.js';

export type { FieldOfBattlePrompt } from './prompts/messages.js';

/** A view as the rules read it. Secret morale is taken at its least, which still leaves the army a point. */
function lookupsIn(view: FieldOfBattleView, house?: HouseHooks): Lookups {
  const armies = tabulate(PLAYERS, (player) => {
    const army = view.armies[player];
    const { start, atLeast } = army.morale;
    return { ...army, morale: { ...army.morale, start: start ?? atLeast } };
  });
  return lookupsOf({ ...view, armies, stack: view.pending }, house);
}

/** What a viewer who is to act must decide. */
export function prompt(view: FieldOfBattleView, house?: HouseHooks): Asked {
  const lookups = lookupsIn(view, house);
  const frame = required(view.decision, 'the decision');
  if ('advantage' in frame) {
    return askAdvantage(lookups, frame, required(PLAYERS.find((side) => side === view.viewer)));
  }
  const say = DECISIONS[frame.kind] as ((lookups: Lookups, frame: Frame) => Asked) | undefined;
  return required(say, 'the prompt of the decision')(lookups, frame);
}

/** §8.0 How a battle is won. */
export function goal({ rules, officers }: FieldOfBattleView): string {
  const absence = officers.some(({ arrival }) => arrival)
    ? ', unless one army has kept all that it has left off the table, and so loses'
    : '';
  return [
    'Drive the enemy from the field: destroy or rout off all its units, or use up its Army Morale Points, which pay for the Unit Integrity that it loses to fire and melee.',
    'An army with no points left must test on each Army Morale card that it turns, and loses if it fails or has no commander.',
    `The battle is drawn at the end of turn ${rules.turnLimit}${absence}.`,
  ].join(' ');
}
