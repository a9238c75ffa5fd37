import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  game,
  legal,
  moving,
  ONE_WON_EVEN,
  position,
  positionOptions,
  refusal,
  rules,
  step,
  turnCard,
  view,
} from '../positions.js';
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

it('§7.1 whatever the fire before it, a declared melee uses up only the attacks that are made', () => {
  const random = createRandom(1);
  let spared = 0;
  for (let run = 0; run < 30; run++) {
    const units = { ...TWO_ON_ONE, B2: at(42 + random.below(2), 27), B3: at(29, 25) };
    const card = random.pick([
      { card: 'melee' },
      { card: 'move', group: { command: 'R', segments: 1, wonEven: true } },
    ]);
    const start = game(positionOptions(units, card), run);
    const [unit, support] = random.pick([
      ['R1', 'R2'],
      ['R2', 'R1'],
    ]);
    let state = act(start, melee(unit, 'B1', { support }));
    let fighters = [];
    while (decision(state) !== decision(start) && !fieldOfBattle.result(state)) {
      const report = fieldOfBattle.step(state, random.pick(legal(state))).right;
      const melees = report.events.filter(({ type }) => type === 'melee-began');
      fighters = [...fighters, ...melees.flatMap((one) => [one.unit, one.support])];
      state = report.state;
    }
    const attackers = legal(state, 'melee').map((action) => action.unit);
    const stands = (id) => view(state).units.find((one) => one.id === id)?.at.y === 27;
    for (const id of [unit, support].filter((one) => stands(one) && stands('B1'))) {
      expect(attackers.includes(id)).toBe(!fighters.includes(id));
      spared += Number(!fighters.includes(id));
    }
  }
  expect(spared).toBeGreaterThan(2);
});
