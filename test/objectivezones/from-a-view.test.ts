import { expect, it } from 'vitest';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { assaults, forEveryAction, melees } from './random-games.js';
import { game, INSIDE, options, view } from './positions.js';

it.each([
  ['assaults', assaults],
  ['melees', melees],
])('a view of %s can be set up as a position', (_name, games) => {
  forEveryAction(games, 19, 5, ({ given, before }) => {
    const { units, zones, turn, phase, pending } = view(before);
    const { kind, player: toMove } = pending.at(-1);
    if (kind === 'fights' || kind === 'losses') return;
    // A side with nothing to fire at is not asked, so the game would go straight on.
    if (kind === 'fire' && objectiveZones.legalActions(before, toMove).length === 1) return;
    const position = { units, turn, phase, toMove };
    const again = view(game({ ...given, position: { ...position, zones } }));
    expect([again.units, again.zones]).toEqual([units, zones]);
  });
});

const start = options('B', { A1: {}, D1: INSIDE });
const { units } = view(game(start));
const changed = (id, changes) =>
  units.map((unit) => (unit.id === id ? { ...unit, ...changes } : unit));

it('without `zones`, a zone belongs to the side that stands in it', () => {
  const [first, , reserve] = changed('A1', { place: 'in-transit', zone: 'Z' });
  const taken = view(game({ ...start, position: { units: [first, reserve], phase: 'movement' } }));
  expect(taken.zones).toEqual([{ id: 'Z', holder: 'attacker', control: ['attacker'] }]);
  expect(taken.units).toEqual([first, reserve]);
});

it.each([
  [
    { units: changed('A1', { supporting: true }) },
    '/position/units/0/supporting',
    'only a battery',
  ],
  [{ units: changed('A1', { castings: 0 }) }, '/position', 'must be eliminated'],
  [{ units: changed('D1', { zone: 'Y' }) }, '/position', 'no zone "Y"'],
  [
    { zones: [{ id: 'Y', holder: 'attacker', control: ['attacker'] }] },
    '/position/zones/0',
    'not a zone',
  ],
])('a position that cannot be is refused with the reason: %#', (position, path, problem) => {
  expect(objectiveZones.setup({ ...start, position }, 1).left.details).toEqual({
    path,
    problem: expect.stringContaining(problem),
  });
});
