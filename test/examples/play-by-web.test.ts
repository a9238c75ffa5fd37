import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { actionsIn, caughtUp, createRandom, loadMatch } from '../../dist/index.js';
import { orThrow, play, playForced, viewLog } from '../../dist/index.js';
import { rulesets } from '../../dist/rulesets.js';
import { memoryStore } from '../../examples/memory-store.js';
import { createHandler, update } from '../../examples/play-by-web.js';
import { deploy, move, positionOptions, reportTime, rules } from '../battle/positions.js';

/** A new game, and clients that hold only what they are sent. Each request meets a new handler. */
async function table(creation, moveOn) {
  const store = memoryStore();
  const handle = async (request) =>
    JSON.parse(JSON.stringify(await createHandler(store, moveOn)(request)));
  const { game, tokens } = (await handle({ op: 'create', ruleset: 'battle', ...creation })).body;
  const held = {};
  async function ask(seat, op, action) {
    const cursor = held[seat]?.cursor;
    const { status, body } = await handle({ op, game, token: tokens[seat], cursor, action });
    return status === 200 ? (held[seat] = caughtUp(held[seat], body)) : body;
  }
  async function stored() {
    const { ruleset, save } = await store.get(game);
    return orThrow(loadMatch(rulesets[ruleset], save));
  }
  return { store, game, tokens, handle, ask, stored };
}

const DEPLOY = deploy('infantry', '0101');
const DEEP = JSON.parse(`${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`);

describe('the play-by-web handler', () => {
  it('is under 60 lines, and is what its tutorial shows', () => {
    const textOf = (file) => readFileSync(file, 'utf8').replaceAll('\r', '');
    const source = textOf('examples/play-by-web.js');
    expect(source.trimEnd().split('\n').length).toBeLessThan(60);
    expect(textOf('docs/play-by-web.md')).toContain(source);
  });

  it.each(Object.values(rulesets))('plays $id from its choices to an end', async (ruleset) => {
    const { ask, stored, tokens } = await table({ ruleset: ruleset.id });
    const random = createRandom(1);
    let { view } = await ask(Object.keys(tokens)[0], 'look');
    for (let taken = 0; taken < 6; taken++) {
      const seat = random.pick(view.toAct);
      const { choices } = await ask(seat, 'look');
      ({ view } = await ask(seat, 'act', random.pick(actionsIn(choices))));
    }
    const [player] = view.toAct;
    await ask(player, 'act', { type: 'resign', player });

    const match = await stored();
    expect(match.length).toBe(7);
    for (const seat of Object.keys(tokens)) {
      const { view, events, promptFacts } = await ask(seat, 'look');
      expect([view, events]).toEqual([ruleset.view(match.state, seat), viewLog(match, seat)]);
      expect(promptFacts.code).toBe('game-over');
    }
  });

  it.each([
    ["another seat's action", { action: deploy('infantry', '0711', 'blue') }, 'wrong-seat'],
    ["the host's report", { action: reportTime(1) }, 'host-only'],
    ['no action', { action: undefined }, 'invalid-action'],
    ['an endless action', { action: DEEP }, 'invalid-action'],
    ['a bad cursor', { cursor: {} }, 'invalid-cursor'],
    ['no token', { token: undefined }, 'unknown-token'],
    ["a seat's name for a token", { token: 'red' }, 'unknown-token'],
    ['another game', { game: '__proto__' }, 'unknown-game'],
    ['a game that is no text', { game: { $ne: null } }, 'unknown-game'],
    ['another op', { op: 'constructor' }, 'unknown-op'],
    ['a new game of nothing', { op: 'create', ruleset: 'constructor' }, 'invalid-options'],
    ['a bad scenario', { op: 'create', scenario: '__proto__' }, 'invalid-options'],
    ['a bad option', { op: 'create', options: { turnLimit: -1 } }, 'invalid-options'],
    ['endless options', { op: 'create', options: DEEP }, 'invalid-options'],
  ])('refuses %s, and stores nothing', async (_what, members, code) => {
    const { handle, game, tokens, store } = await table({ options: rules('timed-game') });
    const sound = { op: 'act', ruleset: 'battle', game, token: tokens.red, action: DEPLOY };
    const { status, body } = await handle({ ...sound, ...members });
    expect([status, body.code, typeof body.message]).toEqual([400, code, 'string']);
    expect((await store.get(game)).version).toBe(1);
    expect((await handle(sound)).status).toBe(200);
  });

  it.each([[null], [undefined], [7], ['look'], [[]]])('refuses the request %j', async (request) => {
    expect((await createHandler(memoryStore())(request)).status).toBe(400);
  });

  it('mends the log of a client that saw a move which was undone', async () => {
    const options = positionOptions({ gun: 'red artillery 0602', foot: 'blue infantry 0609' });
    const { ask, stored } = await table({ options });
    await ask('red', 'act', move('gun', '0603'));
    expect((await ask('blue', 'look')).events.at(-1).path.at(-1)).toBe('0603');
    expect((await ask('blue', 'undo')).code).toBe('cannot-undo');
    await ask('red', 'undo');
    await ask('red', 'act', move('gun', '0502'));
    const { events } = await ask('blue', 'look');
    expect(events).toEqual(viewLog(await stored(), 'blue'));
    expect(events.at(-1).path.at(-1)).toBe('0502');
  });

  it('loses no move of several that come at once', async () => {
    const { ask, stored, store, game } = await table({ options: rules('timed-game') });
    const answers = await Promise.all([
      ask('red', 'act', DEPLOY),
      ask('red', 'act', DEPLOY),
      ask('blue', 'act', deploy('infantry', '0711', 'blue')),
      update(store, game, (match) => orThrow(play(match, reportTime(1)))),
    ]);
    expect(answers.filter((answer) => answer?.code)).toHaveLength(1);
    expect((await stored()).length).toBe(3);
  });

  it('gives the host its turn in a new game and after an action', async () => {
    const { ask, stored } = await table({ ruleset: 'season-of-battle' }, playForced);
    const opened = await stored();
    expect(opened.length).toBeGreaterThan(1);
    const [seat] = opened.ruleset.toAct(opened.state);
    await ask(seat, 'act', actionsIn((await ask(seat, 'look')).choices)[0]);
    const match = await stored();
    expect(playForced(match)).toBe(match);
  });
});
