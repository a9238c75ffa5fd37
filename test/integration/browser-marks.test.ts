import { expect, test } from 'vitest';
import { history, loadMatch, orThrow, play, startMatch } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { AGAINST_BOT, PEOPLE, cell, firstOptions, piece, seated, upTo } from './browser-games.js';
import { userOfEachTest } from './browser-page.js';

const { arsouf, battle, kriegspiel } = rulesets;
const user = userOfEachTest();

const marked = (name, kind) =>
  user.page
    .locator(`#board .${name}[data-${kind}]`)
    .evaluateAll((all, key) => all.map(({ dataset }) => dataset[key]).sort(), kind);

/** Blue, a person, is to choose a defence against a bot's attack. */
async function defend() {
  let match = upTo(kriegspiel, ({ view }) => view.toAct.length === 2 && view.phase === 'combat');
  const [attack] = history(match, match.length - 1).map(({ action }) => action);
  match = orThrow(play(match, kriegspiel.legalActions(match.state, attack.player)[0]));
  const [defender] = kriegspiel.toAct(match.state);
  await user.load(seated(match, PEOPLE));
  await user.click('#take-seat');
  const view = kriegspiel.view(match.state, defender);
  return { attack, view, tactics: kriegspiel.legalActions(match.state, defender) };
}

/** Whether all of the hover text is in the window, with nothing to scroll. */
const isHintWhole = () =>
  user.page.locator('#hint').evaluate((hint) => {
    const { left, top, right, bottom } = hint.getBoundingClientRect();
    const { innerWidth, innerHeight } = hint.ownerDocument.defaultView;
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInside && hint.clientHeight > 0 && hint.scrollHeight <= hint.clientHeight;
  });

test('the battle in hand is marked', async () => {
  const { attack, view } = await defend();
  expect(await user.text('#prompt')).toBe(kriegspiel.prompt(view));
  expect(await marked('in-hand', 'piece')).toEqual(expect.arrayContaining(attack.attackers));
});

test("each of a defender's tactics has its own table, with a line for each fact", async () => {
  const { view, tactics } = await defend();
  const tables = new Set();
  for (const tactic of tactics) {
    await user.button(kriegspiel.describe(tactic, view)).hover();
    const lines = await user.page.locator('#hint p').allTextContents();
    const facts = kriegspiel.describe(orThrow(kriegspiel.preview(view, tactic)), view).split('\n');
    expect(lines.slice(1)).toEqual(facts);
    expect(facts.length).toBeGreaterThan(2);
    tables.add(facts.join());
  }
  expect(tables.size).toBe(4);
});

test.each([
  { width: 1280, height: 720 },
  { width: 380, height: 740 },
])('a long hover text is whole in a window of $width by $height', async (viewport) => {
  await user.page.setViewportSize(viewport);
  const match = upTo(kriegspiel, ({ action }) => action.type === 'attack');
  await user.load(seated(match, PEOPLE));
  await user.click('#take-seat');
  await user.button(/attack/).hover();
  expect(await user.count('#hint p')).toBeGreaterThan(8);
  expect(await isHintWhole()).toBe(true);
});

test('what the bot has just moved and killed is marked, until the person acts', async () => {
  const units = [
    { id: 'victim', player: 'red', type: 'infantry', at: '0606' },
    { id: 'spare', player: 'red', type: 'infantry', at: '0101' },
    { id: 'one', player: 'blue', type: 'armoured', at: '0608' },
    { id: 'two', player: 'blue', type: 'armoured', at: '0508' },
    { id: 'red-hq', player: 'red', type: 'headquarters', at: '0102' },
    { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
  ];
  const position = { toMove: 'blue', phase: 'movement', units };
  await user.load(
    seated(orThrow(startMatch(battle, { period: 'basic', position }, 1)), AGAINST_BOT),
  );
  await user.waitForStatus(/red to play/);
  const now = battle.view(orThrow(loadMatch(battle, await user.save())).state, 'red').units;
  const moved = now.filter(({ id, at }) => units.find((unit) => unit.id === id).at !== at);
  expect(moved).not.toEqual([]);
  expect(await marked('moved', 'piece')).toEqual(moved.map(({ id }) => id).sort());
  expect(await marked('lost', 'cell')).toEqual(['0606']);

  await user.click(piece('spare'));
  expect(await marked('lost', 'cell')).toEqual(['0606']);
  await user.click(`.usable${cell('0201')}`);
  expect([await marked('moved', 'piece'), await marked('lost', 'cell')]).toEqual([['spare'], []]);
});

test('pieces off the board have names, and the advice speaks of marks only if there are any', async () => {
  await user.load(seated(orThrow(startMatch(arsouf, firstOptions(arsouf), 1)), PEOPLE));
  await user.click('#take-seat');
  expect(await user.count('#board .usable')).toBe(0);
  expect(await user.text('#choice')).not.toContain('marked');
  for (const name of await user.page.locator('#chips button').allTextContents()) {
    expect(name).toMatch(/^[A-Za-z' ]+(\. \d+)?$/);
  }
  await user.click('#chips button');
  expect(await user.count('#board .usable')).toBeGreaterThan(0);
  expect(await user.text('#advice')).toContain('marked');
});

test('no mark changes the colour of a skirmisher, though the ground shows through it', async () => {
  const ruleset = rulesets['field-of-battle'];
  const isOpen = ({ formation }) => formation === 'skirmish';
  const match = upTo(ruleset, ({ view }) => view.units.some(isOpen));
  const { id } = ruleset.view(match.state, null).units.find(isOpen);
  await user.load(seated(match, PEOPLE));
  const unit = user.page.locator(piece(id));
  const { x, y, width, height } = await unit.locator('rect').boundingBox();
  const inside = { x: x + width / 8, y: y + height / 3, width: width / 8, height: height / 3 };
  const around = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };

  /** The mean of each colour, since a filter may round a pixel the other way. */
  async function colourWith(name, clip) {
    await unit.evaluate((element, value) => element.setAttribute('class', value), name);
    const png = (await user.page.screenshot({ clip })).toString('base64');
    return user.page.evaluate(`(async () => {
      const image = await createImageBitmap(await (await fetch('data:image/png;base64,${png}')).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return [0, 1, 2].map((colour) =>
        data.reduce((sum, part, at) => (at % 4 === colour ? sum + part : sum), 0) / (data.length / 4));
    })()`);
  }
  const gap = (one, other) => Math.max(...one.map((part, at) => Math.abs(part - other[at])));
  const [plain, ground] = [await colourWith('', inside), await colourWith('', around)];
  for (const name of ['usable', 'picked', 'in-hand', 'moved', 'moved usable']) {
    expect(gap(await colourWith(name, inside), plain), name).toBeLessThan(3);
    expect(gap(await colourWith(name, around), ground), name).toBeGreaterThan(10);
  }
});
