import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import {
  after,
  attack,
  blue,
  chanceOf,
  codeOf,
  combat,
  game,
  isValidChoice,
  listed,
  onTo,
  placeOf,
  position,
  preparation,
  question,
  red,
  rolling,
  selectionOf,
  tactics,
  unitOf,
} from './positions.js';

const PRISONERS = ['prisoners-of-war'];
const BREAK = [...PRISONERS, 'prison-break'];
const ALTERNATE = [...BREAK, 'alternate-pow', 'step-loss-by-factors'];
const BLUE_CAMP = 'JJ10';
const reinforce = (unit, to) => red('reinforce', { unit, to });
const entrances = (state) => listed(state, 'reinforce').map(({ to }) => to);

describe('surrender', () => {
  const declared = () =>
    after(
      combat([...PRISONERS, 'stacking'], { R1: 'D9', B14: 'D10', B15: 'D10' }),
      attack(['R1'], 'D10'),
    );

  it('§21 before a battle, the defenders may all surrender, and become prisoners', () => {
    const start = declared();
    expect(kriegspiel.legalActions(start, 'blue')).toEqual([blue('surrender'), blue('pass')]);
    const state = after(start, blue('surrender'));
    expect([placeOf(state, 'B14'), placeOf(state, 'B15')]).toEqual(['prisoner', 'prisoner']);
    expect(question(state)).toBe('red combat');
  });

  it('§21 defenders that do not surrender fight', () => {
    expect(question(after(declared(), blue('pass')))).toBe('red and blue tactics');
  });

  it('§21 invaders take a beach whose defenders surrender', () => {
    const state = after(
      position(PRISONERS, { R3: 'D4', B14: 'CC7' }),
      red('invade', { unit: 'R3', to: 'CC7', via: 'CC8' }),
      red('end-phase'),
      attack(['R3'], 'CC7'),
      blue('surrender'),
    );
    expect(placeOf(state, 'R3')).toBe('CC7');
  });

  it('§21 a prisoner cannot be rebuilt', () => {
    const state = preparation([...PRISONERS, 'replacement-units'], { R5: 'prisoner' });
    expect(question(state)).toBe('red movement');
  });
});

describe('capturing the camp', () => {
  it("§21 frees all prisoners once the hex is held to the end of the enemy's combat phase", () => {
    const start = position(PRISONERS, { R1: BLUE_CAMP, R5: 'prisoner', R6: 'prisoner' });
    expect(placeOf(onTo(start, 1, 'blue', 'combat'), 'R5')).toBe('prisoner');
    const state = after(onTo(start, 2, 'red'), reinforce('R5', 'D4'));
    expect(entrances(state)).toEqual(['E4', 'E5']);
  });

  it('§21 frees nobody if the captor is driven out', () => {
    const state = after(
      combat(PRISONERS, { R5: 'H5', B15: 'H4', B14: 'prisoner' }),
      attack(['R5'], 'H4'),
      blue('pass'),
      ...tactics('engage-and-hold', 'fighting-retreat'),
      red('force-retreat'),
      red('retreat', { unit: 'B15', to: 'F3' }),
      red('end-phase'),
    );
    expect(placeOf(state, 'B14')).toBe('prisoner');
  });
});

describe('a prison break', () => {
  const prisoners = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`R${index + 1}`, 'prisoner']));

  it('§21.1 may be tried at the start of the movement phase, unless the camp is guarded', () => {
    const state = position(BREAK, prisoners(1));
    expect(question(state)).toBe('red prison-break');
    expect(codeOf(after(state, red('pass')), red('break-out'))).toBe('wrong-phase');
    expect(question(position(BREAK, { ...prisoners(1), B14: BLUE_CAMP }))).toBe('red movement');
  });

  it('§21.1 a success frees every prisoner, to enter at the capital in the next turn', () => {
    const state = rolling(position(BREAK, prisoners(2)), red('break-out'), 1);
    expect([placeOf(state, 'R1'), placeOf(state, 'R2')]).toEqual(['freed', 'freed']);
    expect(entrances(state)).toEqual([]);
    expect(codeOf(onTo(state, 2, 'red'), reinforce('R2', 'E5'))).toBeUndefined();
  });

  it("§21.1 a failure costs one prisoner, of its faction's choice", () => {
    const failed = rolling(position(BREAK, prisoners(2)), red('break-out'), 2);
    expect(codeOf(failed, red('pass'))).toBe('prisoner-owed');
    const state = after(failed, red('lose', { unit: 'R2' }));
    expect([placeOf(state, 'R1'), placeOf(state, 'R2')]).toEqual(['prisoner', 'eliminated']);
    expect(question(state)).toBe('red movement');
  });

  it.each([
    [1, 2, 1],
    [3, 4, 2],
    [5, 6, 3],
    [7, 8, 4],
    [9, 15, 5],
  ])('§21.1 Table 9: %i to %i prisoners escape %i times in 6', (least, most, faces) => {
    for (const count of [least, most]) {
      const start = position(BREAK, prisoners(count));
      const chance = chanceOf(start, red('break-out'), (state) => placeOf(state, 'R1') === 'freed');
      expect(chance).toBeCloseTo(faces / 6, 12);
    }
  });
});

describe('the alternate rules', () => {
  it('§21.2 need step loss', () => {
    expect(isValidChoice(...PRISONERS, 'alternate-pow')).toBe(false);
  });

  it('§21.2 a faction must place its camp, in a clear hex of its own nation', () => {
    const start = game({ optionalRules: selectionOf(ALTERNATE), forces: { red: { starting: 1 } } });
    const state = after(start, red('deploy', { unit: 'R1', to: 'D9' }));
    const camp = (hex) => red('place-camp', { hex });
    expect(codeOf(state, red('end-phase'))).toBe('camp-to-place');
    expect(codeOf(state, camp('E7'))).toBe('not-clear');
    expect(codeOf(state, camp('FF12'))).toBe('outside-nation');
    expect(codeOf(after(state, camp('D10')), red('end-phase'))).toBeUndefined();
  });

  it('§21.2 liberated prisoners appear at the camp at half strength, and may march', () => {
    const held = onTo(position(ALTERNATE, { R1: BLUE_CAMP, R5: 'prisoner' }), 2, 'red');
    const state = after(held, red('move', { unit: 'R1', to: 'JJ12' }));
    expect(entrances(state)).toEqual([BLUE_CAMP]);
    const marched = after(
      state,
      reinforce('R5', BLUE_CAMP),
      red('move', { unit: 'R5', to: 'GG11' }),
    );
    expect(unitOf(marched, 'R5').reduced).toBe(true);
  });

  it('§21.2 prisoners that break out appear there at once, at half strength, and may march', () => {
    const escaped = rolling(position(ALTERNATE, { R5: 'prisoner' }), red('break-out'), 1);
    const state = after(
      escaped,
      reinforce('R5', BLUE_CAMP),
      red('move', { unit: 'R5', to: 'JJ12' }),
    );
    expect(unitOf(state, 'R5')).toMatchObject({ at: 'JJ12', reduced: true });
  });
});

it('§21 freed prisoners wait while the enemy is in the capital', () => {
  const state = position(PRISONERS, { R5: 'returning', B14: 'E5' });
  expect(codeOf(state, reinforce('R5', 'D4'))).toBe('capital-occupied');
});

it('§21 a unit that is driven into the camp has not captured it', () => {
  const start = combat(PRISONERS, { R1: 'H7', B9: 'H6', B15: 'prisoner' });
  const state = after(
    start,
    attack(['R1'], 'H6'),
    blue('pass'),
    ...tactics('engage-and-hold', 'fighting-retreat'),
    red('force-retreat'),
    red('retreat', { unit: 'B9', to: 'H4' }),
  );
  expect(placeOf(onTo(state, 1, 'blue'), 'B15')).toBe('prisoner');
  expect(placeOf(onTo(state, 2, 'blue'), 'B15')).toBe('returning');
});
