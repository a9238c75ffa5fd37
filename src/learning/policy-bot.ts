import type { Bot } from '../bots/bot.js';
import { orThrow, throwRefusal } from '../core/errors.js';
import { createRandom, type Random } from '../core/random.js';
import type { BaseAction, BaseView } from '../core/ruleset.js';
import type { Encoding } from './encoding.js';
import type { Picking } from './picking.js';

/** Gives one of `picking.legal`. `random` is seeded for this decision. */
export type Policy = (picking: Picking, random: Random) => number;

/**
 * A bot that plays by a policy, such as a trained network. In a game that is not of the encoding's
 * set-up, it throws `wrong-encoding`.
 */
export function policyBot<View extends BaseView, Action extends BaseAction>(
  name: string,
  encoding: Encoding<View, Action>,
  policy: Policy,
): Bot<View, Action> {
  return {
    name,
    choose({ view, actions, seed }) {
      const misfit = encoding.check(view);
      if (misfit) throwRefusal(misfit);
      const random = createRandom(seed);
      let picking = encoding.begin(view, actions);
      while (!picking.action) picking = orThrow(picking.pick(policy(picking, random)));
      return picking.action;
    },
  };
}
