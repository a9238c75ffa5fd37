import fc from 'fast-check';
import { expect, it } from 'vitest';
import { extend, orThrow } from '../../src/core/index.js';
import { kriegspiel, kriegspielToolkit } from '../../src/kriegspiel/index.js';
import { arbitraryOptionalRules, checkContract } from '../../src/testing/index.js';
import { decisionsOf } from '../walks.js';

/** One of some answers, which turns on every letter of a text. */
const among = (answers, text) =>
  answers[
    [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7) %
      answers.length
  ];

/** They narrow and widen each rule without any pattern, and change their minds as units act. */
const HOOKS = {
  moveCost: (cost, { unit, from, hex }) =>
    among([cost, 0, 0.7, 3, 3, Infinity, Infinity], unit.id + from + hex),
  zoneOfControl: (holds, { unit, enemy, hex, purpose }) =>
    among([holds, true, false], unit.id + unit.activity + enemy.id + hex + purpose),
  mayAttack: (may, { unit, defenders, hex }) =>
    among([may, may, true, false], unit.id + unit.activity + defenders[0]?.engaged + hex),
  strength: (strength, { unit, role, hex }) =>
    strength * among([0, 0.5, 1, 3], unit.id + role + hex),
};

const variant = (rule) =>
  extend(kriegspielToolkit, {
    id: 'whims',
    title: 'Whims',
    rules: [{ id: 'whims', title: 'Whims', ...rule }],
  });

const units = [
  ...['R1 J9', 'R2 J11', 'R3 E4', 'R4 H11', 'R5 K10', 'R23 G17', 'R42 I9', 'R6 BB13'],
  ...['B1 BB15', 'B2 K12', 'B9 DD8', 'B14 BB16', 'B17 J10', 'B28 CC15', 'B15 H16'],
].map((entry) => ({ id: entry.split(' ')[0], at: entry.split(' ')[1] }));

const afterSetup = kriegspiel.optionalRules.filter(({ id }) => !/deployment|challenge/.test(id));
const options = arbitraryOptionalRules(afterSetup).map((optionalRules) => ({
  optionalRules,
  turnLimit: 5,
  figures: { defeatBelow: { red: 1, blue: 1 } },
  position: { units, turn: 3, phase: 'preparation' },
}));
const samples = (numRuns) => fc.sample(options, { seed: 1, numRuns });

it('keeps the contract with all the hooks', () => {
  const { ruleset } = variant({ hooks: HOOKS });
  expect(() => checkContract(ruleset, { options, games: 2, maxActions: 40 })).not.toThrow();
});

it.each(Object.keys(HOOKS))('lists just what it accepts under %s', (name) => {
  const { ruleset } = variant({ hooks: { [name]: HOOKS[name] } });
  const start = orThrow(ruleset.setup(samples(2)[1], 1));
  const { control } = ruleset.view(start, null);
  const hexes = [...control.red, ...control.blue].filter((hex) =>
    /^[G-K](7|8|9|1[0-3])$/.test(hex),
  );
  for (const { state, player } of decisionsOf(ruleset, start, 1, 30)) {
    const legal = ruleset.legalActions(state, player);
    const { units: all } = ruleset.view(state, player);
    const [own, enemy] = [true, false].map((isOwn) =>
      all.filter((unit) => (unit.player === player) === isOwn),
    );
    const tries = own
      .slice(0, 2)
      .flatMap(({ id }) => [
        ...hexes.map((to) => ({ type: 'move', player, unit: id, to })),
        ...enemy.map(({ at }) => ({ type: 'attack', player, attackers: [id], targets: [at] })),
      ]);
    const listed = new Set(legal.map((action) => JSON.stringify(action)));
    expect(tries.filter((action) => ruleset.apply(state, action).right)).toEqual(
      tries.filter((action) => listed.has(JSON.stringify(action))),
    );
  }
});

it('leaves no dead end under any optional rules', () => {
  const { ruleset } = variant({ hooks: HOOKS });
  for (const [seed, each] of samples(8).entries()) {
    const game = ruleset.fork(orThrow(ruleset.setup(each, seed)), seed);
    while (!game.result()) {
      game.playout(20);
      expect(ruleset.violations(game.snapshot())).toEqual([]);
    }
  }
});

it('has a heuristic that plays legally, whatever is taken from it', () => {
  const { ruleset, heuristic } = variant({ hooks: HOOKS });
  for (const [seed, each] of samples(3).entries()) {
    for (const { state, player } of decisionsOf(
      ruleset,
      orThrow(ruleset.setup(each, seed)),
      seed,
      50,
    )) {
      const view = ruleset.view(state, player);
      const legal = ruleset.legalActions(state, player);
      for (const type of new Set(legal.map((action) => action.type))) {
        const only = legal.filter((action) => action.type === type).slice(-3);
        const without = legal.filter((action) => action.type !== type);
        for (const actions of [only, without].filter(({ length }) => length > 0)) {
          expect(actions).toContainEqual(heuristic.choose({ ruleset, view, actions, seed }));
        }
      }
    }
  }
});
