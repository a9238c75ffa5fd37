import { expect, it } from 'vitest';
import { odds, solve } from '../../../src/analysis/index.js';
import { tournament } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import options from '../../soak/options/tournament.js';
import { foresee, startsOf, unitIn, walk } from '../walks.js';
import { act, choice, melee, morning, preview as previewOf, seen } from './positions.js';

const MARKERS = ['helm', 'body', 'sweep'];

/** What could follow a blow or a course, such as a new day or a bout, is kept out of the way. */
const isPlain = ({ position, optionalRules }) => position && !optionalRules?.['courtesy-joust'];

it('§8 under any options, the preview of a blow has the odds and the squares of the outcomes', () => {
  const combats = new Set();
  for (const start of startsOf(
    tournament,
    options.filter((drawn) => isPlain(drawn) && !drawn.position.phase && drawn.players === 2),
    25,
  )) {
    for (const { state, action } of walk(tournament, start, 12)) {
      if (!action.target) continue;
      const { before, preview, outcomes } = foresee(tournament, state, action);
      const mark = before.units.find(({ at }) => at === action.target);
      for (const { view, probability } of outcomes) {
        const hasHit = unitIn(view, mark.id)?.type !== mark.type;
        expect(probability).toBeCloseTo(hasHit ? preview.win : 1 - preview.win, 9);
        expect(preview.ends[hasHit ? 'success' : 'failure']).toEqual({
          attacker: unitIn(view, action.unit)?.at ?? null,
          defender: unitIn(view, mark.id)?.at ?? null,
        });
      }
      combats.add(preview.combat);
    }
  }
  expect(combats.size).toBe(4);
});

it('§6 under any options, the preview of a marker has the odds of the course', () => {
  let courses = 0;
  for (const start of startsOf(
    tournament,
    options.filter((drawn) => isPlain(drawn) && drawn.position.phase),
    12,
  )) {
    for (const { state, action } of walk(tournament, start, 8)) {
      const laid = state.stack[1]?.first?.marker;
      if (!laid) continue;
      const chances = { win: 0, lose: 0 };
      for (const faces of [1, 2, 3, 4, 5, 6].flatMap((a, _, all) =>
        all.filter((b) => b !== a).map((b) => [a, b]),
      )) {
        const { winner } = orThrow(tournament.step(state, action, faces)).events[1];
        if (winner) chances[winner === action.unit ? 'win' : 'lose'] += 1 / 30;
      }
      expect(previewOf(state, action).against[laid]).toEqual({
        win: expect.closeTo(chances.win, 9),
        lose: expect.closeTo(chances.lose, 9),
      });
      courses++;
    }
  }
  expect(courses).toBeGreaterThan(20);
});

it.each(['knock-out', 'opening-joust'])(
  '§6 `odds` and `solve` give the chances of play in the %s',
  (phase) => {
    const state = morning(phase, { flanders: { prowess: 4 }, scotland: { prowess: 2 } });
    const terms = { prowess: 4, opponent: 2, opening: phase === 'opening-joust' };
    const { results } = orThrow(solve({ ruleset: 'tournament', terms }));
    for (const [row, marker] of MARKERS.entries()) {
      for (const [column, against] of MARKERS.entries()) {
        const laid = act(state, choice(state, 'flanders', marker));
        const { chanceOf } = foresee(tournament, laid, choice(laid, 'scotland', against));
        const [win, lose] = ['scotland', 'flanders'].map((id) =>
          chanceOf((view) => unitIn(view, id).type === 'on-foot'),
        );
        const answer = orThrow(
          odds({ ruleset: 'tournament', question: 'joust', terms: { ...terms, marker, against } }),
        );
        expect(
          answer.results.find(({ result }) => result.startsWith('His'))?.probability ?? 0,
        ).toBeCloseTo(win, 9);
        expect(results[row][column]).toBe(`${Math.round(100 * win)}%/${Math.round(100 * lose)}%`);
      }
    }
  },
);

it('§6 §8 a preview says in words where the knights end', () => {
  const charge = { type: 'charge', player: 'red', unit: 'R', target: 'E5', heading: 'east' };
  const { text } = foresee(tournament, melee(['R A4 2', 'B E5']), charge);
  expect(text).toContain(
    'If it succeeds, the defender is unhorsed in C5, and the attacker ends in C4.',
  );
  expect(text).toContain('If it fails, the defender ends in A5, and the attacker ends in J4.');
  const state = morning('opening-joust');
  expect(
    tournament.describe(previewOf(state, choice(state, seen(state).joust[0].unit, 'helm'))),
  ).toContain('stays on foot');
});

it('§8 the calculator takes no charge that is longer than the lists', () => {
  expect(odds({ ruleset: 'tournament', terms: { squares: 10 } }).left.message).toContain(
    'at most 9',
  );
});
