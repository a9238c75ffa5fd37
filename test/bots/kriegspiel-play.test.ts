import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import weights from '../../src/kriegspiel/bot/weights.json' with { type: 'json' };
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { heuristic, playMatch, probes } from '../../src/tools/bots.js';
import { positionOptions } from '../kriegspiel/positions.js';

const UNIT = weights.heuristic.unit;

const PLAIN = { maps: { red: { terrain: { woods: [], mountain: [] } } } };

const start = (units, settings = {}) =>
  orThrow(kriegspiel.setup(positionOptions(units, { ...PLAIN, ...settings }), 1));

function choice(state, player, seed = 1) {
  const [view, actions] = [kriegspiel.view(state, player), kriegspiel.legalActions(state, player)];
  return heuristic.choose({ ruleset: kriegspiel, view, actions, seed });
}

/** Red's actions up to its first choice of tactics, or to the end of its half of the turn. */
function redsTurn(first) {
  const actions = [];
  let state = first;
  while (kriegspiel.toAct(state).join() === 'red' && state.turn === first.turn) {
    actions.push(choice(state, 'red'));
    state = orThrow(kriegspiel.apply(state, actions.at(-1)));
  }
  return { state, actions, attack: actions.find(({ type }) => type === 'attack') };
}

/** Each of a player's tactics, with how often it is picked. */
function mixOf(state, player) {
  const picks = Array.from({ length: 400 }, (_, seed) => choice(state, player, seed).tactic);
  return kriegspiel.legalActions(state, player).map((pick) => ({
    pick,
    share: picks.filter((tactic) => tactic === pick.tactic).length / picks.length,
  }));
}

const leadIn = ({ units }) =>
  units.reduce((sum, { player, cf }) => sum + (player === 'red' ? 1 : -1) * (cf + UNIT), 0);

/** What red gains by a pair of tactics, when the rules themselves play the battle out. */
function gainBy(before, ...picks) {
  let state = picks.reduce((last, pick) => orThrow(kriegspiel.apply(last, pick)), before);
  while (state.battle) {
    state = orThrow(kriegspiel.apply(state, choice(state, kriegspiel.toAct(state)[0])));
  }
  return leadIn(state) - leadIn(before);
}

describe('the Kriegspiel heuristic in the field', () => {
  it('drops a paratrooper behind the enemy, to close the ring', () => {
    const { state, actions, attack } = redsTurn(
      start({ R1: 'G9', R4: 'H11', B9: 'E12', B2: 'EE7' }),
    );
    expect(actions).toContainEqual(expect.objectContaining({ type: 'drop', unit: 'R4' }));
    expect(attack.attackers.toSorted()).toEqual(['R1', 'R4']);
    const [hold] = kriegspiel.legalActions(state, 'red');
    const [abandon] = kriegspiel.legalActions(state, 'blue');
    expect(gainBy(state, hold, abandon)).toBeCloseTo(6 + UNIT);
  });

  it('§9.1 soaks off a neighbour, to close a ring that touches it', () => {
    const red = { R1: 'G11', R2: 'F11', R5: 'E14', R6: 'C11', R7: 'G14' };
    const blue = { B1: 'E11', B9: 'D12', B14: 'F10', B2: 'EE7' };
    const { state, attack } = redsTurn(start({ ...red, ...blue }));
    expect(attack.targets).toEqual(['E11']);
    expect(state.units.find(({ id }) => id === 'B9').engaged).toBe(true);
    const [hold] = kriegspiel.legalActions(state, 'red');
    const [abandon] = kriegspiel.legalActions(state, 'blue');
    expect(gainBy(state, hold, abandon)).toBeCloseTo(8 + UNIT);
  });

  it('§28 attacks where the die defends badly, though a player would not', () => {
    const units = { R5: 'E9', B14: 'E12', B1: 'JJ12' };
    const optionalRules = { 'solitaire-combat': true, 'prisoners-of-war': true };
    expect(redsTurn(start(units)).attack).toBeUndefined();
    expect(redsTurn(start(units, { optionalRules })).attack).toMatchObject({ targets: ['E12'] });
  });

  it('declines 2:1 where it would risk armour against a small unit that can get away', () => {
    expect(redsTurn(start({ R1: 'E9', B14: 'E14', B1: 'JJ12' })).attack).toBeUndefined();
  });

  it.each([
    ['is cut off', { R1: 'E9', R5: 'E11', R6: 'D10', B1: 'E10' }],
    ['is open', { R1: 'E9', R5: 'D9', R6: 'F10', B1: 'E10' }],
    ['outlasts its only attacker', { R5: 'B14', B1: 'B15', B2: 'C16' }],
  ])('cannot be outguessed where the retreat %s', (_how, units) => {
    const { state } = redsTurn(start(units, { phase: 'combat' }));
    const [offences, defences] = ['red', 'blue'].map((player) => mixOf(state, player));
    const meanOver = (mix, gain) => mix.reduce((sum, one) => sum + one.share * gain(one.pick), 0);
    const redGets = defences.map(({ pick }) =>
      meanOver(offences, (own) => gainBy(state, own, pick)),
    );
    const blueGives = offences.map(({ pick }) =>
      meanOver(defences, (own) => gainBy(state, pick, own)),
    );
    // Both best replies come to the value of the game, but for sampling and the worth of ground.
    expect(Math.max(...blueGives) - Math.min(...redGets)).toBeLessThan(1);
  });

  it.each([
    ['in a corner', { B1: 'B15', B2: 'C16', B3: 'B14' }],
    ['in a city among mountains', { B1: 'H11', B2: 'G9', B3: 'F8' }],
    ['round its capital', { B1: 'EE7', B2: 'DD8', B3: 'EE8' }],
  ])('finishes off an enemy that holes up %s', (_where, remnant) => {
    const army = { R1: 'K7', R2: 'K8', R8: 'K9', R9: 'K10', R15: 'K11', R16: 'K12' };
    const foot = { R3: 'J7', R5: 'J8', R6: 'J9', R7: 'J10', R12: 'J11', R13: 'J12' };
    const options = { ...positionOptions({ ...army, ...foot, ...remnant }), turnLimit: 20 };
    const match = orThrow(playMatch(kriegspiel, options, 1, [heuristic, probes['stand-still']]));
    expect(kriegspiel.result(match.state).winners).toEqual(['red']);
  });
});

describe('the Kriegspiel heuristic in a race for territory', () => {
  const race = (units, turn) =>
    start(units, { optionalRules: { 'specific-territory': true }, turn });
  const isAbroad = ({ units }, id) => /^([A-K])\1\d/.test(units.find((u) => u.id === id).at);

  it('keeps a paratrooper in its city, and drops it across in the last turn', () => {
    const units = {
      R4: 'H11',
      R1: 'B6',
      R2: 'B7',
      R8: 'B8',
      B1: 'DD17',
      B2: 'FF4',
      B3: 'GG8',
      B4: 'EE7',
    };
    expect(isAbroad(redsTurn(race(units, 8)).state, 'R4')).toBe(false);
    expect(isAbroad(redsTurn(race(units, 12)).state, 'R4')).toBe(true);
  });

  it('attacks a unit that is across in the last turn, at odds that it would otherwise decline', () => {
    const units = { R1: 'C9', B14: 'B13', B1: 'JJ12' };
    expect(redsTurn(start(units)).attack).toBeUndefined();
    expect(redsTurn(race(units, 12)).attack).toMatchObject({ targets: ['B13'] });
  });
});
