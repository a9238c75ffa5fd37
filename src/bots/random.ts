import { createRandom } from '../core/random.js';
import type { GeneralBot } from './bot.js';
import { trust } from './trust.js';

/** Takes any legal action, each as likely as the next. It plays any ruleset. */
export const random: GeneralBot = /* @__PURE__ */ trust<GeneralBot>({
  name: 'random',
  choose: ({ actions, seed }) => createRandom(seed).pick(actions),
});
