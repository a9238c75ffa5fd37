import { describe, expect, it } from 'vitest';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { startEpisode } from '../../../src/learning/index.js';
import { heuristic } from '../../../src/tools/bots.js';
import { nim } from '../../bots/small-games.js';
import { encodingFor } from '../../learning/games.js';
import { connect, libraryWith } from './client.js';

const ask = connect(libraryWith(nim));
const ZONES = { ruleset: 'objective-zones' };
const zones = encodingFor('objective-zones');

const arrayOf = (Type, base64) => new Type(Uint8Array.from(Buffer.from(base64, 'base64')).buffer);
const onesOf = ({ masks }) => [...arrayOf(Uint32Array, masks)];

function unpacked({ indexes, values }, length) {
  const [all, numbers] = [new Float32Array(length), arrayOf(Float32Array, values)];
  arrayOf(Uint32Array, indexes).forEach((index, place) => (all[index] = numbers[place]));
  return all;
}

/** An environment of a game that one pick can win, which has been reset. */
async function threeStones(settings) {
  const { env, spec } = await ask('env-open', {
    ruleset: 'nim',
    options: { stones: 3 },
    ...settings,
  });
  const first = await ask('env-reset', { env, seeds: Array(settings?.games ?? 1).fill(7) });
  const step = (...picks) => ask('env-step', { env, picks });
  return { env, spec, first, step, take: (count) => spec.picks.indexOf(`count=${count}`) };
}

describe('an environment', () => {
  it('steps many games as episodes of the same seeds go', async () => {
    const settings = { games: 3, opponent: 'heuristic', metric: 'turns' };
    const { env, spec } = await ask('env-open', { ...ZONES, ...settings });
    expect(spec).toEqual(zones.spec);
    const seeds = [1, 2, 'three'];
    const episodes = seeds.map((seed) =>
      orThrow(startEpisode(zones, seed, { opponent: heuristic, metric: 'turns' })),
    );
    const random = createRandom(1);
    let reply = await ask('env-reset', { env, seeds });
    while (episodes.some(({ result }) => !result)) {
      const expected = episodes.flatMap(({ picking }) => [...picking.observe()]);
      expect(unpacked(reply.observations, 3 * spec.size).join()).toBe(expected.join());
      const ones = ({ picking }, game) => picking.legal.map((n) => n + game * spec.picks.length);
      expect(onesOf(reply)).toEqual(episodes.flatMap(ones));
      expect(reply.seats).toEqual(episodes.map(({ player }) => spec.players.indexOf(player)));

      const picks = episodes.map(({ result, picking }) =>
        result ? null : random.pick(picking.legal),
      );
      reply = await ask('env-step', { env, picks });
      const rewards = picks.map((pick, game) =>
        pick === null ? [0, 0] : orThrow(episodes[game].step(pick)),
      );
      expect(JSON.stringify(reply.rewards)).toBe(JSON.stringify(rewards));
    }
  });

  it('starts a new game in the same step, and sends the last observation', async () => {
    const { spec, first, step, take } = await threeStones({ autoReset: 'same-step' });
    const { observations, rewards, ended } = await step(take(3));
    expect([observations, rewards]).toEqual([first.observations, [[1, -1]]]);
    expect(ended).toMatchObject([{ game: 0, seed: 7, seat: 0, result: { winners: ['red'] } }]);
    expect(unpacked(ended[0].observation, spec.size)).not.toEqual(
      unpacked(observations, spec.size),
    );
    expect((await step(take(3))).ended[0].seed).toBe('7/1');
  });

  it('starts a new game in the next step, or else waits for a reset', async () => {
    const next = await threeStones({ autoReset: 'next-step' });
    expect(onesOf(await next.step(next.take(3)))).toEqual([]);
    expect(await next.step(0)).toMatchObject({ masks: next.first.masks, rewards: [[0, 0]] });

    const { env, step, take } = await threeStones();
    await step(take(3));
    expect((await step(take(1))).error.code).toBe('game-over');
    expect((await ask('env-reset', { env })).seeds).toEqual(['7/1']);
  });

  it('moves no game if one pick is illegal, unless that is to lose', async () => {
    const { first, step, take } = await threeStones({ games: 2 });
    expect((await step(take(1), 0)).error).toMatchObject({
      code: 'illegal-pick',
      details: { game: 1 },
    });
    expect((await step(null, null)).observations).toEqual(first.observations);

    const strict = await threeStones({ illegal: 'lose' });
    expect(await strict.step(0)).toMatchObject({
      rewards: [[-1, 1]],
      ended: [{ result: { reason: 'illegal-pick' } }],
    });
  });

  it('shows a waiting player its own view with no mask, and draws a game', async () => {
    const { env, spec } = await ask('env-open', ZONES);
    const { seats } = await ask('env-reset', { env, seeds: [1] });
    const viewer = spec.players[1 - seats[0]];
    const seen = await ask('env-observe', { env, viewer });
    const view = orThrow(startEpisode(zones, 1)).view(viewer);
    expect(unpacked(seen.observations, spec.size)).toEqual(zones.observe(view));
    expect(onesOf(seen)).toEqual([]);
    expect((await ask('env-render', { env, viewer })).svg).toBe(zones.toolkit.render(view));
  });

  it('names what is wrong with a request', async () => {
    const codeOf = async (op, members) => (await ask(op, members)).error.code;
    expect(await codeOf('env-open', { ...ZONES, version: '1-old' })).toBe('wrong-encoding');
    expect(await codeOf('env-open', { ...ZONES, opponent: 'nobody' })).toBe('invalid-bots');
    const { env } = await ask('env-open', ZONES);
    expect(await codeOf('env-step', { env, picks: [0] })).toBe('needs-reset');
    expect(await codeOf('env-reset', { env, seeds: [1, 2] })).toBe('invalid-request');
    await ask('env-reset', { env });
    expect(await codeOf('env-render', { env, game: 1 })).toBe('invalid-request');
    await ask('env-close', { env });
    expect(await codeOf('env-reset', { env })).toBe('unknown-env');
  });
});

describe('`encode`', () => {
  async function decision(scenario) {
    const { views, actions } = await ask('new', { ...ZONES, scenario, views: true, actions: true });
    return { view: views[0].view, actions: actions[views[0].viewer] };
  }

  it('gives the numbers of a view until the picks come to an action', async () => {
    const { view, actions } = await decision('village');
    const picks = [];
    let picking = zones.begin(view, actions);
    while (!picking.action) {
      const reply = await ask('encode', { ...ZONES, view, actions, picks });
      expect([reply.action, onesOf(reply)]).toEqual([null, picking.legal]);
      expect(unpacked(reply.observations, zones.spec.size)).toEqual(picking.observe());
      picks.push(picking.legal.at(-1));
      picking = orThrow(picking.pick(picks.at(-1)));
    }
    expect((await ask('encode', { ...ZONES, view, actions, picks })).action).toEqual(
      picking.action,
    );
  });

  it('refuses a view of another set-up', async () => {
    const { error } = await ask('encode', { ...ZONES, ...(await decision('town')) });
    expect(error.code).toBe('wrong-encoding');
  });
});
