import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { random } from '../../dist/bots.js';
import { orThrow } from '../../dist/index.js';
import { encodingOf } from '../../dist/learning.js';
import { objectiveZones } from '../../dist/objectivezones.js';
import waterloo from '../../examples/waterloo.js';
import { checkDecision, decisionsOf } from '../learning/checks.js';
import { bundle } from '../package/bundle.js';
import crossroads from './crossroads.js';

describe("the encoding of a user's game", () => {
  it.each([
    ['with a scene', waterloo, ['board', 'pieces', 'options', 'game']],
    ['with no scene', crossroads, ['options', 'game']],
  ])('%s reaches just the listed actions', (_, game, parts) => {
    const encoding = orThrow(encodingOf(game, Object.values(game.scenarios)[0].options));
    expect(encoding.spec.parts.map(({ name }) => name)).toEqual(parts);
    const decisions = [...decisionsOf(encoding, random, { length: 150, stride: 5 })];
    for (const decision of decisions) checkDecision(encoding, decision);
    const seen = decisions.map(({ view }) => encoding.observe(view).join());
    expect(new Set(seen).size).toBe(decisions.length);
  });
});

it('a browser bundle makes the same encoding with none of the globals of Node', async () => {
  const page = `export * from 'sandtable/learning'; export * from 'sandtable/objectivezones';`;
  const { text } = await bundle(page, 'iife');
  const library = runInNewContext(`${text};library`, { TextEncoder });
  const options = (game) => game.scenarios.village.options;
  const there = library.encodingOf(library.objectiveZones, options(library.objectiveZones));
  const here = encodingOf(objectiveZones, options(objectiveZones));
  expect(there.right.spec.version).toBe(here.right.spec.version);
});
