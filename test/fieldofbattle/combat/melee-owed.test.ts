import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  act,
  at,
  decision,
  game,
  legal,
  moving,
  ONE_WON_EVEN,
  position,
  refusal,
  rules,
  step,
  turnCard,
  view,
} from '../positions.js';
import { skirmishes, spiritedPlay } from '../random-battles.js';
import { fire, horse, melee, onMeleeCard } from './fights.js';

const COLUMN = { formation: 'attack-column' };
const SPENT = { fireMarkers: 1 };
const TWO_ON_ONE = { R1: at(34.5, 27, COLUMN), R2: at(37.5, 27, COLUMN), B1: at(36, 27) };
const onEitherCard = (units) => [onMeleeCard(units), moving(position(units), ONE_WON_EVEN)];
const began = ({ events }) =>
  events.filter(({ type }) => type === 'melee-began').map(({ unit, target }) => [unit, target]);

it('§5.22 §7.1 a support keeps its attack when fire drives off the unit that it supports', () => {
  for (const start of onEitherCard(TWO_ON_ONE)) {
    const declared = act(start, melee('R1', 'B1', { support: 'R2' }));
    const state = act(declared, fire('B1', 'R1'), [2, 1]);
    expect(legal(state, 'melee')).toEqual([{ ...melee('R2'), player: 'red' }]);
    expect(began(step(state, melee('R2'), [2, 2]))).toEqual([['R2', 'B1']]);
  }
});

it('§7.1 a support that has been in a melee has had its attack', () => {
  const units = { ...TWO_ON_ONE, B1: at(36, 27, { ...SPENT, formation: 'square' }) };
  for (const start of onEitherCard({ ...units, R1: at(34, 27, COLUMN), R2: at(37, 27, COLUMN) })) {
    const state = act(start, melee('R1', 'B1', { support: 'R2' }), [5, 1]);
    expect(refusal(state, melee('R2')).code).toMatch(/already-acted|no-immediate-melee/);
  }
});

it('§7.1 a unit whose target is driven off by stray fire may attack another', () => {
  const units = { R1: at(36, 27), B1: at(33, 27, SPENT), B2: at(39, 27) };
  const declared = act(onMeleeCard(units), melee());
  const state = act(declared, fire('B2', 'R1'), [1, 6, 2, 1]);
  expect(legal(state, 'melee').map(({ target }) => target)).toEqual(['B2']);
});

/** Red's units have rolled one segment for an uncontrolled charge, and throw `faces` after that. */
function charging(units, faces = []) {
  const card = 'uncontrolled-charge';
  const far = { officers: { B: at(2, 2) }, commander: at(2, 2) };
  const start = turnCard(position(units, { ...rules(card), blue: far }), card);
  return step(start, { type: 'roll' }, [3, 3, ...faces]);
}

it('§7.2 a charge out of control falls on a second enemy when the first evades', () => {
  const { state } = charging({ R1: at(36, 30), B1: horse(33.5, 27), B2: at(39.5, 27, SPENT) });
  expect(decision(state)).toBe('evasion');
  expect(began(step(state, { type: 'evade' }, [5, 1, 2, 2]))).toEqual([['R1', 'B2']]);
});

it('§7.2 a charge out of control attacks the enemy at its corner, though another is nearer', () => {
  const units = { R1: at(36, 30), B1: at(41.5, 30, SPENT), B2: at(35, 29, SPENT) };
  expect(began(charging(units, [2, 2]))).toEqual([['R1', 'B1']]);
});

it('§3.2 horse may evade foot that a compelled turn brings against it', () => {
  const column = at(36, 30, { ...COLUMN, facing: 180 });
  const { state } = charging({ R1: column, B1: horse(36, 27) });
  expect(decision(state)).toBe('evasion');
  expect(began(step(state, { type: 'pass' }, [2, 2]))).toEqual([['R1', 'B1']]);
});

it('§7.1 on a Melee card, a unit has had its attack only if it has been in one', () => {
  let checked = 0;
  const property = fc.property(fc.noShrink(skirmishes), fc.noShrink(fc.nat()), (options, seed) => {
    const position = { toMove: 'red', card: 'melee' };
    const fought = new Set();
    for (const { state, events } of spiritedPlay(game({ ...options, position }, seed), seed, 60)) {
      for (const { type, unit, support } of events) {
        if (type === 'melee-began') fought.add(unit).add(support);
      }
      const { pending } = view(state);
      const card = pending.find(({ kind }) => kind === 'melee-card');
      if (!card) break;
      if (card !== pending.at(-1)) continue;
      expect(card.fought.filter((id) => !fought.has(id))).toEqual([]);
      checked += card.fought.length;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 12 });
  expect(checked).toBeGreaterThan(10);
});
