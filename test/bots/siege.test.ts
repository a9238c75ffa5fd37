import { describe, expect, it } from 'vitest';
import { siege, siegeToolkit } from '../../src/battlegames/index.js';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import { history, orThrow } from '../../src/core/index.js';
import {
  attack,
  fighting,
  moving,
  place,
  retreat,
  seen,
  squareOf,
  thrown,
} from '../battlegames/siege/positions.js';

const played = (bots, seed) => orThrow(playMatch(siege, {}, seed, bots));

function choiceIn(state, bot = heuristic) {
  const [player] = siege.toAct(state);
  return bot.choose({
    ruleset: siege,
    view: seen(state, player),
    actions: siege.legalActions(state, player),
    seed: 1,
  });
}

/** Plays the rest of a movement phase. */
function afterMoves(start, bot) {
  let state = start;
  while (seen(state).phase === 'movement')
    state = orThrow(siege.apply(state, choiceIn(state, bot)));
  return state;
}

describe.each([heuristic, search])('$name in Siege!', (bot) => {
  it('closes a gap in its line across the inner bailey', () => {
    const men = { a1: 'G5', d1: 'F4', d2: 'G3', d3: 'H4', d4: 'I4', lord: 'H1' };
    expect(squareOf(afterMoves(moving(men, { toMove: 'defender' }), bot), 'd2')).toBe('G4');
  });

  it('takes de Fender out of the reach of a man in the donjon', () => {
    const state = afterMoves(moving({ a1: 'G2', lord: 'G1' }, { toMove: 'defender' }), bot);
    expect(squareOf(state, 'lord')).toBe('H1');
  });

  it('does not block the only retreat of a man at the door', () => {
    const men = { a1: 'G2', a2: 'G4', d1: 'H2', d2: 'G1', lord: 'H1' };
    const state = afterMoves(moving(men), bot);
    expect([squareOf(state, 'a1'), squareOf(state, 'a2')]).not.toEqual(['G2', 'G3']);
  });
});

describe('the Siege! heuristic', () => {
  it('beats random from either seat', () => {
    for (const seed of [1, 2, 3]) {
      expect(siege.result(played([heuristic, random], seed).state).winners).toEqual(['attacker']);
      expect(siege.result(played([random, heuristic], seed).state).winners).toEqual(['defender']);
    }
  });

  it('uses engines, the gate and weapon pieces against itself', () => {
    const events = history(played([heuristic, heuristic], 1)).flatMap((entry) => entry.events);
    const types = events.map(({ type }) => type);
    expect(types).toEqual(
      expect.arrayContaining(['engine-manned', 'gate-broken', 'weapon-placed', 'eliminated']),
    );
  });

  it('strikes at de Fender before anyone else', () => {
    expect(choiceIn(fighting({ a1: 'G2', d1: 'H2', d2: 'G3', lord: 'G1' }))).toEqual(
      attack('a1', 'G1'),
    );
  });

  it('holds back a blow that would drive a besieger toward the donjon', () => {
    const striking = (men) => choiceIn(fighting({ a1: 'G5', ...men }, { toMove: 'defender' }));
    expect(striking({ d1: 'G6' }).type).toBe('end-phase');
    expect(striking({ d1: 'G4' })).toEqual(attack('d1', 'G5'));
  });

  it('falls forward when it is beaten from behind', () => {
    const state = fighting({ a1: 'G5', d1: 'G6', lord: 'H1' }, { toMove: 'defender' });
    expect(choiceIn(thrown(state, attack('d1', 'G5'), 6))).toEqual(retreat('a1', 'G4'));
  });

  it('keeps its weapon pieces until the enemy is below', () => {
    const placing = (at) =>
      choiceIn(fighting({ a1: at, d1: 'D7' }, { toMove: 'defender', phase: 'weapons' }));
    expect(placing('D11').type).toBe('end-phase');
    expect(placing('D8')).toEqual(place(expect.any(String), 'D7'));
  });
});

describe('the Siege! heuristic as the attacker', () => {
  it('does not drive a knight whom it has passed toward the donjon', () => {
    expect(choiceIn(fighting({ a1: 'G4', a2: 'E6', d1: 'E5', lord: 'H1' })).type).toBe('end-phase');
  });

  it('strikes a knight who stands before its foremost man, however far from the donjon', () => {
    expect(choiceIn(fighting({ a2: 'E6', d1: 'E5', lord: 'H1' }))).toEqual(attack('a2', 'E5'));
  });
});

describe('the Siege! search', () => {
  it('seizes de Fender when it can', () => {
    const state = fighting({ a1: 'G2', d1: 'H2', lord: 'G1' });
    expect(choiceIn(state, search)).toEqual(attack('a1', 'G1'));
  });

  it('thinks the better of a siege for each knight who is killed, down to the last', () => {
    const knights = Object.entries({ d1: 'G2', d2: 'H2', d3: 'I3', d4: 'I4' });
    const chances = [4, 3, 2, 1, 0].map((count) => {
      const men = { a1: 'E6', lord: 'H1', ...Object.fromEntries(knights.slice(0, count)) };
      return siegeToolkit.guide.evaluate(fighting(men), 'attacker', siege);
    });
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  });
});
