import { serve } from '../../../src/adapters/serve/serve.js';
import { builtInBot } from '../../../src/analysis/find-bot.js';
import { rulesets } from '../../../src/tools/rulesets.js';
import { toolkitOf } from '../../../src/tools/toolkits.js';

export const libraryWith = (...own) => ({
  version: '2.0.0',
  toolkits: new Map(
    [...Object.values(rulesets), ...own].map((ruleset) => [ruleset.id, toolkitOf(ruleset)]),
  ),
  own: { rulesets: own.map(({ id }) => id), bots: [] },
  bot: (name) => builtInBot(name).value,
});

/** The replies to some chunks of input, which are text or bytes. */
export async function repliesTo(chunks, { library = libraryWith(), limit = 1_000_000 } = {}) {
  const replies = [];
  const input = chunks.map((chunk) => Buffer.from(chunk));
  for await (const line of serve(input, library, limit)) replies.push(JSON.parse(line));
  return replies;
}

/** A session, as a function from a request to its reply. */
export function connect(library = libraryWith()) {
  let request;
  function* input() {
    for (;;) yield Buffer.from(`${JSON.stringify(request)}\n`);
  }
  const replies = serve(input(), library, 10_000_000);
  return async (op, members) => {
    request = { op, ...members };
    return JSON.parse((await replies.next()).value);
  };
}
