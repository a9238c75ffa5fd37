import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  faceOf,
  game,
  morale,
  moving,
  officer,
  position,
  rules,
  step,
  THREE_SEGMENTS,
  view,
} from '../positions.js';
import { APART, army, battle, group, rated, turning } from './fixtures.js';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const guesses = (state, viewer) =>
  SEEDS.map((seed) => fieldOfBattle.determinize(view(state, viewer), seed));

/** All that red, or a spectator, can learn from a step. */
function seenOf({ state, events }) {
  const actions = fieldOfBattle.legalActions(state, 'red');
  const own = view(state, 'red');
  return {
    views: [own, view(state, null)],
    events: ['red', null].map((viewer) => fieldOfBattle.viewEvents(events, viewer)),
    actions,
    previews: actions.map((action) => fieldOfBattle.preview(own, action)),
    refusal: fieldOfBattle.apply(state, { type: 'fire', player: 'red', unit: 'R1', target: 'B2' })
      .left,
    guess: fieldOfBattle.determinize(own, 7),
  };
}

/** Plays a script in two games, and requires red to see the same after each action. */
function expectTwins(twins, script) {
  for (const [action, faces] of script) {
    const reports = twins.map((state) =>
      step(state, action, typeof faces === 'string' ? [faceOf(state, faces)] : faces),
    );
    expect(seenOf(reports[0])).toEqual(seenOf(reports[1]));
    twins = reports.map(({ state }) => state);
  }
  return twins;
}

const SHOT = { type: 'fire', unit: 'R1', target: 'B1' };
const TARGET = { R1: at(36, 30), B1: at(36, 26, { fireMarkers: 1 }) };

describe('Army Morale Points', () => {
  const mustered = (face, strength = 8) => {
    const red = {
      commands: [group('R', [{ id: 'R1', ...TARGET.R1 }])],
      deck: 'average',
      moralePoints: 9,
    };
    const blue = {
      commands: [group('B', [{ id: 'B1', ...TARGET.B1 }])],
      deck: 'average',
      strength,
    };
    return step(game(rated(battle({ red, blue })), face), { type: 'roll' }, [face]);
  };
  const OPENING = [
    [{ type: 'roll' }, [2, 1]],
    [{ type: 'choose-order', first: true }, []],
  ];
  const afterShot = (face, strength, faces) =>
    [...OPENING, [SHOT, faces]].reduce(
      (state, [action, dice]) => act(state, action, dice),
      mustered(face, strength).state,
    );

  it('§2.51 games that differ only in the enemy’s roll look the same, through losses and an Army Morale card', () => {
    const twins = [mustered(1), mustered(12)];
    expect(seenOf(twins[0])).toEqual(seenOf(twins[1]));
    const played = expectTwins(
      twins.map(({ state }) => state),
      [
        ...OPENING,
        [SHOT, [7, 1]],
        [{ type: 'turn-card' }, 'artillery-fire'],
        [{ type: 'pass' }, []],
        [{ type: 'turn-card' }, [1, 12]],
      ],
    );
    expect(played.map((state) => morale(state, 'blue'))).toEqual([4, 8]);
    expect(view(played[0], 'red').moralePoints).toEqual({ red: 9, blue: null });
  });

  it('§2.51 a guess is any roll of the table that would have outlasted the losses', () => {
    const starts = (state) =>
      new Set(guesses(state, 'red').map((guess) => army(guess, 'blue').morale.start));
    expect(starts(mustered(12, 4).state)).toEqual(new Set([3, 4, 5]));
    expect(starts(afterShot(12, 4, [11, 1]))).toEqual(new Set([4, 5]));
  });

  it('§2.51 an army that runs out shows it, and every guess agrees', () => {
    const state = afterShot(1, 4, [11, 1]);
    expect(view(state, 'red').moralePoints.blue).toBe(0);
    expect(new Set(guesses(state, 'red').map((guess) => morale(guess, 'blue')))).toEqual(
      new Set([0]),
    );
  });

  it('§8.1 both totals are shown once the battle is over', () => {
    expect(view(act(position(APART), { type: 'resign' })).moralePoints).toEqual({
      red: 20,
      blue: 20,
    });
  });
});

describe('arrivals', () => {
  const expecting = (arrival, settings = {}) =>
    position(
      { ...TARGET, B2: { command: 'BB' } },
      {
        toMove: 'blue',
        points: 1,
        replyPoints: 2,
        blue: { officers: { BB: { arrival } } },
        ...settings,
      },
    );
  const [WEST, EAST] = [
    { x: 0, y: 6 },
    { x: 72, y: 9 },
  ];
  const PASS = [{ type: 'pass' }, []];
  const MOVE = [{ type: 'turn-card' }, 'move'];
  const MARCH = [{ type: 'activate', command: 'BB' }, THREE_SEGMENTS];

  it.each([
    ['move-cards', [2, 5], [MOVE, PASS, PASS, MOVE]],
    ['segments', [4, 9], [MOVE, MARCH, PASS, PASS, MOVE]],
    ['event', [], [MOVE, PASS, PASS, [{ type: 'turn-card' }, 'sniper']]],
  ])(
    '§11.61 games that differ only in where and when a group arrives by %s look the same',
    (by, needs, script) => {
      const settings = by === 'event' ? rules('reinforcements-arrive', 'sniper') : {};
      const twins = expectTwins(
        [WEST, EAST].map((place, index) =>
          expecting({ by, needs: needs[index], at: place }, settings),
        ),
        script,
      );
      expect(twins.map((state) => officer(state, 'BB').arrival.at)).toEqual([WEST, EAST]);
    },
  );

  it('§11.61 a guess puts the group farther off than it has marched, at an edge of its own zone', () => {
    const state = moving(expecting({ by: 'segments', needs: 4, at: WEST }), THREE_SEGMENTS, 'BB');
    const arrivals = guesses(state, 'red').map((guess) => officer(guess, 'BB').arrival);
    expect(new Set(arrivals.map(({ needs }) => needs))).toEqual(new Set([4, 5, 6, 7, 8, 9, 10]));
    expect(new Set(arrivals.map((arrival) => `${arrival.at.x} ${arrival.at.y}`))).toEqual(
      new Set(['0 6', '36 0', '72 6']),
    );
    expect(guesses(state, 'red').flatMap((guess) => fieldOfBattle.violations(guess))).toEqual([]);
  });

  it('§1.5 all can see where a group has arrived', () => {
    const report = turning(expecting({ by: 'move-cards', needs: 1, at: EAST }), 'move');
    expect(fieldOfBattle.viewEvents(report.events, 'red')).toContainEqual({
      type: 'arrived',
      command: 'BB',
      at: EAST,
    });
    expect(officer(guesses(report.state, 'red')[0], 'BB').arrival).toMatchObject({
      at: EAST,
      needs: 1,
    });
  });
});
