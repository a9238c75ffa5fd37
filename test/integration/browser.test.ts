import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { history, loadMatch, orThrow, play, seatView } from '../../src/core/index.js';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import { locate, startPicking } from '../../src/tools/render.js';
import { rulesets } from '../../src/tools/rulesets.js';
import {
  AGAINST_BOT,
  PEOPLE,
  cell,
  decide,
  firstOptions,
  piece,
  seated,
  skirmish,
  upTo,
} from './browser-games.js';
import { clickThrough, userOfEachTest } from './browser-page.js';

const { battle, tournament } = rulesets;
const user = userOfEachTest();

const SKIRMISH = seated(skirmish(), AGAINST_BOT);
const button = (name) => user.button(name).click();
const count = (selector) => user.count(selector);
const sitDown = (save = SKIRMISH) => user.load(save);

test('a turn against a bot: a refusal, a move, undo, the odds, an attack and the reply', async () => {
  await sitDown();
  expect(await user.text('#prompt')).toBe(battle.prompt(battle.view(skirmish().state, 'red')));
  expect(await user.text('#goal')).toBe(battle.goal(battle.view(skirmish().state, 'red')));
  await user.click(piece('red-hq'));
  await user.click(piece('gun'));
  expect(await count(`.picked${piece('gun')}`)).toBe(1);
  expect(await count(`.usable${cell('0605')}`)).toBe(1);
  expect(await count(`.usable${cell('0111')}`)).toBe(0);
  await user.click(cell('0111'));
  const far = { type: 'move', player: 'red', unit: 'gun', to: '0111' };
  const { message, rule } = battle.apply(skirmish().state, far).left;
  expect(await user.text('#message')).toBe(`${message} (${rule})`);

  await user.click(cell('0605'));
  expect(await user.text('#log')).toMatch(/artillery.* from 0604 to 0605/);
  await user.click('#undo');
  expect(await user.save()).toBe(SKIRMISH);
  expect(await user.page.isDisabled('#undo')).toBe(true);

  await user.click(piece('gun'));
  await user.click(cell('0605'));
  await button(/^Red ends/);
  await user.click(piece('gun'));
  await user.click(piece('foot'));
  expect(await user.text('#odds')).toMatch(/Attack \d.*Defence \d.*defender eliminated/s);
  await user.click('#cancel');
  expect(await count(piece('foot'))).toBe(1);
  await button(/attacks.*0606/);
  await user.click('#confirm');
  expect(await count(piece('foot'))).toBe(0);

  await button(/^Red ends/);
  await button(/^Red ends/);
  await user.page.locator('#log', { hasText: "Turn 2: red's movement" }).waitFor();
  expect(await user.text('#log')).toMatch(/Blue.* from 0210/);
  expect(user.page.workers()).toHaveLength(1);
});

test('a player resigns, but only after saying so twice', async () => {
  await sitDown();
  user.page.once('dialog', (dialog) => dialog.dismiss());
  await user.click('#resign');
  expect(await user.text('#status')).toBe('Red to play');

  user.page.once('dialog', (dialog) => dialog.accept());
  await user.click('#resign');
  expect(await user.text('#prompt')).toBe('The game ends in a win for blue (resignation).');
});

test('a save opens again, even over another game, and a bad file loses nothing', async () => {
  await sitDown();
  await user.click(piece('gun'));
  await user.click(cell('0605'));
  const save = await user.save();
  for (const [file, complaint] of [
    ['{ "format": ', /Invalid JSON/],
    ['null', /not a Sandtable save/],
    [save.replace('"battle"', '"constructor"'), /constructor/],
    [save.replace('"artillery"', '7'), /expected/],
  ]) {
    await user.load(file);
    expect(await user.text('#message')).toMatch(complaint);
  }
  expect(await user.save()).toBe(save);

  await user.start('siege', ['person', 'random']);
  await user.load(save);
  expect(await user.text('#log')).toMatch(/artillery.* from 0604 to 0605/);
  expect(await user.save()).toBe(save);
});

test('text in a save stays text', async () => {
  const id = '<img src=x>"<b>';
  await sitDown(seated(skirmish(id), AGAINST_BOT));
  await user.click(cell('0604'));
  expect(await user.page.getAttribute('.picked', 'data-piece')).toBe(id);
  await user.click(cell('0605'));
  expect(await user.text('#log')).toContain('0605');
  expect(await count('img, b')).toBe(0);
});

test('two people hand the screen over, and neither sees the secret of the other', async () => {
  const match = upTo(tournament, ({ view }) => view.toAct.length === 2);
  const [first, second] = tournament.toAct(match.state);

  const pagesAfter = async (choice) => {
    await user.load(seated(match, PEOPLE));
    expect(await user.text('#status')).toBe(`Hand over to ${first}`);
    expect(await count('#actions button')).toBe(0);
    await user.click('#take-seat');
    await user.click('#actions button', choice);
    await user.click('#confirm');
    expect(await user.text('#status')).toBe(`Hand over to ${second}`);
    const between = await user.page.innerHTML('main');
    await user.click('#take-seat');
    await user.page.mouse.move(0, 0);
    return {
      between,
      board: await user.page.innerHTML('#board'),
      log: await user.text('#log'),
      save: await user.save(),
    };
  };
  const [one, other] = [await pagesAfter(0), await pagesAfter(1)];
  expect(one.save).not.toBe(other.save);
  for (const part of ['between', 'board', 'log']) expect(one[part]).toBe(other[part]);
});

test('a bot is told only its view, and its late answer is dropped with its game', async () => {
  const { page } = user;
  await sitDown();
  // Questions are held back, as if the bot were slow, until its game has been abandoned.
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (question) { held.push([this, question]); };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const [worker, question] of held) worker.postMessage(question);
      return held.map(([, question]) => question);
    };
  }`);
  for (let phase = 0; phase < 3; phase++) await button(/^Red ends/);
  const { state } = orThrow(loadMatch(battle, await user.save()));
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1);
  const closed = page.workers()[0].waitForEvent('close');
  await user.load(SKIRMISH);
  expect(await page.evaluate('release()')).toEqual([
    {
      bot: 'heuristic',
      rulesetId: 'battle',
      view: battle.view(state, 'blue'),
      actions: battle.legalActions(state, 'blue'),
      seed: expect.any(Number),
    },
  ]);
  await closed;
  expect(await user.save()).toBe(SKIRMISH);
  expect(await user.text('#message')).toBe('');
});

test.each([
  ['tournament', [search, random]],
  ['objective-zones', [heuristic, heuristic]],
])('a seeded game of %s between bots gives the same save as in Node', async (id, bots) => {
  const ruleset = rulesets[id];
  await user.start(
    id,
    bots.map(({ name }) => name),
    { seed: '7' },
  );
  const match = orThrow(playMatch(ruleset, firstOptions(ruleset), 7, bots));
  await user.waitForStatus(/Game over/);
  expect(await user.text('#prompt')).toBe(ruleset.prompt(ruleset.view(match.state, null)));
  expect(await user.save()).toBe(
    seated(
      match,
      bots.map(({ name }) => name),
    ),
  );
});

describe('clicks play the same game as the library', () => {
  test.each([
    ['battle', 'deploy'],
    ['kriegspiel', 'deploy'],
    ['arsouf', 'deploy'],
    ['siege', 'assault'],
    ['border-raiders', 'move'],
    ['tournament', 'challenge'],
    ['field-of-battle', 'advance'],
    ['season-of-battle', 'mark-square'],
    ['objective-zones', 'allocate'],
  ])('in %s, from the first %s', async (id, type) => {
    const ruleset = rulesets[id];
    let match = upTo(ruleset, ({ action }) => action.type === type);
    await user.load(seated(match, PEOPLE));
    let clicks = 0;
    for (let taken = 0; taken < 5; taken++) {
      if (await user.page.isVisible('#take-seat')) await user.click('#take-seat');
      const [player] = (await user.text('#status')).toLowerCase().split(' ');
      const { view, action } = decide(match, player);
      const { nameOf } = startPicking(ruleset, orThrow(seatView(match, player)));
      const places = locate(ruleset, view, action);
      clicks += await clickThrough(user, places, ruleset.describe(action, view), nameOf);
      match = orThrow(play(match, action));
    }
    expect(clicks).toBeGreaterThan(0);
    expect(history(orThrow(loadMatch(ruleset, await user.save())))).toEqual(history(match));
  });
});

test('a narrow window shows the board and the actions without scrolling sideways', async () => {
  await user.page.setViewportSize({ width: 380, height: 740 });
  await sitDown();
  await user.click(piece('gun'));
  await user.click(cell('0605'));
  expect(await user.text('#log')).toMatch(/artillery.* from 0604 to 0605/);
  expect(await user.page.evaluate('document.documentElement.scrollWidth')).toBe(380);
});

test("the manual's own small page plays", async () => {
  const manual = readFileSync('docs/browser.md', 'utf8');
  const [html, contents] = ['html', 'js'].map(
    (name) => manual.split(`\`\`\`${name}\n`)[1].split('```')[0],
  );
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  const { page } = user;
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.route('**/own/', (route) =>
    route.fulfill({ contentType: 'text/html', body: `${html}<link rel="icon" href="data:,">` }),
  );
  await page.route('**/own/build/main.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text }),
  );
  await page.goto(`${user.url}own/`);
  const before = await count('[data-piece]');
  await user.click(cell('0203'));
  await page.getByRole('button', { name: /deploys .*infantry in 0203/ }).click();
  expect(await count('[data-piece]')).toBe(before + 1);
});
