import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { createGame } from '../../src/adapters/boardgameio/index.js';
import { findToolkit } from '../../src/analysis/find-toolkit.js';
import { actionOdds, odds, simulate } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { question } from '../../src/odds/index.js';
import { checkContract } from '../../src/testing/index.js';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import { locate } from '../../src/tools/render.js';
import { rulesets, toolkits } from '../../src/tools/rulesets.js';
import { skirmish } from '../core/skirmish.js';

describe.each(Object.entries(toolkits))('the toolkit of %s', (id, toolkit) => {
  it('is listed under the id of its ruleset', () => {
    expect(toolkit.ruleset).toBe(rulesets[id]);
    expect(toolkit.ruleset.id).toBe(id);
  });

  it('has a scene whose pieces stand in its cells, and which names all that actions do', () => {
    const { ruleset, scene } = toolkit;
    const start = orThrow(ruleset.setup(Object.values(ruleset.scenarios)[0].options, 1));
    for (const length of [0, 60, 200]) {
      const { state } = ruleset.playout(start, 1, length);
      const [player] = ruleset.toAct(state);
      if (!player) continue;
      const view = ruleset.view(state, player);
      const { cells, pieces } = scene(view);
      const ids = { cell: cells.map(({ id }) => id), piece: pieces.map(({ id }) => id) };
      expect(new Set(ids.cell).size + new Set(ids.piece).size).toBe(cells.length + pieces.length);
      const strays = pieces.filter(({ at }) => typeof at === 'string' && !ids.cell.includes(at));
      expect(strays).toEqual([]);
      const actions = ruleset.legalActions(state, player).filter((_, index) => index % 7 === 0);
      const named = actions.flatMap((action) => locate(toolkit, view, action));
      expect(named.filter(({ kind, id }) => kind !== 'point' && !ids[kind].includes(id))).toEqual(
        [],
      );
    }
  });

  it('lists the actions of one type or one unit, and no others', () => {
    const { ruleset } = toolkit;
    const game = ruleset.fork(
      orThrow(ruleset.setup(Object.values(ruleset.scenarios)[0].options, 1)),
      1,
    );
    for (let looks = 0; looks < 12 && !game.result(); looks++, game.playout(17)) {
      const [player] = game.toAct();
      const all = game.legalActions(player);
      for (const { type, unit } of [all[0], all[all.length >> 1], all.at(-1)]) {
        for (const only of [{ type }, { unit }, { type, unit }]) {
          const wanted = all.filter((action) =>
            Object.entries(only).every(
              ([key, value]) => value === undefined || action[key] === value,
            ),
          );
          expect(ruleset.legalActions(game.snapshot(), player, only)).toEqual(wanted);
        }
      }
      expect(game.legalActions(player, { unit: 'nobody' })).toEqual([]);
    }
  });
});

describe("a user's toolkit", () => {
  const kit = () => ({
    ruleset: skirmish,
    heuristic: { name: 'heuristic', choose: vi.fn(({ actions }) => actions.at(-1)) },
    guide: { iterations: 2, depth: 1, evaluate: vi.fn(() => 0.5) },
    scene: () => ({ cells: [], pieces: [], fields: [{ name: 'stance', kind: 'cell' }] }),
    odds: {
      coin: question({
        about: 'A coin.',
        example: '',
        terms: {},
        answer: () => ({ working: [], results: [{ name: 'Heads', probability: 1 }] }),
      }),
    },
  });

  it('gives the heuristic its play and the search its guide', () => {
    const toolkit = kit();
    const match = orThrow(playMatch(toolkit, { turnLimit: 1 }, 1, [heuristic, search]));
    expect(match.ruleset).toBe(skirmish);
    expect(toolkit.heuristic.choose).toHaveBeenCalled();
    expect(toolkit.guide.evaluate).toHaveBeenCalled();
  });

  it('is played by its heuristic in a run that names no bots', async () => {
    const toolkit = kit();
    const summary = orThrow(await simulate({ ruleset: toolkit, games: 2 }));
    expect(summary.players.map(({ bot }) => bot)).toEqual(['heuristic', 'heuristic']);
    expect(toolkit.heuristic.choose).toHaveBeenCalled();
    expect((await simulate({ ruleset: skirmish, bots: [heuristic, random] })).left.message).toMatch(
      /Give its toolkit a heuristic/,
    );
  });

  it('answers its own questions, and locates actions by its scene', () => {
    const toolkit = kit();
    expect(orThrow(odds({ ruleset: toolkit })).question).toBe('coin');
    const state = orThrow(skirmish.setup({}, 1));
    const action = { type: 'choose', player: 'red', stance: 'guard' };
    expect(locate(toolkit, skirmish.view(state, 'red'), action)).toEqual([
      { kind: 'cell', id: 'guard', field: 'stance' },
    ]);
    expect(actionOdds(toolkit, state, action)).toEqual(actionOdds(skirmish, state, action));
  });

  it('is taken by the contract and by boardgame.io', () => {
    expect(() => checkContract(kit(), { games: 1, maxActions: 20 })).not.toThrow();
    expect(createGame(kit()).name).toBe('skirmish');
  });

  it('is chosen from a module that also exports its ruleset', async () => {
    const path = join(mkdtempSync(join(tmpdir(), 'toolkit-')), 'game.mjs');
    const source = pathToFileURL(resolve('test/examples/crossroads.js')).href;
    writeFileSync(
      path,
      `import game from '${source}';
      export const ruleset = game;
      export const toolkit = { ruleset, render: () => '<svg/>' };`,
    );
    expect((await findToolkit(path)).value.render()).toBe('<svg/>');
  });
});
