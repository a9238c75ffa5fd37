import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  attack,
  battlesOffered,
  codeOf,
  combat,
  decisionOf,
  endHalf,
  endPhase,
  game,
  inPool,
  listed,
  move,
  onPrintedMap,
  position,
  positionOptions,
  rules,
  seen,
  setupRefusal,
} from './positions.js';
import { landed, skirmishOptions } from './skirmishes.js';

const TWO_BATTLES = { R1: 'E9', B14: 'E10', R5: 'H7', B15: 'H8' };
const AIR = rules('ground-support', 'supply-cities');
const markersOf = (state) => seen(state).factions.red.stocks.airMarkers;
const refusalOf = (units, settings) => setupRefusal(positionOptions(units, settings)).message;

/** The options of a game, with its units where they are after some landings. */
function restated(options, state, settings) {
  const { units } = seen(state);
  const moved = options.position.units.map((piece) => {
    const { at, beach } = units.find(({ id }) => id === piece.id);
    return { ...piece, at, ...(beach && { beach }) };
  });
  const dropped = units.filter(({ id, at }) => id === 'R4' && at !== 'E4').map(({ id }) => id);
  return { ...options, position: { ...options.position, units: moved, dropped, ...settings } };
}

const tableOf = (state) => {
  const { units, offBoard, pending, battle, factions, depots } = seen(state);
  return { units, offBoard, pending, battle, factions, depots };
};

it('a position after landings, at the combat phase or in a battle is the game that play reaches', () => {
  let battles = 0;
  for (let seed = 0; seed < 40; seed++) {
    const random = createRandom(seed);
    const options = skirmishOptions(random);
    const ashore = landed(game(options), random);
    const set = (settings) => tableOf(game(restated(options, ashore, settings)));
    expect(set({})).toEqual(tableOf(ashore));

    const fighting = after(ashore, endPhase());
    expect(set({ phase: 'combat' }).pending).toEqual(tableOf(fighting).pending);
    expect(battlesOffered(game(restated(options, ashore, { phase: 'combat' })))).toEqual(
      battlesOffered(fighting),
    );
    for (const action of listed(fighting, 'attack').slice(0, 1)) {
      const battle = { attackers: action.attackers, targets: action.targets };
      const [bySetUp, byPlay] = [
        set({ phase: 'combat', battle }),
        tableOf(after(fighting, action)),
      ];
      // Whether a unit may still march is of no account once the battles have begun.
      const inCombat = ({ units, ...rest }) => ({
        ...rest,
        units: units.map((unit) => ({ ...unit, activity: unit.activity === 'spent' })),
      });
      expect(inCombat(bySetUp)).toEqual(inCombat(byPlay));
      battles++;
    }
  }
  expect(battles).toBeGreaterThan(30);
});

it('§17.1 between battles the attacker has its air markers, or as many as are given', () => {
  const between = (more) => combat(TWO_BATTLES, { ...AIR, spent: ['R1'], ...more });
  expect(decisionOf(after(between(), attack(['R5'], ['H8'])))).toBe('air-support');
  const given = (airMarkers) => ({ stocks: { red: { airMarkers } } });
  expect([between(), between(given(1)), between(given(0))].map(markersOf)).toEqual([3, 1, 0]);
  expect(refusalOf(TWO_BATTLES, { ...AIR, phase: 'combat', ...given(1) })).toContain('no effect');
});

it('§20.1 a capital that the enemy occupies is no supply centre', () => {
  expect(markersOf(combat({ ...TWO_BATTLES, B16: 'D4' }, AIR))).toBe(2);
});

it('§20.2 the first battle cannot come before the retreat of an unsupplied unit', () => {
  const settings = {
    ...rules('logistic-units'),
    phase: 'combat',
    logistics: [{ player: 'red', at: 'E7' }],
    battle: { attackers: ['R1'], targets: ['E10'] },
  };
  const units = { R1: 'E9', B14: 'E10', R5: 'H13', B15: 'H14' };
  expect(refusalOf(units, settings)).toContain('"R5" has no supply and must first retreat');
  expect(inPool(position({ ...units, B16: 'H12' }, settings), 'eliminated')).toEqual(['R5']);
});

it('§20.2 a logistic unit that has sustained a battle leaves the map after combat', () => {
  const logistics = [{ player: 'red', at: 'E7', isUsed: true }];
  const settings = { ...rules('logistic-units'), logistics, spent: ['R1'] };
  expect(seen(endHalf(combat({ R1: 'E9' }, settings))).logistics).toEqual([]);
  expect(refusalOf({ R1: 'E9' }, settings)).toContain('cannot have done that');
});

it('§21.1 once a unit has moved, it is too late for a prison break', () => {
  const start = (moved) =>
    position(
      { R1: 'E9', R5: { pool: 'prisoner' } },
      { ...rules('prisoners-of-war', 'prison-break'), moved },
    );
  expect([start([]), start(['R1'])].map(decisionOf)).toEqual(['prison-break', 'movement']);
});

it('§8.1.5 an invader on an empty beach may march on, unless it has moved', () => {
  const start = (moved) => onPrintedMap({ R3: { at: 'H16', beach: 'H16' } }, { moved });
  expect([[], ['R3']].map((moved) => codeOf(start(moved), move('R3', 'H15')))).toEqual([
    undefined,
    'already-moved',
  ]);
});

it('§20.2, §24.2 a unit may be set up as halted, but only a paratrooper as dropped', () => {
  const set = (more) => {
    const options = positionOptions({ R1: 'E9' });
    return kriegspiel.setup({ ...options, position: { ...options.position, ...more } }, 1);
  };
  expect(seen(set({ halted: ['R1'] }).right).units).toMatchObject([
    { activity: 'moved', curb: 'halted' },
  ]);
  expect(set({ dropped: ['R1'] }).left.message).toContain('cannot have been dropped');
});
