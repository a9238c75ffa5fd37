import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { loadMatch, orThrow, replay } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { sandbox, until } from '../cli/sandbox.js';

const { start, write, read, path } = sandbox();
const repliesIn = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('sandtable serve', () => {
  it("keeps its stream clean of a user's ruleset that prints, throws and leaves a timer", async () => {
    write(
      'noisy.mjs',
      `import { battle } from '${pathToFileURL('dist/battle.js')}';
       console.log('loading');
       setInterval(() => {}, 1000);
       export default { ...battle, id: 'noisy', metrics() {
         process.stdout.write('half a line');
         Promise.reject(new Error('later'));
         throw new Error('now');
       } };`,
    );
    const child = start('serve', '--rulesets', 'noisy.mjs');
    child.stdin.write('{"op":"new","ruleset":"noisy","metrics":true}\n');
    await until(() => child.output.stderr.includes('later'));
    child.stdin.end('{"op":"new","ruleset":"noisy"}\n');
    const { status, stdout, stderr } = await child.ended;
    expect(repliesIn(stdout)).toMatchObject([
      { error: { code: 'internal-error', message: expect.stringContaining('now') } },
      { ok: true, game: 'g1' },
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('loading\nhalf a line')]);
  });

  it('passes over a line many times its limit', async () => {
    const child = start('serve', '--max-line', '1');
    const megabyte = Buffer.alloc(1024 * 1024, 'x');
    for (let sent = 0; sent < 50; sent++) {
      if (!child.stdin.write(megabyte)) await once(child.stdin, 'drain');
    }
    child.stdin.end('\n{"op":"hello"}\n');
    const { stdout } = await child.ended;
    expect(repliesIn(stdout)).toMatchObject([{ error: { code: 'too-large' } }, { ok: true }]);
  });

  it('works no further ahead than its reader, and loses nothing', async () => {
    write(
      'counted.mjs',
      `import { battle } from '${pathToFileURL('dist/battle.js')}';
       let asked = 0;
       const describe = () => String(++asked).padEnd(100_000);
       setInterval(() => asked && console.error(asked), 20);
       export default { ...battle, id: 'counted', describe };`,
    );
    const child = start('serve', '--rulesets', 'counted.mjs');
    child.stdout.pause();
    const request = {
      op: 'describe',
      ruleset: 'counted',
      action: { type: 'resign', player: 'red' },
    };
    child.stdin.end(`${JSON.stringify(request)}\n`.repeat(200));
    const counts = () => child.output.stderr.trim().split('\n').map(Number);
    await until(() => counts().length > 5);
    expect(counts().at(-1)).toBeLessThan(50);
    child.stdout.resume();
    const { status, stdout } = await child.ended;
    expect([status, repliesIn(stdout).length]).toEqual([0, 200]);
  });

  it('ends quietly when its reader has gone', async () => {
    const child = start('serve');
    child.stdout.destroy();
    child.stdin.write('{"op":"hello"}\n');
    expect(await child.ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('the Python example', () => {
  const python = (...args) => promisify(execFile)('python3', ['examples/python/play.py', ...args]);

  it.each([
    ['battle', 'fog-of-war'],
    ['tournament', 'four-players'],
  ])('plays %s to its end', async (id, scenario) => {
    const { stdout } = await python(
      id,
      '--scenario',
      scenario,
      '--seed',
      '1',
      '--save',
      path(`${id}.json`),
    );
    const match = orThrow(loadMatch(rulesets[id], read(`${id}.json`)));
    expect(stdout).toContain(`(${match.ruleset.result(orThrow(replay(match))).reason})`);
  });

  it('saves over no file of another kind', async () => {
    await expect(python('--save', write('options.json', '{}'))).rejects.toThrow('not a saved game');
    expect(read('options.json')).toBe('{}');
  });

  it('gives the reason for a refusal', async () => {
    await expect(python('batle')).rejects.toMatchObject({
      stderr: expect.stringMatching(/^error: .*Did you mean "battle"\?\s+$/),
    });
  });
});
