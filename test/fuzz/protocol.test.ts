import fc from 'fast-check';
import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { connect } from '../adapters/serve/client.js';
import { mutationsOf } from './mutations.js';

const EXTRAS = { views: true, actions: true, metrics: true, text: true };

it.each(Object.keys(rulesets))('no mutated request about %s fails the program', async (id) => {
  const ruleset = rulesets[id];
  const [{ options }] = Object.values(ruleset.scenarios);
  const { state } = ruleset.playout(orThrow(ruleset.setup(options, 1)), 1, 8);
  const [player] = ruleset.toAct(state);
  const [action] = ruleset.legalActions(state, player);
  const game = 'g1';
  const requests = [
    { op: 'new', ruleset: id, options: { ...options, turnLimit: 5 }, seed: 1, ...EXTRAS },
    { op: 'restore', ruleset: id, from: state, ...EXTRAS },
    { op: 'determinize', ruleset: id, view: ruleset.view(state, player), seed: 1, ...EXTRAS },
    { op: 'play', game, action, faces: [1], ...EXTRAS },
    { op: 'preview', game, action, text: true },
    { op: 'describe', ruleset: id, action },
    { op: 'describe', ruleset: id, event: ruleset.step(state, action).right.events[0] ?? {} },
    { op: 'describe', game, viewer: player, action },
    { op: 'play-as', game, seat: player, action, cursor: '', lean: true, text: true },
    { op: 'rewind', game, length: 0, ...EXTRAS },
    { op: 'bot', game, player, bot: 'random', seed: 1 },
  ];
  const ask = connect();
  expect(await ask('restore', { ruleset: id, from: state })).toMatchObject({ ok: true, game });
  const mutants = fc.oneof(...requests.map((request) => mutationsOf(request)));
  const property = fc.asyncProperty(mutants, async ({ value }) => {
    const { ok, error } = await ask(undefined, value);
    if (ok) return;
    expect(error.message).toMatch(/\w/);
    expect(error.code, error.message).not.toBe('internal-error');
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
