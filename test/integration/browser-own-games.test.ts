import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { history, loadMatch, orThrow, play, seatView, startMatch } from 'sandtable';
import { playMatch, random } from 'sandtable/bots';
import { locate, startPicking } from 'sandtable/render';
import { describe, expect, test } from 'vitest';
import waterloo from '../../examples/waterloo.js';
import { sandbox } from '../cli/sandbox.js';
import { cell, firstOptions, PEOPLE, piece, seated } from './browser-games.js';
import { clickThrough, userOfEachTest } from './browser-page.js';

// This folder is outside the project, and has no node_modules.
const { write, launch } = sandbox();

const race = write('race.js', readFileSync('test/render/race.js'));
write('terrain.txt', 'château');
const toolkit = write(
  'toolkit.js',
  `import { readFileSync } from 'node:fs';
  import { heuristicOf } from 'sandtable/bots';
  import { raceWith, sceneOf } from './race.js';
  const terrain = await readFileSync(new URL('./terrain.txt', import.meta.url), 'utf8');
  export const ruleset = raceWith({ id: 'kitted', title: '<b>Kitted</b>' });
  export const toolkit = {
    ruleset,
    scene: (view) => sceneOf(view, terrain),
    heuristic: heuristicOf((_view, actions) => actions[0]),
  };`,
);
const bare = write(
  'bare.js',
  `import { raceWith } from './race.js';
  export default raceWith({ id: 'bare' });`,
);
const variant = write(
  'variant.js',
  `import { extend } from 'sandtable';
  import { tournament } from 'sandtable/battlegames';
  const result = ({ turn }) => (turn > 2 ? { winners: [], reason: 'nightfall' } : null);
  const rules = [{ id: 'nightfall', title: 'Nightfall', result }];
  export default extend(tournament, { id: 'short', title: 'Short', rules });`,
);

describe('games of your own', () => {
  const user = userOfEachTest(
    '--rulesets',
    `${race},${toolkit}`,
    '--rulesets',
    `${bare},${variant}`,
  );
  const sitters = () => user.page.locator('#seats select').last().locator('option').allInnerTexts();

  async function ride(step) {
    await user.waitForStatus(/north to play/i);
    await user.click(piece('north'));
    await user.click(cell(`north-${step}`));
  }

  test('a ruleset is played by clicking against search, through a reload and a save', async () => {
    expect(await user.page.inputValue('#ruleset')).toBe('race');
    expect(await sitters()).toEqual(['person', 'random bot', 'search bot']);
    await user.start('race', ['person', 'search']);
    await ride(1);
    await user.waitForStatus(/north to play/i);
    const save = await user.save();
    await user.page.reload();
    await ride(2);
    await ride(3);
    expect(await user.text('#prompt')).toContain('a win for north');
    await user.load(save);
    expect(await user.page.textContent('#board')).toContain('Race. Turn 2');
  });

  test('a toolkit brings its scene, its bot and the file that it reads', async () => {
    await user.start('kitted', ['person', 'heuristic']);
    await ride(1);
    await ride(2);
    expect(await user.page.textContent('#board')).toMatch(/<b>Kitted<\/b>.*north-0: château/);
  });

  test('a game without a scene is played by buttons', async () => {
    await user.start('bare', ['person', 'random']);
    expect(await user.text('#board')).toContain('no picture');
    for (const step of [1, 2, 3]) await user.button(new RegExp(`north-${step}`)).click();
    await user.waitForStatus('Game over');
  });

  test("a variant has its game's picture and bots, and its own rule", async () => {
    await user.start('short', ['heuristic', 'heuristic']);
    await user.waitForStatus('Game over');
    expect(await user.text('#prompt')).toContain('nightfall');
    expect(await user.text('#board')).not.toContain('Short');
    expect(await user.count('[data-piece]')).toBeGreaterThan(0);
  });
});

describe('modules that give no game', () => {
  const thrower = write('throws.js', 'throw new Error("<i>No map</i>");');
  const empty = write('empty.js', 'export default {};');
  const user = userOfEachTest('--rulesets', [thrower, empty, race, race].join());

  test('are named in the page, and the rest can be played', async () => {
    expect(await user.page.locator('#problems p').allInnerTexts()).toEqual([
      `Cannot load ${thrower}: <i>No map</i>`,
      `Cannot load ${empty}: It exports no ruleset or toolkit.`,
      `Cannot load ${race}: Another module has the id "race".`,
    ]);
    await user.start('race', PEOPLE);
    await user.waitForStatus(/north/i);
  });

  write('broken.js', '\nexport default {;');
  write('native.js', 'import "node:child_process";');

  test.each([
    ['absent.js', /There is no file .*absent\.js/],
    ['broken.js', /broken\.js:2:/],
    ['native.js', /Could not resolve "node:child_process"/],
  ])('%s is refused in the terminal, from where npm was run', async (file, message) => {
    const flags = ['--prefix', resolve('.'), 'run', 'browser', '--', '0', '--rulesets', file];
    const { status, stderr } = await launch('npm', flags).ended;
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
  });
});

describe('the example of the hex-and-counter kit', () => {
  const user = userOfEachTest('--rulesets', 'examples/waterloo.js');

  test('is played by clicking, through a move, an attack and a reload', async () => {
    const start = orThrow(startMatch(waterloo, firstOptions(waterloo), 1));
    const played = orThrow(playMatch(waterloo, firstOptions(waterloo), 1, [random, random]));
    const actions = history(played).map(({ action }) => action);
    for (const type of ['move', 'attack']) {
      const index = actions.findIndex((action) => action.type === type);
      const action = actions[index];
      const match = actions
        .slice(0, index)
        .reduce((before, taken) => orThrow(play(before, taken)), start);
      const seat = orThrow(seatView(match, action.player));
      await user.load(seated(match, PEOPLE));
      await user.click('#take-seat');
      const [places, words] = [
        locate(waterloo, seat.view, action),
        waterloo.describe(action, seat.view),
      ];
      const clicks = await clickThrough(user, places, words, startPicking(waterloo, seat).nameOf);
      expect(clicks).toBeGreaterThan(0);
      await user.page.reload();
      await user.waitForStatus(/./);
      const saved = orThrow(loadMatch(waterloo, await user.save()));
      expect(saved.state).toEqual(orThrow(play(match, action)).state);
    }
  });
});
