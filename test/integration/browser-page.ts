import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';

const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Put chromium on the PATH, or its path in CHROMIUM.');
  return found;
}

/** The example's own server on a free port of the loopback, and a browser to visit it. */
async function launch(flags) {
  const executablePath = findChromium();
  const server = spawn(process.execPath, ['examples/browser/serve.js', '0', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const url = /http:\S+/.exec(String(line))?.[0];
    if (!url) throw new Error(`The server did not start: ${line}`);
    const browser = await chromium.launch({ executablePath, args: FLAGS });
    return { browser, url, close: () => browser.close().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}

/** The example in a new tab, with what a user can do there. `errors` gathers the console's. */
async function visit({ browser, url }) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  // No test is timed. The limit only stops one that hangs on a busy machine.
  page.setDefaultTimeout(90_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  await page.locator('#lobby').waitFor();
  const text = (selector) => page.locator(selector).innerText();

  /** With the mouse, so that the click goes to whatever lies on top. */
  async function click(selector, index = 0, across = 0.5) {
    const { x, y, width, height } = await page.locator(selector).nth(index).boundingBox();
    await page.mouse.click(x + width * across, y + height / 2);
  }

  return {
    page,
    url,
    errors,
    text,
    count: (selector) => page.locator(selector).count(),
    button: (name) => page.locator('#actions').getByRole('button', { name }).first(),
    click,
    waitForStatus: (pattern) => page.locator('#status', { hasText: pattern }).waitFor(),

    async start(ruleset, seats, { scenario, seed = '1', quick = true } = {}) {
      if (await page.isVisible('#lobby')) await click('#close');
      await page.setChecked('#quick', quick);
      await click('#new');
      await page.selectOption('#ruleset', ruleset);
      if (scenario) await page.selectOption('#scenario', scenario);
      for (const [index, seat] of seats.entries()) {
        await page.locator('#seats select').nth(index).selectOption(seat);
      }
      await page.fill('#seed', seed);
      await click('#start');
    },

    async save() {
      const [download] = await Promise.all([page.waitForEvent('download'), click('#save')]);
      return readFileSync(await download.path(), 'utf8');
    },

    async load(content) {
      const button = (await page.isVisible('#lobby')) ? '#load-instead' : '#load';
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(button)]);
      await chooser.setFiles({
        name: 'game.json',
        mimeType: 'application/json',
        buffer: Buffer.from(content),
      });
      await page.waitForFunction("document.getElementById('file').value === ''");
    },
  };
}

/** A user who comes to the example afresh for each test, and who must meet no error in the console. */
export function userOfEachTest(...flags) {
  const user = {};
  let site;
  beforeAll(async () => void (site = await launch(flags)));
  beforeEach(async () => void Object.assign(user, await visit(site)));
  afterEach(async () => {
    await user.page.context().close();
    expect(user.errors).toEqual([]);
  });
  afterAll(() => site?.close());
  return user;
}

/** Takes one listed action as a user would: on the board as far as it goes, and then by its button. */
export async function clickThrough({ page, click }, places, description, nameOf) {
  const isDone = async () => !(await page.isVisible('#deselect'));
  let clicks = 0;
  for (const place of places) {
    const selector = `.usable[data-${place.kind}="${place.id}"]`;
    if (await page.locator(selector).count()) {
      // A cell is clicked off its centre, where no piece stands.
      await click(selector, 0, place.kind === 'cell' ? 0.9 : 0.5);
      clicks++;
    } else {
      await page.locator('#chips').getByText(nameOf(place), { exact: true }).click();
    }
    if (await isDone()) break;
  }
  if (places.length === 0 || !(await isDone())) {
    if (await page.isVisible('#filter')) await page.fill('#filter', description);
    await page.locator('#actions').getByText(description, { exact: true }).first().click();
  }
  if (await page.isVisible('#confirm')) await click('#confirm');
  return clicks;
}
