import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tournament } from '../../../src/battlegames/index.js';
import { heuristic, playMatch } from '../../../src/tools/bots.js';
import { orThrow } from '../../../src/core/index.js';
import { foresee, unitIn } from '../walks.js';
import { melees } from './arbitraries.js';
import {
  act,
  choice,
  course,
  knight,
  melee,
  morning,
  refusal,
  seen,
  start,
  step,
  unit,
} from './positions.js';

const MATES = { joust: ['flanders', 'france'] };
const endPhase = (state) => ({ type: 'end-phase', player: seen(state).toMove });
const idled = (state, phases) =>
  Array.from({ length: phases }).reduce((now) => act(now, endPhase(now)), state);

describe('a joust that is missed', () => {
  it('§6 team-mates who have missed each other cannot choose to miss for certain again', () => {
    const { state } = course(morning('knock-out', {}, {}, MATES), ['helm', 'helm'], [6, 1]);
    const half = act(state, choice(state, 'flanders', 'helm'));
    expect(refusal(half, choice(half, 'france', 'helm'))).toBe('sure-to-miss');
    expect(tournament.legalActions(half, 'red').map(({ marker }) => marker)).toEqual([
      'body',
      'sweep',
    ]);
  });

  it("§6 an opponent's secret marker limits nobody's choice", () => {
    const { state } = course(morning('knock-out'), ['helm', 'helm'], [6, 1]);
    expect(
      tournament.legalActions(act(state, choice(state, 'flanders', 'helm')), 'blue'),
    ).toHaveLength(3);
  });

  it('§6 whatever the ratings and the total needed, any course after a miss can end the joust, if one could', () => {
    const rating = fc.integer({ min: 0, max: 6 });
    const property = fc.property(
      rating,
      rating,
      fc.integer({ min: 10, max: 16 }),
      (a, b, needed) => {
        const knights = { flanders: { prowess: a }, france: { prowess: b } };
        const state = morning(
          'knock-out',
          knights,
          { figures: { needed: { joust: needed } } },
          { ...MATES, missed: true },
        );
        for (const first of tournament.legalActions(state, 'red')) {
          const half = act(state, first);
          const seconds = tournament.legalActions(half, 'red');
          expect(seconds).not.toEqual([]);
          for (const second of seconds) {
            const canEnd = orThrow(tournament.outcomes(half, second)).some(
              (outcome) => !seen(outcome.state).missed,
            );
            expect(canEnd).toBe(Math.max(a, b) + 5 + 6 >= needed);
          }
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

describe('a lull in the melee', () => {
  const KNIGHTS = ['R A2 2', 'r J2 1', 'b A6 3', 'B J11'];

  it('§3 after ten turns without a fall, the two nearest opponents fight a bout', () => {
    const state = idled(melee(KNIGHTS), 19);
    const { events, state: next } = step(state, endPhase(state), [1, 4, 1, 5]);
    // The rider has prowess 2, half of a run of 8 and the team bonus. The first throws tie.
    expect(events.slice(0, 2)).toEqual([
      {
        type: 'bout-fought',
        knights: [
          { unit: 'R', total: 10 },
          { unit: 'b', total: 11 },
        ],
      },
      { type: 'unhorsed', unit: 'R' },
    ]);
    expect(seen(next)).toMatchObject({ turn: 11, quietSince: 11, toAct: ['red'] });
  });

  it('§3 a fall ends the lull, and a miss does not', () => {
    const state = melee(['R A2 4', 'b A3', 'B J11'], { turn: 10, quietSince: 1 });
    const blow = { type: 'attack', player: 'red', unit: 'R', target: 'A3' };
    const ending = (face) => idled(act(state, blow, [face]), 1);
    const kinds = [6, 1]
      .map(ending)
      .map((now) => foresee(tournament, now, endPhase(now)).preview.kind);
    expect(kinds).toEqual(['plain', 'bout']);
  });

  it('§8 without the figure `lull`, nobody is made to fight', () => {
    const state = idled(melee(KNIGHTS, {}, { figures: { lull: null }, turnLimit: 15 }), 30);
    expect([state.result.reason, knight(state, 'R').type]).toEqual(['turn-limit', 'mounted']);
  });

  it('§3 from any melee, players who never move do not draw, and each bout has the odds of its preview', () => {
    const property = fc.property(melees, (options) => {
      let state = start({ ...options, optionalRules: {}, turnLimit: 30, figures: { lull: 1 } });
      while (!state.result) {
        const { before, preview, chanceOf } = foresee(tournament, state, endPhase(state));
        for (const { unit: id, lose, fate } of preview.knights ?? []) {
          expect(fate).toBe(unitIn(before, id).type === 'mounted' ? 'unhorsed' : 'eliminated');
          expect(lose).toBeCloseTo(
            chanceOf((view) => unitIn(view, id)?.type !== unitIn(before, id).type),
            9,
          );
        }
        state = orThrow(tournament.apply(state, endPhase(state)));
      }
      expect([state.result.reason, tournament.violations(state)]).toEqual([
        'last-team-standing',
        [],
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  /** Keeps two lanes from every opponent if it can, and then as far off as it can. */
  const runner = {
    name: 'runner',
    choose({ view, actions }) {
      const foes = view.units.filter(({ player }) => player !== view.viewer);
      const safety = (square) =>
        Math.min(
          ...foes.map(({ at }) => {
            const gaps = [
              square.charCodeAt(0) - at.charCodeAt(0),
              square.slice(1) - at.slice(1),
            ].map(Math.abs);
            return 100 * Math.min(2, ...gaps) + gaps[0] + gaps[1];
          }),
        );
      const moves = actions
        .filter(({ type }) => type === 'move')
        .sort((a, b) => safety(b.to) - safety(a.to));
      return moves[0] ?? actions.at(-1);
    },
  };

  it.each([[['R C4 2', 'B H9 6']], [['r C4 1', 'B H9 2']], [['R C4 1', 'b1 H9 6', 'b2 H4 6']]])(
    '§3 the weaker side of %j gains no draw by running away',
    (knights) => {
      const options = { position: { units: knights.map(unit) } };
      const results = [1, 2, 3].map(
        (seed) => orThrow(playMatch(tournament, options, seed, [runner, heuristic])).state.result,
      );
      expect(results.map(({ reason }) => reason)).toEqual(Array(3).fill('last-team-standing'));
    },
  );
});
