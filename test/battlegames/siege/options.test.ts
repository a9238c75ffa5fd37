import { describe, expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/siege/index.js';
import {
  attack,
  besiegers,
  fighting,
  game,
  man,
  oilIn,
  positionOptions,
  previewOf,
  seen,
  setupError,
} from './positions.js';

const KEEP = ['~ W3> D W3 ~', 'L W2 o^ W3 ~', 'E W3 W3 W3 ~'];
const redrawn = (row, line) => ({
  board: KEEP.with(row, line),
  figures: { knights: { defender: 2 } },
});

describe('options', () => {
  it('takes a board as one text, in any letter case, and then does not call it reconstructed', () => {
    const state = game({
      board: KEEP.join('\r\n').toLowerCase(),
      figures: { knights: { defender: 2 } },
    });
    expect(seen(state).engines).toEqual([
      { id: 'ladder-1', kind: 'ladder', squares: ['A2'], targets: ['B2'], catapults: [] },
    ]);
    expect(siege.provenance(state)).toEqual([]);
  });

  it('§1 there are two of each weapon piece, as printed, so only the board is reconstructed', () => {
    expect(seen(game()).weaponsLeft).toEqual({ 'greek-fire': 2, 'boiling-oil': 2, rocks: 2 });
    expect(siege.provenance(game())).toMatchObject([{ path: '/board', status: 'reconstructed' }]);
  });

  it('§6 refuses a board on which one square of a ram touches two gates', () => {
    const board = ['~ D W1 W1 W1 ~', 'W1 o^ W1 G1 R E', 'W1 G1 W1 G1 R .', 'E R G1 G1 R .'];
    expect(setupError({ board })).toContain('B4 touches two gates');
  });

  it.each([
    [1, 'L W2 x W3 ~', 'unknown sign "x" in C2'],
    [1, 'L W o^ W3 ~', 'unknown sign "w" in B2'],
    [1, 'L W2 o^ W3', 'row 2 has 4 cells'],
    [0, '~ W3 D^ W3 ~', 'the ladder in C1'],
    [2, 'E W3 . W3 ~', 'the bailey in C2 from C3'],
    [2, 'E W3 W3 W3 C', 'the catapult in E3'],
    [2, 'E W3 W3 W3 R', 'the ram in E3 touches no gate'],
    [2, 'E W3 W3 G3 R', 'behind the gate in D3'],
    [2, '. W3 W3 W3 ~', 'no entrance'],
    [0, '~ W3 W3 W3 ~', 'no donjon'],
    [0, '~ W3 D W3 ~', 'to the donjon in C1'],
  ])('names the fault in row %i of a board: %s', (row, line, fault) => {
    expect(setupError(redrawn(row, line))).toContain(fault);
  });

  it('patches the printed numbers', () => {
    const state = fighting({ a1: 'F5', d1: 'G5' }, { figures: { days: 12, winningThrow: 5 } });
    expect(seen(state).daysLeft).toBe(12);
    expect(previewOf(state, attack('a1', 'G5')).probability).toBe(2 / 6);
    expect(setupError({ figures: { day: 3 } })).toContain('days');
    expect(setupError({ figures: { knights: { defender: 200 } } })).toContain('no room');
  });

  it.each([
    [{ a1: 'Z1' }, {}, '/position/units/0'],
    [{ a1: 'F5', a2: 'F5' }, {}, 'two men are in F5'],
    [{ a1: 'A1' }, {}, 'in the moat'],
    [{ d1: 'A11' }, {}, 'outside the castle'],
    [{ lord: 'G3' }, {}, 'outside the donjon'],
    [{ a1: 'F5' }, { reserve: [man('a1')] }, 'two men have the id'],
    [{ lord: 'G1' }, { eliminated: [{ ...man('lord'), id: 'twin' }] }, 'more than one leader'],
    [{}, { eliminated: [man('lord')] }, 'the game goes on'],
    [{}, { reserve: [man('d1')] }, 'still to be placed'],
    [{}, { manned: ['tower-3'] }, 'no engine'],
    [{}, { breaches: ['F5'] }, 'neither wall nor gate'],
    [{ d1: 'D7' }, { breaches: ['D7'] }, 'a defender holds it'],
    [{}, { weapons: oilIn('G1') }, 'not on a wall'],
    [{}, { weapons: [...oilIn('D7'), ...oilIn('D7')] }, 'two weapon pieces'],
    [{}, { weapons: ['D7', 'E7', 'F7'].flatMap(oilIn) }, 'more pieces'],
    [{}, { turn: 41 }, 'before day 41'],
    [{}, { phase: 'weapons' }, 'only the defender'],
    [{}, { moved: ['a1'] }, '/position/moved'],
    [{}, { assaulted: ['ram-1'] }, 'without being manned'],
    [{}, { phase: 'movement', assaulted: ['ram-1'] }, '/position/assaulted'],
    [{}, { toMove: 'defender', manned: ['ram-1'], assaulted: ['ram-1'] }, '/position/assaulted'],
    [{ d1: 'G5' }, { retreating: 'd2' }, '/position/retreating'],
    [{ d1: 'G5' }, { retreating: 'd1', phase: 'movement' }, '/position/retreating'],
    [{ a1: 'G5' }, { retreating: 'a1' }, "own side's turn"],
    [{ a1: 'D4', d1: 'D3' }, { retreating: 'd1' }, 'but cannot'],
    [{}, { passed: ['G7'] }, '/position/passed'],
    [
      {},
      { toMove: 'defender', phase: 'movement', breaches: ['G7'], passed: ['G7'] },
      '/position/passed',
    ],
    [{}, { phase: 'movement', passed: ['G7'] }, 'a broken gate'],
    [{}, { phase: 'movement', breaches: ['G7'], passed: ['G7', 'G7', 'G7'] }, 'too many men'],
  ])('refuses an impossible position: %j %j', (men, settings, fault) => {
    expect(setupError(positionOptions(men, settings))).toContain(fault);
  });
});

describe('violations', () => {
  const sound = fighting({ ...besiegers('A6 B6 D4'), d1: 'D3' }, { breaches: ['G7'] });
  const [first, ...others] = sound.units;

  it.each([
    [{ units: [{ ...first, at: 9_999 }] }, 'off the board'],
    [{ units: [{ ...first, movedOn: 2 }, ...others] }, 'a later day'],
    [{ rules: { ...sound.rules, board: sound.rules.board.slice(0, -1) } }, 'no entrance'],
    [{ manned: [] }, 'full crew'],
    [{ breaches: sound.breaches.slice(1) }, 'half broken'],
    [{ breaches: [...sound.breaches, ...sound.breaches] }, 'twice'],
    [{ stack: [{ kind: 'retreat', unit: 'a1' }] }, 'out of order'],
    [{ stack: [...sound.stack, { kind: 'retreat', unit: 'd1' }] }, 'but cannot'],
  ])('catches a broken state: %j', (damage, fault) => {
    expect(siege.violations({ ...sound, ...damage }).join()).toContain(fault);
    expect(siege.codecs.state.decode({ ...sound, ...damage })._tag).toBe('Left');
  });
});
