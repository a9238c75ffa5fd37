import { describe, expect, it } from 'vitest';
import { htmlReport, simulate } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';
import { toolkits } from '../../src/tools/toolkits.js';

/** Explains one game, and gives all that happened in it too. */
async function explained(experiment) {
  let game;
  const metrics = (finished) => ((game = finished), {});
  const summary = orThrow(await simulate({ games: 1, explain: true, metrics, ...experiment }));
  return { ...game, ...summary.explanation, summary };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function totals(entries) {
  const sums = {};
  for (const [key, amount = 1] of entries) sums[key] = (sums[key] ?? 0) + amount;
  const rounded = Object.entries(sums).map(([key, amount]) => [key, +amount.toFixed(6)]);
  return Object.fromEntries(rounded.filter(([, amount]) => amount !== 0));
}

const lostOf = ({ fielded, survival }) => fielded * (1 - survival);

const killsIn = (units) =>
  totals(
    units.flatMap(({ player, type, fielded, victims }) =>
      victims.map((victim) => [`${player} ${type} > ${victim.type}`, victim.kills * fielded]),
    ),
  );

const isEliminated = ({ type }) => type === 'eliminated';
const isRemoved = ({ type }) => type === 'removed' || type === 'officer-lost';

/** For each game, how to tell a loss among its events, and what to play. */
const GAMES = {
  battle: [isEliminated, { scenario: 'fog-of-war' }],
  kriegspiel: [({ type, pool }) => type === 'removed' && /eliminated|prisoner/.test(pool)],
  arsouf: [isEliminated],
  siege: [({ type }) => type === 'eliminated' || type === 'seized'],
  'border-raiders': [isEliminated],
  tournament: [isEliminated, { scenario: 'four-players' }],
  'field-of-battle': [isRemoved],
  'season-of-battle': [isRemoved, { options: { turnLimit: 1 } }],
  'objective-zones': [isEliminated],
};

const played = {};
const gameOf = (ruleset) => (played[ruleset] ??= explained({ ruleset, ...GAMES[ruleset][1] }));

describe.each(Object.keys(toolkits))('an explained game of %s', (id) => {
  it('has the losses that its events tell of, in their places, and a report', async () => {
    const { events, units, maps, summary } = await gameOf(id);
    const losses = events.filter(GAMES[id][0]);
    expect(losses.length).toBeGreaterThan(0);
    expect(sum(units.map(lostOf))).toBeCloseTo(losses.length);
    const dies = maps.flatMap(({ sides }) => sides.flatMap((side) => Object.entries(side.dies)));
    expect(sum(dies.map(([, count]) => count))).toBe(losses.length);
    if (losses.every(({ player }) => player)) {
      const bySide = totals(units.map((unit) => [unit.player, lostOf(unit)]));
      expect(bySide).toEqual(totals(losses.map(({ player }) => [player])));
    }
    if (losses.every(({ at }) => at)) {
      expect(totals(dies)).toEqual(totals(losses.map(({ at }) => [at])));
    }
    const kills = sum(Object.values(killsIn(units)));
    expect(kills).toBeGreaterThanOrEqual(losses.length / 2);
    expect(kills).toBeLessThan(losses.length + 0.001);

    const html = htmlReport(summary);
    expect(html).not.toMatch(/[ ">]NaN|undefined/);
    expect(html.length).toBeLessThan(400_000);
  });
});

describe('the kills of an explanation', () => {
  it.each(['arsouf', 'siege'])('go to the other piece in the last fight in %s', async (id) => {
    const { events, units, match, ruleset, state } = await gameOf(id);
    const known = [match.start, state].flatMap(
      (one) => toolkits[id].scene(ruleset.view(one, null)).pieces,
    );
    const pieceOf = (name) => known.find((piece) => piece.id === name);
    let fight;
    const kills = events.flatMap((event) => {
      if (event.type === 'attacked') fight = [event.unit, event.defender];
      if (event.type === 'assaulted') fight = [event.engine];
      if (!GAMES[id][0](event)) return [];
      const { player, type } = pieceOf(fight.find((name) => name !== event.unit));
      return [[`${player} ${type} > ${pieceOf(event.unit).type}`]];
    });
    expect(killsIn(units)).toEqual(totals(kills));
  });

  it('are shared among face-down attackers, by their true types', async () => {
    const { history, units, ruleset, state } = await gameOf('battle');
    const known = ['red', 'blue'].flatMap((player) => {
      const view = ruleset.view(state, player);
      return [...view.units, ...view.eliminated].filter((unit) => unit.player === player);
    });
    const kills = history.flatMap(({ action, events }) =>
      events
        .filter((event) => isEliminated(event) && event.player !== action.player)
        .flatMap(({ unitType }) =>
          action.attackers.map((id) => [
            `${action.player} ${known.find((unit) => unit.id === id).type} > ${unitType}`,
            1 / action.attackers.length,
          ]),
        ),
    );
    expect(killsIn(units)).toEqual(totals(kills));
    expect(totals(units.map(({ player, type, fielded }) => [player + type, fielded]))).toEqual(
      totals(known.map(({ player, type }) => [player + type])),
    );
  });
});

describe('an explanation', () => {
  it('counts the crusaders who reach Arsouf as survivors', async () => {
    const bots = ['heuristic', 'stand-still'];
    const { units, summary, stalls } = await explained({ ruleset: 'arsouf', bots });
    const crusaders = units.filter(({ player }) => player === 'crusaders');
    expect(summary.metrics.arrivals.mean).toBeGreaterThan(0);
    expect(sum(crusaders.map(lostOf))).toBeCloseTo(summary.metrics.crusaderLosses.mean);
    expect(stalls.neverMoved).toEqual({ crusaders: 0, moslems: 1 });
  });

  it("has the game's own picture for a board of hexes or squares, and for a table", async () => {
    for (const id of ['arsouf', 'kriegspiel', 'siege', 'field-of-battle']) {
      const { boards } = await gameOf(id);
      expect(boards[0].picture).toContain('<style>[data-piece]');
    }
  });

  it('follows the lead through the few turns of Field of Battle', async () => {
    const { lead } = await gameOf('field-of-battle');
    expect(lead.steps.at(-1).turn).toBeLessThan(10);
    expect(lead.steps.filter(({ ahead }) => ahead.includes(1)).length).toBeGreaterThan(3);
  });

  it('can judge a Field of Battle that ends before any unit moves', async () => {
    const options = { turnLimit: 1, optionalRules: { pursuit: true } };
    const { summary, lead } = await explained({ ruleset: 'field-of-battle', options });
    expect(summary.actions.advance).toBeUndefined();
    expect(lead.steps[0].ahead).toEqual([0, 0]);
  });
});
