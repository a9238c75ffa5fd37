import { describe, expect, it } from 'vitest';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import { orThrow, play, startMatch, undo } from '../../../src/core/index.js';
import {
  act,
  choice,
  course,
  jousters,
  knight,
  morning,
  preview,
  refusal,
  seen,
  step,
} from './positions.js';

const MARKERS = ['helm', 'body', 'sweep'];

const tilting = (flanders = 1, scotland = 1) =>
  morning('knock-out', { flanders: { prowess: flanders }, scotland: { prowess: scotland } });

const report = ({ events }) => events.find(({ type }) => type === 'course-run');

describe('a joust', () => {
  it('§6 the knights start at opposite ends of the tilt, and both players choose at once', () => {
    const state = tilting();
    expect(jousters(state).map((id) => knight(state, id).at)).toEqual(['A6', 'J7']);
    expect(tournament.toAct(state)).toEqual(['red', 'blue']);
    expect(tournament.toAct(act(state, choice(state, 'scotland', 'helm')))).toEqual(['red']);
  });

  it('§6 the higher throw is ridden, and the other knight comes diagonally opposite', () => {
    expect(report(course(tilting(), ['body', 'sweep'], [2, 5])).jousters).toMatchObject([
      { unit: 'flanders', squares: 3, at: 'D6', total: 7 },
      { unit: 'scotland', squares: 5, at: 'E7', total: 11 },
    ]);
  });

  it('§6 equal throws are thrown again', () => {
    const result = course(tilting(), ['sweep', 'sweep'], [3, 3, 6, 6, 5, 1]);
    expect(result.rolls).toHaveLength(6);
    expect(report(result).winner).toBe('flanders');
  });

  it('§6 helm hits before body, and body before sweep, whatever the totals', () => {
    expect(report(course(tilting(6, 6), ['helm', 'body'], [1, 5])).winner).toBe('flanders');
    expect(report(course(tilting(6, 6), ['sweep', 'body'], [6, 1])).winner).toBe('scotland');
  });

  it('§6 a first hit of less than 10 misses, and the opponent has his chance', () => {
    expect(report(course(tilting(4, 1), ['helm', 'sweep'], [4, 1])).winner).toBe('scotland');
    expect(report(course(tilting(5, 1), ['helm', 'sweep'], [4, 1])).winner).toBe('flanders');
  });

  it('§6 with the same marker the higher total wins, and equal totals joust again', () => {
    expect(report(course(tilting(4, 3), ['sweep', 'sweep'], [1, 5])).winner).toBe('scotland');
    expect(report(course(tilting(3, 3), ['sweep', 'sweep'], [1, 4])).winner).toBeNull();
  });

  it('§6 after two misses both choose again, in a new turn', () => {
    const { state, rolls } = course(tilting(), ['helm', 'helm'], [6, 1]);
    expect(rolls).toHaveLength(2);
    expect(seen(state)).toMatchObject({ turn: 2, toAct: ['red', 'blue'] });
    expect(jousters(state)).toEqual(['flanders', 'scotland']);
  });

  it('§6 the loser retires to his tent, and the winner gains a point of prowess', () => {
    const { state } = course(tilting(), ['sweep', 'sweep'], [6, 1]);
    expect(knight(state, 'flanders')).toMatchObject({ type: 'mounted', at: 'C2', prowess: 2 });
    expect(knight(state, 'scotland')).toMatchObject({ type: 'on-foot', at: 'B12', prowess: 1 });
  });

  it('§6 a marker is laid once, by its owner, for a knight in the joust', () => {
    const before = tilting();
    const state = act(before, choice(before, 'flanders', 'helm'));
    expect(refusal(state, choice(state, 'flanders', 'body'))).toBe('not-your-turn');
    expect(refusal(state, choice(state, 'england', 'body'))).toBe('not-jousting');
    expect(refusal(state, { ...choice(state, 'flanders', 'body'), player: 'blue' })).toBe(
      'not-your-unit',
    );
  });

  it('§6 when team-mates meet, their player chooses for both', () => {
    const state = morning('knock-out', {}, {}, { joust: ['flanders', 'france'] });
    expect(seen(state, 'red')).toMatchObject({
      toAct: ['red'],
      decision: { units: ['flanders', 'france'] },
    });
    const half = act(state, choice(state, 'france', 'helm'));
    expect(refusal(half, choice(half, 'france', 'body'))).toBe('already-chosen');
    expect(seen(half, 'blue').joust[1]).toEqual({ unit: 'france', chosen: true, marker: null });
  });

  it('§6 the preview of a marker agrees with the exact outcomes', () => {
    const state = tilting(2, 4);
    for (const own of MARKERS) {
      const action = choice(state, 'flanders', own);
      for (const other of MARKERS) {
        const outcomes = orThrow(
          tournament.outcomes(act(state, choice(state, 'scotland', other)), action),
        );
        const falls = (id) =>
          outcomes.find((outcome) => knight(outcome.state, id).type === 'on-foot')?.probability ??
          0;
        const { win, lose } = preview(state, action).against[other];
        expect([win, lose]).toEqual([
          expect.closeTo(falls('scotland')),
          expect.closeTo(falls('flanders')),
        ]);
      }
    }
  });

  it('§9 the sweep is the best marker for a knight of low prowess', () => {
    const state = tilting();
    const [helm, body, sweep] = MARKERS.map(
      (marker) => preview(state, choice(state, 'flanders', marker)).against.sweep.win,
    );
    expect(sweep).toBeGreaterThan(Math.max(helm, body));
  });
});

describe('a face-down marker', () => {
  it('§6 twin games look the same to the opponent and to a spectator', () => {
    const state = tilting();
    const reply = choice(state, 'scotland', 'body');
    const [first, ...others] = MARKERS.map((marker) => {
      const twin = step(state, choice(state, 'flanders', marker));
      expect(seen(twin.state, 'red').joust[0].marker).toBe(marker);
      return [
        ['blue', null].map((viewer) => [
          seen(twin.state, viewer),
          tournament.viewEvents(twin.events, viewer),
        ]),
        tournament.legalActions(twin.state, 'blue'),
        preview(twin.state, reply),
        tournament.apply(twin.state, { ...reply, unit: 'flanders' }),
      ];
    });
    expect(others).toEqual([first, first]);
  });

  it('§6 determinize may guess any marker', () => {
    const state = tilting();
    const view = seen(act(state, choice(state, 'flanders', 'helm')), 'blue');
    const guesses = Array.from(
      { length: 30 },
      (_, seed) => seen(tournament.determinize(view, seed), 'red').joust[0].marker,
    );
    expect(new Set(guesses)).toEqual(new Set(MARKERS));
  });

  it('§6 a marker can be taken back until it is turned over', () => {
    const units = seen(tilting()).units.map(({ id, player }) => ({ id, player }));
    const match = orThrow(startMatch(tournament, { position: { phase: 'knock-out', units } }, 1));
    const laid = orThrow(play(match, choice(match.state, 'flanders', 'helm')));
    expect(orThrow(undo(laid, 'red')).state).toEqual(match.state);
    const run = orThrow(play(laid, choice(match.state, 'scotland', 'helm')));
    expect(undo(run, 'blue').left.code).toBe('cannot-undo');
  });
});
