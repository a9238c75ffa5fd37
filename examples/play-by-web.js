// A play-by-web back end for all nine games. docs/play-by-web.md explains it.
import { codec, isRuleError, loadMatch, orThrow, overlayOptions, playAs } from 'sandtable';
import { saveMatch, seatView, startMatch, undoAs } from 'sandtable';
import { rulesets } from 'sandtable/rulesets';

const refuse = (code, message) => orThrow({ _tag: 'Left', left: { code, message } });
const read = (shape, input) => orThrow(codec.decode(shape, input, 'invalid-options'));
const pick = (what, table, name) => table[read(codec.oneOf(what, Object.keys(table)), name)];

/** Stores what `change` makes of a game. If another request got in first, it starts again. */
export async function update(store, id, change) {
  for (;;) {
    const row = typeof id === 'string' && (await store.get(id));
    if (!row) refuse('unknown-game', 'There is no such game.');
    const before = orThrow(loadMatch(rulesets[row.ruleset], row.save));
    const match = change(before, row.tokens);
    if (match === before) return;
    if (await store.put(id, { ...row, save: saveMatch(match), version: row.version + 1 })) return;
  }
}

/** Gives a function from a request to its response. `moveOn` is the host's turn, as for a bot. */
export function createHandler(store, moveOn = (match) => match) {
  async function create({ ruleset: name, scenario, options = {} }) {
    const ruleset = pick('ruleset', rulesets, name);
    const base = pick('scenario', ruleset.scenarios, scenario ?? Object.keys(ruleset.scenarios)[0]);
    const chosen = overlayOptions(base.options, read(codec.jsonObject, options));
    const match = moveOn(orThrow(startMatch(ruleset, chosen)));
    const seats = ruleset.players(match.state);
    const tokens = Object.fromEntries(seats.map((seat) => [seat, crypto.randomUUID()]));
    const game = crypto.randomUUID();
    await store.put(game, { ruleset: ruleset.id, tokens, save: saveMatch(match), version: 1 });
    return { game, tokens };
  }

  async function visit({ op, game, token, action, cursor }) {
    let answer;
    await update(store, game, (match, tokens) => {
      const seat = Object.keys(tokens).find((name) => tokens[name] === token);
      if (!seat) refuse('unknown-token', 'This token is for no seat of the game.');
      if (op === 'act') match = moveOn(orThrow(playAs(match, seat, action)));
      else if (op === 'undo') match = orThrow(undoAs(match, seat));
      else if (op !== 'look') refuse('unknown-op', 'Expected create, look, act or undo.');
      answer = orThrow(seatView(match, seat, cursor, { lean: true }));
      return match;
    });
    return answer;
  }

  return async (request) => {
    try {
      const respond = request?.op === 'create' ? create : visit;
      return { status: 200, body: await respond({ ...request }) };
    } catch (error) {
      if (!isRuleError(error)) throw error;
      return { status: 400, body: { ...error, message: error.message } };
    }
  };
}
