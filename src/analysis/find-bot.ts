import type { AsyncBot, Bot } from '../bots/bot.js';
import { PROBE_NAMES } from '../bots/probes/habits.js';
import { createSearch, heuristic, probes, random, search } from '../tools/bots.js';
import { decode, invalid, shown } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { caughtRefusal, orThrow, throwRefusal } from '../core/errors.js';
import { commandBot, isCommand } from './exec/commands.js';
import { CommandBot } from './exec/exec-bot.js';
import { given, isPath, loadExport, type Found, type Kind } from './modules.js';

const BOTS = { heuristic, random, search, ...probes };
const NAMES = c.oneOf('bot', ['heuristic', 'random', 'search', ...PROBE_NAMES]);
const MOST_ITERATIONS = 1_000_000;

/** A file or a command line, by its look, that is no JavaScript or TypeScript module. */
const isLikeProgram = (typed: string): boolean =>
  /^[^:]*[\s./\\]/.test(typed.trim()) && !/\.[cm]?[jt]s\s*$/i.test(typed);

const BOT: Kind = {
  name: 'bot',
  members: { name: 'string', choose: 'function' },
  shape: 'an object with a `name` and a `choose` function',
};

function botNamed(typed: string): Bot {
  const budget = /^\s*search\s*:(.*)$/is.exec(typed)?.[1]?.trim();
  if (budget === undefined) return BOTS[orThrow(decode(NAMES, typed, 'invalid-bots'))];
  const iterations = /^\d+$/.test(budget) ? Number(budget) : 0;
  if (iterations >= 1 && iterations <= MOST_ITERATIONS) return createSearch({ iterations });
  const problem = `expected 1 to ${MOST_ITERATIONS} iterations after "search:", but found ${shown(budget)}.`;
  return throwRefusal(invalid('invalid-bots', '', problem));
}

/** One of this package's bots. It never loads a file or runs a command. A refusal is thrown. */
export function builtInBot(typed: string): Found<Bot> {
  const value = botNamed(typed);
  return { value, source: value.name, isOwn: false, digest: null };
}

/** A bot that is given by its name, its command or the path of its module, or as itself. A refusal is thrown. */
export async function findBot(wanted: string | AsyncBot): Promise<Found<AsyncBot>> {
  if (wanted instanceof CommandBot) return findBot(wanted.name);
  if (typeof wanted !== 'string') {
    const [name] = Object.entries(BOTS).find(([, bot]) => bot === wanted) ?? [];
    return name === undefined ? given(BOT, wanted) : builtInBot(name);
  }
  if (isCommand(wanted)) {
    const value = commandBot(wanted);
    return { value, source: value.name, isOwn: true, digest: null };
  }
  try {
    return isPath(wanted) ? await loadExport(BOT, wanted) : builtInBot(wanted);
  } catch (error) {
    if (!isLikeProgram(wanted)) throw error;
    const refusal = caughtRefusal(error);
    const hint =
      'To run a program as a bot, write "exec:" and its command, as in "exec:python bot.py".';
    return throwRefusal({ ...refusal, message: `${refusal.message}\n${hint}` });
  }
}
