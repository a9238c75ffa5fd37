import { describe, expect, it } from 'vitest';
import { walksIn } from '../../src/bots/scene/ways.js';
import { orThrow } from '../../src/core/errors.js';
import { toolkits } from '../../src/tools/rulesets.js';

function sceneOf(id, scenario?) {
  const { ruleset, scene } = toolkits[id];
  const { options } = ruleset.scenarios[scenario ?? Object.keys(ruleset.scenarios)[0]];
  const state = orThrow(ruleset.setup(options, 1));
  return scene(ruleset.view(state, ruleset.players(state)[0]));
}

const distinct = (words) => [...new Set(words)].sort();
const closed = (parts) => parts.filter(({ impassable }) => impassable);

describe('the obstacles that a scene shows to bots', () => {
  it.each([
    ['kriegspiel', ['mountain', 'sea']],
    ['arsouf', ['marsh']],
    ['siege', ['moat']],
    ['border-raiders', ['forest', 'hill', 'river', 'swamp']],
  ])('in %s are %j', (id, terrains) => {
    expect(distinct(closed(sceneOf(id).cells).map(({ terrain }) => terrain))).toEqual(terrains);
  });

  it("are Battle's rivers, unless they can be forded", () => {
    const barriers = (scenario) =>
      distinct(closed(sceneOf('battle', scenario).hexsides).map(({ feature }) => feature));
    expect(barriers('basic')).toEqual(['river']);
    expect(barriers('river-crossing')).toEqual([]);
  });

  it.each(['battle', 'siege'])('make the way round a barrier of %s longer than a step', (id) => {
    const scene = sceneOf(id);
    const spotOf = (cell) => scene.cells.find((one) => one.id === cell).at;
    const walks = closed(scene.hexsides).map(({ between: [a, b] }) =>
      walksIn(scene)([spotOf(a)], spotOf(b)),
    );
    expect(Math.max(...walks)).toBeGreaterThan(2);
  });
});
