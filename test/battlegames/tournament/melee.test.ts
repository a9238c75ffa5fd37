import { describe, expect, it } from 'vitest';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import { act, knight, melee, preview, refusal, seen, step } from './positions.js';

const move = (unit, to) => ({ type: 'move', player: 'red', unit, to });
const attack = (unit, target) => ({ type: 'attack', player: 'red', unit, target });
const charge = (unit, target, heading) => ({
  type: 'charge',
  player: 'red',
  unit,
  target,
  heading,
});
const end = (state) => act(state, { type: 'end-phase', player: tournament.toAct(state)[0] });

/** Where each knight stands, with `*` for one on foot. */
const places = (state) =>
  seen(state)
    .units.map(({ id, at, type }) => `${id} ${at}${type === 'on-foot' ? '*' : ''}`)
    .join(', ');

describe('moving in the melee', () => {
  it('§8 a rider manoeuvres two squares, or goes any distance in a straight line', () => {
    const state = melee(['R C4', 'b J11']);
    expect(preview(state, move('R', 'D5'))).toMatchObject({ cost: 2, mayAttack: true });
    expect(preview(state, move('R', 'C8'))).toMatchObject({
      path: ['C5', 'C6', 'C7', 'C8'],
      mayAttack: false,
    });
    expect(refusal(state, move('R', 'E5'))).toBe('too-far');
    expect(refusal(state, move('R', 'C1'))).toBe('outside-lists');
  });

  it('§8 a knight on foot moves up to two squares, and never diagonally', () => {
    const state = melee(['r C4', 'b J11']);
    expect(
      tournament.legalActions(state, 'red').filter(({ type }) => type === 'move'),
    ).toHaveLength(12);
    expect(refusal(state, move('r', 'C7'))).toBe('too-far');
    expect(refusal(state, charge('r', 'J11', 'east'))).toBe('not-mounted');
    expect(refusal(melee(['r C4', 'b1 D4', 'b2 C5']), move('r', 'D5'))).toBe('no-route');
  });

  it('§8 nobody moves through or onto an occupied square', () => {
    const state = melee(['R C4', 'r C6', 'b J11']);
    expect(refusal(state, move('R', 'C6'))).toBe('occupied');
    expect(refusal(state, move('R', 'C7'))).toBe('no-route');
  });

  it('§8 a team-mate bars a short move too', () => {
    const state = melee(['R C4', 'r1 D4', 'r2 C5', 'b J11']);
    expect(refusal(state, move('R', 'D5'))).toBe('no-route');
    expect(refusal(state, move('R', 'C6'))).toBe('no-route');
    expect(refusal(state, move('r1', 'B4'))).toBe('no-route');
  });

  it('§9 knights on foot can box a rider in', () => {
    const state = melee(['R A2', 'b1 B2', 'b2 A3']);
    expect(tournament.legalActions(state, 'red').map(({ type }) => type)).not.toContain('move');
  });

  it('§8 a knight moves once and then attacks once', () => {
    const moved = act(melee(['R C4', 'B E5']), move('R', 'D5'));
    expect(refusal(moved, move('R', 'D4'))).toBe('already-moved');
    expect(refusal(act(moved, attack('R', 'E5'), [1]), attack('R', 'E5'))).toBe('already-attacked');
    const attacked = act(melee(['R D5', 'B E5']), attack('R', 'E5'), [1]);
    expect(refusal(attacked, move('R', 'D4'))).toBe('already-moved');
    expect(refusal(end(end(attacked)), move('R', 'D4'))).toBeUndefined();
  });

  it('§8 play goes clockwise, past players who have no knights', () => {
    const state = melee(['r A2', 'b C4', 'y E6'], { toMove: 'blue' }, { players: 4 });
    const turns = [end(state), end(end(state)), end(end(end(state)))].map((next) => seen(next));
    expect(turns.map(({ turn, toAct }) => `${turn} ${toAct}`)).toEqual([
      '1 yellow',
      '1 red',
      '2 blue',
    ]);
  });
});

describe('a rider against a rider', () => {
  it('§8 they meet midway, and 10 with the squares charged unhorses the defender', () => {
    const state = melee(['R A4 2', 'B I4']);
    const action = charge('R', 'I4', 'east');
    expect(preview(state, action)).toMatchObject({
      combat: 'rider-on-rider',
      squares: 4,
      from: 'E4',
      at: 'F4',
      win: 0.5,
    });
    expect(places(act(state, action, [4]))).toBe('R E4, B F4*');
  });

  it('§8 after a miss both charge on, to the edge or to another knight', () => {
    const action = charge('R', 'I5', 'east');
    expect(places(act(melee(['R A4 2', 'B I5', 'b B5']), action, [3]))).toBe('R J4, B C5, b B5*');
  });

  it('§8 riding to meet a charge does not use up the move of the defender', () => {
    const missed = end(act(melee(['R A4', 'B E5']), charge('R', 'E5', 'east'), [1]));
    expect(places(missed)).toBe('R J4, B A5');
    expect(refusal(missed, { ...move('B', 'A6'), player: 'blue' })).toBeUndefined();
  });

  it('§8 riders who miss head on block each other, since nobody rides through a knight', () => {
    expect(places(act(melee(['R B4', 'B I4']), charge('R', 'I4', 'east'), [1]))).toBe('R E4, B F4');
  });

  it('§8 a rider who attacks without a charge adds no squares, and nobody moves after a miss', () => {
    const state = melee(['R C4 4', 'B D4']);
    expect(preview(state, attack('R', 'D4'))).toMatchObject({ squares: 0, win: 1 / 6 });
    expect(places(act(state, attack('R', 'D4'), [5]))).toBe('R C4, B D4');
  });

  it('§8 a defender whose lane is blocked stops, and the attacker rides the rest', () => {
    const state = melee(['R A4', 'B I5', 'b G5']);
    expect(preview(state, charge('R', 'I5', 'east'))).toMatchObject({
      squares: 7,
      from: 'H4',
      at: 'H5',
    });
  });

  it('§8 a charge needs a clear lane that leads next to its mark, and a rider who has not moved', () => {
    const state = melee(['R A4', 'B1 I4', 'b C4', 'B2 I6']);
    expect(refusal(state, charge('R', 'I4', 'east'))).toBe('no-route');
    expect(refusal(state, charge('R', 'I6', 'east'))).toBe('not-in-line');
    expect(refusal(state, charge('R', 'C4', 'west'))).toBe('not-in-line');
    expect(refusal(act(state, move('R', 'A5')), charge('R', 'I6', 'east'))).toBe('already-moved');
  });
});

describe('a rider against a knight on foot', () => {
  const state = melee(['R C2 2', 'b1 D7', 'b2 C10']);

  it('§8 10 removes him, and the rider charges on until he is blocked', () => {
    expect(places(act(state, charge('R', 'D7', 'south'), [3]))).toBe('R C9, b2 C10*');
    expect(places(act(state, charge('R', 'C10', 'south'), [1]))).toBe('R C11, b1 D7*');
  });

  it('§8 after a miss he stays in place, and the rider charges on all the same', () => {
    expect(places(act(state, charge('R', 'D7', 'south'), [2]))).toBe('R C9, b1 D7*, b2 C10*');
    expect(places(act(melee(['R C2', 'b C5']), charge('R', 'C5', 'south'), [6]))).toBe(
      'R C4, b C5*',
    );
  });

  it('§8 an attack without a charge adds no squares, and the rider stays', () => {
    const close = melee(['R C4 4', 'b1 C5', 'b2 J11']);
    expect(preview(close, attack('R', 'C5'))).toMatchObject({ squares: 0, win: 1 / 6 });
    expect(places(act(close, attack('R', 'C5'), [6]))).toBe('R C4, b2 J11*');
  });
});

describe('a knight on foot', () => {
  it('§8 unhorses a rider with 10, and both stay in place', () => {
    const state = melee(['r C4 5', 'B C5']);
    expect(places(act(state, attack('r', 'C5'), [5]))).toBe('r C4*, B C5*');
    expect(places(act(state, attack('r', 'C5'), [4]))).toBe('r C4*, B C5');
  });

  it('§8 never unhorses one if the printed 18 is chosen', () => {
    const state = melee(
      ['r1 C4 6', 'r2 C6', 'B C5'],
      {},
      { figures: { needed: { 'foot-on-rider': 18 } } },
    );
    expect(preview(state, attack('r1', 'C5'))).toMatchObject({ needed: 18, win: 0 });
    expect(places(act(state, attack('r1', 'C5'), [6]))).toBe('r1 C4*, r2 C6*, B C5');
  });

  it('§8 against another on foot, the lower total is removed, and a tie is thrown again', () => {
    const state = melee(['r1 C4 3', 'r2 A2', 'b1 C5 2', 'b2 J11']);
    const after = (faces) =>
      seen(act(state, attack('r1', 'C5'), faces)).eliminated.map(({ id }) => id);
    expect(after([3, 3])).toEqual(['b1']);
    expect(after([3, 4, 1, 3])).toEqual(['r1']);
    expect(preview(state, attack('r1', 'C5'))).toMatchObject({ win: 21 / 31, lose: 10 / 31 });
  });

  it('§8 attacks only an opponent in one of the four adjoining squares', () => {
    const state = melee(['r1 C4', 'r2 C5', 'b D5']);
    expect(refusal(state, attack('r1', 'D5'))).toBe('not-adjacent');
    expect(refusal(state, attack('r1', 'C5'))).toBe('no-enemy');
  });
});

describe('any attack', () => {
  it('§8 adds 3 for one or more team-mates next to the defender', () => {
    const bonus = (...others) =>
      preview(melee(['r C4', 'b C5', ...others], {}, { players: 4 }), attack('r', 'C5')).teamBonus;
    expect([bonus('r2 D5'), bonus('r2 D5', 'R3 B5'), bonus('r2 D6'), bonus('g D5')]).toEqual([
      3, 3, 0, 0,
    ]);
  });

  it('§8 counts the team-mates next to the square where a charge meets', () => {
    const state = melee(['R A4', 'r F5', 'B I4']);
    const { events } = step(state, charge('R', 'I4', 'east'), [2]);
    expect(events).toContainEqual(expect.objectContaining({ type: 'attacked', total: 10 }));
  });

  it('§8 leaves prowess as it is', () => {
    expect(
      knight(act(melee(['R A4 2', 'B I4']), charge('R', 'I4', 'east'), [6]), 'R').prowess,
    ).toBe(2);
  });
});
