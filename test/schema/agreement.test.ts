import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/core/codec/codec.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { mutationsOf } from '../fuzz/mutations.js';
import { sampleGame } from '../fuzz/samples.js';
import { variedScenarios } from '../soak/scenarios.js';
import { ambush } from './ambush.js';
import { asJson, validatorOf } from './validators.js';

const sample = (arbitrary, count, seed = 1) =>
  fc.sample(fc.noBias(arbitrary), { seed, numRuns: count });

/** Options that `setup` takes, and the actions, views and events of a random game. */
async function realValues(ruleset) {
  const varied = rulesets[ruleset.id]
    ? (await import(`../soak/options/${ruleset.id}.ts`)).default
    : variedScenarios(ruleset);
  const game = sampleGame(ruleset, 1);
  const options = [
    ...Object.values(ruleset.scenarios).map((scenario) => scenario.options),
    ...game.options,
    ...sample(varied, 5),
  ].filter((one) => ruleset.setup(one, 1).right);

  const random = createRandom(ruleset.id);
  const values = { options, action: [], view: [], event: [] };
  for (const state of game.states) {
    values.view.push(ruleset.view(state, random.pick([null, ...ruleset.players(state)])));
    for (const player of ruleset.toAct(state)) {
      const actions = random.shuffled(ruleset.legalActions(state, player)).slice(0, 3);
      const { events } = orThrow(ruleset.step(state, actions[0]));
      values.action.push(...actions);
      values.event.push(...events, ...ruleset.viewEvents(events, null));
    }
  }
  return asJson(values);
}

/** What a codec says of a wrong type, range, length, key or name. A drawing's signs are beyond a schema. */
const WRONG_SHAPE = /^expected .*, but found |^unknown (?!sign)/;

/** The same in a patch, which may leave out a member or use names that other options define. */
const WRONG_IN_A_PATCH = /^expected .*, but found (?!nothing)|^unknown key/;

/** Whether the game takes a value, and whether it refuses it for a reason that a schema can give. */
function verdictOn(ruleset, part, value) {
  const { left, right: tidied } = decode(ruleset.codecs[part], value, 'invalid-options');
  if (left) return { isMisshapen: WRONG_SHAPE.test(left.details.problem) };
  const refusal = part === 'options' && ruleset.setup(value, 1).left;
  return refusal ? { isMisshapen: WRONG_IN_A_PATCH.test(refusal.details.problem) } : { tidied };
}

describe.each([...Object.values(rulesets), ambush])('the schema of $id', (ruleset) => {
  let drawn;
  const real = () => (drawn ??= realValues(ruleset));

  describe.each(['options', 'action', 'view', 'event'])('for: %s', (part) => {
    let compiled;
    const validator = () => (compiled ??= validatorOf(ruleset, part));

    it('passes real values', async () => {
      const [validate, values] = [validator(), (await real())[part]];
      expect(values.length).toBeGreaterThan(0);
      for (const value of values) expect(validate(value) || validate.errors).toBe(true);
    });

    it('fails mutated ones as the codec does', async () => {
      const [validate, values] = [validator(), (await real())[part]];
      const random = createRandom(part);
      const mutants = [1, 2, 3, 4].flatMap((seed) =>
        sample(mutationsOf(random.pick(values)), 8, seed),
      );
      const verdicts = mutants.map(({ value, note }) => {
        const { isMisshapen, tidied } = verdictOn(ruleset, part, asJson(value));
        if (isMisshapen) expect(validate(asJson(value)), note).toBe(false);
        // What a codec gives back is in the standard spelling.
        if (tidied) expect(validate(asJson(tidied)) || validate.errors, note).toBe(true);
        return isMisshapen;
      });
      expect(verdicts).toContain(true);
    });
  });
});
