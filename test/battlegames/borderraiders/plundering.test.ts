import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  band,
  bare,
  END,
  herd,
  move,
  raid,
  refusalOf,
  seen,
  fire,
  whereIs,
} from './positions.js';

const PAIR = ['km1', 'km2'];

describe('plundering', () => {
  it('§7 two men burn a field by ending the turn in it, and only once', () => {
    const one = after(raid(band('km', 2, 'E6')), move('km1', 'F6'));
    expect(seen(after(one, END)).destroyed).toEqual([]);
    const two = after(one, move('km2', 'F6'));
    expect(seen(two).destroyed).toEqual([]);
    expect(seen(after(two, END, END, END))).toMatchObject({
      destroyed: ['F6'],
      plunder: { fields: 1 },
    });
  });

  it('§7 it takes four men to sack a village', () => {
    expect(seen(after(raid(band('km', 3, 'G2')), END)).plunder.villages).toBe(0);
    expect(seen(after(raid(band('km', 4, 'G2')), END)).plunder.villages).toBe(1);
  });

  it('§7 raiders who win the fight for a field burn it', () => {
    const state = raid([...band('km', 2, 'F6'), 'ca F6'], { phase: 'combat' });
    expect(seen(after(state, attack('F6', [3, 3, 1]), END)).destroyed).toEqual(['F6']);
  });
});

describe('herding', () => {
  const state = raid([...band('km', 2, 'F3'), 'ka E3']);

  it('§7 two men drive an animal up to two spaces', () => {
    const driven = after(state, herd('flock-1', PAIR, 'H3'));
    expect(['flock-1', ...PAIR].map((id) => whereIs(driven, id))).toEqual(['H3', 'H3', 'H3']);
    expect(refusalOf(driven, move('km1', 'H4'))).toBe('already-moved');
    expect(refusalOf(state, herd('flock-1', PAIR, 'I3'))).toBe('too-far');
    expect(refusalOf(state, herd('flock-1', PAIR, 'F1'))).toBe('prohibited-terrain');
  });

  it('§7 both herders start the turn with the animal, which moves once', () => {
    const withArchers = herd('flock-1', ['km1', 'ka'], 'G3');
    expect(refusalOf(state, withArchers)).toBe('not-with-animal');
    expect(refusalOf(after(state, move('ka', 'F3')), withArchers)).toBe('already-moved');
    expect(refusalOf(state, herd('flock-1', ['km1', 'km1'], 'G3'))).toBe('same-herder');
    const relay = after(
      raid([...band('km', 2, 'F3'), ...band('ka', 2, 'G3')]),
      herd('flock-1', PAIR, 'G3'),
    );
    expect(refusalOf(relay, herd('flock-1', ['ka1', 'ka2'], 'I3'))).toBe('already-moved');
  });

  it('§5 §7 both herders need room where they stop', () => {
    const drive = (friends) =>
      refusalOf(
        raid([...band('km', 2, 'F3'), ...band('ka', friends, 'G3')]),
        herd('flock-1', ['km1', 'km2'], 'G3'),
      );
    expect([drive(2), drive(3)]).toEqual([undefined, 'stacking']);
  });

  it("§7 only Karl's men herd, and a drive goes to another space of the board", () => {
    const drive = (to) => refusalOf(raid(band('km', 2, 'F3')), herd('flock-1', ['km1', 'km2'], to));
    expect(['F3', 'Z3'].map(drive)).toEqual(['already-there', 'off-board']);
    const conrads = raid(band('cm', 2, 'F3'), { toMove: 'conrad' });
    expect(refusalOf(conrads, herd('flock-1', ['cm1', 'cm2'], 'E3'))).toBe('not-a-raider');
  });

  it('§7 herders do not attack', () => {
    const barred = raid([...band('km', 2, 'F3'), 'cm G3']);
    expect(refusalOf(barred, herd('flock-1', PAIR, 'G3'))).toBe('enemy-occupied');
  });

  it('§7 an animal in Castle Grimmigen is taken for good', () => {
    const home = after(
      state,
      herd('flock-1', PAIR, 'H3'),
      END,
      END,
      herd('flock-1', PAIR, 'I3'),
      END,
      END,
    );
    expect(seen(home).plunder.flocks).toBe(1);
    expect(refusalOf(home, herd('flock-1', PAIR, 'H3'))).toBe('unknown-animal');
  });

  it('§7 an animal that a herder leaves wanders home at two spaces a turn', () => {
    const held = after(
      raid(band('km', 2, 'I4'), { animals: [{ id: 'herd-1', at: 'I4' }] }),
      END,
      END,
    );
    expect(whereIs(held, 'herd-1')).toBe('I4');
    const left = after(held, move('km1', 'I5'), END, END);
    expect(whereIs(left, 'herd-1')).toBe('G4');
    expect(whereIs(after(left, END, END), 'herd-1')).toBe('F4');
  });

  it('§7 herders who meet a stray keep the animal that they drove', () => {
    const state = raid(band('km', 2, 'F4'), { animals: [{ id: 'flock-1', at: 'H4' }] });
    const later = after(state, herd('herd-1', PAIR, 'H4'), END, END);
    expect(whereIs(later, 'herd-1')).toBe('H4');
    expect(whereIs(later, 'flock-1')).not.toBe('H4');
  });

  it('§7 two men hold only one animal', () => {
    const animals = ['flock-1', 'herd-1'].map((id) => ({ id, at: 'H4' }));
    const later = after(raid(band('km', 2, 'H4'), { animals }), END, END);
    expect(animals.map(({ id }) => whereIs(later, id))).toEqual(['H4', 'F4']);
  });
});

describe('victory', () => {
  const taken = (...ids) => ids.map((id) => ({ id, at: 'I3' }));
  const KARL = { winners: ['karl'], reason: 'lands-plundered' };
  const CONRAD = { winners: ['conrad'], reason: 'raid-repelled' };

  it('§3 Karl wins with the last animal, or the last village', () => {
    const animals = [...taken('herd-1'), { id: 'flock-1', at: 'H3' }];
    const state = bare(band('km', 2, 'H3'), { animals, destroyed: ['F2', 'G2'] });
    expect(seen(after(state, herd('flock-1', PAIR, 'I3'))).result).toEqual(KARL);
    const sack = bare(band('km', 4, 'G2'), {
      animals: taken('flock-1', 'herd-1'),
      destroyed: ['F2'],
    });
    expect(seen(sack).result).toBeNull();
    expect(seen(after(sack, END)).result).toEqual(KARL);
  });

  it('§3 Conrad wins as soon as Karl has too few men for what he lacks', () => {
    const shot = (men, destroyed) => {
      const position = { toMove: 'conrad', phase: 'combat', destroyed };
      const state = bare([...band('km', men - 1, 'I3'), 'kl E5', 'ca D5'], position);
      return seen(after(state, fire('ca', 'E5', 6))).result;
    };
    expect([shot(5, []), shot(4, [])]).toEqual([null, CONRAD]);
    expect([shot(3, ['G2']), shot(2, ['G2'])]).toEqual([null, CONRAD]);
  });

  it('§3 Conrad wins as soon as a fight leaves Karl too few', () => {
    const state = bare([...band('km', 3, 'I3'), 'ka E5', 'cl E5'], { phase: 'combat' });
    expect(seen(after(state, attack('E5', [1, 6]))).result).toEqual(CONRAD);
  });

  it('§3 Conrad wins at the turn limit', () => {
    const last = after(raid([], {}, { turnLimit: 2 }), END, END, END);
    expect(seen(last).result).toBeNull();
    expect(seen(after(last, END)).result).toEqual({ winners: ['conrad'], reason: 'turn-limit' });
  });
});
