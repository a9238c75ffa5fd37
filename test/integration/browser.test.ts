import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import {
  describeResult,
  history,
  loadMatch,
  orThrow,
  play,
  saveMatch,
  startMatch,
} from '../../src/core/index.js';
import { locate } from '../../src/tools/render.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { clickThrough, launch, visit } from './browser-page.js';

const { battle, tournament } = rulesets;
const PEOPLE = ['person', 'person'];

let site;
let user;
beforeAll(async () => {
  site = await launch();
  user = await visit(site);
});
afterEach(() => expect(user.errors.splice(0)).toEqual([]));
afterAll(() => site?.close());

const firstOptions = (ruleset) => Object.values(ruleset.scenarios)[0].options;
const piece = (id) => `[data-piece="${id}"]`;
const cell = (id) => `[data-cell="${id}"]`;
const button = (text) => user.page.locator('#actions').getByText(text, { exact: true }).click();
const count = (selector) => user.page.locator(selector).count();

/** A save in which red's gun can step on to a hill, next to blue's infantry. */
function skirmish(gun = 'gun') {
  const units = [
    { id: gun, player: 'red', type: 'artillery', at: '0604' },
    { id: 'foot', player: 'blue', type: 'infantry', at: '0606' },
    { id: 'horse', player: 'blue', type: 'armoured', at: '0210' },
    { id: 'red-hq', player: 'red', type: 'headquarters', at: '0602' },
    { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
  ];
  const position = { toMove: 'red', phase: 'movement', units };
  return saveMatch(
    orThrow(startMatch(battle, { period: 'basic', terrain: { hills: ['0605'] }, position }, 1)),
  );
}

async function sitDown(save = skirmish(), opponent = 'heuristic', settings = {}) {
  await user.start('battle', ['person', opponent], settings);
  await user.load(save);
}

test('a turn against a bot: a refusal, a move, undo, the odds, an attack and the reply', async () => {
  await sitDown();
  await user.click(piece('red-hq'));
  await user.click(piece('gun'));
  expect(await count(`.picked${piece('gun')}`)).toBe(1);
  expect(await count(`.usable${cell('0605')}`)).toBe(1);
  expect(await count(`.usable${cell('0111')}`)).toBe(0);
  await user.click(cell('0111'));
  const far = { type: 'move', player: 'red', unit: 'gun', to: '0111' };
  const { message, rule } = battle.apply(orThrow(loadMatch(battle, skirmish())).state, far).left;
  expect(await user.text('#message')).toBe(`${message} (${rule})`);

  await user.click(cell('0605'));
  expect(await user.text('#log')).toContain('gun from 0604 to 0605');
  await user.click('#undo');
  expect(await user.save()).toBe(skirmish());
  await user.click('#undo');
  expect(await user.text('#message')).toBe('There is no action to undo.');

  await user.click(piece('gun'));
  await user.click(cell('0605'));
  await button('Red ends the phase.');
  await user.click(piece('gun'));
  await user.click(piece('foot'));
  expect(await user.text('#odds')).toMatch(/Attack \d.*Defence \d.*defender eliminated/s);
  await user.click('#cancel');
  expect(await count(piece('foot'))).toBe(1);
  await button('Red attacks 0606 with gun.');
  await user.click('#confirm');
  expect(await count(piece('foot'))).toBe(0);

  await button('Red ends the phase.');
  await button('Red ends the phase.');
  await user.page.locator('#log', { hasText: "Turn 2: red's movement" }).waitFor();
  expect(await user.text('#log')).toContain('Blue moved horse');
  expect(user.page.workers()).toHaveLength(1);
});

test('a player resigns, but only after saying so twice', async () => {
  await sitDown();
  user.page.once('dialog', (dialog) => dialog.dismiss());
  await user.click('#resign');
  expect(await user.text('#status')).toBe('Red to play');

  user.page.once('dialog', (dialog) => dialog.accept());
  await user.click('#resign');
  expect(await user.text('#status')).toBe('The game ends in a win for blue (resignation).');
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
  expect(await user.text('#log')).toContain('gun from 0604 to 0605');
  expect(await user.save()).toBe(save);
});

test('text in a save stays text', async () => {
  const id = '<img src=x>"<b>';
  await sitDown(skirmish(id));
  await user.click(cell('0604'));
  expect(await user.text('#chips')).toContain(id);
  await user.click(cell('0605'));
  expect(await user.text('#log')).toContain(id);
  expect(await count('img, b')).toBe(0);
});

test('two people hand the screen over, and neither sees the secret of the other', async () => {
  let match = orThrow(startMatch(tournament, firstOptions(tournament), 1));
  while (tournament.toAct(match.state).length < 2) {
    match = orThrow(
      play(match, tournament.legalActions(match.state, tournament.toAct(match.state)[0])[0]),
    );
  }
  const [first, second] = tournament.toAct(match.state);
  await user.start('tournament', PEOPLE);

  const pagesAfter = async (choice) => {
    await user.load(saveMatch(match));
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
  for (const part of ['board', 'log']) expect(one[part]).toBe(other[part]);
  const shown = ({ between }) => between.replace(/ placeholder="[^"]*"/, '');
  expect(shown(one)).toBe(shown(other));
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
  for (let phase = 0; phase < 3; phase++) await button('Red ends the phase.');
  const { state } = orThrow(loadMatch(battle, await user.save()));
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1);
  const closed = page.workers()[0].waitForEvent('close');
  await user.load(skirmish());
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
  expect(await user.save()).toBe(skirmish());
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
  await user.waitForStatus(/The game ends/);
  expect(await user.text('#status')).toBe(describeResult(ruleset.result(match.state)));
  expect(await user.save()).toBe(saveMatch(match));
});

/** A game between heuristic bots, up to the first action of a type. */
function upTo(ruleset, type) {
  let match = orThrow(startMatch(ruleset, firstOptions(ruleset), 1));
  for (;;) {
    const { action } = decide(match, ruleset.toAct(match.state)[0]);
    if (action.type === type) return match;
    match = orThrow(play(match, action));
  }
}

function decide({ ruleset, state, length }, player) {
  const view = ruleset.view(state, player);
  const actions = ruleset.legalActions(state, player);
  return { view, action: heuristic.choose({ ruleset, view, actions, seed: length }) };
}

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
    let match = upTo(ruleset, type);
    await user.start(id, PEOPLE);
    await user.load(saveMatch(match));
    let clicks = 0;
    for (let taken = 0; taken < 5; taken++) {
      if (await user.page.isVisible('#take-seat')) await user.click('#take-seat');
      const [player] = (await user.text('#status')).toLowerCase().split(' ');
      const { view, action } = decide(match, player);
      clicks += await clickThrough(user, locate(ruleset, view, action), ruleset.describe(action));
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
  expect(await user.text('#log')).toContain('gun from 0604 to 0605');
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
  await page.goto(`${site.url}own/`);
  const before = await count('[data-piece]');
  await user.click(cell('0203'));
  await page.getByRole('button', { name: /deploys infantry in 0203/ }).click();
  expect(await count('[data-piece]')).toBe(before + 1);
});
