import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  caughtUp,
  createRandom,
  loadMatch,
  orThrow,
  play,
  playAs,
  rewind,
  saveMatch,
  seatView,
  undo,
  undoAs,
  viewLog,
} from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { after, matchOf, overTheWire, played, stepsOf } from './games.js';

const deploy = (to) => ({ type: 'deploy', player: 'red', unitType: 'infantry', to });
const reopened = (match) => orThrow(loadMatch(match.ruleset, saveMatch(match)));

function until(start, isReached) {
  for (const step of stepsOf(start, 2000)) if (isReached(step)) return step;
  throw new Error('The game never came to that.');
}

describe('playAs', () => {
  it("takes the seat's own action", () => {
    const match = matchOf('battle');
    const [action] = match.ruleset.legalActions(match.state, 'red');
    expect(orThrow(playAs(match, 'red', action)).state).toEqual(played(match, action).state);
  });

  it("refuses another seat's action alike, whether it is legal or not", () => {
    const match = matchOf('battle');
    const [legal] = match.ruleset.legalActions(match.state, 'red');
    const answers = [legal, deploy('9999'), { type: 'resign', player: ' RED ' }].map(
      (action) => playAs(match, 'blue', action).left,
    );
    const message = 'This seat plays blue, not red.';
    expect(answers).toEqual(
      Array(3).fill({ code: 'wrong-seat', message, details: { player: 'blue' } }),
    );
  });

  it('refuses a report of the clock, in any letter case', () => {
    const match = matchOf('battle', 'basic', { optionalRules: { 'timed-game': true } });
    const report = { type: ' Report-Time', player: 'red', seconds: 1 };
    expect(play(match, report).right.length).toBe(1);
    expect(playAs(match, 'red', report).left.code).toBe('host-only');
  });

  it('refuses any report of a battle, and offers none', () => {
    const start = matchOf('season-of-battle', undefined, { battles: 'reported' });
    const { before, action } = until(start, ({ action }) => action.type === 'report-battle');
    expect(playAs(before, action.player, action).left.code).toBe('host-only');
    expect(orThrow(seatView(before, action.player)).choices).toEqual([]);
  });

  it('refuses a seat that the game has not', () => {
    for (const seat of ['green', null, undefined, 0]) {
      expect(playAs(matchOf('battle'), seat, deploy('0604')).left.code).toBe('unknown-player');
    }
    expect(seatView(matchOf('battle'), 'green').left.code).toBe('unknown-player');
    expect(seatView(matchOf('battle'), undefined).left.code).toBe('unknown-player');
  });

  it('refuses anything else that a client may send', () => {
    const match = matchOf('kriegspiel');
    const isRefused = (input) => playAs(match, 'red', input).left.code === 'invalid-action';
    fc.assert(fc.property(fc.anything(), isRefused), { seed: 1 });
  });
});

describe("a seat's undo", () => {
  it('lasts only until play has passed to someone else', () => {
    const { before, action, after } = until(matchOf('arsouf'), ({ action, after }) => {
      return action.type === 'end-phase' && after.ruleset.toAct(after.state)[0] !== action.player;
    });
    expect(undoAs(after, action.player).left.details).toEqual({ reason: 'other-player' });
    expect(orThrow(seatView(after, action.player)).canUndo).toBe(false);
    expect(before.ruleset.toAct(before.state)).toEqual([action.player]);
  });

  it("does not take back the host's report", () => {
    const start = matchOf('season-of-battle', undefined, { battles: 'reported' });
    const { action, after } = until(start, ({ action }) => action.type === 'report-battle');
    const [player] = after.ruleset.toAct(after.state);
    const reported = played(orThrow(undo(after, action.player)), { ...action, player });
    expect(undo(reported, player)._tag).toBe('Right');
    expect(undoAs(reported, player).left.details).toEqual({ reason: 'report' });
  });

  it.each(['battle', 'kriegspiel', 'siege', 'field-of-battle', 'objective-zones'])(
    'is accepted in %s just when `canUndo` says so',
    (id) => {
      const answers = new Set();
      for (const { after, action } of stepsOf(matchOf(id), 70)) {
        const { canUndo } = orThrow(seatView(after, action.player));
        expect(undoAs(after, action.player)._tag).toBe(canUndo ? 'Right' : 'Left');
        answers.add(canUndo);
      }
      expect(answers).toContain(true);
    },
  );
});

describe('a cursor', () => {
  it('has the real move sent in place of one that was taken back', () => {
    const first = played(matchOf('battle'), deploy('0504'), deploy('0604'));
    const { cursor } = orThrow(seatView(first, 'red'));
    const second = played(orThrow(undoAs(first, 'red')), deploy('0704'));
    const { log } = orThrow(seatView(reopened(second), 'red', cursor));
    expect([...viewLog(first, 'red').slice(0, log.keep), ...log.events]).toEqual(
      viewLog(second, 'red'),
    );
    expect(log.events.at(-1).at).toBe('0704');
  });

  it('has nothing sent twice, and little sent again after an undo', () => {
    const match = after(matchOf('arsouf'), 200);
    const { cursor, log } = orThrow(seatView(match, null));
    const all = log.events.length;
    expect(orThrow(seatView(match, null, cursor)).log).toEqual({ keep: all, events: [] });
    const back = orThrow(seatView(orThrow(rewind(match, 199)), null, cursor));
    expect(back.log.keep).toBe(all - 4);
  });

  it("of another game's has the whole log sent", () => {
    const { cursor } = orThrow(seatView(after(matchOf('siege'), 30), null));
    const match = after(matchOf('arsouf'), 60);
    const events = viewLog(match, null);
    expect(orThrow(seatView(match, null, cursor)).log).toEqual({ keep: 0, events });
  });

  it.each([3, {}, 'soon', '3.x'])('such as %j is refused', (cursor) => {
    expect(seatView(matchOf('arsouf'), null, cursor).left.code).toBe('invalid-cursor');
  });

  it.each(['battle', 'tournament', 'season-of-battle'])(
    'keeps a lean client of %s right through play and going back',
    (id) => {
      const random = createRandom(id);
      const start = matchOf(id);
      const [seat] = start.ruleset.players(start.state);
      let held = null;
      for (const { after } of stepsOf(start, 220)) {
        if (random.below(8) > 0) continue;
        const match = orThrow(rewind(after, Math.max(0, after.length - random.below(12))));
        const answer = orThrow(seatView(match, seat, held?.cursor, { lean: true }));
        held = caughtUp(held, overTheWire(answer));
        expect(held.events).toEqual(viewLog(match, seat));
        expect(held.view).toEqual(match.ruleset.view(match.state, seat));
      }
      expect(held.events.length).toBeGreaterThan(100);
    },
  );

  it('spares a lean client the rules of a campaign and of its battle', () => {
    const { after: match } = until(matchOf('season-of-battle'), ({ after }) => {
      return after.ruleset.view(after.state, null).battle;
    });
    const first = orThrow(seatView(match, 'red', null, { lean: true }));
    const { view } = orThrow(seatView(match, 'red', first.cursor, { lean: true }));
    expect(first.view).toEqual(match.ruleset.view(match.state, 'red'));
    expect([view.rules, view.battle.rules]).toEqual([undefined, undefined]);
    expect(orThrow(seatView(match, 'red', first.cursor)).view).toEqual(first.view);
  });
});

it.each([
  ['battle', 'basic', {}],
  ['battle', 'bought-armies', {}],
  ['battle', 'basic', { optionalRules: { 'faction-defined': true, 'fog-of-war': true } }],
  ['kriegspiel', 'introductory', {}],
  ['objective-zones', 'town', {}],
])("a seat's view in %s, %s, is the same whatever was done in secret", (id, scenario, changes) => {
  const knownTo = (seat, match) =>
    JSON.stringify([match.ruleset.view(match.state, seat), viewLog(match, seat)]);
  let twins = 0;
  for (const { before, action, after } of stepsOf(matchOf(id, scenario, changes), 40)) {
    const other = after.ruleset.players(after.state).find((player) => player !== action.player);
    for (const seat of [other, null]) {
      if (knownTo(seat, before) !== knownTo(seat, after)) continue;
      twins++;
      const [earlier, later] = [before, after].map((match) =>
        JSON.stringify(seatView(match, seat, null, { lean: true })),
      );
      expect(later).toBe(earlier);
    }
  }
  expect(twins).toBeGreaterThan(0);
});

it.each(Object.values(rulesets))('a prompt in $id says who is awaited, and who won', (ruleset) => {
  const match = matchOf(ruleset.id);
  const [player] = ruleset.toAct(match.state);
  const waiting = orThrow(seatView(match, null));
  expect(waiting.prompt).toMatch(new RegExp(`^Waiting for .*${player}`, 'i'));
  expect(waiting.promptFacts.details.players).toEqual(ruleset.toAct(match.state));

  const end = ruleset.view(ruleset.playout(match.state, 1, 0).state, player);
  const over = { ...end, toAct: [], result: { winners: [player], reason: 'resignation' } };
  const names = {
    arsouf: 'the crusaders',
    siege: 'the defender',
    'border-raiders': 'Conrad',
    tournament: 'Red',
    'objective-zones': 'the attacker',
  };
  const name = names[ruleset.id] ?? player;
  expect(waiting.prompt).toContain(`Waiting for ${name} `);
  expect(ruleset.prompt(over)).toBe(`The game ends in a win for ${name} (resignation).`);
  expect(ruleset.describe({ type: 'game-ended', ...over.result })).toBe(ruleset.prompt(over));
});
