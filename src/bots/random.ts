import { createRandom } from '../core/random.js';
import type { GeneralBot } from './bot.js';

/** Takes any legal action, each as likely as the next. It plays any ruleset. */
export const random: GeneralBot = {
  name: 'random',
  choose: ({ actions, seed }) => createRandom(seed).pick(actions),
};
