import { expect, it } from 'vitest';
import { fire, guns, horse, melee, onMeleeCard } from '../combat/fights.js';
import { act, at, decision, pass, position, step, toAct, turnCard, unit } from '../positions.js';
import { ADVANTAGE, diceOf, eventsOf } from './fixtures.js';

const ECW = { period: 'english-civil-war' };
const holding = (player) => ({ advantages: { [player]: 1 } });

it('§7.1 Tactical Advantage may be played on either die of a test for Maneuver Disorder', () => {
  const turning = (player) => {
    const units = { R1: at(36, 36, { type: 'foot' }), B1: at(36, 5, { type: 'foot' }) };
    const state = turnCard(position(units, { ...ECW, ...holding(player) }), 'leadership');
    return act(state, { type: 'turn', unit: 'R1', facing: 90 });
  };
  const report = step(turning('red'), ADVANTAGE, [7, 6]);
  expect([diceOf(report), unit(report.state, 'R1').maneuverDisorder]).toEqual([
    ['D8', 'D6'],
    false,
  ]);
  expect(diceOf(step(turning('blue'), ADVANTAGE, [1, 8]))).toEqual(['D6', 'D8']);
});

it('§7.1 Tactical Advantage may be played on the roll for pistols, and then not again', () => {
  const units = { R1: at(36, 30, { type: 'trotters' }), B1: at(36, 30, { type: 'trotters' }) };
  const state = act(onMeleeCard(units, { ...ECW, ...holding('blue') }), melee());
  const rolls = eventsOf(step(state, ADVANTAGE, [6, 7, 5, 5]), 'rolled');
  expect(rolls.map(({ die, against }) => `${die} ${against}`)).toEqual(['D6 D8', 'D10 D12']);
});

it('§7.1 Tactical Advantage may be played on the test of a unit under a rocket', () => {
  const units = { R1: at(36, 40, { type: 'rockets' }), B1: at(36, 24), B2: at(43, 31) };
  const state = act(position(units, holding('blue')), fire(), [6, 12]);
  expect([decision(state), toAct(state)]).toEqual(['rocket-roll', 'blue']);
  const report = step(state, ADVANTAGE, [8, 8]);
  expect([diceOf(report), unit(report.state, 'B2').status]).toEqual([['D8', 'D8'], 'ordered']);
});

it('§7.1 §5.11 against its own stray fire, a side raises the Defense Die and its enemy the shot', () => {
  const straying = (player) => {
    const R1 = guns(50, 20, { facing: 270, combatDie: 'D8' });
    const start = position({ R1, R2: at(36, 21), B1: horse(36, 21) }, holding(player));
    return pass(act(start, fire()), [1, 1]);
  };
  expect(diceOf(step(straying('red'), ADVANTAGE, [1, 8]))).toEqual(['D12+1', 'D8']);
  expect(diceOf(step(straying('blue'), ADVANTAGE, [1, 6]))).toEqual(['D12+2', 'D6']);
});
