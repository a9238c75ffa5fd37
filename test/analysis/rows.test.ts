import { parse } from 'csv-parse/sync';
import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playRow, simulate, sweep } from '../../src/analysis/index.js';
import { battle } from '../../src/battle/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { orThrow, saveMatch } from '../../src/core/index.js';
import { sandbox } from '../cli/sandbox.js';
import { coin, passer, tosses } from './coin.js';

const { path, read, write } = sandbox();
const awkward = { ...random, name: '=1+1, "é"\r\n' };
const experiment = { ruleset: coin, bots: [awkward, passer], games: 60, seed: -3 };

const run = (name, changes = {}, resume = false) =>
  simulate({ ...experiment, ...changes }, { rows: path(name), resume });

describe.each([
  ['csv', (text) => parse(text, { columns: true })],
  ['jsonl', (text) => text.trimEnd().split('\n').map(JSON.parse)],
])('rows as %s', (ending, rowsIn) => {
  const named = (name) => `${name}.${ending}`;

  it('all have the columns that only a late game needs, and add up to the summary', async () => {
    const summary = orThrow(await run(named('whole')));
    const rows = rowsIn(read(named('whole')));
    const total = (column) => rows.reduce((sum, row) => sum + Number(row[column]), 0);
    expect(new Set(rows.map((row) => Object.keys(row).join())).size).toBe(1);
    expect([rows.length, `${rows[0].offered_bow}`, rows[0].metric_rarity ?? '']).toEqual([
      60,
      '0',
      '',
    ]);
    expect(total('offered_bow')).toBe(summary.actions.bow.offered);
    expect(total('score_red') / 60).toBe(summary.players[0].score);
    expect(total('metric_luck') / 60).toBe(summary.metrics.luck.mean);
  });

  it('resume to the same summary and the same file, wherever they were cut', async () => {
    const whole = orThrow(await run(named('uncut')));
    const text = read(named('uncut'));
    const start = text.indexOf('\n') + 1;
    const inName = text.indexOf('é', 900) + 5;
    for (const length of [0, start, start + 1, start + 30, inName, text.length - 5]) {
      write(named('cut'), text.slice(0, length));
      expect(orThrow(await run(named('cut'), {}, true))).toEqual(whole);
      expect(read(named('cut'))).toBe(text);
    }
  });

  it('resume with more games or fewer, and after a save with a mark and CRLF', async () => {
    const bots = [random, passer];
    orThrow(await run(named('few'), { bots, games: 5 }));
    write(named('few'), `\uFEFF${read(named('few')).trimEnd().replaceAll('\n', '\r\n')}`);
    expect(await run(named('few'), { bots }, true)).toEqual(await run(named('all'), { bots }));
    const fewer = { ...experiment, bots, games: 7 };
    expect(await run(named('few'), fewer, true)).toEqual(await simulate(fewer));
    expect(read(named('few'))).toBe(read(named('all')));
  });

  it('are left alone if they cannot be resumed', async () => {
    orThrow(await run(named('kept'), { bots: [passer, passer], games: 5 }));
    const text = read(named('kept'));
    for (const [content, changes, resume, cause] of [
      [text, {}, false, /exists already/],
      [text, { seed: 2 }, true, /an experiment that differs/],
      [text, { options: { bias: 0.4 } }, true, /an experiment that differs/],
      [text, { swap: true }, true, /an experiment that differs/],
      [text.replace(/(\.\d{12})\d+/, '$1'), {}, true, /line [12] is not as Sandtable wrote it/],
      [text.split('\n').toSpliced(2, 1).join('\n'), {}, true, /line 3 should hold game/],
      [text.replaceAll(',', ';'), {}, true, /with commas|not as Sandtable wrote/],
      ['my notes', {}, true, /not a file of rows|not as Sandtable wrote/],
    ]) {
      write(named('kept'), content);
      const result = await run(named('kept'), { bots: [passer, passer], ...changes }, resume);
      expect(result.left.message).toMatch(cause);
      expect(read(named('kept'))).toBe(content);
    }
  });
});

describe('rows', () => {
  it('keep text from passing for a formula, and leave numbers alone', async () => {
    orThrow(await run('text.csv', { options: { bias: 1 } }));
    const [row] = parse(read('text.csv'), { columns: true });
    expect([row.bot_red, row.seed]).toEqual([`'${awkward.name}`, "'-3/0"]);
    expect(Number(row.metric_luck)).toBeLessThan(0);
  });

  it('resume a sweep in the middle of a seed, and stop at the same precision', async () => {
    const study = { ...tosses, swap: true, precision: 0.1, vary: { '/bias': [-0.3, 0.5] } };
    const whole = orThrow(await sweep(study, { rows: path('sweep.csv') }));
    write('part.csv', `${read('sweep.csv').split('\n', 8).join('\n')}\n`);
    expect(orThrow(await sweep(study, { rows: path('part.csv'), resume: true }))).toEqual(whole);
    expect(read('part.csv')).toBe(read('sweep.csv'));
  });

  it('leave no empty file when the first game fails', async () => {
    const result = await run('none.csv', { bots: [{ name: 'idle', choose() {} }, passer] });
    expect([result.left.details.game, existsSync(path('none.csv'))]).toEqual([0, false]);
  });
});

describe('playRow', () => {
  it('plays the game of a row again, with its condition and its seats', async () => {
    const study = { ruleset: 'battle', bots: ['heuristic', 'random'], games: 2, swap: true };
    orThrow(await sweep({ ...study, vary: { '/turnLimit': [1, 2] } }, { rows: path('b.jsonl') }));
    const match = playMatch(battle, { period: 'basic', turnLimit: 2 }, '1/0', [random, heuristic]);
    expect(saveMatch(orThrow(await playRow(path('b.jsonl'), 3)))).toBe(saveMatch(orThrow(match)));
    expect((await playRow(path('b.jsonl'), 4)).left.message).toMatch(/has no game 4/);
  });

  it("finds long options, asks for a user's code, and notices when that has changed", async () => {
    const options = { bias: 0.25, note: 'x'.repeat(2000) };
    orThrow(await run('own.csv', { options, games: 9 }));
    const again = (bots) => playRow(path('own.csv'), 8, { rulesets: [coin], bots });
    expect(read('own.csv').length).toBeLessThan(6000);
    expect(orThrow(await again([awkward, passer])).state.bias).toBe(0.25);
    expect((await again([awkward])).left.message).toMatch(/needs the bot "passer"/);
    const changed = { name: 'passer', choose: ({ actions }) => actions[1] };
    expect((await again([awkward, changed])).left.code).toBe('replay-diverged');
  });
});
