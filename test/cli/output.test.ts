import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { savedRuleset } from '../../src/core/index.js';
import { sandbox, until } from './sandbox.js';

const { launch, path, read, start, write } = sandbox();
const sandtable = (command) => start(...command.split(' ')).ended;
/** Runs a line of `sh`, in which `S` is the command. */
const shell = (line) =>
  launch('sh', ['-c', `S() { "${process.execPath}" "${resolve('dist/cli.js')}" "$@"; }; ${line}`])
    .ended;
const built = (name) => pathToFileURL(resolve(`dist/${name}.js`));
const botFile = (name, atImport, inPlay = '') =>
  write(
    `${name}.mjs`,
    `import fs from 'node:fs'; ${atImport};
    export default { name: '${name}', choose({ actions }) { ${inPlay}; return actions.at(-1); } };`,
  );

const OPTIONS = '{ "turnLimit": 1 }';
const RUN = 'simulate battle --options short.json --games 1 --workers 1';
write('short.json', OPTIONS);

beforeAll(async () => {
  await sandtable(`${RUN} --rows rows.csv --report first.html`);
  await sandtable('game rows.csv 0 --save game.json');
});

describe.runIf(existsSync('/dev/full')).concurrent('standard output', () => {
  it.each([
    'S --version',
    'S list',
    'S odds arsouf',
    'S solve --matrix [[1]]',
    'S replay game.json',
    'S render game.json',
    `echo '{"op":"hello"}' | S serve`,
  ])('on a full disk is an error of %s', async (line) => {
    expect(await shell(`${line} > /dev/full`)).toMatchObject({
      status: 2,
      stderr: 'error: Cannot write to standard output: the disk is full.\n',
    });
  });

  it('that takes half a save is an error', async () => {
    const ended = await shell(`trap '' XFSZ; ulimit -f 1; S game rows.csv 0 > half.json`);
    expect(read('half.json').length).toBeGreaterThan(0);
    expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot write') });
  });

  it("that fails costs neither a run's result nor its report", async () => {
    const { status, stderr } = await shell(`S ${RUN} --report kept.html > /dev/full`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/turn-limit.*disk is full/s)]);
    expect(read('kept.html')).toContain('turn-limit');
  });

  it('is whole in a file', async () => {
    await shell('S game rows.csv 0 > whole.json');
    expect(read('whole.json')).toBe(read('game.json'));
  });

  it('may be closed by its reader', async () => {
    const run = start('list');
    run.stdout.destroy();
    expect(await run.ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe.concurrent('a file that is written', () => {
  it.each([
    ['game absent.csv 0 --save', 'options.json', OPTIONS],
    ['render absent.json --output', 'save.svg', readFileSync('test/fixtures/arsouf.json', 'utf8')],
    ['render absent.json --output', 'page.svg', '<!doctype html><html><svg></svg></html>'],
    ['simulate absent --report', 'index.html', '<!doctype html>\n<html lang="en"><head></head>'],
  ])('by %s never replaces %s, and says so before any work', async (command, name, content) => {
    write(name, content);
    const { status, stderr } = await sandtable(`${command} ${name}`);
    expect([status, read(name)]).toEqual([2, content]);
    expect(stderr).toContain(`Cannot write ${name}: it exists, and is not`);
  });

  it('replaces one of its own kind, or an empty one', async () => {
    write('other.json', readFileSync('test/fixtures/arsouf.json'));
    write('other.svg', '<?xml version="1.0"?>\n<!-- old -->\n<svg/>');
    write('other.html', read('first.html'));
    write('empty.json', '');
    await Promise.all([
      sandtable('game rows.csv 0 --save other.json'),
      sandtable('game rows.csv 0 --save empty.json'),
      sandtable('render game.json --output other.svg'),
      sandtable(`${RUN} --report other.html`),
    ]);
    expect([read('other.json'), read('empty.json')]).toEqual(Array(2).fill(read('game.json')));
    expect(read('other.svg')).toContain('viewBox');
    expect(read('other.html')).toContain('--report other.html');
  });

  it('is not a folder', async () => {
    mkdirSync(path('folder.html'));
    const ended = await sandtable(`${RUN} --report folder.html`);
    expect(ended).toMatchObject({ stdout: '', stderr: expect.stringContaining('it is a folder') });
  });

  it('goes elsewhere if another took its name during the run', async () => {
    botFile('squatter', '', `fs.writeFileSync('late.html', 'mine')`);
    const ended = await sandtable(`${RUN} --bots squatter.mjs,random --json --report late.html`);
    const [, place] = /The report is in (.+) instead/.exec(ended.stderr);
    expect([ended.status, JSON.parse(ended.stdout).games]).toEqual([2, 1]);
    expect([read('late.html'), readFileSync(place, 'utf8')]).toEqual([
      'mine',
      expect.stringContaining('squatter'),
    ]);
    expect(statSync(dirname(dirname(place))).ino).toBe(statSync(path('.')).ino);
  });

  it("for a bot's failure spares a file of another kind", async () => {
    botFile('frail', '', `throw new Error('tired')`);
    const placeOf = async () =>
      /saved in (.+)/.exec((await sandtable(`${RUN} --seed 1 --bots frail.mjs,random`)).stderr)[1];
    const name = await placeOf();
    write(name, OPTIONS);
    expect(savedRuleset(readFileSync(await placeOf())).right).toBe('battle');
    expect(read(name)).toBe(OPTIONS);
  });
});

describe.concurrent("a user's module", () => {
  const NOISE = `import { stdout } from 'node:process';
    console.log('by console'); process.stdout.write('by process\\n'); stdout.write('by import\\n');
    setInterval(() => {}, 1000)`;
  write(
    'noisy.mjs',
    `import { battle } from '${built('battle')}'; ${NOISE}; export default { ...battle };`,
  );

  it.each([
    ['list noisy.mjs --json', /^\[\n.*\]\n$/s],
    ['odds noisy.mjs --action --json', /^\[\n.*\]\n$/s],
    ['replay game.json --rulesets noisy.mjs --json', /^\{\n.*\}\n$/s],
    ['render game.json --rulesets noisy.mjs', /^<svg.*<\/svg>\n$/s],
  ])('prints to standard error, and its timer does not keep %s alive', async (command, shape) => {
    expect(await sandtable(command)).toEqual({
      status: 0,
      stdout: expect.stringMatching(shape),
      stderr: 'by console\nby process\nby import\n',
    });
  });

  it('has every line of every thread kept, however many and however slowly read', async () => {
    botFile('talker', NOISE, `console.log('#'.repeat(50_000))`);
    const run = start(
      ...'simulate battle --options short.json --games 8 --workers 2 --json --rows talk.csv --bots talker.mjs,talker.mjs'.split(
        ' ',
      ),
    );
    run.stderr.pause();
    await until(() => run.stderr.readableLength > 0 && existsSync(path('talk.csv')));
    run.stderr.resume();
    const { status, stdout, stderr } = await run.ended;
    const { games, meanActions } = JSON.parse(stdout);
    expect([status, stderr.match(/#/g).length]).toEqual([0, games * meanActions * 50_000]);

    const again = await sandtable('game talk.csv 0 --bots talker.mjs');
    expect(savedRuleset(again.stdout).right).toBe('battle');
  });

  it('may print when nobody reads standard error', async () => {
    botFile('unheard', '', `console.log('#'.repeat(50_000))`);
    const run = start(...`${RUN} --json --bots unheard.mjs,unheard.mjs`.split(' '));
    run.stderr.destroy();
    expect(JSON.parse((await run.ended).stdout).games).toBe(1);
  });

  it('has its last words kept when it is stopped in an endless loop', async () => {
    const words = `console.log('one'); console.log('two'); console.error('three'); console.error('four')`;
    botFile('stuck', '', `${words}; fs.writeFileSync('stuck', ''); for (;;)`);
    const run = start(...`${RUN} --bots stuck.mjs,random`.split(' '));
    await until(() => existsSync(path('stuck')));
    run.kill('SIGINT');
    expect((await run.ended).stderr).toMatch(/one\ntwo\nthree\nfour\n/);
  });

  it('leaves no thread behind in the functions, whether the run ends well or not', async () => {
    botFile('ticking', '', 'setInterval(() => {}, 1000)');
    botFile('failing', '', `setInterval(() => {}, 1000); throw new Error('tired')`);
    write(
      'app.mjs',
      `import { simulate } from '${built('analysis')}';
      let [started, ended] = [0, 0];
      process.on('worker', (thread) => (started++, thread.prependListener('exit', () => ended++)));
      for (const bot of ['./ticking.mjs', './failing.mjs']) {
        const experiment = { ruleset: 'battle', options: ${OPTIONS}, bots: [bot, bot], games: 4 };
        console.log((await simulate(experiment, { workers: 2 }))._tag, started > 0, started - ended);
      }`,
    );
    const { stdout } = await launch(process.execPath, ['app.mjs']).ended;
    expect(stdout).toBe('Right true 0\nLeft true 0\n');
  });
});
