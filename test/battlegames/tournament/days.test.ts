import { describe, expect, it } from 'vitest';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import { orThrow } from '../../../src/core/index.js';
import {
  act,
  challenge,
  course,
  jousters,
  knight,
  morning,
  refusal,
  ROLL,
  seen,
  start,
  win,
} from './positions.js';

const teams = (state) =>
  tournament
    .players(state)
    .map((player) => seen(state).units.filter((unit) => unit.player === player).length);

const send = (state, id, opponent) => act(state, challenge(state, id, opponent));

describe('the start', () => {
  it('§4 two players have four knights each, and four have two', () => {
    expect(teams(start())).toEqual([4, 4]);
    expect(teams(start({ players: 4 }))).toEqual([2, 2, 2, 2]);
  });

  it('§4 each knight is on his horse in front of his tent, with a prowess of 1', () => {
    const { units } = seen(start());
    expect(units.map(({ at }) => at).join(' ')).toBe('C2 E2 G2 I2 H11 F11 D11 B11');
    for (const unit of units) expect(unit).toMatchObject({ type: 'mounted', prowess: 1 });
  });
});

describe('the first day', () => {
  it('§5 the highest throw challenges first, and two players throw until they differ', () => {
    expect(seen(act(start(), ROLL, [4, 4, 2, 3]), 'blue')).toMatchObject({
      toAct: ['blue'],
      decision: { kind: 'challenge' },
    });
  });

  it('§5 among four, only those who tie for the highest throw again', () => {
    const tied = act(start({ players: 4 }), ROLL, [2, 5, 1, 5]);
    expect(seen(tied).contenders).toEqual(['blue', 'yellow']);
    expect(tournament.toAct(act(tied, { type: 'roll', player: 'blue' }, [1, 2]))).toEqual([
      'yellow',
    ]);
  });

  it('§5 the first challenge goes across the board', () => {
    const state = morning('challenge', {}, { players: 4 });
    expect(tournament.legalActions(state, 'red')).toHaveLength(2 * 4);
    expect(refusal(state, challenge(state, 'france', 'castile'))).toBe('same-side');
    expect(refusal(state, challenge(state, 'france', 'france'))).toBe('own-opponent');
    expect(refusal(state, challenge(state, 'france', 'nobody'))).toBe('unknown-unit');
  });

  it('§5 the losing player challenges the winner with another knight', () => {
    const state = win(send(morning('challenge'), 'france', 'england'), 'england');
    expect(tournament.legalActions(state, 'red')).toEqual(
      ['flanders', 'castile', 'bohemia'].map((id) => challenge(state, id, 'england')),
    );
    expect(refusal(state, challenge(state, 'france', 'england'))).toBe('already-jousted');
    expect(refusal(state, challenge(state, 'castile', 'hungary'))).toBe('must-challenge-holder');
  });

  it('§5 once a team is beaten, the challenge moves to the next undefeated knight clockwise', () => {
    let state = send(morning('challenge', {}, { players: 4 }), 'flanders', 'portugal');
    const challengers = [];
    while (seen(state).phase === 'challenge') {
      challengers.push(jousters(state)[0]);
      state = win(state, 'portugal');
    }
    // Hungary is the holder's own team-mate.
    expect(challengers).toEqual([
      'flanders',
      'france',
      'castile',
      'bohemia',
      'hungary',
      'england',
      'scotland',
    ]);
  });

  it("§5 clockwise is counted from the last loser's tent", () => {
    const first = send(morning('challenge', {}, { players: 4 }), 'flanders', 'hungary');
    const state = win(win(first, 'flanders'), 'flanders');
    // Green's knights of tents 5 and 6 are beaten. Those of tents 2 to 4 have yet to joust.
    expect(jousters(state)).toEqual(['england', 'flanders']);
  });

  it('§5 the day ends when all have jousted, and all are put back on their horses', () => {
    const beaten = ['france', 'castile', 'bohemia', 'hungary', 'portugal', 'england'];
    const changes = Object.fromEntries(beaten.map((id) => [id, { type: 'on-foot' }]));
    const state = win(morning('challenge', changes, {}, { holder: 'scotland' }), 'flanders');
    expect(seen(state).phase).toBe('knock-out');
    expect(seen(state).units.filter(({ type }) => type === 'mounted')).toHaveLength(8);
  });
});

describe('the second day', () => {
  it('§7 opposites joust, then the winners of 1 and 3, of 2 and 4, and the final', () => {
    let state = morning('knock-out');
    const pairs = [
      'flanders',
      'england',
      'castile',
      'bohemia',
      'castile',
      'england',
      'castile',
    ].map((winner) => {
      const pair = jousters(state).join(' ');
      state = win(state, winner);
      return pair;
    });
    expect(pairs).toEqual([
      'flanders scotland',
      'france england',
      'castile portugal',
      'bohemia hungary',
      'flanders castile',
      'england bohemia',
      'castile england',
    ]);
    expect(knight(state, 'castile').prowess).toBe(4);
    expect(seen(state).phase).toBe('opening-joust');
  });

  it('§7 prowess goes up to 6, and no further', () => {
    for (const prowess of [5, 6]) {
      const state = win(morning('knock-out', { flanders: { prowess } }), 'flanders');
      expect(knight(state, 'flanders').prowess).toBe(6);
    }
  });
});

describe('the opening joust of the third day', () => {
  it('§8 each knight starts next to his pennant', () => {
    const { units } = seen(morning('opening-joust'));
    expect(units.map(({ at }) => at).join(' ')).toBe('B2 D2 F2 H2 I11 G11 E11 C11');
  });

  it('§8 the winner rides on to the edge, and the loser stays where he fell', () => {
    const { state } = course(morning('opening-joust'), ['sweep', 'sweep'], [5, 2]);
    expect(knight(state, 'flanders')).toMatchObject({ type: 'mounted', at: 'B11', prowess: 2 });
    expect(knight(state, 'scotland')).toMatchObject({ type: 'on-foot', at: 'C8' });
  });

  it('§8 after four jousts the players throw for the first move of the melee', () => {
    const jousted = ['flanders', 'england', 'castile', 'hungary'].reduce(
      win,
      morning('opening-joust'),
    );
    expect(seen(jousted, 'red')).toMatchObject({ phase: 'melee', decision: { kind: 'roll' } });
    expect(seen(act(jousted, ROLL, [1, 2]))).toMatchObject({ toAct: ['blue'], first: 'blue' });
  });
});

describe('the first rolls of games with neighbouring seeds', () => {
  const GAMES = 1800;
  const firstFaces = Array.from({ length: GAMES + 2 }, (_, seed) =>
    orThrow(tournament.step(start({}, seed), ROLL)).rolls.map(({ face }) => face),
  );

  /** Pearson's statistic for pairs of faces, against 36 equally likely pairs. */
  function chiSquared(pairs) {
    const counts = Array(36).fill(0);
    for (const [a, b] of pairs) counts[6 * (a - 1) + b - 1]++;
    const expected = pairs.length / 36;
    return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  }

  // With 35 degrees of freedom, chance exceeds this once in a thousand times.
  const CRITICAL = 66.6;
  const pairsOf = (pairAt) => Array.from({ length: GAMES }, (_, seed) => pairAt(seed));

  it('§5 they are independent in pairs, and not merely uniform', () => {
    const pairings = [
      (seed) => [firstFaces[seed][0], firstFaces[seed + 1][0]],
      (seed) => [firstFaces[seed][0], firstFaces[seed + 2][0]],
      (seed) => [firstFaces[seed][1], firstFaces[seed + 1][0]],
      (seed) => [firstFaces[seed][1], firstFaces[seed + 1][1]],
      (seed) => firstFaces[seed],
    ];
    for (const pairAt of pairings) expect(chiSquared(pairsOf(pairAt))).toBeLessThan(CRITICAL);
  });

  it('§5 the same test fails faces that are uniform but follow the seed', () => {
    expect(chiSquared(pairsOf((seed) => [(seed % 6) + 1, ((seed + 1) % 6) + 1]))).toBeGreaterThan(
      CRITICAL,
    );
  });
});
