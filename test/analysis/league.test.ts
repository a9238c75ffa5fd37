import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { htmlReport, league, playRow, simulate, sweep } from '../../src/analysis/index.js';
import { orThrow, saveMatch } from '../../src/core/index.js';
import { sandbox } from '../cli/sandbox.js';
import { coin, passer, pusher } from './coin.js';

const { path, read, write } = sandbox();

const moody = { name: 'moody', choose: ({ actions, seed }) => actions[seed % 2] };
const trio = { ruleset: coin, bots: [passer, pusher, moody], games: 40, seed: 1 };
const rowsIn = (name) => parse(read(name), { columns: true });
const named = (summary, name) => summary.bots.find((bot) => bot.name === name);

describe('a league', () => {
  it('ranks the bots, with the cross-table that simulate gives pair by pair', async () => {
    const { bots, games, gamesAPair } = orThrow(await league(trio));
    expect([games, gamesAPair]).toEqual([120, 40]);
    expect(bots.map(({ name }) => name)).toEqual(['pusher', 'moody', 'passer']);
    expect(bots.reduce((sum, { rating }) => sum + rating, 0)).toBeCloseTo(0);

    const duel = orThrow(await simulate({ ...trio, bots: [pusher, moody], swap: true }));
    const { bot: name, ...expected } = duel.bots[0];
    expect(name).toBe(bots[0].name);
    expect(bots[0].against).toMatchObject([null, expected, { wins: 40, draws: 0, losses: 0 }]);
    expect(bots[1].against[0].losses).toBe(expected.wins);
  });

  it('cancels the advantage of a seat, and tells apart bots of one name', async () => {
    const { bots } = orThrow(
      await league({ ...trio, bots: [passer, passer], options: { bias: 0.9 } }),
    );
    expect(bots).toMatchObject([
      { name: 'passer #1', rating: expect.closeTo(0), score: 0.5 },
      { name: 'passer #2', rating: expect.closeTo(0), score: 0.5 },
    ]);
  });

  it('says that a lead has no upper limit if no game was dropped', async () => {
    const summary = orThrow(await league({ ...trio, bots: [passer, pusher] }));
    expect(summary.bots[0].lead.isOpen).toBe(true);
    expect(summary.bots[0].lead.low).toBeGreaterThan(200);
    expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
    expect(htmlReport(summary)).toContain('pusher won every game against passer');
  });

  it('gives the bots of a pair every other seat of a larger game', async () => {
    const options = { players: ['a', 'b', 'c', 'd'] };
    orThrow(await league({ ...trio, options, games: 1 }, { rows: path('four.csv') }));
    const seated = rowsIn('four.csv').map((row) => options.players.map((id) => row[`bot_${id}`]));
    expect(seated).toHaveLength(6);
    expect(seated.slice(0, 2)).toEqual([
      ['passer', 'pusher', 'passer', 'pusher'],
      ['pusher', 'passer', 'pusher', 'passer'],
    ]);
  });

  it('draws a secret seed even for built-in bots, and resumes with that of its rows', async () => {
    const secret = { ruleset: coin, bots: ['random', 'random', 'random'], games: 4 };
    const rows = path('secret.jsonl');
    const { seed } = orThrow(await league(secret, { rows }));
    expect(orThrow(await league(secret)).seed).not.toBe(seed);

    write('secret.jsonl', read('secret.jsonl').slice(0, -900));
    const resumed = await league({ ...secret, games: 10 }, { rows, resume: true });
    expect(orThrow(resumed)).toEqual(orThrow(await league({ ...secret, games: 10, seed })));
  });

  it.each([
    [{ bots: [passer] }, /2 to 40 bots, but found 1/],
    [{ bots: [passer, 'randum'] }, /randum/],
    [{ bots: [passer, 'heuristic'] }, /does not know the ruleset/],
    [{ options: { players: ['alone'] } }, /two players or more/],
    [{ swap: true }, /swap/],
  ])('refuses %j', async (change, message) => {
    expect((await league({ ...trio, ...change })).left.message).toMatch(message);
  });
});

describe('a bot that fails in a league', () => {
  const flaky = {
    name: 'flaky',
    choose({ actions, seed }) {
      if (seed % 3 === 0) throw new Error('Out of\r\n"ideas", <b>');
      return actions[1];
    },
  };
  const experiment = { ...trio, bots: [passer, flaky, moody] };

  it('loses those games, and is named with the first cause', async () => {
    const heard = [];
    const settings = { rows: path('flaky.csv'), onForfeit: (forfeit) => heard.push(forfeit) };
    const summary = orThrow(await league(experiment, settings));
    const lost = rowsIn('flaky.csv').filter(({ forfeit }) => forfeit !== '');
    const { forfeits, firstForfeit, against } = named(summary, 'flaky');

    expect(forfeits).toBeGreaterThan(10);
    expect(summary.bots.reduce((sum, bot) => sum + bot.forfeits, 0)).toBe(forfeits);
    expect(lost.map((row) => row[`bot_${row.forfeit}`])).toEqual(Array(forfeits).fill('flaky'));
    expect(heard.map(({ game }) => game)).toEqual(lost.map(({ game }) => Number(game)));
    expect(heard[0]).toMatchObject({ bot: 'flaky', save: expect.any(String) });
    expect(firstForfeit).toEqual({ game: heard[0].game, cause: lost[0].cause });
    expect(firstForfeit.cause).toContain('Out of "ideas"');
    // A push always beats a pass, so these are its only losses to that bot.
    expect(against[summary.bots.indexOf(named(summary, 'passer'))].losses).toBe(
      lost.filter(({ condition }) => condition === 'passer v flaky').length,
    );
    expect(htmlReport(summary)).toMatch(/flaky forfeited \d+ of its 80 games[^<]*&#60;b&#62;/);
  });

  it.each(['csv', 'jsonl'])('keeps its forfeits when %s rows are resumed', async (kind) => {
    const rows = path(`again.${kind}`);
    orThrow(await league({ ...experiment, games: 20 }, { rows }));
    const resumed = orThrow(await league(experiment, { rows, resume: true }));
    const whole = orThrow(await league(experiment));
    expect(resumed).toEqual(whole);
  });

  it('has its game played again up to the failure, which need not come twice', async () => {
    let isBroken = true;
    const choose = ({ actions }) => (isBroken ? null : actions[0]);
    const bots = [passer, { name: 'mended', choose }];
    const [rows, heard] = [path('mended.jsonl'), []];
    const onForfeit = (forfeit) => heard.push(forfeit);
    orThrow(await league({ ruleset: coin, bots, games: 2 }, { rows, onForfeit }));
    isBroken = false;
    const again = (own) => playRow(rows, 0, { rulesets: [coin], bots: own });
    const match = orThrow(await again(bots));
    expect([match.length, saveMatch(match)]).toEqual([1, heard[0].save]);

    const changed = { name: 'passer', choose: ({ actions }) => actions[1] };
    expect((await again([changed, bots[1]])).left.code).toBe('replay-diverged');
  });

  it('loses in all its seats', async () => {
    const options = { players: ['a', 'b', 'c', 'd'] };
    const bots = [{ name: 'mute', choose: () => null }, passer];
    const summary = await league({ ...trio, options, bots, games: 2 }, { rows: path('mute.csv') });
    expect(named(orThrow(summary), 'mute')).toMatchObject({ forfeits: 2, losses: 2 });
    expect(rowsIn('mute.csv').map(({ winner }) => winner)).toEqual(['b+d', 'a+c']);
  });

  it('is not blamed for a fault of the ruleset', async () => {
    const ruleset = { ...coin, metrics: () => JSON.parse('{') };
    expect((await league({ ...trio, ruleset })).left.message).toMatch(/The ruleset "coin" failed/);
  });
});

describe('simulate with a sequential test', () => {
  const sprt = { elo0: 0, elo1: 50 };
  const duel = { ruleset: coin, bots: [moody, passer], seed: 1, sprt };

  it('stops at the first seed that gives a verdict', async () => {
    const summary = orThrow(await simulate(duel));
    expect(summary).toMatchObject({ stopped: 'sprt', swap: true, sprt: { verdict: 'H1' } });
    expect(htmlReport(summary)).toContain('H1 is accepted');
    const sooner = orThrow(await simulate({ ...duel, games: summary.games - 2 }));
    expect(sooner).toMatchObject({ stopped: 'games', sprt: { verdict: null } });
    expect(orThrow(await simulate({ ...duel, bots: [passer, moody] })).sprt.verdict).toBe('H0');
  });

  it('gives the same result after a resume, from fewer rows or more', async () => {
    const whole = orThrow(await simulate(duel));
    for (const games of [6, 200]) {
      const rows = path(`sprt-${games}.csv`);
      orThrow(await simulate({ ...duel, sprt: undefined, swap: true, games }, { rows }));
      expect(orThrow(await simulate(duel, { rows, resume: true }))).toEqual(whole);
    }
  });

  it.each([
    [{ sprt: { elo0: 5, elo1: 5 } }, /elo0 below elo1/],
    [{ sprt: { ...sprt, alpha: 5 } }, /alpha/],
    [{ bots: undefined }, /compares two bots/],
    [{ precision: 0.1 }, /not both/],
    [{ swap: false }, /both seats/],
    [{ scenario: 'three' }, /two players, but this one has 3/],
  ])('refuses %j', async (change, message) => {
    expect((await simulate({ ...duel, ...change })).left.message).toMatch(message);
  });

  it('is no option of a sweep', async () => {
    expect((await sweep({ ...duel, vary: { bias: [0, 1] } })).left.message).toMatch(/sprt/);
  });
});
