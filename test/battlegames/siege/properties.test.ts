import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/siege/index.js';
import { createRandom, loadMatch, orThrow, play } from '../../../src/core/index.js';
import { checkContract } from '../../../src/testing/index.js';
import { engines, positions, SIGNS } from './arbitraries.js';
import { attack, fighting, game, positionOptions, seen } from './positions.js';

const offset = (from, to) => [to.charCodeAt(0) - from.charCodeAt(0), to.slice(1) - from.slice(1)];
const ARROWS = { '0,-1': '^', '1,0': '>', '0,1': 'v', '-1,0': '<' };
const tierOf = (sign) => ['.ETLRC', 'oi', 'WG', 'D'].findIndex((signs) => signs.includes(sign[0]));

/** §4 to §6 for one man and any square, read straight from the drawing. */
function mayMove(view, { player, type, at }, to) {
  const [here, there] = [SIGNS.get(at), SIGNS.get(to)];
  if (there === '~' || view.units.some((unit) => unit.at === to)) return false;
  if (player === 'defender' && (tierOf(there) === 0 || (type === 'leader' && there !== 'D')))
    return false;
  if (['G8', 'H8'].includes(at) && ['G6', 'H6'].includes(to))
    return view.breaches.includes('G7') && view.passed.length < 2;
  const arrow = ARROWS[offset(at, to)];
  if (!arrow) return false;
  if (
    tierOf(here) === tierOf(there) ||
    here.endsWith(arrow) ||
    there.endsWith(ARROWS[offset(to, at)])
  )
    return true;
  const isReady = (square) =>
    /[TL]/.test(SIGNS.get(square)) &&
    view.manned.includes(engines.find((engine) => engine.squares.includes(square)).id);
  if (here[0] === 'W') return isReady(to);
  return (
    there[0] === 'W' &&
    isReady(at) &&
    (view.rules.undefendedWalls === 'climb' || view.breaches.includes(to))
  );
}

/** Calls `check` on each step of a random game. */
function onEachStep(numRuns, check) {
  const property = fc.property(positions, fc.nat(), (options, seed) => {
    const random = createRandom(seed);
    let state = orThrow(siege.setup(options, seed));
    for (let taken = 0; taken < 60 && !siege.result(state); taken++) {
      const legal = siege.legalActions(state, siege.toAct(state)[0]);
      const action = random.pick(legal);
      const step = orThrow(siege.step(state, action));
      check({ before: seen(state), now: seen(step.state), legal, action, ...step });
      state = step.state;
    }
  });
  fc.assert(property, { numRuns, seed: 1 });
}

describe('random sieges', () => {
  it('§5 §6 the legal moves are those that the drawing allows', () => {
    const property = fc.property(positions, (options) => {
      const state = game({ ...options, position: { ...options.position, phase: 'movement' } });
      const view = seen(state);
      const expected = view.units
        .filter(({ player }) => player === view.toMove)
        .flatMap((unit) =>
          [...SIGNS.keys()].filter((to) => mayMove(view, unit, to)).map((to) => `${unit.id} ${to}`),
        );
      const moves = siege.legalActions(state, view.toMove).filter(({ type }) => type === 'move');
      expect(moves.map(({ unit, to }) => `${unit} ${to}`).sort()).toEqual(expected.sort());
    });
    fc.assert(property, { numRuns: 40, seed: 1 });
  });

  it('§6 §7 §8 every step keeps the invariants, and does what its preview said', () => {
    const headcount = ({ units, reserve, eliminated }) =>
      units.length + reserve.length + eliminated.length;
    onEachStep(12, ({ before, now, action, state, events }) => {
      expect(siege.violations(state)).toEqual([]);
      expect(headcount(now)).toBe(headcount(before));
      expect(now.manned.slice(0, before.manned.length)).toEqual(before.manned);
      expect(now.weapons.slice(0, before.weapons.length)).toEqual(before.weapons);
      for (const item of [action, ...events])
        expect(siege.describe(item)).toMatch(/^(?!.*undefined).+\.$/);
      for (const { unit, to } of events.filter(
        ({ type }) => type === 'moved' || type === 'retreated',
      )) {
        const view = { ...before, breaches: [...before.breaches, ...now.breaches] };
        expect(
          mayMove(
            view,
            before.units.find(({ id }) => id === unit),
            to,
          ),
        ).toBe(true);
      }
      const blow = events.find((event) => 'won' in event);
      if (!blow) return;
      const { needs, fate } = orThrow(siege.preview(before, action));
      expect(blow.won).toBe(blow.face >= needs);
      expect(now.eliminated.length > before.eliminated.length).toBe(
        blow.won && ['eliminated', 'seized'].includes(fate),
      );
    });
  });

  it('keeps the contract in its scenarios', () => {
    checkContract(siege, { games: 1, maxActions: 60 });
  });

  it('keeps the contract in random positions', () => {
    checkContract(siege, { options: positions, games: 3, maxActions: 60 });
  });

  it('shows nothing of the dice to come, which are its only secret', () => {
    const [one, other] = [1, 2].map((seed) =>
      orThrow(siege.setup(positionOptions({ a1: 'F5', d1: 'G5' }), seed)),
    );
    for (const player of ['attacker', 'defender', null])
      expect(seen(one, player)).toEqual(seen(other, player));
  });

  it('§8 sampled fights agree with their exact odds', () => {
    const state = fighting({ a1: 'D4', d1: 'D3' });
    const kills = Array.from({ length: 600 }, (_, seed) => {
      const fork = siege.fork(state, seed);
      fork.play(attack('a1', 'D3'));
      return seen(fork.snapshot()).eliminated.length;
    });
    expect(Math.abs(kills.filter(Boolean).length - 400)).toBeLessThan(40);
  });

  it('opens a game saved by an earlier release, and plays on', () => {
    const match = orThrow(
      loadMatch(siege, readFileSync(new URL('../../fixtures/siege.json', import.meta.url), 'utf8')),
    );
    expect(seen(match.state).manned).not.toEqual([]);
    expect(seen(match.state).rules.board[6]).toContain('G4 G4');
    expect(siege.provenance(match.state)).toMatchObject([{ status: 'reconstructed' }]);
    const [action] = siege.legalActions(match.state, siege.toAct(match.state)[0]);
    expect(siege.result(siege.playout(orThrow(play(match, action)).state, 1).state)).not.toBeNull();
  });
});
