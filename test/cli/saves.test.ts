import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  orThrow,
  play,
  replay,
  savedRuleset,
  saveMatch,
  startMatch,
  viewLog,
} from '../../src/core/index.js';
import { renderBattle } from '../../src/tools/render.js';
import { buy, deploy, endPhase, move, rules } from '../battle/positions.js';
import { sandbox } from './sandbox.js';

const { sandtable, write, read } = sandbox();

const match = [
  buy('armoured'),
  endPhase(),
  buy('infantry', 'blue'),
  endPhase('blue'),
  deploy('armoured', '0101'),
  deploy('infantry', '0711', 'blue'),
  move('red-1', '0102'),
  endPhase(),
].reduce(
  (last, action) => orThrow(play(last, action)),
  orThrow(startMatch(battle, rules('fog-of-war', 'buying-armies'), 1)),
);
const text = saveMatch(match);
write('game.json', `\uFEFF${text.replaceAll('\n', '\r\n')}`);

function edited(name, edit) {
  const save = JSON.parse(text);
  edit(save);
  write(name, JSON.stringify(save));
}
edited('broken.json', (save) => (save.log[6].action.to = '0612'));
edited('moved.json', (save) => (save.state = orThrow(replay(match, 7))));
edited('own.json', (save) => (save.ruleset = 'mine'));
const pictureAt = (length, viewer) =>
  `${renderBattle(battle.view(orThrow(replay(match, length)), viewer)).trimEnd()}\n`;

it('a save tells its ruleset before it is loaded', () => {
  expect(orThrow(savedRuleset(Buffer.from(`\uFEFF${text}`, 'utf16le')))).toBe('battle');
  expect(savedRuleset('{"ruleset":"battle"}').left.code).toBe('invalid-save');
  expect(savedRuleset('{').left.code).toBe('invalid-json');
});

describe.concurrent('sandtable replay', () => {
  it('shows no secret unless it is asked to', async () => {
    const [open, full] = await Promise.all([
      sandtable('replay', 'game.json'),
      sandtable('replay', 'game.json', '--full'),
    ]);
    expect(open).toMatchObject({ status: 0, stderr: '' });
    expect(open.stdout).toContain('The record plays as it was saved.');
    expect(open.stdout).not.toContain('armoured');
    expect(full.stdout).toMatch(/^1\. Red .*armoured/m);
  });

  it("says where a record fails, and still gives a player's whole log", async () => {
    const { status, stdout, stderr } = await sandtable(
      'replay',
      'broken.json',
      '--as',
      'Blue',
      '--json',
    );
    const { log, divergence } = JSON.parse(stdout);
    expect(log.map(({ event }) => event)).toEqual(viewLog(match, 'blue'));
    expect(stderr).toContain(`after event ${divergence.afterEvent}.`);
    expect(stdout + stderr).not.toContain('0612');
    expect(status).toBe(1);
    expect((await sandtable('replay', 'broken.json', '--full')).stderr).toMatch(
      /Action 7 does not play/,
    );
  });

  it('names pieces by what the reader saw at the time', async () => {
    write(
      'wordy.mjs',
      `import { battle } from '${pathToFileURL('dist/battle.js')}';
       const where = (view) => view.units.find(({ player }) => player === 'red')?.at;
       const describe = ({ type }, view) => [type, view.viewer, where(view)].join(' ');
       export default { ...battle, id: 'mine', describe };`,
    );
    const logFor = async (...flags) => {
      const given = ['own.json', '--rulesets', 'wordy.mjs', '--json', ...flags];
      return JSON.parse((await sandtable('replay', ...given)).stdout).log;
    };
    const [red, full] = await Promise.all([logFor('--as', 'red'), logFor('--full')]);
    expect(red.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['deployed red 0101', 'moved red 0102']),
    );
    expect(full[6]).toMatchObject({ text: 'move red 0101', events: [{ text: 'moved red 0102' }] });
  });

  it('notices a position that its record does not lead to', async () => {
    expect(await sandtable('replay', 'moved.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('another position'),
    });
  });
});

describe.concurrent('sandtable render', () => {
  it('draws the end for a spectator, even of a record that fails', async () => {
    expect((await sandtable('render', 'broken.json')).stdout).toBe(pictureAt(8, null));
  });

  it('draws any point for a player, and leaves a file alone when it cannot', async () => {
    await sandtable('render', 'game.json', '--as', 'red', '--action', '5', '-o', 'red.svg');
    const failed = await sandtable('render', 'game.json', '--event', '99', '-o', 'red.svg');
    expect(failed).toMatchObject({ status: 2, stderr: expect.stringContaining('no event 99') });
    expect(read('red.svg')).toBe(pictureAt(5, 'red'));
  });

  it("draws a user's ruleset, which a flag must name", async () => {
    write(
      'mine.mjs',
      `import { battle } from '${pathToFileURL('dist/battle.js')}';
       console.log('loading');
       export default { ...battle, id: 'mine', render: (view) => '<svg>' + view.phase + '</svg>' };`,
    );
    expect((await sandtable('render', 'own.json')).stderr).toContain('--rulesets');
    const { stdout } = await sandtable('render', 'own.json', '--rulesets', 'mine.mjs');
    expect(stdout).toBe('<svg>combat</svg>\n');
  });
});

it.each(['field-of-battle', 'season-of-battle'])(
  'a save of %s from 1.0 replays, though a state holds more than it did',
  async (id) => {
    const save = resolve(`test/fixtures/${id}.json`);
    expect(JSON.parse((await sandtable('replay', save, '--json')).stdout).divergence).toBeNull();
  },
);
