import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import { orThrow, play, saveMatch, startMatch } from '../../../src/core/index.js';
import { renderBattle } from '../../../src/tools/render.js';
import { rulesets } from '../../../src/tools/rulesets.js';
import { attack, deploy, positionOptions } from '../../battle/positions.js';
import { skirmish } from '../../core/skirmish.js';
import { connect, libraryWith } from './client.js';

const options = positionOptions(
  { gun: 'red artillery 0605', foot: 'blue infantry 0606' },
  { phase: 'combat' },
);
const [FIRE, DEPLOY] = [attack(['gun'], '0606'), deploy('infantry', '0101')];

/** A game of Battle, and requests about it. */
async function started(members, library) {
  const ask = connect(library);
  const { game } = await ask('new', { ruleset: 'battle', seed: 1, ...members });
  return (op, more) => ask(op, { game, ...more });
}

describe('a session', () => {
  it.each([...Object.values(rulesets), skirmish])(
    'plays $id as the library does',
    async (ruleset) => {
      const ask = connect(libraryWith(skirmish));
      let match = orThrow(startMatch(ruleset, Object.values(ruleset.scenarios)[0].options, 5));
      let reply = await ask('new', { ruleset: ruleset.id, seed: 5, actions: true });
      const { game } = reply;
      while (match.length < 5) {
        const action = reply.actions[reply.toAct[0]].at(-1);
        reply = await ask('play', { game, action, actions: true, views: true });
        match = orThrow(play(match, action));
      }
      const [{ viewer, view }] = reply.views;
      expect(view).toEqual(ruleset.view(match.state, viewer));
      const { save } = await ask('save', { game });
      expect(save).toBe(saveMatch(match));
      expect(await ask('load', { save, state: true })).toMatchObject({
        game: 'g2',
        state: match.state,
      });
      const guess = await ask('determinize', {
        ruleset: ruleset.id,
        view,
        seed: 1,
        views: [viewer],
      });
      expect(guess.views[0].view).toEqual(view);
    },
  );

  it('gives each viewer only the events that it may see, and takes an action back', async () => {
    const ask = await started();
    const { views } = await ask('play', {
      action: DEPLOY,
      views: ['Red', 'blue', null],
      text: true,
    });
    expect(views.map(({ viewer, text }) => [viewer, text.length])).toEqual([
      ['red', 1],
      ['blue', 0],
      [null, 0],
    ]);
    expect((await ask('log', { viewer: 'red' })).events).toEqual(views[0].events);
    expect((await ask('log')).events).toEqual([]);
    expect((await ask('undo', { player: 'blue' })).error.code).toBe('cannot-undo');
    await ask('undo', { player: 'red' });
    expect((await ask('log', { viewer: 'red' })).events).toEqual([]);
  });

  it('answers questions without changing the game', async () => {
    const ask = await started({ options });
    const { state } = await ask('look', { state: true });
    const view = battle.view(state, 'red');
    expect((await ask('preview', { action: FIRE })).preview).toEqual(
      orThrow(battle.preview(view, FIRE)),
    );
    expect((await ask('outcomes', { action: FIRE, state: true })).outcomes).toMatchObject(
      orThrow(battle.outcomes(state, FIRE)),
    );
    expect((await ask('preview', { action: FIRE, text: true })).text).toBe(
      battle.describe(orThrow(battle.preview(view, FIRE)), view),
    );
    const { state: end, actions: played } = battle.playout(state, 2, 9);
    expect(await ask('playout', { seed: 2, maxActions: 9, state: true })).toMatchObject({
      state: end,
      played,
    });
    expect(battle.legalActions(state, 'red')).toContainEqual(
      (await ask('bot', { player: 'red' })).action,
    );
    expect((await ask('render', { viewer: 'red' })).svg).toBe(renderBattle(view));
    expect(await ask('audit')).toMatchObject({
      violations: [],
      provenance: battle.provenance(state),
    });

    const fork = await ask('fork', { seed: 2, state: true });
    expect(fork.state.rng).not.toEqual(state.rng);
    expect((await ask('play', { game: fork.game, action: FIRE })).ok).toBe(true);
    expect((await ask('look', { state: true })).state).toEqual(state);
    const restored = await ask('restore', {
      game: undefined,
      ruleset: 'battle',
      from: state,
      state: true,
    });
    expect(restored.state).toEqual(state);
  });

  it.each([
    ['plya', {}, 'Did you mean "play"?'],
    ['look', { veiws: true }, 'Did you mean "views"?'],
    [
      'play',
      { action: DEPLOY, views: ['bleu'] },
      'at /views/0: unknown player "bleu". Did you mean "blue"?',
    ],
    ['play', { action: { ...DEPLOY, type: 'depoly' } }, 'Did you mean "deploy"?'],
    ['look', { game: 'g9' }, 'There is no open game "g9".'],
    ['bot', { player: 'red', bot: './bot.js' }, 'unknown bot "./bot.js"'],
    ['new', { game: undefined, ruleset: './game.js' }, 'unknown ruleset "./game.js"'],
    ['new', { game: undefined, ruleset: 'battle', scenario: 'moden' }, 'Did you mean "modern"?'],
    ['load', { game: undefined, save: '{}' }, 'this is not a Sandtable save'],
    ['hello', { game: undefined, protocol: 2 }, 'speaks protocol 1, not 2'],
  ])('refuses %s with %j, and changes nothing', async (op, members, message) => {
    const ask = await started();
    const before = await ask('save');
    expect((await ask(op, members)).error.message).toContain(message);
    expect(await ask('save')).toEqual(before);
  });

  it("has a bot for a user's ruleset", async () => {
    const ask = await started(
      { ruleset: 'skirmish', options: { turnLimit: 1 } },
      libraryWith(skirmish),
    );
    const { action } = await ask('bot', { player: 'red', seed: 1 });
    expect((await ask('play', { action })).ok).toBe(true);
  });

  it('never gives a closed handle to another game', async () => {
    const ask = await started();
    await ask('close');
    expect((await ask('new', { game: undefined, ruleset: 'battle' })).game).toBe('g2');
    expect((await ask('look')).error.code).toBe('unknown-game');
  });

  it.each([
    ['throws', () => JSON.parse('{')],
    ['gives what is not JSON', () => ({ big: 1n })],
  ])('outlives a ruleset that %s, with the game as it was', async (_what, view) => {
    const ask = await started({}, libraryWith({ ...battle, view }));
    expect((await ask('play', { action: DEPLOY, views: true })).error.code).toBe('internal-error');
    expect((await ask('log', { viewer: 'red' })).events).toEqual([]);
  });
});
