import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  after,
  attack,
  buy,
  codeOf,
  combat,
  endPhase,
  finishPhase,
  game,
  listed,
  move,
  pass,
  position,
  positionOptions,
  previewOf,
  refusalOf,
  rules,
  seen,
  setupRefusal,
} from './positions.js';

const LAST_STAND = { foot: 'red infantry 0610', hq: 'blue headquarters 0611' };

describe('the turn', () => {
  it('§3 red moves, fights and advances, and then blue does', () => {
    const phases = [];
    let state = position(LAST_STAND);
    while (phases.length < 7) {
      const { turn, toAct, phase } = seen(state);
      phases.push(`${turn} ${toAct} ${phase}`);
      state = after(state, endPhase(toAct[0]));
    }
    expect(phases).toEqual([
      '1 red movement',
      '1 red combat',
      '1 red advance',
      '1 blue movement',
      '1 blue combat',
      '1 blue advance',
      '2 red movement',
    ]);
  });

  it('§3 the set-up goes from buying to terrain to deployment', () => {
    let state = game(rules('buying-armies', 'faction-defined'));
    state = after(state, buy('infantry'));
    for (const phase of ['buying', 'terrain', 'deployment']) {
      expect(seen(state).phase).toBe(phase);
      state = finishPhase(state);
    }
    expect(seen(state)).toMatchObject({ turn: 1, toAct: ['red'], phase: 'movement' });
  });

  it('§3 only the faction in turn acts, and only as its phase allows', () => {
    const state = position(LAST_STAND);
    expect(battle.legalActions(state, 'blue')).toEqual([]);
    expect(refusalOf(state, endPhase('blue'))).toMatchObject({ code: 'not-your-turn', rule: '§3' });
    expect(codeOf(state, attack(['foot'], '0611'))).toBe('wrong-phase');
    expect(codeOf(combat(LAST_STAND), move('foot', '0609'))).toBe('wrong-phase');
  });
});

describe('the end of the game', () => {
  it('§3.1 eliminating the enemy headquarters wins at once', () => {
    const state = after(combat(LAST_STAND), attack(['foot'], '0611'));
    expect(battle.result(state)).toEqual({ winners: ['red'], reason: 'headquarters-eliminated' });
    expect(battle.toAct(state)).toEqual([]);
    expect(codeOf(state, endPhase())).toBe('game-over');
  });

  it('§3.1 a faction may concede at any time', () => {
    for (const start of [game(), position(LAST_STAND)]) {
      const state = after(start, { type: 'resign', player: 'blue' });
      expect(battle.result(state)).toEqual({ winners: ['red'], reason: 'resignation' });
    }
  });

  it("the turn limit gives a draw after blue's half of the last turn", () => {
    const state = pass(position(LAST_STAND, { turnLimit: 2 }), 3);
    expect(battle.result(state)).toBeNull();
    expect(battle.result(pass(state))).toEqual({ winners: [], reason: 'turn-limit' });
  });
});

describe('the headquarters', () => {
  it('§2.2 it neither moves nor attacks', () => {
    expect(listed(position(LAST_STAND, { toMove: 'blue' }), 'move', 'blue')).toEqual([]);
    expect(listed(combat(LAST_STAND, { toMove: 'blue' }), 'attack', 'blue')).toEqual([]);
  });

  it('§2.2 it falls to any attack, even one of no strength', () => {
    const state = combat(
      { foot: 'red infantry 0307', hq: 'blue headquarters 0308' },
      rules('to-the-other-shore'),
    );
    expect(previewOf(state, attack(['foot'], '0308'))).toMatchObject({
      attack: 0,
      defence: 0,
      result: 'defender-eliminated',
    });
  });

  it.each(['hills', 'woods', 'town'])('§2.2 it cannot be in %s', (kind) => {
    const options = positionOptions(LAST_STAND, { terrain: { [kind]: ['0611'] } });
    expect(setupRefusal(options).message).toContain(`cannot be in the ${kind} in 0611`);
  });
});
