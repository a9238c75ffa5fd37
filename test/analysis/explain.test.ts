import { describe, expect, it } from 'vitest';
import { LeadTally } from '../../src/analysis/explain/lead-tally.js';
import { Timeline } from '../../src/analysis/explain/timeline.js';
import { htmlReport, simulate, sweep } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { noughts, skirmish } from '../bots/scene-games.js';
import { sandbox } from '../cli/sandbox.js';
import { passer, tosses } from './coin.js';
import lane from './scripted.js';

const { path, read } = sandbox();

const OWNERS = { r: 'red', b: 'blue', g: 'green' };
const piece = (id, type, at, cost = 0) => ({ id, player: OWNERS[id[0]], type, at, cost });
const march = (unit, to, more) => ({ type: 'march', player: OWNERS[unit[0]], unit, to, ...more });
const strike = (attackers, target, gone = []) => {
  return { type: 'strike', player: OWNERS[attackers[0][0]], attackers, target, gone };
};
const wait = (player, more) => ({ type: 'wait', player, ...more });
const waits = (count) => Array(count).fill(wait('red'));

const pieces = [
  piece('r1', 'spear', 's1', 2),
  piece('r2', 'bow', 's0', 4),
  piece('b1', 'horse', 's8', 6),
  piece('b2', 'horse', 's9', 6),
];

async function run(options, ruleset = lane) {
  const bots = (options.players ?? [0, 1]).map(() => passer);
  const experiment = { ruleset, options: { pieces, ...options }, bots, games: 2, explain: true };
  return orThrow(await simulate(experiment));
}
const explain = async (options, ruleset) => (await run(options, ruleset)).explanation;
const unitOf = ({ units }, type) => units.find((unit) => unit.type === type);

describe('the units of an explanation', () => {
  it('share a kill among its attackers, and have it beside their cost', async () => {
    const explanation = await explain({ script: [strike(['r1', 'r2'], 'b1', ['b1'])] });
    expect(unitOf(explanation, 'bow')).toMatchObject({
      fielded: 1,
      survival: 1,
      victims: [{ player: 'blue', type: 'horse', kills: 0.5 }],
      cost: 4,
      costKilled: 3,
    });
    expect(unitOf(explanation, 'horse')).toMatchObject({
      fielded: 2,
      survival: 0.5,
      survivalInWins: null,
      survivalInDefeats: 0.5,
      kills: 0,
    });
  });

  it('give a defender the kill of its attacker', async () => {
    const explanation = await explain({ script: [strike(['r1'], 'b1', ['r1'])] });
    expect(unitOf(explanation, 'horse').victims).toEqual([
      { player: 'red', type: 'spear', kills: 0.5 },
    ]);
  });

  it('give the kill to a move that captures, and to nobody if the last fight is long past', async () => {
    const script = [march('r1', 's8', { gone: ['b1'] }), strike(['r2'], 'b2')];
    const explanation = await explain({ script: [...script, wait('blue', { gone: ['b2'] })] });
    expect(explanation.units.map(({ type, kills, survival }) => [type, kills, survival])).toEqual([
      ['bow', 0, 1],
      ['spear', 1, 1],
      ['horse', 0, 0],
    ]);
  });

  it('do not count a piece that comes back as lost', async () => {
    const script = [strike(['r1'], 'b1', ['b1']), wait('blue', { back: ['b1'] })];
    const explanation = await explain({ script });
    expect(unitOf(explanation, 'horse')).toMatchObject({ fielded: 2, survival: 1 });
    expect(unitOf(explanation, 'spear').kills).toBe(0);
    expect(explanation.maps[0].sides[1].dies).toEqual({});
  });

  it("go by a scene's list of losses, so that a piece can leave alive", async () => {
    const scene = (view) => ({ ...lane.scene(view), lost: view.turn > 2 ? ['b2'] : [] });
    const script = [wait('blue', { gone: ['b1'] }), wait('blue')];
    const explanation = await explain({ script }, { ruleset: lane, scene });
    expect(explanation.maps[0].sides[1].dies).toEqual({ s9: 1 });
  });
});

describe('the heat maps', () => {
  it('hold where each side stands, fights and dies', async () => {
    const script = [
      march('r1', 's4'),
      march('b1', 's5'),
      wait('red'),
      strike(['r1'], 'b1', ['b1']),
    ];
    expect((await explain({ script })).maps[0].sides).toEqual([
      { id: 'red', stands: { s0: 1, s1: 0.25, s4: 0.75 }, fights: { s4: 1 }, dies: {} },
      { id: 'blue', stands: { s5: 0.5, s8: 0.5, s9: 1 }, fights: { s5: 1 }, dies: { s5: 1 } },
    ]);
  });
});

describe('the lead', () => {
  const script = [
    ...[wait('red'), strike(['b1'], 'r1', ['r1']), ...waits(3), march('r2', 's5'), ...waits(4)],
  ];

  it('goes by the pieces and the marked cells of a game with no guide', async () => {
    const { lead } = await explain({ script, marks: ['s5'] });
    expect(lead.steps.map(({ ahead }) => ahead.indexOf(1))).toEqual([
      -1, -1, 1, 1, 1, 1, 0, 0, 0, 0, 0,
    ]);
    expect(lead.steps.map(({ leaderWins }) => leaderWins).slice(1, 7)).toEqual([
      null,
      0,
      0,
      0,
      0,
      1,
    ]);
    expect(lead).toMatchObject({ judge: 'scene', changes: 1, plainBy: { turn: 7, progress: 0.6 } });
  });

  /** Red wins every other game. From step 5 the judge can tell, but it gives blue 10 more, and more by the step. */
  function tallied(games, isWon = (game) => game % 2 === 0) {
    const tally = new LeadTally(['red', 'blue']);
    for (let game = 0; game < games; game++) {
      const looks = Array.from({ length: 11 }, (_, step) => {
        const standings = [step >= 5 && isWon(game) ? 1 : 0, 10 + step];
        return { turn: step + 1, standings, losses: [0, 0] };
      });
      tally.add({ looks, trace: looks, winners: [isWon(game) ? 0 : 1] });
    }
    return tally.summary('guide', games);
  }

  it.each([40, 600])('is not misled in %i games by a judge that favours one side', (games) => {
    const lead = tallied(games);
    expect(lead.steps.map(({ ahead }) => ahead.join())).toEqual([
      ...Array(5).fill('0,0'),
      ...Array(6).fill('0.5,0.5'),
    ]);
    expect(lead.steps[5].leaderWins).toBe(1);
    expect(lead).toMatchObject({ isCalibrated: true, changes: 0, plainBy: { turn: 6 } });
  });

  it('is not told the winner by how long the game will last', () => {
    // The judge knows only the turn. Red wins by turn 30, or else blue does in turn 40.
    const tally = new LeadTally(['red', 'blue']);
    for (let game = 0; game < 200; game++) {
      const length = game % 2 === 0 ? 20 + (game % 11) : 40;
      const trace = Array.from({ length: length + 1 }, (_, turn) => ({
        turn,
        standings: [0, Math.sqrt(turn)],
      }));
      const looks = Array.from({ length: 11 }, (_, step) => {
        const turn = Math.floor((step * length) / 10);
        return { ...trace[turn], losses: [0, 0] };
      });
      tally.add({ looks, trace, winners: [game % 2] });
    }
    const { steps } = tally.summary('guide', 200);
    expect(steps.slice(0, 4).map(({ ahead }) => ahead.join())).toEqual(Array(4).fill('0,0'));
    expect(steps[9].ahead[1]).toBeGreaterThanOrEqual(0.5);
  });

  it('belongs from the start to a side that always wins', () => {
    expect(tallied(40, () => true)).toMatchObject({ changes: 0, plainBy: { progress: 0 } });
  });

  it('takes the judge at its word in a short run', () => {
    expect(tallied(10)).toMatchObject({ isCalibrated: false, changeRate: 0.5 });
  });

  it('goes by the points of a game that keeps a score', async () => {
    const scored = { ...lane, metrics: () => ({ redPoints: 1, bluePoints: 20 }) };
    const { lead } = await explain({ script, marks: ['s5'] }, scored);
    expect(lead.steps.slice(0, 10).map(({ ahead }) => ahead[1])).toEqual(Array(10).fill(1));
  });

  it('passes among three players', async () => {
    const players = ['red', 'blue', 'green'];
    const leaders = ['green', 'red', 'blue', 'green'];
    const standing = ({ step }, player) => Number(leaders[Math.floor(step / 3)] === player);
    const options = { script, players, winners: ['green'] };
    const { lead } = await explain(options, { ruleset: lane, standing });
    expect(lead).toMatchObject({ judge: 'standing', changes: 3, plainBy: { turn: 10 } });
  });

  it('is refused if its judge gives no number', async () => {
    const ruleset = { ruleset: lane, standing: () => NaN };
    const experiment = { ruleset, options: { pieces, script }, bots: [passer, passer] };
    const { left } = await simulate({ ...experiment, explain: true });
    expect(left.message).toBe('The `standing` of "lane" gave NaN for red, which is not a number.');
  });

  it('keeps few of the positions of a very long game, evenly spread', () => {
    const timeline = new Timeline();
    for (let turn = 0; turn < 10_000; turn++) timeline.add({ turn }, turn);
    expect(timeline.steps(10_000).filter((one, at, all) => one !== all[at - 1])).toHaveLength(313);
    expect(timeline.steps(2)[1].turn).toBeCloseTo(5000, -2);
  });
});

describe('stalls', () => {
  const opening = [march('b1', 's7'), march('r1', 's2')];

  it('are not found while pieces advance or fight', async () => {
    const script = [...opening, ...waits(4), strike(['r1'], 'b1'), ...waits(4), march('r1', 's3')];
    expect((await explain({ script })).stalls).toMatchObject({ games: 0, worst: null });
  });

  it('include a piece that shuffles to and fro', async () => {
    const shuffle = [march('r1', 's1'), march('r1', 's2')];
    const summary = await run({ script: [...opening, ...shuffle, ...shuffle, ...shuffle] });
    const { stalls } = summary.explanation;
    expect(stalls).toMatchObject({ lulls: 2, worst: { game: 0, lull: { from: 3, turns: 6 } } });
    expect(summary.verdict).toContain('2 of 2 games stalled: nothing moved forward');
  });

  it('leave out a side that moves only in a turn in which it was attacked', async () => {
    const script = [opening[1], strike(['r1'], 'b1'), opening[0]];
    const sameTurn = { ...lane, view: (...rest) => ({ ...lane.view(...rest), turn: 1 }) };
    expect((await explain({ script }, sameTurn)).stalls.neverMoved).toEqual({ red: 0, blue: 0 });
  });

  it('include a side that never moves, and a draw at the turn limit', async () => {
    const options = { script: [opening[0], wait('red')], winners: [], reason: 'turn-limit' };
    expect((await explain(options)).stalls).toMatchObject({
      games: 2,
      lulls: 0,
      turnLimitDraws: 2,
      neverMoved: { red: 2, blue: 0 },
    });
  });

  it('do not include a game in which pieces are only placed', async () => {
    const ruleset = { ...noughts, scenarios: lane.scenarios };
    const experiment = { ruleset, bots: ['random', 'random'], games: 5, explain: true };
    expect(orThrow(await simulate(experiment)).explanation.stalls.games).toBe(0);
  });
});

describe('an explained run of a hex game', () => {
  const plain = { ruleset: skirmish, bots: ['rush', 'random'], games: 12 };
  const experiment = { ...plain, explain: true };

  it('plays the same games, and finds the typical ones among them', async () => {
    const { explanation, verdict, ...summary } = orThrow(
      await simulate(experiment, { rows: path('explained.jsonl') }),
    );
    const usual = orThrow(await simulate(plain, { rows: path('plain.jsonl') }));
    expect(usual).toMatchObject(summary);
    expect(read('explained.jsonl')).toBe(read('plain.jsonl'));
    const rows = read('plain.jsonl').trim().split('\n').map(JSON.parse);
    expect(explanation.typical.length).toBeGreaterThan(0);
    for (const { game, player, history, frames, command } of explanation.typical) {
      expect(rows[game]).toMatchObject({ winner: player ?? 'draw', history });
      expect([frames.length, command]).toEqual([4, null]);
    }
  });

  it('explains the games of the rows that it resumes too', async () => {
    const settings = { rows: path('resumed.csv'), resume: true };
    orThrow(await simulate({ ...plain, games: 7 }, settings));
    const whole = await simulate(experiment, { rows: path('whole.csv') });
    expect(orThrow(await simulate(experiment, settings))).toEqual(orThrow(whole));
    expect(read('resumed.csv')).toBe(read('whole.csv'));

    const fewer = { ...experiment, games: 3 };
    expect(await simulate(fewer, settings)).toEqual(await simulate(fewer));
    expect(read('resumed.csv')).toBe(read('whole.csv'));
  });

  it('refuses rows that play differently today, and shows no game that does', async () => {
    let decisions = 0;
    const fickle = {
      name: 'fickle',
      choose: ({ actions }) => actions[decisions++ % actions.length],
    };
    const [unsteady, rows] = [{ ...experiment, bots: [fickle, fickle], games: 1 }, path('odd.csv')];
    const { explanation } = orThrow(await simulate({ ...unsteady, seed: 1 }, { rows }));
    expect(explanation.typical[0].frames).toEqual([]);
    expect(explanation.maps[0].board).toBe(0);
    const before = read('odd.csv');
    const { left } = await simulate({ ...unsteady, games: 2 }, { rows, resume: true });
    expect(left.message).toMatch(/game 0 does not play as its row says/);
    expect(read('odd.csv')).toBe(before);
  });
});

describe('explain', () => {
  it('is refused by a game with no scene, and by a sweep', async () => {
    expect((await simulate({ ...tosses, explain: true })).left.message).toMatch(/has no scene/);
    const swept = await sweep({ ruleset: 'battle', vary: { '/turnLimit': [1, 2] }, explain: true });
    expect(swept.left.message).toMatch(/explain/);
  });

  it('keeps the result of a run whose pictures fail, and says why there are none', async () => {
    const render = () => {
      throw new Error('Out of ink');
    };
    const summary = await run({ script: [march('r1', 's2')] }, { ruleset: lane, render });
    expect(summary.explanation.units).toHaveLength(3);
    expect(htmlReport(summary)).toMatch(/It cannot be shown\. The ruleset .* Out of ink/);
  });

  it("makes a report that holds the board once, and keeps a user's text and picture inert", async () => {
    const evil = '<script>"';
    const render = (view) =>
      `<svg viewBox="0 0 9 9"><script>alert(1)</script><g data-piece="${view.turn}"/></svg>`;
    const options = { pieces: [piece('r1', evil, 's1'), pieces[2]] };
    const script = [march('r1', 's2'), strike(['r1'], 'b1', ['b1'])];
    const html = htmlReport(await run({ ...options, script }, { ruleset: lane, render }));
    expect(html).not.toContain('<script');
    expect(html).toContain('&#60;script&#62;&#34;');
    expect(html.match(/<image /g)).toHaveLength(1);
    expect(html).not.toMatch(/NaN|undefined/);
    // That picture has no cells, so the default one stands in.
    const [, board] = /base64,([^"]*)/.exec(html);
    expect(Buffer.from(board, 'base64').toString()).toContain('data-cell="s9"');
  });
});
