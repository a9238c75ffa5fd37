import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { FIELD_OF_BATTLE, SEASON_OF_BATTLE } from './optional/field-of-battle.js';
import { KRIEGSPIEL } from './optional/kriegspiel.js';
import { SMALLER_GAMES } from './optional/smaller-games.js';
import { like, OTHERWISE_REFUSED, watch } from './optional/watch.js';

/*
 * For each ruleset, `uses` has rows of a rule, the options of a game, and what the heuristic must do
 * in it: types of action, fields of one, or a test. `passive` names the rules that give a player
 * nothing to do. `switches` are rows for options that work like a rule.
 */
const TABLES = {
  ...SMALLER_GAMES,
  kriegspiel: KRIEGSPIEL,
  'field-of-battle': FIELD_OF_BATTLE,
  'season-of-battle': SEASON_OF_BATTLE,
};

/** Some rules with one more, and with what that needs. */
function withRule(ruleset, chosen, id) {
  const { requires, requiresOneOf } = ruleset.optionalRules.find((rule) => rule.id === id);
  return [...requires.map((other) => [other]), ...requiresOneOf].reduce(
    (all, group) => (group.some((other) => all[other]) ? all : withRule(ruleset, all, group[0])),
    { [id]: true, ...chosen },
  );
}

function testOf(wanted, ruleset, plain, seed) {
  if (typeof wanted === 'function') return wanted;
  if (wanted !== OTHERWISE_REFUSED)
    return like(typeof wanted === 'string' ? { type: wanted } : wanted);
  let twin = orThrow(ruleset.setup(plain, seed));
  return (action) => {
    const next = ruleset.apply(twin, action);
    twin = next.right;
    if (!twin) expect(action.type).toBe('move');
    return !twin;
  };
}

/** Secret choices are mixed, so it may take several games for one to come up. */
const GAMES = 12;

/** Those of the wanted things that the heuristics do not do. */
function leftUndone(ruleset, options, plain, wanted) {
  let undone = wanted;
  for (let seed = 1; seed <= GAMES; seed++) {
    const tests = new Map(undone.map((each) => [each, testOf(each, ruleset, plain, seed)]));
    for (const { action, view } of watch(ruleset, orThrow(ruleset.setup(options, seed)), seed)) {
      undone = undone.filter((each) => !tests.get(each)(action, view));
      if (undone.length === 0) return [];
    }
  }
  return undone;
}

describe.each(Object.values(rulesets))('the heuristic of $id', (ruleset) => {
  const { uses = [], passive = [], switches = [] } = TABLES[ruleset.id];

  it('uses each optional rule, unless it gives a player nothing to do', () => {
    const listed = [...new Set(uses.map(([id]) => id)), ...passive];
    expect(listed.sort()).toEqual(ruleset.optionalRules.map(({ id }) => id).sort());
  });

  for (const [id, plain, ...wanted] of uses) {
    it(`uses ${id}`, () => {
      const options = { ...plain, optionalRules: withRule(ruleset, plain.optionalRules, id) };
      expect(leftUndone(ruleset, options, plain, wanted)).toEqual([]);
    });
  }

  for (const [change, plain, ...wanted] of switches) {
    it(`uses ${Object.keys(change)}`, () => {
      expect(leftUndone(ruleset, { ...plain, ...change }, plain, wanted)).toEqual([]);
    });
  }
});
