import { describe, expect, it } from 'vitest';
import { gameSeed, simulate } from '../../src/analysis/index.js';
import { battle } from '../../src/battle/index.js';
import { playMatch, random } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';
import { skirmish } from '../core/skirmish.js';

const quick = {
  ruleset: 'battle',
  bots: ['random', 'random'],
  options: { turnLimit: 30 },
  games: 12,
  seed: 5,
};

describe('simulate', () => {
  it('sums up the games that playMatch plays from the same seeds', async () => {
    const summary = orThrow(await simulate(quick));
    const results = Array.from({ length: 12 }, (_, game) =>
      battle.result(
        orThrow(playMatch(battle, summary.options, gameSeed(5, game), [random, random])).state,
      ),
    );
    const draws = results.filter(({ winners }) => winners.length === 0).length;
    const wins = results.filter(({ winners }) => winners[0] === 'red').length;
    expect(summary).toMatchObject({
      scenario: 'basic',
      options: { period: 'basic', turnLimit: 30 },
      draws,
    });
    expect(summary.endings['turn-limit']).toBe(draws);
    expect(summary.players[0]).toMatchObject({
      id: 'red',
      bot: 'random',
      wins,
      winRate: wins / 12,
      score: (wins + draws / 2) / 12,
    });
  });

  it('reports progress up to the last game', async () => {
    const seen = [];
    await simulate(
      { ...quick, games: 3 },
      { onProgress: (finished, games) => seen.push([finished, games]) },
    );
    expect(seen).toEqual([
      [1, 3],
      [2, 3],
      [3, 3],
    ]);
  });

  it("lets options switch off a scenario's rule, and replace reconstructed data", async () => {
    const options = {
      turnLimit: 1,
      optionalRules: { 'fog-of-war': null },
      board: { setupRows: 3 },
    };
    const summary = orThrow(
      await simulate({ ...quick, scenario: 'Fog-of-War', games: 1, options }),
    );
    const { rules } = battle.view(orThrow(battle.setup(summary.options, 1)), null);
    expect(Object.keys(rules.optionalRules)).toEqual(['stalemate', 'alternative-setups']);
    expect(summary.provenance.map(({ path }) => path)).toContain('/board/rivers');
    expect(summary.provenance.map(({ path }) => path)).not.toContain('/board/setupRows');
  });

  it("runs a user's own ruleset and bot on the calling thread", async () => {
    const own = { ruleset: skirmish, bots: [{ ...random, name: 'mine' }, 'random'], games: 5 };
    expect(orThrow(await simulate(own)).players.map(({ bot }) => bot)).toEqual(['mine', 'random']);
    expect((await simulate(own, { workers: 2 })).left.message).toMatch(/Give the path of a module/);
  });

  it('says so if a ruleset has no scenario', async () => {
    const { left } = await simulate({ ruleset: { ...skirmish, scenarios: {} }, games: 1 });
    expect(left.message).toContain('has no scenario');
  });

  it('refuses a bad experiment, and names the cause', async () => {
    for (const [change, cause] of [
      [{ ruleset: 'batle' }, /Did you mean "battle"/],
      [{ scenario: 'medeival' }, /Did you mean "medieval"/],
      [{ bots: ['random', 'randon'] }, /Did you mean "random"/],
      [{ bots: ['random'] }, /one for each of red, blue/],
      [{ games: 0 }, /\/games/],
      [{ options: { turnLimt: 3 } }, /Did you mean "turnLimit"/],
    ]) {
      expect((await simulate({ ...quick, ...change })).left.message).toMatch(cause);
    }
  });
});
