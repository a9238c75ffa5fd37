import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import {
  after,
  attack,
  band,
  bare,
  END,
  kill,
  legal,
  move,
  raid,
  refusalOf,
  retreat,
  seen,
  fire,
  stepOf,
  whereIs,
} from './positions.js';

const COMBAT = { phase: 'combat' };
const CONRADS = { phase: 'combat', toMove: 'conrad' };
const dead = (state) => seen(state).eliminated.map(({ id }) => id);
const refuges = (state) =>
  legal(state)
    .map(({ to }) => to)
    .sort();

describe('fighting', () => {
  // Karl's four come from different spaces, and throw the book's dice.
  const gathered = after(
    raid(['kk E5', 'km1 C2', 'km2 F5', 'ka G5', 'ck C5', ...band('cm', 2, 'C5')]),
    ...['kk', 'km1', 'km2', 'ka'].map((unit) => move(unit, 'C5')),
    END,
  );
  const example = orThrow(stepOf(gathered, attack('C5', [2, 1, 3, 4, 1, 1, 1])));

  it("§8 the book's example: dice of 10 and fighting values of 14 score 6", () => {
    expect(example.events[0].tallies.karl).toEqual({ dice: 10, fightingValue: 14, score: 6 });
    expect(example.rolls.map(({ player }) => player[0]).join('')).toBe('kkkkccc');
  });

  it("§8 the book's example: 6 kills a knight or two men-at-arms, as the killer chooses", () => {
    expect(legal(example.state).map(({ unit }) => unit)).toEqual(['ck', 'cm1', 'cm2']);
    expect(borderRaiders.toAct(after(example.state, kill('ck')))).toEqual(['conrad']);
    const one = after(example.state, kill('cm1'));
    expect(refusalOf(one, kill('ck'))).toBe('score-too-low');
    expect(refusalOf(one, kill('ka'))).toBe('not-a-victim');
    expect(dead(after(one, kill('cm2')))).toEqual(['cm1', 'cm2']);
  });

  it('§8 the defender kills with the score of all who fought, rounded down', () => {
    const state = after(example.state, kill('ck'));
    expect(seen(state).aftermath.points.conrad).toBe(3);
    expect(legal(state).map(({ unit }) => unit)).toEqual(['km1', 'km2', 'ka']);
  });

  it('§8 a position can start between the throws and the deaths', () => {
    const aftermath = {
      kind: 'casualties',
      at: 'C5',
      loser: 'karl',
      points: { karl: 3, conrad: 3 },
    };
    const state = bare([...band('km', 2, 'C5'), ...band('cm', 2, 'C5')], { ...COMBAT, aftermath });
    expect(seen(state)).toMatchObject({ aftermath, toAct: ['karl'] });
    const over = after(state, kill('cm2'), kill('km1'));
    expect([dead(over), seen(over).result.reason]).toEqual([['cm2', 'km1'], 'raid-repelled']);
  });

  it('§8 a fight must be fought before the turn ends', () => {
    expect(refusalOf(gathered, END)).toBe('fight-pending');
    expect(refusalOf(gathered, attack('I3'))).toBe('no-fight');
  });

  it('§8 a score one short of a man does not kill him', () => {
    const fight = (face) => after(raid(['kk C5', 'cm C5'], COMBAT), attack('C5', [face, 1]));
    expect([dead(fight(5)), dead(fight(6))]).toEqual([[], ['cm']]);
  });

  it('§8 both sides can be wiped out', () => {
    expect(dead(after(raid(['ka C5', 'ca C5'], COMBAT), attack('C5', [6, 6])))).toEqual([
      'ca',
      'ka',
    ]);
  });
});

describe('retreats', () => {
  const duel = (at, faces, others = [], position = COMBAT) =>
    after(raid([`kl ${at}`, `cl ${at}`, ...others], position), attack(at, faces));

  it("§8 Conrad's losers go to the nearest castle that has room, or else the town", () => {
    expect(whereIs(duel('B4', [2, 1]), 'cl')).toBe('A3');
    const full = band('cm', 4, 'A3');
    expect(whereIs(duel('B4', [2, 1], full), 'cl')).toBe('E7');
    expect(whereIs(duel('B4', [2, 1], [...full, ...band('ca', 4, 'E7')]), 'cl')).toBe('A1');
  });

  it("§8 Karl's men do not bar the way of Conrad's losers", () => {
    expect(whereIs(duel('B4', [2, 1], ['km1 A2', 'km2 B3', 'km3 A4']), 'cl')).toBe('A3');
  });

  it('§6 §8 the nearest castle is measured by the way round the river', () => {
    // Both are four spaces from E3, but it takes six to reach A3.
    expect(whereIs(duel('E3', [2, 1]), 'cl')).toBe('E7');
  });

  it('§8 Conrad chooses between castles that are equally near', () => {
    const state = duel('C5', [2, 1]);
    expect(refuges(state)).toEqual(['A3', 'E7']);
    expect(whereIs(after(state, retreat('E7')), 'cl')).toBe('E7');
  });

  it('§5 §8 losers need room for them all', () => {
    const pairs = (at, faces, others) =>
      after(
        raid([...['kl', 'kk', 'cl', 'ck'].map((id) => `${id} ${at}`), ...others], COMBAT),
        attack(at, faces),
      );
    expect(whereIs(pairs('B4', [2, 1, 1, 1], band('cm', 3, 'A3')), 'cl')).toBe('E7');
    const state = pairs('C5', [1, 1, 1, 2], [...band('km', 3, 'E5'), ...band('ka', 2, 'A5')]);
    expect(refusalOf(state, retreat('E5'))).toBe('not-a-retreat');
    expect(refusalOf(state, retreat('A5'))).toBeUndefined();
  });

  it('§6 §8 archers who retreat with other men keep out of the forest', () => {
    const aftermath = { kind: 'retreat', at: 'F3', loser: 'karl' };
    const beaten = (men) => refuges(raid([...men, 'cl F3'], { ...COMBAT, aftermath }));
    expect(beaten(['ka F3'])).toContain('F1');
    expect(beaten(['ka F3', 'km F3'])).not.toContain('F1');
  });

  it('§8 the attacker loses a tie', () => {
    expect(borderRaiders.toAct(duel('C5', [3, 3]))).toEqual(['karl']);
    expect(borderRaiders.toAct(duel('C5', [3, 3], [], CONRADS))).toEqual(['conrad']);
  });

  it("§8 Karl's losers go two spaces, and not next to Conrad's men", () => {
    expect(refuges(duel('C5', [1, 2]))).toEqual(['A5', 'B4', 'B6', 'C3', 'C7', 'D4', 'D6', 'E5']);
    const state = duel('C5', [1, 2], ['cm B5']);
    expect(refuges(state)).toEqual(['C3', 'C7', 'D4', 'D6', 'E5']);
    expect(refusalOf(state, retreat('C4'))).toBe('not-a-retreat');
  });

  it("§8 Karl's men who are hemmed in go as far as they can, and die if they cannot move", () => {
    expect(whereIs(duel('A7', [1, 2], ['cm1 A6', 'cm2 B6', 'cm3 C7']), 'kl')).toBe('B7');
    expect(dead(duel('A7', [1, 2], ['cm1 A6', 'cm2 B7']))).toEqual(['kl']);
  });

  it("§8 Karl's men cannot attack in the turn after a retreat", () => {
    for (const [position, ends] of [
      [COMBAT, [END, END]],
      [CONRADS, [END]],
    ]) {
      const next = after(
        duel('C5', [3, 3].with(position === COMBAT ? 1 : 0, 4), [], position),
        retreat('E5'),
        ...ends,
      );
      expect(refusalOf(next, move('kl', 'C5'))).toBe('shaken');
      expect(refusalOf(next, move('kl', 'D5'))).toBeUndefined();
      expect(refusalOf(after(next, END, END), move('kl', 'C5'))).toBeUndefined();
    }
  });

  it('§8 nor do they fire or plunder then', () => {
    const shaken = [{ unit: 'ka', until: 1 }];
    const state = raid(['ka F6', 'km F6', 'cm E6'], { ...COMBAT, shaken });
    expect(refusalOf(state, fire('ka', 'E6'))).toBe('shaken');
    expect(seen(after(state, END)).destroyed).toEqual([]);
  });
});

describe('archers', () => {
  const state = raid(['ka C5', 'km C5', 'cl B5', 'cm B5', 'ca C6', 'ck D6'], COMBAT);

  it('§9 only a 6 kills, and a band fires once in a turn', () => {
    expect(dead(after(state, fire('ka', 'C6', 6)))).toEqual(['ca']);
    const missed = after(state, fire('ka', 'C6', 5));
    expect(dead(missed)).toEqual([]);
    expect(refusalOf(missed, fire('ka', 'B5'))).toBe('already-fired');
  });

  it('§9 the shooter chooses among several men', () => {
    const struck = after(state, fire('ka', 'B5', 6));
    expect(refusalOf(struck, kill('ck'))).toBe('not-a-victim');
    expect(dead(after(struck, kill('cl')))).toEqual(['cl']);
  });

  it('§9 only archers fire, at the next space and not diagonally', () => {
    expect(refusalOf(state, fire('km', 'B5'))).toBe('not-archers');
    expect(refusalOf(state, fire('ka', 'D6'))).toBe('not-adjacent');
    expect(refusalOf(state, fire('ka', 'C4'))).toBe('no-enemy');
    const engaged = raid(['ka C5', 'cm1 C5', 'cm2 B5'], COMBAT);
    expect(refusalOf(engaged, fire('ka', 'B5'))).toBe('in-a-fight');
  });

  it('§9 archers fire after moving, and from a forest', () => {
    const hidden = after(raid(['ka H1', 'cm E1']), move('ka', 'F1'), END);
    expect(dead(after(hidden, fire('ka', 'E1', 6)))).toEqual(['cm']);
  });

  it("§6 arrows fly out of Conrad's castles, but not into them", () => {
    const men = ['ka A2', 'ca A3', 'cm A1'];
    expect(refusalOf(raid(men, COMBAT), fire('ka', 'A3'))).toBe('behind-walls');
    expect(refusalOf(raid(men, CONRADS), fire('ca', 'A2'))).toBeUndefined();
  });

  it('§6 §9 the town is no castle, and gives no shelter from arrows', () => {
    expect(dead(after(raid(['ka A2', 'cm A1'], COMBAT), fire('ka', 'A1', 6)))).toEqual(['cm']);
  });
});
