import { expect, it } from 'vitest';
import { heuristic, playMatch } from '../../src/tools/bots.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { allocated, combat, decision, inSector, sectorsFor, unit, until } from './positions.js';

const SCENARIOS = Object.entries(objectiveZones.scenarios).map(([name, one]) => [
  name,
  one.options,
]);

const preferring = (name, isWanted) => ({
  name,
  choose: ({ actions }) =>
    actions.find(isWanted) ?? actions.find(({ type }) => type === 'end-phase') ?? actions[0],
});
const still = preferring('still', () => false);
const restless = preferring('restless', ({ type }) =>
  ['withdraw', 'move', 'allocate'].includes(type),
);
const resultOf = (given, seed, bots) =>
  objectiveZones.result(orThrow(playMatch(objectiveZones, given, seed, bots)).state);

it.each(SCENARIOS)(
  'in %s an attacker that never charges loses, whether it stands or marches about',
  (_name, given) => {
    for (const attacker of [still, restless]) {
      expect(resultOf(given, 1, [attacker, still])).toEqual({
        winners: ['defender'],
        reason: 'zones-held',
      });
    }
  },
);

it.each([still, restless])(
  'a defender that is only $name loses most games, and draws none',
  (defender) => {
    const winners = SCENARIOS.flatMap(([, given]) =>
      [1, 2].map((seed) => resultOf(given, seed, [heuristic, defender]).winners),
    );
    expect(winners.every(({ length }) => length === 1)).toBe(true);
    expect(winners.filter(([winner]) => winner === 'attacker').length).toBeGreaterThan(
      winners.length / 2,
    );
  },
);

it.each([
  ['C', 1],
  ['F', 3],
])(
  '§Basic.C in class %s one battalion brings a fugitive to a fight by turn %i, however it runs',
  (kind, turns) => {
    for (let seed = 0; seed < 20; seed++) {
      const random = createRandom(seed);
      let state = combat(kind, { A1: inSector(1), D1: inSector(2) });
      for (let turn = 1; ; turn++) {
        const flight = random.pick([
          {},
          ...sectorsFor(state, 'D1').map((sector) => ({ D1: sector })),
        ]);
        state = allocated(state, { A1: unit(state, 'A1').sector + 1, ...flight });
        if (decision(state) === 'fights') break;
        expect(turn).toBeLessThan(turns);
        state = until(state, turn + 1, 'combat', 'attacker');
      }
    }
  },
);
