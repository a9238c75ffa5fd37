import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadMatch, orThrow, playForced, saveMatch, startMatch } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import {
  AGAINST_BOT,
  PEOPLE,
  cell,
  firstOptions,
  piece,
  seated,
  skirmish,
  upTo,
} from './browser-games.js';
import { userOfEachTest } from './browser-page.js';

const { battle } = rulesets;
const campaign = rulesets['season-of-battle'];
const user = userOfEachTest();

const lengthOf = async (ruleset) => orThrow(loadMatch(ruleset, await user.save())).length;
const endPhase = () => user.button(/^Red ends/);

async function moveGun() {
  await user.click(piece('gun'));
  await user.click(cell('0605'));
}

/** Notes every picture that the page draws from its next load on, and whether it starts a bot. */
async function watch() {
  await user.page.addInitScript(`
    window.pictures = new Set();
    new MutationObserver(() => {
      const titles = [...document.querySelectorAll('#board [data-piece] title')];
      if (titles.length > 0) pictures.add(titles.map((title) => title.textContent).join());
    }).observe(document, { childList: true, subtree: true });`);
  return () => user.page.evaluate('[...pictures]');
}

describe('seats', () => {
  const faceDown = { optionalRules: { 'fog-of-war': true } };
  const bluesMove = ({ view }) => view.viewer === 'blue' && view.phase === 'movement';

  test.each([
    [['heuristic', 'person'], 'Blue to play'],
    [PEOPLE, 'Hand over to blue'],
  ])('%j are kept by a reload and by a save, before anything is drawn', async (sitters, status) => {
    const match = upTo(battle, bluesMove, faceDown);
    const pictures = await watch();
    await user.page.reload();
    await user.load(seated(match, sitters));
    const [save, shown] = [await user.save(), await pictures()];
    expect([save, shown.length]).toEqual([seated(match, sitters), 1]);

    async function expectTheSame() {
      await user.waitForStatus(/./);
      expect([await user.text('#status'), await pictures()]).toEqual([status, shown]);
      expect([await user.save(), user.page.workers()]).toEqual([save, []]);
    }
    await user.page.reload();
    await expectTheSame();
    await user.page.evaluate('localStorage.clear(), sessionStorage.clear()');
    await user.page.reload();
    await user.page.waitForSelector('#lobby[open]');
    await user.load(save);
    await expectTheSame();

    await user.load(seated(match, AGAINST_BOT.with(1, 'random')));
    expect(await pictures(), "red's view would have looked different").not.toEqual(shown);
  });

  test.each([
    ['none', saveMatch],
    ['ones that make no sense', (match) => seated(match, ['person', 'constructor'])],
  ])('are asked for before anything is shown, if a save has %s', async (_, write) => {
    await user.load(write(skirmish()));
    expect(await user.text('#title')).toMatch(/who sits where/);
    expect(await user.count('#board *, #log *')).toBe(0);
    await user.page.locator('#seats select').first().selectOption('person');
    await user.page.locator('#seats select').last().selectOption('random');
    await user.click('#start');
    expect(await user.save()).toBe(seated(skirmish(), ['person', 'random']));
  });

  test('do not keep the command from opening the file', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await user.load(seated(skirmish(), AGAINST_BOT));
    await moveGun();
    writeFileSync(join(folder, 'game.json'), await user.save());
    const run = spawnSync(process.execPath, ['dist/cli.js', 'replay', join(folder, 'game.json')]);
    expect([run.status, String(run.stdout)]).toEqual([0, expect.stringContaining('0605')]);
  });
});

describe('a reload', () => {
  test('keeps the game of its own tab, and a new tab opens the latest', async () => {
    await user.load(seated(skirmish(), AGAINST_BOT));
    await moveGun();
    const save = await user.save();
    const other = await user.page.context().newPage();
    await other.goto(user.url);
    await other.locator('#log', { hasText: '0605' }).waitFor();
    await other.click('#undo');
    await user.page.reload();
    expect(await user.save()).toBe(save);
    expect(await user.page.isVisible('#lobby')).toBe(false);
  });

  test('is warned against for as long as the storage is full', async () => {
    await user.page.evaluate(`
      for (let size = 1 << 23, key = 0; size > 1; ) {
        try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
      }`);
    await user.load(seated(skirmish(), AGAINST_BOT));
    await moveGun();
    expect(await user.page.isVisible('#unkept')).toBe(true);
    await user.page.evaluate('localStorage.clear()');
    await endPhase().click();
    expect(await user.page.isVisible('#unkept')).toBe(false);
  });
});

describe('a double click', () => {
  test('ends one phase, and so does a held key', async () => {
    await user.load(seated(skirmish(), AGAINST_BOT));
    await endPhase().dblclick();
    // The second half again, wherever the next phase's button has come to lie.
    await endPhase().hover();
    await user.page.mouse.down({ clickCount: 2 });
    await user.page.mouse.up({ clickCount: 2 });
    expect(await lengthOf(battle)).toBe(1);
    await user.click('#undo');
    await moveGun();
    await endPhase().click();
    await user.button(/attacks/).focus();
    for (let repeat = 0; repeat < 3; repeat++) await user.page.keyboard.down('Enter');
    await user.page.keyboard.up('Enter');
    expect(await lengthOf(battle)).toBe(2);
  });

  test('does not take the next seat, and nor does a slow one', async () => {
    await user.load(seated(skirmish(), PEOPLE));
    await user.click('#take-seat');
    for (let phase = 0; phase < 2; phase++) await endPhase().click();
    const { x, y, width, height } = await endPhase().boundingBox();
    await endPhase().dblclick();
    for (const across of [0.1, 0.5, 0.9]) {
      await user.page.mouse.click(x + across * width, y + height / 2);
    }
    expect(await user.text('#status')).toBe('Hand over to blue');
    await user.page.dblclick('#take-seat');
    expect([await user.text('#status'), await lengthOf(battle)]).toEqual(['Blue to play', 3]);
  });
});

describe('going back', () => {
  test('against a bot passes over its turn, and can be redone', async () => {
    await user.load(seated(skirmish(), AGAINST_BOT));
    expect(await user.page.isEnabled('#undo')).toBe(false);
    await moveGun();
    await user.click('#undo');
    expect(await user.page.isEnabled('#undo')).toBe(false);
    for (let phase = 0; phase < 3; phase++) await endPhase().click();
    await user.waitForStatus(/red to play/);
    const later = await user.save();
    await user.click('#undo');
    expect(await lengthOf(battle)).toBeLessThan(3);
    await user.click('#redo');
    expect([await user.save(), await user.page.isEnabled('#redo')]).toEqual([later, false]);
  });

  test('between people stops once play has passed', async () => {
    await user.load(seated(skirmish(), PEOPLE));
    await user.click('#take-seat');
    await moveGun();
    await user.click('#undo');
    expect(await lengthOf(battle)).toBe(0);
    for (let phase = 0; phase < 3; phase++) await endPhase().click();
    expect(await user.page.isEnabled('#undo')).toBe(false);
    await user.click('#take-seat');
    expect(await user.page.isEnabled('#undo')).toBe(false);
  });
});

test("a campaign's opening rolls are played for whoever asks", async () => {
  const opening = orThrow(startMatch(campaign, firstOptions(campaign), 1));
  await user.load(seated(opening, PEOPLE));
  expect(await lengthOf(campaign)).toBe(0);
  await user.page.check('#forced');
  expect(await lengthOf(campaign)).toBeGreaterThan(20);
  expect(JSON.parse(await user.save())).toEqual(JSON.parse(seated(playForced(opening), PEOPLE)));
  await user.page.reload();
  await user.page.locator('#take-seat').waitFor();
  expect(await user.page.isChecked('#forced')).toBe(true);
});

test("a campaign that waits for the umpire's report says so, and nobody gives one", async () => {
  const options = { ...firstOptions(campaign), battles: 'reported' };
  const match = upTo(campaign, ({ action }) => action.type === 'report-battle', options);
  for (const sitters of [PEOPLE, AGAINST_BOT]) {
    await user.load(seated(match, sitters));
    expect(await user.text('#status')).toMatch(/umpire's report/);
    expect([await user.count('#actions button'), user.page.workers()]).toEqual([0, []]);
    expect(await lengthOf(campaign)).toBe(match.length);
  }
});
