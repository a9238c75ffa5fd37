import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox, until } from './sandbox.js';

const { launch, path, read, start, write } = sandbox();
const begin = (flags) =>
  start(...`simulate objective-zones --workers 1 --json ${flags}`.split(' '));
const simulate = (flags) => begin(flags).ended;

describe.runIf(process.platform !== 'win32')('rows from the command line', () => {
  it('stay with a run that is stopped, and are free as soon as it is killed', async () => {
    write(
      'slow.mjs',
      `import fs from 'node:fs';
      export default { name: 'slow', choose({ actions }) {
        while (fs.existsSync('hang') && fs.statSync('held.csv').size > 0);
        return actions[0];
      } };`,
    );
    write('hang', '');
    const flags = '--bots slow.mjs,random --resume --games';
    const run = begin(`${flags} 1000 --rows held.csv`);
    await until(() => existsSync(path('held.csv')) && read('held.csv').includes('slow'));
    run.kill('SIGSTOP');
    symlinkSync('held.csv', path('link.csv'));
    const text = read('held.csv');
    expect(await simulate(`${flags} 5 --rows link.csv`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('link.csv is in use by another run'),
    });
    expect(read('held.csv')).toBe(text);

    run.kill('SIGKILL');
    rmSync(path('hang'));
    const { games, seed } = JSON.parse((await simulate(`${flags} 5 --rows link.csv`)).stdout);
    expect([games, text.includes(`,${seed}/0,`), seed.length]).toEqual([5, true, 35]);
    expect(readdirSync(path('.')).filter((name) => name.startsWith('held'))).toEqual(['held.csv']);
  });

  it.each(['full.csv', 'full.jsonl'])('fail on a full disk, and %s resumes', async (name) => {
    // With its signal taken, a limit on file size cuts a write short just as a full disk does.
    const node = `"$0" --import "data:text/javascript,process.on('SIGXFSZ',()=>{})"`;
    const flags = `--games 40 --rows ${name} --resume`;
    const command = `ulimit -f 8; exec ${node} "$1" simulate objective-zones --workers 1 ${flags}`;
    const cramped = () =>
      launch('sh', ['-c', command, process.execPath, resolve('dist/cli.js')]).ended;
    const failure = { status: 2, stderr: expect.stringContaining(`Cannot write ${name}`) };
    expect(await cramped()).toMatchObject(failure);
    const text = read(name);
    expect(await cramped()).toMatchObject(failure);
    expect(read(name)).toBe(text);
    expect(await simulate(flags)).toEqual(await simulate(`--games 40 --rows whole-${name}`));
    expect(read(name)).toBe(read(`whole-${name}`));
  });

  it('are not resumed once a module that the bot imports has changed', async () => {
    write('mine.mjs', "export { default } from './choice.mjs';");
    const choice = (place) =>
      `export default { name: 'm', choose: (s) => s.actions.at(${place}) };`;
    const flags = '--bots mine.mjs,random --games 3 --rows mine.csv --resume';
    write('choice.mjs', choice(0));
    const { seed } = JSON.parse((await simulate(`${flags} --report mine.html`)).stdout);
    expect(read('mine.html')).toContain(`--seed=${seed}`);
    write('choice.mjs', choice(-1));
    expect(await simulate(flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the text of your modules'),
    });
  });

  it('are not resumed once data that the bot reads has changed', async () => {
    write(
      'reader.mjs',
      `import fs from 'node:fs'; const place = +fs.readFileSync('place.txt');
      export default { name: 'r', choose: (s) => s.actions.at(place) };`,
    );
    const flags = '--bots reader.mjs,random --games 3 --rows reader.csv --resume';
    write('place.txt', '0');
    expect((await simulate(flags)).status).toBe(0);
    write('place.txt', '-1');
    expect(await simulate(flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('does not play as its row says'),
    });
  });
});
