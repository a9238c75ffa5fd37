import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { canonicalJson } from '../../src/core/json.js';
import { encodingOf } from '../../src/learning/index.js';
import { heuristic, random } from '../../src/tools/bots.js';
import { toolkits } from '../../src/tools/rulesets.js';
import { aThird, banning, variant } from '../house/bans.js';
import { bytesOf, checkDecision, decisionsOf } from './checks.js';
import { encodingFor, firstOptions } from './games.js';

function checkGame(encoding, bot, length) {
  const decisions = [...decisionsOf(encoding, bot, { length, stride: 13 })];
  expect(decisions.length).toBeGreaterThan(1);
  for (const decision of decisions) checkDecision(encoding, decision);
}

describe.each(Object.keys(toolkits))('the encoding of %s', (id) => {
  it('has under a thousand picks, and a name for every number', () => {
    const { picks, parts, size } = encodingFor(id).spec;
    expect(picks.length).toBeLessThan(1000);
    expect(new Set(picks).size).toBe(picks.length);
    let offset = 0;
    for (const part of parts) {
      expect(part.offset).toBe(offset);
      expect(new Set(part.features).size).toBe(part.features.length);
      const length = part.features.length * Math.max(1, part.rows.length);
      expect(part.shape.reduce((product, side) => product * side)).toBe(length);
      offset += length;
    }
    expect(offset).toBe(size);
  });

  it("reaches just the listed actions, and shows no secret, in the heuristic's games", () => {
    checkGame(encodingFor(id), heuristic, 200);
  });

  it('tells apart the views that different actions lead to', () => {
    const encoding = encodingFor(id);
    const { ruleset } = encoding.toolkit;
    for (const { state, actions } of decisionsOf(encoding, random, { length: 100, stride: 11 })) {
      const views = actions
        .slice(0, 4)
        .map((action) => ruleset.view(orThrow(ruleset.apply(state, action)), action.player));
      const seen = views.map((view) => bytesOf(encoding.observe(view)));
      expect(new Set(seen).size).toBe(new Set(views.map(canonicalJson)).size);
    }
  });
});

it.each([
  ['battle', 'fog-of-war'],
  ['battle', 'chosen-ground'],
  ['kriegspiel', 'combined-operations'],
  ['tournament', 'four-players'],
])('so does that of %s in the scenario %s', (id, scenario) => {
  const { options } = toolkits[id].ruleset.scenarios[scenario];
  checkGame(orThrow(encodingOf(toolkits[id], options)), heuristic, 150);
});

it('so does that of a variant', () => {
  const ours = variant(toolkits['objective-zones'].ruleset, banning('few', isRareMove));
  checkGame(orThrow(encodingOf(ours, firstOptions(ours))), random, 100);
});

function isRareMove(action) {
  return action.type === 'move' && aThird(action);
}
