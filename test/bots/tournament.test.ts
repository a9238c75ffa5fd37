import { describe, expect, it } from 'vitest';
import { solve } from '../../src/analysis/index.js';
import { tournament } from '../../src/battlegames/tournament/index.js';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import { EVEN_STAKES, solveJoust } from '../../src/battlegames/tournament/bot/joust-game.js';
import { markerMix } from '../../src/battlegames/tournament/bot/targets.js';
import { isOrder, sequelsOf } from '../../src/battlegames/tournament/bot/sequels.js';
import { history, orThrow } from '../../src/core/index.js';
import {
  act,
  choice,
  melee,
  morning,
  preview,
  seen,
  unit,
} from '../battlegames/tournament/positions.js';

const MARKERS = ['helm', 'body', 'sweep'];

const played = (bots, seed, options = {}) => orThrow(playMatch(tournament, options, seed, bots));

const ask = (state, player = 'red', bot = heuristic) =>
  bot.choose({
    ruleset: tournament,
    view: seen(state, player),
    actions: tournament.legalActions(state, player),
    seed: 1,
  });

describe('the Tournament heuristic', () => {
  it('beats random in at least 65% of games over both seats', () => {
    const wins = [1, 2, 3, 4, 5].flatMap((seed) => [
      played([heuristic, random], seed).state.result.winners[0] === 'red',
      played([random, heuristic], seed).state.result.winners[0] === 'blue',
    ]);
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(7);
  });

  it('decides games among four, with every marker and every kind of attack', () => {
    const options = { players: 4, optionalRules: { 'courtesy-joust': true } };
    const matches = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      played(Array(4).fill(heuristic), seed, options),
    );
    for (const { state } of matches) expect(seen(state).champion).not.toBeNull();
    const entries = matches.flatMap((match) => history(match));
    expect(new Set(entries.flatMap(({ action }) => action.marker ?? [])).size).toBe(3);
    expect(
      new Set(entries.flatMap(({ events }) => events.flatMap(({ combat }) => combat ?? []))).size,
    ).toBe(4);
  });

  it('§6 has a mix of markers that no reply can exploit', () => {
    for (const own of [1, 2, 3, 4, 5, 6]) {
      for (const other of [1, 2, 3, 4, 5, 6]) {
        const state = morning('knock-out', {
          flanders: { prowess: own },
          scotland: { prowess: other },
        });
        const { rules } = seen(state);
        const { weights, value } = markerMix(rules, 8, own, other);
        expect(value).toBeCloseTo(-markerMix(rules, 8, other, own).value, 2);
        const rows = MARKERS.map(
          (marker) => preview(state, choice(state, 'flanders', marker)).against,
        );
        for (const reply of MARKERS) {
          const worths = rows.map(
            ({ [reply]: { win, lose } }) => win - lose + (1 - win - lose) * value,
          );
          expect(worths.reduce((sum, worth, row) => sum + worth * weights[row], 0)).toBeGreaterThan(
            value - 0.001,
          );
        }
      }
    }
  });

  it('§6 plays the marker that `solve` gives', () => {
    for (const [prowess, opponent] of [
      [1, 1],
      [3, 2],
      [2, 5],
      [6, 4],
    ]) {
      const state = morning('knock-out', {
        flanders: { prowess },
        scotland: { prowess: opponent },
      });
      const { rows } = orThrow(solve({ ruleset: 'tournament', terms: { prowess, opponent } }));
      expect(rows.mix[ask(state).marker]).toBe(1);
    }
  });

  it('§6 mixes its markers where each is beaten by another', () => {
    const [miss, win, lose] = [
      { win: 0, lose: 0 },
      { win: 0.5, lose: 0 },
      { win: 0, lose: 0.5 },
    ];
    const odds = [
      [miss, win, lose],
      [lose, miss, win],
      [win, lose, miss],
    ];
    expect(solveJoust(odds, 200, EVEN_STAKES).weights).toEqual(
      Array(3).fill(expect.closeTo(1 / 3, 9)),
    );
  });

  it('§3 rides the courtesy joust to its end', () => {
    const options = { optionalRules: { 'courtesy-joust': true } };
    const { state } = [1, 2, 3]
      .map((seed) => played([heuristic, random], seed, options))
      .find((match) => seen(match.state).phase === 'courtesy');
    expect(seen(state).champion).not.toBeNull();
  });

  /** The chances that a novice falls, and that his team-mate does, in their first course. */
  function fallsAgainst(prowess) {
    const state = morning(
      'knock-out',
      { france: { prowess } },
      {},
      { joust: ['flanders', 'france'] },
    );
    const half = act(state, ask(state));
    const outcomes = orThrow(tournament.outcomes(half, ask(half)));
    return [0, 1].map((index) =>
      outcomes
        .filter((outcome) => seen(outcome.state).units[index].type === 'on-foot')
        .reduce((sum, { probability }) => sum + probability, 0),
    );
  }

  it('§6 lets the better of two team-mates win', () => {
    expect(fallsAgainst(3)[1]).toBe(0);
  });

  it('§6 favours the novice once his team-mate is over half way to the highest prowess', () => {
    const [novice, mate] = fallsAgainst(4);
    expect(mate).toBeGreaterThan(novice);
  });

  it('strikes a sure blow before the rest of the team moves', () => {
    const state = melee(['R A2 4', 'r J10', 'b H2', 'b2 A10']);
    expect(ask(state)).toMatchObject({ type: 'charge', unit: 'R', target: 'H2' });
  });

  it('§9 brings up a team-mate before it attacks', () => {
    let state = melee(['r1 C4 3', 'r2 E6', 'B C5']);
    while (ask(state).type === 'move') state = act(state, ask(state));
    expect(preview(state, ask(state)).teamBonus).toBe(3);
  });
});

it('the bots foresee what the referee makes of each order', () => {
  const state = melee(['R1 A3 3', 'r2 E6 2', 'B1 J3', 'b2 E7 3', 'b3 B9', 'B4 F5']);
  const places = ({ knights }) => knights.map(({ cell, mounted }) => `${cell} ${mounted}`).join();
  const listed = (sequels, key) =>
    sequels.map((one) => `${places(one.state)} ${one[key].toFixed(6)}`).sort();
  for (const order of tournament.legalActions(state, 'red').filter(isOrder)) {
    const knight = state.knights.find(({ id }) => id === order.unit);
    const outcomes = orThrow(tournament.outcomes(state, order));
    expect(listed(sequelsOf(state, knight, order), 'chance')).toEqual(
      listed(outcomes, 'probability'),
    );
  }
});

describe.each([heuristic, search])('$name in a melee', (bot) => {
  it('does not let a sure blow go by', () => {
    let state = melee(['R A2 4', 'r J10', 'b H2', 'b2 A10']);
    while (ask(state, 'red', bot).unit === 'r') state = act(state, ask(state, 'red', bot));
    expect(preview(state, ask(state, 'red', bot))).toMatchObject({ kind: 'attack', win: 1 });
  });

  it('takes a knight on foot out of the lane of a rider', () => {
    const state = melee(['r B6', 'B J6 4']);
    const { to } = ask(state, 'red', bot);
    expect(Math.abs(to.slice(1) - 6)).toBe(2);
  });

  it('as a rule hunts down a lone knight on foot before a bout is due', () => {
    const knights = ['R1 A2 3', 'R2 J2 3', 'r E3 2', 'b E10'];
    const options = { position: { units: knights.map(unit) } };
    const ends = [1, 2, 3].map((seed) => played([bot, heuristic], seed, options).state);
    expect(ends.map(({ result }) => result.winners)).toEqual(Array(3).fill(['red']));
    expect(ends.filter((state) => seen(state).turn < 10).length).toBeGreaterThanOrEqual(2);
  });
});
