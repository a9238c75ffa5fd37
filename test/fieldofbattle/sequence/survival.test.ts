import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { horse, shoot, town, veterans } from '../combat/fights.js';
import {
  act,
  at,
  decision,
  game,
  legal,
  morale,
  officer,
  pass,
  position,
  preview,
  refusal,
  rules,
  step,
  toAct,
  turnCard,
  view,
} from '../positions.js';
import { skirmishes, spiritedPlay } from '../random-battles.js';
import { ADVANTAGE, diceOf } from './fixtures.js';

const APART = { R1: horse(20, 38), B1: at(66, 4) };
const MOVING = { card: 'move', group: { command: 'R', segments: 1 } };
const RIDE = { type: 'move', unit: 'R1', forward: 12 };

/** Cavalry that will end between y = 26 and 28.5, having ridden over an officer at y = 30. */
const threatened = (more = {}) =>
  position(APART, { ...MOVING, blue: { officers: { B: at(20, 30) } }, ...more });

/** The living officers whose places lie inside an enemy unit. */
function underfoot(state) {
  const { officers, units } = view(state);
  const covers = ({ at: front, facing, width, depth }, { x, y }) => {
    const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
    const behind = (y - front.y) * cos - (x - front.x) * sin;
    const aside = (x - front.x) * cos + (y - front.y) * sin;
    return behind > 0.01 && behind < depth - 0.01 && Math.abs(aside) < width / 2 - 0.01;
  };
  return officers
    .filter((one) => one.at && !one.lost)
    .filter((one) => units.some((unit) => unit.player !== one.player && covers(unit, one.at)))
    .map(({ id }) => id);
}

describe('§7.1 an officer who evades', () => {
  const away = (bearing) => ({ type: 'evade-officer', officer: 'B', bearing });

  it('goes as far as he rolled, and ends clear of the enemy', () => {
    for (let face = 3; face <= 12; face++) {
      const state = act(threatened(), RIDE, [face]);
      const { x, y } = officer(state, 'B').at;
      expect(Math.hypot(x - 20, y - 30)).toBeCloseTo(face, 1);
      expect(underfoot(state)).toEqual([]);
    }
  });

  it('goes toward his own edge if he can, and stays there if his player passes', () => {
    const state = act(threatened(), RIDE, [8]);
    expect([decision(state), toAct(state)]).toEqual(['officer-evasion', 'blue']);
    expect([decision(pass(state)), officer(pass(state), 'B').at]).toEqual([
      'group-move',
      { x: 20, y: 22 },
    ]);
  });

  it('goes on any bearing that his player chooses', () => {
    const state = act(threatened(), RIDE, [8]);
    expect(preview(state, away(90)).to).toEqual({ x: 28, y: 30 });
    expect(officer(act(state, away(90)), 'B').at).toEqual({ x: 28, y: 30 });
    expect(decision(act(state, away(173)))).toBe('group-move');
  });

  it('may not be sent against an enemy', () => {
    const state = act(threatened(), RIDE, [3]);
    expect(refusal(state, away(0))).toMatchObject({ code: 'no-room', details: { by: 'R1' } });
    expect(legal(state, 'evade-officer').map(({ bearing }) => bearing)).toEqual([
      90, 135, 180, 225, 270,
    ]);
  });

  it('goes farther if the enemy is all round him', () => {
    const settings = {
      ...MOVING,
      terrain: [town('mill', 36, 33)],
      blue: { officers: { B: at(36, 33) } },
    };
    const state = position({ R1: at(36, 36), B1: at(5, 5) }, settings);
    const entered = act(state, { type: 'enter-town', unit: 'R1', town: 'mill' }, [3]);
    expect(officer(entered, 'B').at).toEqual({ x: 36, y: 29 });
  });
});

describe('no officer stays under an enemy unit', () => {
  it('§7.1 one who stands hard against an enemy is reached when it rides over him', () => {
    const state = threatened({ blue: { officers: { B: at(20, 37.75) } } });
    expect(officer(act(state, RIDE, [2]), 'B').lost).toBe(true);
  });

  it('§4.5 he steps aside, without a test, from one that falls back onto him', () => {
    const units = { R1: veterans(36, 30), B1: at(36, 27, { fireMarkers: 1 }) };
    const state = shoot(position(units, { red: { officers: { R: at(36, 22) } } }), [8, 4]);
    expect([officer(state, 'R').at, decision(state)]).toEqual([{ x: 36, y: 24 }, 'cards']);
  });

  it('§7.1 a new officer is not posted under one', () => {
    const units = { R1: at(36, 30), B1: at(36, 36) };
    const red = { officers: { R: { lost: true } } };
    const state = turnCard(position(units, { red }), 'leadership', [10]);
    expect([officer(state, 'R').lost, underfoot(state)]).toEqual([false, []]);
  });

  it('§7.1 whatever is played', () => {
    fc.assert(
      fc.property(skirmishes, fc.nat(), (options, seed) => {
        // Officers who are given no place stand among the troops.
        const armies = structuredClone(options.armies);
        for (const { commands } of Object.values(armies)) for (const one of commands) delete one.at;
        for (const { state } of spiritedPlay(game({ ...options, armies }), seed, 150)) {
          const isWaiting = view(state).pending.some(({ kind }) => kind === 'survival-roll');
          if (!isWaiting && !fieldOfBattle.result(state)) expect(underfoot(state)).toEqual([]);
        }
      }),
      { numRuns: 8, seed: 7 },
    );
  });
});

it('§7.1 the tests of six officers on one card have 64 outcomes', () => {
  const groups = [1, 2, 3, 4, 5, 6].map((number) => `R-${number}`);
  const units = groups.map((command, index) => [`R${index}`, at(5 + 10 * index, 30, { command })]);
  const officers = Object.fromEntries(groups.map((id) => [id, { atRisk: true }]));
  const state = position(
    { ...Object.fromEntries(units), B1: at(5, 5) },
    { red: { officers }, unturned: { red: ['army-morale'] } },
  );
  const { right } = fieldOfBattle.outcomes(state, { type: 'turn-card', player: 'red' });
  expect(right).toHaveLength(64);
});

it('§7.1 the tests of twenty officers on one card have too many outcomes', () => {
  const groups = Array.from({ length: 20 }, (_, index) => `R-${index}`);
  const units = groups.map((command, index) => [
    `R${index}`,
    at(5 + 6 * (index % 10), index < 10 ? 30 : 40, { command }),
  ]);
  const officers = Object.fromEntries(groups.map((id) => [id, { atRisk: true }]));
  const state = position(
    { ...Object.fromEntries(units), B1: at(5, 5) },
    { red: { officers }, unturned: { red: ['army-morale'] } },
  );
  const { left } = fieldOfBattle.outcomes(state, { type: 'turn-card', player: 'red' });
  expect(left.code).toBe('too-many-outcomes');
});

describe('§7.1 Tactical Advantage', () => {
  const UNITS = { R1: at(36, 30, { status: 'disordered' }), B1: at(5, 5) };
  const holding = (player, more) => ({ advantages: { [player]: 1 }, ...more });
  const isLost = (state, id = 'R') => officer(state, id).lost;

  it('saves an officer from a 1 on an Army Morale card', () => {
    const red = { officers: { R: { atRisk: true } } };
    const state = turnCard(position(UNITS, holding('red', { red })), 'army-morale');
    expect([isLost(act(state, ADVANTAGE, [1])), isLost(pass(state, [1]))]).toEqual([false, true]);
  });

  it('is not asked of the enemy, who throws no die in that test', () => {
    const red = { officers: { R: { atRisk: true } } };
    expect(isLost(turnCard(position(UNITS, holding('blue', { red })), 'army-morale', [1]))).toBe(
      true,
    );
  });

  it('leaves only a 1 fatal to a contacted officer, and takes him an inch farther', () => {
    const state = act(threatened(holding('blue')), RIDE);
    expect([1, 2].map((face) => isLost(act(state, ADVANTAGE, [face]), 'B'))).toEqual([true, false]);
    expect(officer(act(state, ADVANTAGE, [7]), 'B').at).toEqual({ x: 20, y: 22 });
  });

  it('takes one face from the risk of a Daring Deed', () => {
    const state = position(UNITS, holding('red', { card: 'leadership' }));
    const tried = pass(act(state, { type: 'rally', unit: 'R1', officer: 'R', daring: 2 }), [5, 5]);
    expect([2, 3].map((face) => isLost(act(tried, ADVANTAGE, [face])))).toEqual([true, false]);
  });

  it('saves a rash leader', () => {
    const red = { officers: { R: { temperament: 'rash' } } };
    const incident = { ...rules('rash-advance'), incidents: ['rash-advance'], card: 'move', red };
    const rolled = pass(
      act(position(UNITS, holding('red', incident)), { type: 'activate', command: 'R' }),
      [1, 3],
    );
    expect(isLost(act(rolled, ADVANTAGE, [1]))).toBe(false);
  });

  it('§6.2 raises either die of the roll for an army without a commander', () => {
    const wavering = (player) =>
      turnCard(
        position(UNITS, holding(player, { red: { commander: { lost: true } } })),
        'army-morale',
      );
    const report = step(wavering('red'), ADVANTAGE, [8, 8]);
    expect([diceOf(report), morale(report.state, 'red')]).toEqual([['D8', 'D12'], 20]);
    expect(diceOf(step(wavering('blue'), ADVANTAGE, [1, 1]))).toEqual(['D6', 'D12+1']);
  });

  it('§11.5 makes the D6 of Operational Initiative a D8', () => {
    const red = { operationalInitiatives: 1 };
    const state = position(UNITS, holding('red', { red, points: 0 }));
    const raised = act(act(state, { type: 'use-operational-initiative' }), ADVANTAGE, [8]);
    expect(view(raised).pending.at(-1).points).toBe(11);
  });
});
