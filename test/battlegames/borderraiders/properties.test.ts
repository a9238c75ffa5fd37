import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../../src/battlegames/index.js';
import { createRandom, loadMatch, orThrow, play } from '../../../src/core/index.js';
import { checkContract } from '../../../src/testing/index.js';
import { mayEnter, positions, square, SQUARES } from './arbitraries.js';
import { legal, raid, seen } from './positions.js';

const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const count = (units, player, label) =>
  units.filter((unit) => unit.player === player && unit.at === label).length;

/** Tries every walk, one step at a time. */
function destinations({ units }, man, moves, { men = 1, mayAttack }) {
  const enemy = man.player === 'karl' ? 'conrad' : 'karl';
  const ends = new Set();
  const walk = (from, left) => {
    for (const next of left > 0 ? SQUARES : []) {
      if (apart(from, next) !== 1 || !mayEnter(man, next)) continue;
      const isHeld = count(units, enemy, next.label) > 0;
      const fits =
        count(units, man.player, next.label) + men <= 4 || ['T', '+G'].includes(next.sign);
      if (fits && next.label !== man.at && (mayAttack || !isHeld)) ends.add(next.label);
      if (!isHeld) walk(next, left - 1);
    }
  };
  walk(square(man.at), moves);
  return [...ends];
}

function movesByOracle(view) {
  const free = view.units.filter(
    ({ id, player }) => player === view.toMove && !view.moved.includes(id),
  );
  const moves = free.flatMap((man) => {
    const mayAttack = !view.shaken.some(({ unit }) => unit === man.id);
    const allowance = { leader: 2, knights: 2, 'men-at-arms': 3, archers: 4 }[man.type];
    return destinations(view, man, allowance, { mayAttack }).map((to) => `${man.id} ${to}`);
  });
  const loose = view.animals.filter(({ id, at }) => at !== 'I3' && !view.herded.includes(id));
  const drives = loose.flatMap(({ id, at }) => {
    const hands = free.filter((man) => man.at === at && man.player === 'karl').map((man) => man.id);
    const pairs = hands.flatMap((a, index) => hands.slice(index + 1).map((b) => `${a},${b}`));
    const ends = destinations(view, { player: 'karl', at }, 2, { men: 2, mayAttack: false });
    return pairs.flatMap((pair) => ends.map((to) => `${id} ${pair} ${to}`));
  });
  return [...moves, ...drives].sort();
}

function checkTransition(before, action, now) {
  expect(now.units.length + now.eliminated.length).toBe(
    before.units.length + before.eliminated.length,
  );
  expect(now.destroyed.slice(0, before.destroyed.length)).toEqual(before.destroyed);
  for (const [index, { at }] of now.animals.entries()) {
    const was = before.animals[index].at;
    expect(apart(square(at), square(was))).toBeLessThanOrEqual(was === 'I3' ? 0 : 2);
  }
  if (action.type === 'move' || action.type === 'herd')
    expect(now.eliminated).toEqual(before.eliminated);
  if (now.toMove === before.toMove) return;
  const contested = now.units.filter(
    ({ player, at }) => player === 'karl' && count(now.units, 'conrad', at),
  );
  expect(contested).toEqual([]);
}

describe('random games', () => {
  it('keep the contract in every scenario', () => {
    checkContract(borderRaiders, { games: 1, maxActions: 25 });
  });

  it('keep the contract from random positions', () => {
    checkContract(borderRaiders, { options: positions, games: 2, maxActions: 35 });
  });

  it('§6 list the moves and drives that brute force finds, and keep the invariants', () => {
    const property = fc.property(positions, fc.nat(), (options, seed) => {
      const random = createRandom(seed);
      let state = orThrow(borderRaiders.setup(options, seed));
      for (let taken = 0; taken < 80 && !borderRaiders.result(state); taken++) {
        const [view, actions] = [seen(state), legal(state)];
        if (view.phase === 'movement' && taken % 8 === 0) {
          const listed = actions
            .filter(({ to }) => to)
            .map(({ unit, animal, herders, to }) => `${unit ?? `${animal} ${herders}`} ${to}`);
          expect(listed.sort()).toEqual(movesByOracle(view));
        }
        const action = random.pick(actions);
        state = orThrow(borderRaiders.apply(state, action));
        expect(borderRaiders.violations(state)).toEqual([]);
        checkTransition(view, action, seen(state));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });
});

describe('states', () => {
  const sound = raid(['km E5', 'cm B5']);
  const withMan = (index, change) => ({
    units: sound.units.with(index, { ...sound.units[index], ...change }),
  });
  const withFlock = (change) => ({
    animals: sound.animals.with(0, { ...sound.animals[0], ...change }),
  });
  const during = (frame) => ({ stack: [{ kind: 'combat' }, frame] });

  it.each([
    ['no town', { rules: { ...sound.rules, board: ['. +G'] } }],
    ['km is off the board', withMan(0, { at: 99 })],
    ['a marker is off', { destroyed: [99] }],
    ['Z9 is off the board', during({ kind: 'hit', at: 'Z9' })],
    ['two pieces', withMan(0, { id: 'cm' })],
    ['km may not be in C1', withMan(0, { at: 2 })],
    ['cm may not be in H1', withMan(1, { at: 7 })],
    ['too many', { units: sound.units.map((unit) => ({ ...unit, at: 1 })) }],
    ['shaken', withMan(1, { shakenUntil: 1 })],
    ["not the board's own", withFlock({ home: 1 })],
    ['flock-1 may not be in F1', withFlock({ at: 5 })],
    ['no field or village', { destroyed: [1] }],
    ['destroyed twice', { destroyed: [14, 14] }],
    ['never placed', { reserve: ['archers'] }],
    ['too few places', { stack: [{ kind: 'deployment' }], reserve: Array(8).fill('archers') }],
    ['past the limit', { turn: 61 }],
    ['out of order', { stack: [{ kind: 'movement' }, { kind: 'combat' }] }],
    ['no result', { units: [] }],
    ['nobody to kill', during({ kind: 'hit', at: 'A5' })],
    ['no retreat to make', during({ kind: 'retreat', at: 'E5', loser: 'karl' })],
  ])('are caught when broken: %s', (complaint, damage) => {
    expect(borderRaiders.violations({ ...sound, ...damage }).join()).toContain(complaint);
  });

  it('look the same to everyone when they differ only in the dice to come', () => {
    const twin = { ...sound, rng: createRandom('twin').position() };
    for (const viewer of ['karl', 'conrad', null]) {
      expect(borderRaiders.view(twin, viewer)).toEqual(borderRaiders.view(sound, viewer));
    }
  });

  it('load from a game saved in the middle of a fight, and play on', () => {
    const saved = readFileSync(new URL('../../fixtures/border-raiders.json', import.meta.url));
    const match = orThrow(loadMatch(borderRaiders, saved));
    expect(seen(match.state).aftermath.kind).toBe('casualties');
    expect(seen(match.state).rules.armies.conrad['men-at-arms'].count).toBe(3);
    const { state } = orThrow(play(match, legal(match.state)[0]));
    expect(borderRaiders.result(borderRaiders.playout(state, 1).state)).not.toBeNull();
  });
});
