import { describe, expect, it } from 'vitest';
import { codec as c, defineGame, orThrow } from '../../src/core/index.js';
import { createSearch, playMatch, probes, random, search } from '../../src/tools/bots.js';
import { skirmish } from './scene-games.js';

const even = () => 0.5;
const planning = (settings) => ({ guide: { bot: random, evaluate: even, planning: settings } });
const refusalOf = (bot, game = skirmish) => playMatch(game, {}, 1, [bot, random]).left?.message;

describe('the settings of a search', () => {
  it.each([
    [{ iteration: 5 }, 'Did you mean "iterations"?'],
    [{ planning: {} }, 'unknown key "planning"'],
    [{ timeLimit: 50 }, '/timeLimit: expected an object'],
    [{ guide: { planing: {} } }, 'Did you mean "planning"?'],
    [{ guide: { evalute: even } }, 'Did you mean "evaluate"?'],
    [{ guide: { iterations: 0 } }, '/guide/iterations'],
    [{ guide: { bot: random, planning: {} } }, '/guide/evaluate'],
    [planning(true), '/guide/planning: expected an object'],
    [planning({ script: [] }), 'Did you mean "scripts"?'],
    [planning({ scripts: ['rush'] }), '/guide/planning/scripts/0: expected a bot'],
    [planning({ margin: NaN }), '/guide/planning/margin'],
    [planning({ margin: -1 }), '/guide/planning/margin'],
  ])('refuse mistake %#', (settings, message) => {
    expect(() => createSearch(settings)).toThrow(message);
  });

  it('take a guide that is a class with members of its own', () => {
    class Materialist {
      depth = 0;
      judged = 0;
      evaluate() {
        return 1 / ++this.judged;
      }
    }
    const guide = new Materialist();
    expect(refusalOf(createSearch({ iterations: 2, guide }))).toBeUndefined();
    expect(guide.judged).toBeGreaterThan(0);
  });

  it("are checked in a toolkit's guide too", () => {
    const toolkit = { ruleset: skirmish, guide: { evalute: even } };
    expect(refusalOf(search, toolkit)).toContain('Did you mean "evaluate"?');
  });

  it('may name it', () => {
    expect(createSearch({ name: 'mine', iterations: 5 }).name).toBe('mine');
  });
});

describe.each([
  ['a tree search', { depth: 1 }],
  ['a planner', { planning: {} }],
])('%s', (_, method) => {
  it.each([NaN, undefined, Infinity, '1'])('stops at an evaluation of %s', (worth) => {
    const bot = createSearch({ guide: { ...method, bot: random, evaluate: () => worth } });
    expect(refusalOf(bot)).toMatch(/`evaluate` gave .*, not a number from 0 to 1/);
  });

  it('names the bot of its guide that answers illegally, and the answer', () => {
    const lost = { name: 'lost', choose: ({ actions }) => ({ ...actions[0], to: '9999' }) };
    const bot = createSearch({ guide: { ...method, bot: lost, evaluate: even } });
    expect(refusalOf(bot)).toMatch(/illegal answer by "lost".*"to":"9999"/);
  });
});

it.each([probes.standStill, 'rush'])('playMatch refuses %s as a bot', (bot) => {
  expect(refusalOf(bot)).toContain('Invalid bots at /0: expected a bot');
});

it('a scene may not list a field that no action has', () => {
  const game = defineGame({
    id: 'walk',
    title: 'Walk',
    players: ['walker'],
    turnLimit: 1,
    scenarios: {},
    fields: {
      options: {},
      state: {},
      frames: { walking: { player: c.text } },
      actions: { step: { to: c.text } },
      events: {},
    },
    setup: () => ({}),
    sequence: () => [{ kind: 'walking', player: 'walker' }],
    frames: { walking: { actions: { step: { candidates: () => [{ to: 'a' }], effect() {} } } } },
    scene: () => ({ cells: [], pieces: [], fields: [{ name: 'destination', kind: 'cell' }] }),
  });
  const view = game.view(orThrow(game.setup({}, 1)), null);
  expect(() => game.scene(view)).toThrow('"destination". Expected one of: to.');
});
