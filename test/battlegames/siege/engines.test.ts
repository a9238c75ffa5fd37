import { describe, expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/siege/index.js';
import { orThrow } from '../../../src/core/index.js';
import {
  after,
  assault,
  attack,
  besiegers,
  codeOf,
  destinations,
  fighting,
  move,
  moving,
  nextDay,
  nextPhase,
  oilIn,
  previewOf,
  retreat,
  seen,
  squareOf,
  thrown,
} from './positions.js';

const TOWER = { manned: ['tower-1'] };
const STORM = assault('tower-1', 'D7');

describe('manning an engine', () => {
  it('§6 a tower works only once six men have stood in it', () => {
    const men = besiegers('D8 E8 D9 E9 D10 F10');
    expect(codeOf(fighting(men), STORM)).toBe('not-manned');
    expect(previewOf(moving(men), move('a6', 'E10')).mans).toBe('tower-1');
    const { state, events } = orThrow(siege.step(moving(men), move('a6', 'E10')));
    expect(events).toContainEqual({ type: 'engine-manned', engine: 'tower-1' });
    expect(codeOf(nextDay(state), STORM)).toBeUndefined();
  });

  it('§6 five men who shift about in a tower do not man it', () => {
    expect(seen(after(moving(besiegers('D8 E8 D9 E9 D10')), move('a5', 'E10'))).manned).toEqual([]);
  });

  it('§6 after that one man will do, but not none', () => {
    expect(previewOf(fighting({ a1: 'E10' }, TOWER), STORM).attack.engine).toBe(6);
    expect(codeOf(fighting({ a1: 'F10' }, TOWER), STORM)).toBe('no-crew');
  });

  it('§6 an engine attacks once a turn, and only a square next to it', () => {
    const state = fighting({ a1: 'D8' }, TOWER);
    expect(codeOf(state, assault('tower-1', 'F7'))).toBe('out-of-range');
    expect(codeOf(state, assault('tower-9', 'D7'))).toBe('unknown-engine');
    expect(codeOf(thrown(state, STORM, 1), assault('Tower-1', 'E7'))).toBe('already-attacked');
    const reply = nextPhase(nextPhase(state));
    expect(codeOf(reply, { ...STORM, player: 'defender' })).toBe('not-the-besieger');
  });
});

describe('assaulting a wall', () => {
  it("§6 the book's example: tower 6, catapult 1 and a throw of 3 beat a wall of 4 with boiling oil", () => {
    const state = fighting(
      { ...besiegers('D8 E8 D9 E9 D10 E10 C9'), d1: 'D7' },
      { weapons: oilIn('D7') },
    );
    expect(previewOf(state, STORM)).toEqual({
      kind: 'assault',
      attack: { engine: 6, catapult: 1, contact: 0 },
      defence: { wall: 4, weapon: 3 },
      needs: 3,
      probability: 4 / 6,
      fate: 'retreats',
      retreats: ['E7', 'C7'],
    });
    const won = orThrow(siege.step(state, STORM, [3]));
    expect(won.rolls).toEqual([{ sides: 6, face: 3, player: 'attacker', purpose: 'assault' }]);
    expect(seen(won.state, 'defender').decision).toEqual({ kind: 'retreat', unit: 'd1' });
    const failed = seen(thrown(state, STORM, 2));
    expect(failed).toMatchObject({ units: seen(state).units, breaches: [], toAct: ['attacker'] });
  });

  it('§6 a catapult helps only the engines that it adjoins', () => {
    const bonus = (at) => previewOf(fighting({ a1: 'D8', a2: at }, TOWER), STORM).attack.catapult;
    expect(['C9', 'I9', 'B9'].map(bonus)).toEqual([1, 0, 0]);
  });

  it('§6 two catapults add no more than one', () => {
    const board = ['C W3> D W3 ~', 'L W2 o^ W3 ~', 'C W3 W3 W3 ~', 'E . . . .'];
    const state = fighting(besiegers('A1 A2 A3'), { board });
    expect(previewOf(state, assault('ladder-1', 'B2')).attack.catapult).toBe(1);
  });

  it('§6 each other man in contact with the defending knight adds 2', () => {
    const bonus = (men) =>
      previewOf(fighting({ a1: 'E8', ...men }, TOWER), assault('tower-1', 'E7')).attack.contact;
    expect(bonus({ d1: 'E7' })).toBe(0);
    expect(bonus({ d1: 'E7', a2: 'D7' })).toBe(2);
    expect(bonus({ d1: 'E7', a2: 'D7', a3: 'E6' })).toBe(4);
    expect(bonus({ a2: 'D7' })).toBe(0);
  });

  it('§6 §8 a man in the bailey is in no contact with the wall above him, without a ladder', () => {
    const state = fighting({ a1: 'D8', d1: 'D7', a2: 'D6' }, TOWER);
    expect(previewOf(state, STORM).attack.contact).toBe(0);
  });

  it('§6 a knight retreats to the bailey only by a ladder, and is killed if he cannot retreat', () => {
    const state = fighting({ a1: 'D8', d1: 'D7', d2: 'C7', d3: 'E7' }, TOWER);
    expect(seen(thrown(state, STORM, 1)).eliminated.map(({ id }) => id)).toEqual(['d1']);
    expect(destinations(thrown(state, assault('tower-1', 'E7'), 1), 'd3')).toEqual(['E6', 'F7']);
  });

  it('§6 men climb onto a square once it is stormed, until a defender retakes it', () => {
    const state = fighting({ a1: 'D8', d1: 'D7' }, TOWER);
    const stormed = nextPhase(after(thrown(state, STORM, 1), retreat('d1', 'C7')));
    expect(previewOf(stormed, move('a1', 'D7')).by).toBe('engine');
    expect(codeOf(nextDay(stormed), STORM)).toBe('already-open');
    const retaken = after(nextPhase(nextPhase(stormed)), move('d1', 'D7'));
    expect(seen(retaken).breaches).toEqual([]);
  });

  it('§6 an empty wall must be stormed too, unless the option says otherwise', () => {
    expect(codeOf(moving({ a1: 'D8' }, TOWER), move('a1', 'D7'))).toBe('not-stormed');
    const open = { undefendedWalls: 'climb' };
    expect(
      squareOf(after(moving({ a1: 'D8' }, { ...TOWER, ...open }), move('a1', 'D7')), 'a1'),
    ).toBe('D7');
    expect(codeOf(moving({ a1: 'D8', a2: 'A7' }, open), move('a1', 'D7'))).toBe('not-manned');
  });

  it('§6 there is no way in without an engine, and none out for a defender', () => {
    expect(codeOf(moving({ a1: 'B7' }), move('a1', 'C7'))).toBe('no-engine');
    const state = moving({ d1: 'D7' }, { ...TOWER, toMove: 'defender' });
    expect(codeOf(state, move('d1', 'D8'))).toBe('outside-castle');
  });

  it('§6 a scaling ladder is worth its two men', () => {
    const state = fighting(besiegers('A6 B6'));
    expect(previewOf(state, assault('ladder-1', 'C6'))).toMatchObject({ needs: 3, fate: null });
    const odds = orThrow(siege.outcomes(state, assault('ladder-1', 'C6'))).find(
      (outcome) => seen(outcome.state).breaches.length > 0,
    );
    expect(odds.probability).toBeCloseTo(4 / 6);
  });
});

describe('the ram', () => {
  const crew = besiegers('G8 H8 G9 H9');
  const broken = (men = {}, settings = {}) =>
    thrown(fighting({ ...crew, ...men }, settings), assault('ram-1', 'G7'), 3);

  it('§6 men pass under the wall to the courtyard once the gate is broken', () => {
    expect(codeOf(moving(crew), move('a1', 'G6'))).toBe('gate-shut');
    const state = nextPhase(broken());
    expect(seen(state).breaches).toEqual(['G7', 'H7']);
    expect(destinations(state, 'a1')).toEqual(['G6', 'H6']);
    expect(previewOf(state, move('a1', 'G6')).by).toBe('gate');
  });

  it('§6 two men a turn go through, however wide the gate', () => {
    const board = ['W1 D W1 W1 W1', 'W1 o^ o o W1', 'W1 G1 G1 G1 W1', 'E R R R E'];
    const start = moving(besiegers('B4 C4 D4'), { board, breaches: ['C3'] });
    const state = after(start, move('a1', 'B2'), move('a2', 'C2'));
    expect(codeOf(state, move('a3', 'D2'))).toBe('gate-full');
    expect(destinations(state, 'a3')).toEqual(['C4', 'E4']);
    expect(codeOf(nextPhase(nextDay(state)), move('a3', 'D2'))).toBeUndefined();
  });

  it('§6 a position counts the men who have passed by any square of the gate', () => {
    const state = moving(crew, { breaches: ['H7'], passed: ['G7', 'H7'] });
    expect(codeOf(state, move('a1', 'G6'))).toBe('gate-full');
  });

  it('§6 the gate stays broken when a defender stands above it again', () => {
    const state = nextPhase(nextPhase(nextPhase(after(broken({ d1: 'G7' }), retreat('d1', 'F7')))));
    expect(seen(after(state, move('d1', 'G7'))).breaches).toEqual(['G7', 'H7']);
  });

  it("§6 §7 a weapon piece above the gate does not count with one of d'Assault's men on it", () => {
    const state = fighting({ ...crew, a5: 'G7', a6: 'F7' }, { weapons: oilIn('G7') });
    expect(previewOf(state, assault('ram-1', 'G7'))).toMatchObject({
      attack: { contact: 0 },
      defence: { weapon: 0 },
    });
  });

  it('§6 §8 a retreat is one square, so it never leads through the gate', () => {
    const settings = { toMove: 'defender', breaches: ['G7'], weapons: oilIn('G7') };
    const state = fighting({ ...crew, d1: 'G7' }, settings);
    expect(previewOf(state, attack('d1', 'G8')).fate).toBe('eliminated');
  });

  const guards = { d1: 'G6', d2: 'H6' };

  it('§8 men at the two ends of a broken gate do not adjoin, so they cannot fight', () => {
    expect(codeOf(broken(guards), attack('a1', 'G6'))).toBe('not-adjacent');
    expect(codeOf(nextPhase(nextPhase(broken(guards))), attack('d1', 'G8'))).toBe('not-adjacent');
    expect(codeOf(nextPhase(broken(guards)), move('a1', 'G6'))).toBe('occupied');
  });

  it('§6 §8 an option lets them fight, once the gate is broken', () => {
    const option = { fightThroughGates: true };
    const [shut, open] = [fighting({ ...crew, ...guards }, option), broken(guards, option)];
    expect(codeOf(shut, attack('a1', 'G6'))).toBe('not-adjacent');
    expect(codeOf(open, attack('a1', 'G6'))).toBeUndefined();
    expect(codeOf(nextPhase(nextPhase(open)), attack('d1', 'G8'))).toBeUndefined();
  });
});
