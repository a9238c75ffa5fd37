import { CommandBot } from './exec-bot.js';

const PREFIX = /^\s*exec:/i;

/** All the seats and conditions that name a command share one bot, and so its processes. */
const bots = new Map<string, CommandBot>();

/** Whether some text is `exec:COMMAND`. */
export const isCommand = (typed: string): boolean => PREFIX.test(typed);

/** This thread's bot for `exec:COMMAND`. Nothing runs until it is asked. A refusal is thrown. */
export function commandBot(typed: string): CommandBot {
  const command = typed.replace(PREFIX, '').trim();
  const bot = bots.get(command) ?? new CommandBot(command);
  bots.set(command, bot);
  return bot;
}

/** Ends the idle processes of this thread's commands. */
export async function restCommands(): Promise<void> {
  await Promise.all([...bots.values()].map((bot) => bot.rest()));
}
