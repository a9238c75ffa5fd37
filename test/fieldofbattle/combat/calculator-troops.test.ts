import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import {
  assessFire,
  assessMelee,
  assessRally,
  fieldOfBattle,
  periods,
} from '../../../src/fieldofbattle/index.js';
import { shifts } from './fights.js';

const infantry = { type: 'infantry' };
const ZULU_WAR = { period: 'anglo-zulu-war', target: infantry, range: 4 };

const pathOf = ({ left }) => left?.code === 'invalid-options' && left.details.path;

it('§5.12 Zulus cannot be given a field gun', () => {
  for (const type of ['zulu-warriors', 'zulu-riflemen']) {
    const firer = { type, army: 'zulus', weapon: 'field-gun' };
    expect(pathOf(assessFire({ ...ZULU_WAR, firer }))).toBe('/firer/weapon');
  }
  const riflemen = { type: 'zulu-riflemen', weapon: 'rifle' };
  expect(orThrow(assessFire({ ...ZULU_WAR, firer: riflemen })).against).toBe('D6');
});

it.each(['anglo-zulu-war', 'anglo-sudan-war', 'english-civil-war'])(
  '§10.0 the calculator takes a type and a weapon in an army of the %s just when a game does',
  (period) => {
    const { armies, troops, weapons } = periods[period];
    const [plain] = Object.keys(troops);
    const force = (list, id, unit) => ({
      list,
      commands: [{ id: `${id}-group`, units: [{ id, ...unit }] }],
    });
    for (const army of Object.keys(armies)) {
      for (const type of Object.keys(troops)) {
        for (const weapon of Object.keys(weapons)) {
          const red = force(army, 'firer', { type, weapon });
          const blue = force(army, 'target', { type: plain });
          const game = fieldOfBattle.setup({ period, armies: { red, blue } }, 1);
          const firer = { army, type, weapon };
          const shot = assessFire({ period, firer, target: { type: plain }, range: 4 });
          expect(Boolean(pathOf(shot)), `${army} ${type} ${weapon}`).toBe(game._tag === 'Left');
        }
      }
    }
  },
);

it('refuses a unit in a condition that no game could bring about', () => {
  const faults = [
    [{ ...infantry, inSquare: true }, 'inSquare'],
    [{ ...infantry, maneuverDisorder: true }, 'maneuverDisorder'],
    [{ ...infantry, place: 'town', status: 'routed' }, 'place'],
    [{ ...infantry, place: 'town', formation: 'square' }, 'place'],
    [{ type: 'zulu-warriors', army: 'zulus', inSquare: true }, 'inSquare', 'anglo-zulu-war'],
    [{ type: 'lancers', inSquare: true }, 'inSquare', 'anglo-zulu-war'],
    [{ type: 'gunboat', status: 'disordered' }, 'status', 'american-civil-war'],
  ];
  for (const [target, field, period = 'napoleonic'] of faults) {
    expect(pathOf(assessFire({ period, firer: infantry, target, range: 4 }))).toBe(
      `/target/${field}`,
    );
  }
  const fight = { period: 'anglo-zulu-war', attacker: { type: 'zulu-warriors', spears: true } };
  expect(assessMelee({ ...fight, defender: { ...infantry, inSquare: true } })._tag).toBe('Right');
  expect(pathOf(assessMelee({ ...fight, defender: { ...infantry, spears: true } }))).toBe(
    '/defender/spears',
  );
  const rally = { leadershipDie: 'D10', mounted: true };
  expect(pathOf(assessRally({ ...rally, inTown: true }))).toBe('/inTown');
  expect(pathOf(assessRally({ ...rally, footSupported: true }))).toBe('/footSupported');
});

it('§4.21 a town or works gives Class II cover unless another is named', () => {
  const cover = (more) => {
    const all = shifts(
      orThrow(assessFire({ firer: infantry, target: { ...infantry, ...more }, range: 4 })),
    );
    return all['cover-2'] ?? all['cover-3'];
  };
  expect([cover({ place: 'town' }), cover({ place: 'works' })]).toEqual([-1, -1]);
  expect([cover({ place: 'town', cover: 3 }), cover({ place: 'town', cover: 1 })]).toEqual([
    -2,
    undefined,
  ]);
  expect(cover({ place: 'river' })).toBeUndefined();
});
