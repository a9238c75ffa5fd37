import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BOARD } from '../../../src/battlegames/tournament/data/board.js';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import { loadMatch, orThrow, play } from '../../../src/core/index.js';
import { course, knight, melee, morning, seen, start, unit } from './positions.js';

const complaint = (options) => tournament.setup(options, 1).left?.message;

/** The board with other signs in some squares. */
function redrawn(changes) {
  const rows = BOARD.map((line) => line.split(/\s+/));
  for (const [square, sign] of Object.entries(changes))
    rows[square.slice(1) - 1][square.charCodeAt(0) - 65] = sign;
  return rows.map((signs) => signs.join(' '));
}

describe('a board', () => {
  it.each([
    [{ D4: 'x' }, 'unknown sign "x" in D4'],
    [{ D6: '.' }, 'which D6 spoils'],
    [{ C1: '-' }, 'no t1'],
    [{ A1: 't1' }, 't1 is in both A1 and C1'],
    [{ C1: '-', A4: 't1' }, 't1 in A4 must be next to exactly one square'],
    [{ B1: '-', A1: 'p1' }, 'from A2 to C11, must be two lanes side by side'],
    [{ B9: '-' }, 'from B2 to C11, leaves the lists'],
    [{ A6: '.', A7: '.', B6: '.', B7: '.', C6: '.', C7: '.' }, 'at least 8 squares long'],
    [{ D1: 't1', C1: 'p2', E12: 't7', D12: 'p7' }, 'C11 is in the lanes of two pennants'],
  ])('§4 drawn with %o is refused', (changes, problem) => {
    expect(complaint({ board: redrawn(changes) })).toContain(problem);
  });

  it('§6 a shorter tilt leaves the slower knight fewer squares', () => {
    const board = redrawn({ A6: '.', A7: '.', J6: '.', J7: '.' }).join('\r\n').toUpperCase();
    const [{ jousters }] = course(
      morning('knock-out', {}, { board }),
      ['helm', 'helm'],
      [6, 1],
    ).events.slice(1);
    expect(jousters.map(({ squares }) => squares)).toEqual([6, 0]);
  });

  it('§4 one that is turned on its side plays too', () => {
    const rows = BOARD.map((line) => line.split(/\s+/));
    const board = rows[0].map((_, column) => rows.map((signs) => signs[column]).join(' '));
    const { state } = tournament.playout(start({ board }), 1, 150);
    expect(seen(state).phase).toBe('melee');
    expect(tournament.violations(state)).toEqual([]);
  });
});

describe('the options', () => {
  const units = ['R C4', 'b C5'].map(unit);

  it.each([
    [{ players: 3 }, '2 or 4 players'],
    [{ figures: { markers: { helmet: 2 } } }, 'helm'],
    [{ figures: { prowess: { start: 7 } } }, '/figures/prowess/start'],
    [{ knights: [...'abcdefga'] }, 'two knights are called a'],
    [{ knights: [...'abcdefgh'], position: { units } }, 'no effect'],
    [{ position: { units: [units[0]] } }, 'at least two players'],
    [{ position: { units: [units[0], { id: 'b', player: 'blue' }] } }, 'b needs a square'],
    [{ position: { units: [units[0], unit('b Z9')] } }, 'no square Z9'],
    [{ position: { units, holder: 'R' } }, 'belongs to the phase "challenge"'],
    [{ position: { units, moved: ['x'] } }, 'no knight "x"'],
  ])('§4 %j is refused', (options, problem) => {
    expect(complaint(options)).toContain(problem);
  });

  it('§1 the markers, the ratings and the names can be changed', () => {
    const state = start({
      knights: [...'abcdefgh'],
      figures: { prowess: { start: 3 }, markers: { helm: 2 } },
    });
    expect(knight(state, 'a').prowess).toBe(3);
    expect(seen(state).rules.figures.markers).toEqual({ helm: 2, body: 3, sweep: 5 });
  });

  it('§4, §7 provenance says that the teams and the order of jousts are reconstructed', () => {
    const { note } = tournament.provenance(start()).find(({ path }) => path === '/board');
    expect(note).toMatch(/teams and the order of the jousts/);
  });

  it('§8 provenance lists the reconstructed data that is still in use', () => {
    const paths = (options) => tournament.provenance(start(options)).map(({ path }) => path);
    expect(paths({})).toEqual([
      '/board',
      '/knights',
      '/figures/needed/foot-on-rider',
      '/figures/lull',
    ]);
    const figures = { needed: { 'foot-on-rider': 18 }, lull: null };
    expect(paths({ board: BOARD, figures })).toEqual(['/knights']);
  });
});

describe('violations', () => {
  const fighting = melee(['R C4', 'b C5']);
  const jousting = morning('knock-out');
  const opening = morning('opening-joust');
  const withKnight = (state, index, changes) => ({
    ...state,
    knights: state.knights.with(index, { ...state.knights[index], ...changes }),
  });
  const above = (state, frame) => ({ ...state, stack: [state.stack[0], frame] });
  const joustOf = (first, second) => ({
    kind: 'joust',
    first: { unit: first, marker: null },
    second: { unit: second, marker: null },
  });
  const heldBy = (holder) => ({
    ...jousting,
    stack: jousting.stack.with(0, { kind: 'challenge', holder, lastBeaten: null }),
  });

  it.each([
    ['no phase', { ...jousting, stack: jousting.stack.slice(1) }],
    ['has no place', above(fighting, joustOf('R', 'b'))],
    ['past the limit', { ...fighting, turn: 201 }],
    [
      'optional rules',
      { ...fighting, rules: { ...fighting.rules, optionalRules: { jesters: {} } } },
    ],
    ['needs the optional rule', { ...fighting, stack: [{ kind: 'courtesy' }] }],
    [
      'knights of one player',
      {
        ...melee(['R C4', 'r A2', 'b C5'], {}, { optionalRules: { 'courtesy-joust': true } }),
        stack: [{ kind: 'courtesy' }],
      },
    ],
    ['are called R', withKnight(fighting, 1, { id: 'R' })],
    ['share tent 1', withKnight(fighting, 1, { tent: 1 })],
    ['who is not playing', withKnight(fighting, 1, { player: 'green' })],
    ['prowess above 6', withKnight(fighting, 0, { prowess: 7 })],
    ['still mounted', withKnight(fighting, 0, { cell: -1 })],
    ['off the board', withKnight(fighting, 0, { cell: 999 })],
    ['turn to come', withKnight(fighting, 0, { movedOn: 2 })],
    ['is to move', { ...fighting, toMove: 'green' }],
    ['at least two players', withKnight(fighting, 1, { cell: -1 })],
    ['throws twice', above(fighting, { kind: 'throw', contenders: ['red', 'red'] })],
    ['has no knights', above(fighting, { kind: 'throw', contenders: ['red', 'green'] })],
    ['not a mounted knight', heldBy('nobody')],
    ['not in the joust', heldBy('france')],
    ['needs a tent', withKnight(jousting, 1, { tent: null })],
    ['two mounted knights', withKnight(jousting, 0, { mounted: false })],
    ['not opposite', above(opening, joustOf('flanders', 'england'))],
    ['belongs in E2', withKnight(jousting, 1, { cell: 33 })],
    ['outside the lists', withKnight(fighting, 0, { cell: 0 })],
    ['out of his lane', withKnight(opening, 1, { cell: 30 })],
    ['two knights are in C4', withKnight(fighting, 1, { cell: 32 })],
  ])('§4 catch a state with "%s"', (problem, state) => {
    expect(tournament.violations(state).join(' ')).toContain(problem);
    expect(tournament.codecs.state.decode(state)._tag).toBe('Left');
  });
});

describe('a saved game', () => {
  it('§8 a save from the third day opens with a marker still face down, and plays on', () => {
    const text = readFileSync(new URL('../../fixtures/tournament.json', import.meta.url), 'utf8');
    const match = orThrow(loadMatch(tournament, text));
    const view = seen(match.state);
    expect(view.phase).toBe('opening-joust');
    expect(view.joust.map(({ chosen }) => chosen)).toEqual([true, false]);
    const { state } = orThrow(play(match, tournament.legalActions(match.state, view.toAct[0])[0]));
    expect(tournament.playout(state, 1).state.result).not.toBeNull();
  });
});
