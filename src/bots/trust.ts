import type { Bot } from './bot.js';

const trusted = new WeakSet<object>();

/** Marks one of this package's quick bots, which would lose much of their speed if they were watched. */
export function trust<B extends Pick<Bot, 'name'>>(bot: B): B {
  trusted.add(bot);
  return bot;
}

export const isTrusted = (bot: Pick<Bot, 'name'>): boolean => trusted.has(bot);
