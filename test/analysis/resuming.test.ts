import { parse } from 'csv-parse/sync';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { gameSeed, playRow, simulate, sweep } from '../../src/analysis/index.js';
import { random } from '../../src/tools/bots.js';
import { codec as c, orThrow } from '../../src/core/index.js';
import { sandbox } from '../cli/sandbox.js';
import { coin, passer, pusher, tosses } from './coin.js';

const { path, read, write } = sandbox();
const SECRET = /^[\da-f]{8}(-[\da-f]{8}){3}$/;

const resume = (name, changes = {}, settings = {}) =>
  simulate(
    { ...tosses, games: 12, seed: 1, ...changes },
    { rows: path(name), resume: true, ...settings },
  );

/** The refusal to resume a file, which must be left as it was. */
async function refusalOf(name, content, changes = {}) {
  write(name, content);
  const { left } = await resume(name, changes);
  expect(readFileSync(path(name)).equals(Buffer.from(content))).toBe(true);
  return left?.message;
}

describe.each(['csv', 'jsonl'])('a damaged %s file', (ending) => {
  const name = `damaged.${ending}`;
  async function sound(changes = {}) {
    write(name, '');
    orThrow(await resume(name, changes));
    return read(name);
  }

  it('is refused with the line of a stray quote, wherever that is', async () => {
    const text = await sound({ games: 3 });
    const first = ending === 'csv' ? text.indexOf('\n') + 1 : 0;
    for (let at = first; at < text.length; at++) {
      if (!/[,\n]/.test(text.slice(at - 1, at + 1))) continue;
      const line = text.slice(0, at).split('\n').length;
      const damaged = `${text.slice(0, at)}"${text.slice(at)}`.trimEnd();
      expect(await refusalOf(name, damaged)).toContain(`line ${line} `);
    }
  });

  it('is refused if its last row is whole but changed, or is cut and then ended', async () => {
    const text = await sound();
    const last = `line ${text.split('\n').length - 1} is not as Sandtable wrote it`;
    expect(await refusalOf(name, text.replace(/toss(.*)\n$/, 'loss$1'))).toContain(last);
    expect(await refusalOf(name, `${text.slice(0, -40)}\n`)).toContain(last);
    expect(await refusalOf(name, `${text.slice(0, -40)}"\nmy notes`)).toMatch(/line 1[23] /);
    expect(await refusalOf(name, `${text}my notes`)).toMatch(/line 1[34] is not/);
  });

  it('is refused if its lines run together', async () => {
    expect(await refusalOf(name, (await sound()).replaceAll('\n', '\r'))).toContain('line 1 ');
  });

  it('is refused with the line that is not UTF-8', async () => {
    const lines = (await sound()).split('\n');
    const bytes = Buffer.from(lines.with(4, `é${lines[4]}`).join('\n'), 'latin1');
    expect(await refusalOf(name, bytes)).toMatch(/line 5 is not UTF-8/);
  });

  it('is refused if another version wrote it', async () => {
    const bytes = readFileSync(`test/analysis/rows-of-1.0.${ending}`);
    const experiment = { ruleset: 'objective-zones', bots: undefined };
    expect(await refusalOf(name, bytes, experiment)).toContain('Sandtable 1.0.0');
  });

  it('resumes from a cut at any byte of its last row, even inside a letter', async () => {
    const changes = { games: 2, bots: [{ ...passer, name: 'Łó,"\n🎲' }, passer] };
    const text = await sound(changes);
    const bytes = Buffer.from(text);
    for (let at = bytes.indexOf(ending === 'csv' ? '\n1,1,' : '\n{'); at < bytes.length; at++) {
      write(name, bytes.subarray(0, at));
      orThrow(await resume(name, changes));
      expect(read(name).trimEnd()).toBe(text.trimEnd());
    }
  });

  it('resumes as UTF-16 with a mark', async () => {
    const text = await sound();
    write(name, Buffer.from(`\uFEFF${await sound({ games: 5 })}`, 'utf16le'));
    orThrow(await resume(name));
    expect(read(name)).toBe(text);
  });

  it('is read across many blocks, and keeps every row when a late column comes', async () => {
    const changes = { games: 1200, bots: [{ ...passer, name: 'é\n'.repeat(30) }, passer] };
    const text = await sound(changes);
    expect(await resume(name, changes)).toEqual(await simulate({ ...tosses, ...changes, seed: 1 }));
    const metrics = (state) => ({
      ...coin.metrics(state),
      ...(state.luck > 0.9995 && { late: 1 }),
    });
    const late = { ...changes, games: 4000, ruleset: { ...coin, metrics } };
    await sound(late);
    expect([text.includes('metric_late'), read(name).includes('metric_late')]).toEqual([
      false,
      true,
    ]);
    expect(await resume(name, late)).toEqual(await simulate({ ...tosses, ...late, seed: 1 }));
  });
});

describe('a file that is not all rows', () => {
  it('is refused though it has only a header', async () => {
    expect(await refusalOf('own.csv', 'game,seed,notes\n')).toMatch(/unknown column "notes"/);
    expect(await refusalOf('own.csv', 'game,seed,seed\n')).toMatch(/"seed" twice/);
  });

  it('is refused if a score has become text', async () => {
    orThrow(await resume('typed.jsonl'));
    const text = read('typed.jsonl').replace(/("score_\w+":)1/, '$1"1"');
    expect(await refusalOf('typed.jsonl', text)).toMatch(/line 1 is not/);
  });
});

describe('two runs on one file', () => {
  it('leave it to the first, by whatever path, and leave nothing else behind', async () => {
    mkdirSync(path('both'));
    symlinkSync(path('both'), path('linked'), 'junction');
    const names = ['both/g.csv', 'linked/g.csv', 'both/../linked/g.csv'];
    const results = await Promise.all(names.map((name) => resume(name, { games: 500 })));
    const refusals = results.flatMap(({ left }) => left?.message ?? []);
    expect(refusals).toEqual(Array(2).fill(expect.stringContaining('in use by another run')));
    expect(parse(read(names[0]))).toHaveLength(501);
    expect(readdirSync(path('linked'))).toEqual(['g.csv']);
    expect(orThrow(await resume(names[1], { games: 501 })).games).toBe(501);
  });

  it('stop the run whose file is moved or added to', async () => {
    const move = () => renameSync(path('moved.csv'), path('away.csv'));
    const moved = await resume('moved.csv', {}, { onProgress: move });
    expect(moved.left.message).toMatch(/changed or moved by another program/);
    expect(existsSync(path('moved.csv'))).toBe(false);

    const add = () => appendFileSync(path('added.csv'), 'a note');
    const added = await resume('added.csv', {}, { onProgress: add });
    expect(added.left.message).toMatch(/changed or moved by another program/);
    expect(read('added.csv')).toMatch(/\na note$/);
  });
});

describe('resuming with code that has changed', () => {
  const DIFFERS = /game \d+ does not play as its row says/;

  it('is refused for a bot in any condition and seat', async () => {
    const study = (choose) => ({
      ...tosses,
      swap: true,
      games: 400,
      conditions: Array.from({ length: 10 }, (_, n) => ({
        name: `${n}`,
        bots: [passer, n === 7 ? { name: 'mine', choose } : passer],
      })),
    });
    const settings = { rows: path('seats.csv'), resume: true };
    orThrow(await sweep(study(passer.choose), settings));
    const text = read('seats.csv');
    const asRed = (now) => (now.view.viewer === 'red' ? pusher : passer).choose(now);
    expect((await sweep(study(asRed), settings)).left.message).toMatch(DIFFERS);
    expect(read('seats.csv')).toBe(text);
  });

  it('is refused though every sum in the rows is the same', async () => {
    const botOf = (note) => ({ name: 'mine', choose: ({ actions }) => ({ ...actions[0], note }) });
    const action = c.object({ type: c.text, player: c.text, note: c.optional(c.text) });
    const ruleset = { ...coin, codecs: { action } };
    orThrow(await resume('sums.csv', { ruleset, bots: [botOf('a'), passer] }));
    const changed = { ruleset, bots: [botOf('b'), passer] };
    expect(await refusalOf('sums.csv', read('sums.csv'), changed)).toMatch(DIFFERS);
    const { left } = await playRow(path('sums.csv'), 0, {
      rulesets: [ruleset],
      bots: changed.bots,
    });
    expect(left.code).toBe('replay-diverged');
  });

  it('is refused for a ruleset, and for a bot that fails', async () => {
    orThrow(await resume('rules.csv'));
    const ruleset = { ...coin, metrics: (state) => ({ ...coin.metrics(state), seats: 3 }) };
    expect(await refusalOf('rules.csv', read('rules.csv'), { ruleset })).toMatch(DIFFERS);
    const bots = [passer, { name: 'passer', choose: () => null }];
    expect(await refusalOf('rules.csv', read('rules.csv'), { bots })).toMatch(
      /says.*not an action/,
    );
  });

  it('is refused for a built-in bot in place of yours of the same name', async () => {
    const ruleset = 'objective-zones';
    const mine = { ...passer, name: 'random' };
    orThrow(await resume('name.csv', { ruleset, games: 1, bots: [mine, 'random'] }));
    const changes = { ruleset, bots: ['random', 'random'] };
    expect(await refusalOf('name.csv', read('name.csv'), changes)).toMatch(/that differs/);
  });

  it('gives no summary of games that it had no time to check', async () => {
    orThrow(await resume('hurried.csv'));
    const { left } = await resume('hurried.csv', {}, { signal: AbortSignal.abort() });
    expect(left.code).toBe('interrupted');
  });
});

describe("a run's seed", () => {
  it('is secret and new if any bot is not built in, and repeats the run', async () => {
    const experiment = { ruleset: coin, bots: [random, passer], games: 20 };
    const [one, two] = [orThrow(await simulate(experiment)), orThrow(await simulate(experiment))];
    expect(one.seed).toMatch(SECRET);
    expect(two.seed).not.toBe(one.seed);
    expect(orThrow(await simulate({ ...experiment, seed: one.seed }))).toEqual(one);
  });

  it('is 1 for built-in bots, unless another condition has a bot of your own', async () => {
    const experiment = { ruleset: coin, bots: ['random', random], games: 2 };
    const conditions = [{ name: 'a' }, { name: 'b', bots: [random, passer] }];
    expect(orThrow(await simulate(experiment)).seed).toBe(1);
    expect(orThrow(await sweep({ ...experiment, conditions })).seed).toMatch(SECRET);
  });

  it.each([undefined, 7, -3, '007', 'a/1', "'=x"])('%j is taken from the rows', async (seed) => {
    write('seed.csv', '');
    const first = orThrow(await resume('seed.csv', { seed, games: 3 }));
    const resumed = orThrow(await resume('seed.csv', { seed: undefined }));
    expect(resumed).toEqual(orThrow(await simulate({ ...tosses, games: 12, seed: first.seed })));
  });

  it('stands in the rows as it is, and is drawn afresh if the first row is torn', async () => {
    const { seed } = orThrow(await resume('drawn.csv', { seed: undefined }));
    expect(parse(read('drawn.csv'), { columns: true })[2].seed).toBe(gameSeed(seed, 2));
    write('drawn.csv', read('drawn.csv').slice(0, read('drawn.csv').indexOf(seed) + 20));
    expect(orThrow(await resume('drawn.csv', { seed: undefined })).games).toBe(12);
  });
});
