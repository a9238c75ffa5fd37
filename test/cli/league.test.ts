import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battle } from '../../dist/battle.js';
import { loadMatch, orThrow } from '../../dist/index.js';
import { sandbox } from './sandbox.js';

const { path, read, sandtable, write } = sandbox();
write('short.json', '{ "turnLimit": 1 }');

const run = (command, ...more) => sandtable(...command.split(' '), ...more);
const LEAGUE = 'league battle --options short.json --games 2 --workers 1';

describe('sandtable league', () => {
  it('goes on past a module and a command that fail, and saves a game of each', async () => {
    write('exits.mjs', `export default { name: 'exits', choose: () => process.exit(3) };`);
    write('rude.cjs', `process.stdin.on('data', () => console.log('-1'));`);
    const command = `${LEAGUE} --rows rows.csv --report page.html --json --bots`;
    const bots = 'random,./exits.mjs,exec:node rude.cjs';
    const { status, stdout, stderr } = await run(command, bots);
    expect(status).toBe(0);
    const summary = JSON.parse(stdout);
    expect(summary.bots).toMatchObject([
      { name: 'random', wins: 4, forfeits: 0 },
      { name: 'exits', forfeits: 3, firstForfeit: { cause: expect.stringContaining('exit(3)') } },
      { name: 'exec:node rude.cjs', forfeits: 3 },
    ]);
    expect(read('page.html')).toContain(`--seed=${summary.seed}`);
    const saves = stderr.match(/bot-failure-\S+\.json/g);
    expect(saves).toHaveLength(2);
    for (const save of saves) orThrow(loadMatch(battle, read(save)));

    expect(JSON.parse((await run(command, bots, '--resume')).stdout)).toEqual(summary);
  });

  it('leaves rows from which `game` saves a match that a bot lost by an endless loop', async () => {
    const choose = `({ view, actions }) => { while (view.turn > 1 && view.viewer === 'attacker'); return actions.at(-1); }`;
    write('loops.mjs', `export default { name: 'loops', choose: ${choose} };`);
    const league = 'league objective-zones --games 2 --workers 1 --seed 1 --decision-seconds 3';
    const first = await run(`${league} --rows loops.csv --bots ./loops.mjs,random`);
    const [file, seed] = first.stderr.match(/bot-failure-\S+-seed-(\d+)\.json/);

    const { status, stdout, stderr } = await run('game loops.csv 0 --bots ./loops.mjs');
    expect([status, stdout]).toEqual([0, read(file)]);
    expect(JSON.parse(stdout).state.turn).toBe(2);
    expect(stderr).toMatch(/Game 0 was forfeited\. The bot "loops".*did not finish within 3 s/);
    expect(stderr).toContain(`seed was ${seed}`);
  });

  it.each(['./missing.mjs', 'exec:no-such-program'])('refuses %s', async (bot) => {
    const { status, stdout, stderr } = await run(`${LEAGUE} --rows no.csv --bots ${bot},random`);
    expect([status, stdout, existsSync(path('no.csv'))]).toEqual([2, '', false]);
    expect(stderr).toMatch(/missing\.mjs|no-such-program/);
  });

  it('prints the seed, the ratings and the cross-table', async () => {
    const { stdout } = await run(`${LEAGUE} --bots random,heuristic --seed 5`);
    expect(stdout).toMatch(/Rating[^]*against 2[^]*2 games, 2 for each pair, from seed 5/);
  });
});

describe('sandtable simulate --sprt', () => {
  const SPRT = 'simulate battle --options short.json --bots random,random --json --sprt';

  it('stops at the same game on any number of threads', async () => {
    const one = await run(`${SPRT} -20,100,0.1,0.2 --workers 1`);
    expect(JSON.parse(one.stdout)).toMatchObject({
      stopped: 'sprt',
      sprt: { elo0: -20, elo1: 100, alpha: 0.1, beta: 0.2 },
    });
    expect(await run(`${SPRT} -20,100,0.1,0.2 --workers 2`)).toEqual(one);
  });

  it('refuses bounds that it cannot read', async () => {
    const { status, stderr } = await run(`${SPRT} 0,`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('such as 0,20')]);
  });
});
