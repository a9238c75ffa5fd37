import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { fire } from '../combat/fights.js';
import {
  act,
  at,
  decision,
  legal,
  pass,
  position,
  refusal,
  rules,
  step,
  toAct,
  turnCard,
  unit,
  unopposed,
  view,
} from '../positions.js';

const UNITS = { R1: at(20, 32), R2: at(50, 24), B1: at(20, 20), B2: at(50, 20) };
const MOVING = { card: 'move', group: { command: 'R', segments: 1 } };

/** Whether the answer to a unit's shot would be resolved first. */
function isPreempted(state, id, target) {
  return view(act(state, fire(id, target))).pending.some(({ kind }) => kind === 'aim');
}

describe('§3.1 a unit that has acted on a card', () => {
  const moved = () => unopposed(position(UNITS, MOVING), { type: 'move', unit: 'R1', forward: 8 });

  it('is answered first, though its side has finished with the card', () => {
    const aimed = act(pass(pass(moved())), fire());
    const answered = act(aimed, fire('B1', 'R1'), [8, 4]);
    expect([unit(answered, 'R1').at.y, unit(answered, 'B1').integrity]).toEqual([28, 4]);
  });

  it('does not take simultaneous fire from one that stood still', () => {
    expect(isPreempted(pass(pass(moved())), 'R2', 'B2')).toBe(false);
  });

  it('exchanges fire again once the next card is turned', () => {
    expect(isPreempted(turnCard(pass(pass(moved())), 'artillery-fire'), 'R1', 'B1')).toBe(false);
  });

  it('is one that has maneuvered on a Leadership card, too', () => {
    const state = position(UNITS, { card: 'leadership' });
    const turned = unopposed(state, { type: 'turn', unit: 'R2', facing: 5 });
    expect(isPreempted(pass(turned), 'R2', 'B2')).toBe(true);
  });

  it('is one that a position shows to have moved', () => {
    const state = position(UNITS, { ...MOVING, group: { ...MOVING.group, left: { R2: 0 } } });
    expect(isPreempted(pass(pass(state)), 'R2', 'B2')).toBe(true);
  });

  it('never fires at the same moment as the enemy, in any order of play', () => {
    const random = createRandom('preemption');
    const units = { ...UNITS, R1: at(20, 27) };
    let shots = 0;
    for (let game = 0; game < 60; game++) {
      const card = random.pick(['move', 'leadership', 'melee']);
      const acted = new Set();
      let state = position(units, { card, points: 0 });
      while (!state.result && decision(state) !== 'turn') {
        const actions = legal(state).filter(({ type }) => type !== 'fire');
        const shot =
          toAct(state) === 'red' && legal(state, 'fire').find(({ unit: id }) => acted.has(id));
        if (shot && decision(state) === 'cards') {
          const next = fieldOfBattle.step(state, shot).right.state;
          const { pending } = view(next);
          if (pending.at(-1).kind === 'opportunity') {
            expect(pending.at(-2).kind).toBe('aim');
            shots++;
          }
        }
        const action = random.pick(actions);
        const report = fieldOfBattle.step(state, action).right;
        if (action.player === 'red' && action.type !== 'rally') acted.add(action.unit);
        state = report.state;
      }
    }
    expect(shots).toBeGreaterThan(5);
  });
});

describe('§7.1 a side that wins a Lull', () => {
  const seized = () => turnCard(position(UNITS), 'lull', [1, 8]);

  it('may only turn its card or decline it', () => {
    expect(legal(seized()).map(({ type }) => type)).toEqual(['turn-card', 'pass']);
    expect(refusal(seized(), fire('B2', 'R2')).code).toBe('card-not-turned');
  });

  it('may fire once it has turned the card', () => {
    expect(refusal(turnCard(seized(), 'infantry-fire'), fire('B2', 'R2'))).toBeUndefined();
  });
});

describe('the metrics', () => {
  it('count the cards that are turned and the initiatives that begin', () => {
    const random = createRandom('metrics');
    const seen = { cards: 0, initiatives: 0 };
    let state = position(UNITS, { toMove: undefined, points: undefined, turnLimit: 2 });
    while (!state.result) {
      const report = fieldOfBattle.step(state, random.pick(legal(state))).right;
      for (const { type } of report.events) {
        if (type === 'card-turned') seen.cards++;
        if (type === 'initiative-began') seen.initiatives++;
      }
      state = report.state;
      expect(fieldOfBattle.metrics(state)).toMatchObject(seen);
    }
    expect(seen.initiatives).toBeGreaterThan(1);
  });

  it('go on from what can be seen of a state that has kept no count', () => {
    const stored = { ...turnCard(position(UNITS), 'infantry-fire') };
    delete stored.played;
    const state = fieldOfBattle.codecs.state.decode(stored).right;
    expect(fieldOfBattle.metrics(state)).toMatchObject({ cards: 1, initiatives: 1 });
    const next = step(state, { type: 'turn-card' }, [4]).state;
    expect(fieldOfBattle.metrics(next)).toMatchObject({ cards: 2, initiatives: 1 });
  });
});

it('§7.2 §10.0 a unit cannot end an uncontrolled charge by joining a square', () => {
  const ring = (charging) => ({
    R1: at(36, 25.5, { charging }),
    R2: at(40.5, 30, { facing: 90 }),
    R3: at(36, 34.5, { facing: 180 }),
    R4: at(31.5, 30, { facing: 270 }),
    B1: at(36, 5),
  });
  const settings = { period: 'anglo-zulu-war', ...rules('uncontrolled-charge') };
  expect(view(position(ring(false), settings)).squares).toHaveLength(1);
  const state = position(ring(true), settings);
  expect(view(state).squares).toEqual([]);
  expect(refusal(state, { type: 'form-square', unit: 'R1' }).code).toBe('not-a-square');
});
