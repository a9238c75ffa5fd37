import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import {
  assessFire,
  assessMelee,
  assessMovement,
  assessRally,
  resolveFire,
  resolveMelee,
  resolveMovement,
  resolveRally,
} from '../../../src/fieldofbattle/index.js';
import { odds } from '../../../src/tools/odds.js';

const infantry = { type: 'infantry' };
const shot = { firer: infantry, target: infantry, range: 4 };
const fight = { attacker: infantry, defender: infantry };
const smoke = { modifier: -1, reason: 'smoke' };

describe('§1.3 the scale', () => {
  it.each([
    [0.5, 3],
    [0.7, 4.2],
    [2, 12],
  ])('of %d makes %d inches a range of 6', (scale, range) => {
    const usual = orThrow(assessFire({ ...shot, range: 6 }));
    const { modifiers, odds: results } = orThrow(assessFire({ ...shot, range, scale }));
    expect(modifiers).toEqual(usual.modifiers);
    expect(results).toEqual(
      usual.odds.map((one) => ({ ...one, distance: expect.closeTo(one.distance * scale) })),
    );
    expect(assessFire({ ...shot, range: range + 0.1, scale }).left.code).toBe('out-of-range');
  });

  it('multiplies the distance that a unit is driven back', () => {
    const volley = orThrow(resolveFire({ ...shot, range: 2, scale: 0.5 }, [6, 2]));
    expect(volley).toMatchObject({ hits: 4, distance: 2 });
    expect(orThrow(resolveMelee({ ...fight, scale: 0.5 }, [[7, 2]])).result.distance).toBe(2.5);
    const distances = (scale) =>
      orThrow(assessMelee({ ...fight, scale })).odds.map(({ distance }) => distance / scale);
    expect(distances(2)).toEqual(distances(1));
  });

  it('is refused outside the range that a game takes', () => {
    expect(assessFire({ ...shot, scale: 0 }).left.message).toContain('/scale');
  });
});

describe("an umpire's own modifier", () => {
  it('is listed with its reason, and shifts the die that is thrown', () => {
    const situation = { ...shot, firer: { ...infantry, ...smoke } };
    expect(orThrow(assessFire(situation))).toMatchObject({
      die: 'D8',
      modifiers: [{ name: 'umpire', shift: -1, reason: 'smoke' }],
    });
    expect(resolveFire(situation, [9, 1]).left.code).toBe('invalid-faces');
  });

  it('§1.1 is added to the others before the die is changed', () => {
    const firer = { ...infantry, combatDie: 'D4', firstShot: true, modifier: -1 };
    expect(orThrow(assessFire({ ...shot, firer }))).toMatchObject({ shift: 0, die: 'D4' });
  });

  it("shifts a target's Defense Die", () => {
    const situation = { ...shot, target: { ...infantry, advantage: true, modifier: 1 } };
    expect(orThrow(assessFire(situation))).toMatchObject({
      against: 'D10',
      againstModifiers: [
        { name: 'tactical-advantage', shift: 1 },
        { name: 'umpire', shift: 1 },
      ],
    });
    expect(orThrow(resolveFire(situation, [10, 10])).hits).toBe(0);
  });

  it('holds for every round of a melee', () => {
    const situation = { ...fight, defender: { ...infantry, modifier: 1 } };
    const better = { ...fight, defender: { ...infantry, combatDie: 'D12' } };
    expect(orThrow(assessMelee(situation)).odds).toEqual(orThrow(assessMelee(better)).odds);
    expect(orThrow(resolveMelee(situation, [[3, 3]])).next.defender.die).toBe('D12');
  });

  it.each([
    [assessRally, resolveRally, 'D12'],
    [assessMovement, resolveMovement, 'D10'],
  ])("shifts an officer's die, and the one against it", (assess, resolve, against) => {
    const situation = { leadershipDie: 'D10', ...smoke, enemyModifier: 2, enemyReason: 'mud' };
    expect(orThrow(assess(situation))).toMatchObject({
      die: 'D8',
      modifiers: [{ name: 'umpire', shift: -1, reason: 'smoke' }],
      against,
      againstModifiers: [{ name: 'umpire', shift: 2, reason: 'mud' }],
    });
    expect(resolve(situation, [8, 10])._tag).toBe('Right');
    expect(resolve(situation, [9, 1]).left.code).toBe('invalid-faces');
  });

  it('is needed where a reason is given', () => {
    const { message } = assessFire({ ...shot, firer: { ...infantry, reason: 'smoke' } }).left;
    expect(message).toContain('/firer/reason');
  });
});

describe.each(['field-of-battle', 'season-of-battle'])('the odds questions of %s', (ruleset) => {
  const ask = (question, terms, options) => orThrow(odds({ ruleset, question, terms, options }));
  const volley = { firer: 'infantry', target: 'infantry', range: 3 };

  it("take a scale, which is by default the scenario's", () => {
    const usual = ask('fire', { ...volley, range: 6 }).working;
    expect(ask('fire', volley).working).not.toEqual(usual);
    expect(ask('fire', { ...volley, scale: 0.5 }).working).toEqual(usual);
    expect(ask('fire', volley, { scale: 0.5 }).working).toEqual(usual);
    const charge = { attacker: 'infantry', defender: 'infantry' };
    expect(ask('melee', { ...charge, scale: 2 }).details).not.toEqual(ask('melee', charge).details);
  });

  it("show an umpire's modifiers in their working", () => {
    const terms = { 'firer.modifier': -1, 'firer.reason': 'smoke', 'target.modifier': 1 };
    expect(ask('fire', { ...volley, ...terms }).working).toEqual([
      'The firer throws D8 (smoke: Down 1) against D8 (umpire: Up 1).',
    ]);
    expect(ask('rally', { leadershipDie: 'D10', 'rally.modifier': 1 }).working).toEqual([
      'The officer throws D12 (umpire: Up 1) against D8.',
    ]);
  });
});
