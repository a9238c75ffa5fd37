import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  history,
  loadMatch,
  orThrow,
  play,
  replay,
  saveMatch,
  startMatch,
  undo,
  viewLog,
} from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { matchOf, stepsOf } from './games.js';

const knownTo = (player, match) => [
  match.ruleset.view(match.state, player),
  viewLog(match, player),
];

/** All that a player learns by asking for an undo. */
function answerTo(player, match) {
  const { left, right } = undo(match, player);
  return left ?? knownTo(player, right);
}

const actionsOf = (player, match) =>
  history(match)
    .map(({ action }) => action)
    .filter((action) => action.player === player);

describe.each(Object.values(rulesets))('undo in $id', (ruleset) => {
  const { options } = Object.values(ruleset.scenarios)[0];

  it('does not take back a resignation', () => {
    const match = orThrow(startMatch(ruleset, options, 1));
    const [player] = ruleset.players(match.state);
    const resigned = orThrow(play(match, { type: 'resign', player }));
    expect(undo(resigned, player).left.details).toEqual({ reason: 'game-over' });
  });
});

it.each([
  ['battle', 'basic', {}],
  ['battle', 'bought-armies', {}],
  ['battle', 'basic', { optionalRules: { 'faction-defined': true, 'fog-of-war': true } }],
  ['kriegspiel', 'introductory', {}],
  ['kriegspiel', 'brinkmanship', {}],
  ['objective-zones', 'town', {}],
])('undo in %s, %s, answers alike whatever was done in secret', (id, scenario, changes) => {
  const ruleset = rulesets[id];
  let twins = 0;
  for (const { before, action, after } of stepsOf(matchOf(id, scenario, changes), 70)) {
    const player = ruleset.players(after.state).find((other) => other !== action.player);
    const [earlier, later] = [before, after].map((match) => JSON.stringify(knownTo(player, match)));
    if (earlier !== later) continue;
    twins++;
    expect(answerTo(player, after)).toEqual(answerTo(player, before));

    const undone = undo(after, player).right;
    if (!undone) continue;
    expect(actionsOf(action.player, undone)).toEqual(actionsOf(action.player, after));
    expect(orThrow(replay(undone))).toEqual(undone.state);
  }
  expect(twins).toBeGreaterThan(0);
});

describe('while both sides buy in secret', () => {
  const buy = (player, unitType) => ({ type: 'buy', player, unitType });
  const done = (player) => ({ type: 'end-phase', player });
  const matchAfter = (...actions) =>
    actions.reduce(
      (match, action) => orThrow(play(match, action)),
      orThrow(startMatch(battle, { optionalRules: { 'buying-armies': true } }, 1)),
    );

  it("each takes back his own purchases, and the other's stay", () => {
    const [red, blue] = [buy('red', 'infantry'), buy('blue', 'artillery')];
    const match = loadMatch(battle, saveMatch(matchAfter(red, blue, red, blue))).right;
    const once = orThrow(undo(match, 'red'));
    const twice = orThrow(undo(once, 'red'));
    expect(saveMatch(once)).toBe(saveMatch(matchAfter(red, blue, blue)));
    expect(saveMatch(twice)).toBe(saveMatch(matchAfter(blue, blue)));
    expect(undo(twice, 'red').left.details.reason).toBe('no-action');
    expect(saveMatch(orThrow(undo(twice, 'blue')))).toBe(saveMatch(matchAfter(blue)));
  });

  it("the action that begins the other's secret deployment is final", () => {
    const match = matchAfter(
      buy('blue', 'infantry'),
      done('blue'),
      buy('red', 'infantry'),
      done('red'),
    );
    expect(undo(match, 'red').left.message).toBe(
      'Play has passed to blue, who may have acted in secret.',
    );
  });
});
