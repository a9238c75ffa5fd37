import fc from 'fast-check';
import { produce } from 'immer';
import { expect, it } from 'vitest';
import { everyThrow, readingsApart, readOnce } from '../../src/core/dice/enumerated.js';
import { findById } from '../../src/core/pieces.js';
import { changesFrom } from '../../src/core/json.js';

const die = { sides: 10, player: null, purpose: 'test' };

it('a reading is followed once for each result, with the odds of all its throws', () => {
  const isPair = (dice) => dice.roll(die) === dice.roll(die);
  expect([...everyThrow((dice) => readOnce(dice, isPair))]).toEqual([
    { value: true, probability: expect.closeTo(0.1, 12) },
    { value: false, probability: expect.closeTo(0.9, 12) },
  ]);
});

it('readings apart are refused at the first throw, and only above 10,000 outcomes', () => {
  const throwsOf = (length) =>
    everyThrow((dice) => {
      const read = readingsApart(dice);
      return Array.from({ length }, () => read((own) => own.roll(die)));
    });
  expect([...throwsOf(4)]).toHaveLength(10_000);
  expect(() => throwsOf(5).next()).toThrow('more than 10000 outcomes');
});

it('two lists have the same changes from a third just when they are equal', () => {
  const list = fc.array(fc.constantFrom(0, 1, 'next', [0], { id: 0 }), { maxLength: 4 });
  const property = fc.property(list, fc.array(list, { minLength: 40 }), (base, lists) => {
    const all = [base, ...lists];
    const changes = all.map((one) => changesFrom(base, structuredClone(one)));
    const texts = all.map((one) => JSON.stringify(one));
    expect(changes[0]).toBe('');
    expect(changes.map((one) => changes.indexOf(one))).toEqual(
      texts.map((one) => texts.indexOf(one)),
    );
  });
  fc.assert(property, { seed: 1 });
});

it('the changes of a list that has lost an item do not grow with the list', () => {
  const list = Array.from({ length: 2000 }, (_, id) => ({ id }));
  expect(changesFrom(list, list.slice(1)).length).toBeLessThan(20);
});

it('an item of a draft is found by its id, even after the list has changed', () => {
  const next = produce([{ id: 'a' }, { id: 'b' }, { id: 'c' }], (list) => {
    findById(list, 'c').first = true;
    list.splice(0, 1);
    list.push({ id: 'd' });
    for (const id of 'bd') findById(list, id).second = true;
    expect(findById(list, 'a')).toBeUndefined();
  });
  expect(next).toEqual([
    { id: 'b', second: true },
    { id: 'c', first: true },
    { id: 'd', second: true },
  ]);
});
