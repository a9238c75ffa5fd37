import { describe, expect, it } from 'vitest';
import { heuristic, playMatch, random, search } from '../../src/tools/bots.js';
import { orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import {
  act,
  allocated,
  battery,
  CHARGING,
  combat,
  fight,
  firing,
  IN_TRANSIT,
  inSector,
  INSIDE,
  moving,
  position,
  toAct,
  unit,
  view,
} from '../objectivezones/positions.js';

function ask(state, player, { bot = heuristic, seed = 1 } = {}) {
  const actions = objectiveZones.legalActions(state, player);
  return bot.choose({ ruleset: objectiveZones, view: view(state, player), actions, seed });
}

/** The actions of a side, up to the end of its part of the phase. */
function phaseOf(state, player, settings) {
  const action = ask(state, player, settings);
  if (action.type === 'end-phase') return [];
  const next = act(state, action);
  return [action, ...(toAct(next).includes(player) ? phaseOf(next, player, settings) : [])];
}

const LOST_SECTOR = { class: 'C', control: ['attacker', 'defender'] };
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

it('the Objective Zones heuristic beats random in at least 65% of games over both seats', () => {
  const wins = Object.values(objectiveZones.scenarios).flatMap(({ options }) => {
    const winnerOf = (bots, seed) =>
      objectiveZones.result(orThrow(playMatch(objectiveZones, options, seed, bots)).state)
        .winners[0];
    return [1, 2, 3, 4].flatMap((seed) => [
      winnerOf([heuristic, random], seed) === 'attacker',
      winnerOf([random, heuristic], seed) === 'defender',
    ]);
  });
  expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.65);
});

describe('the Objective Zones heuristic', () => {
  it('takes its losses where they cost no intensity or morale', () => {
    const worn = inSector(1, { castings: 13, fullCastings: 16 });
    const start = combat('B', { A1: worn, A2: inSector(1), D1: inSector(1) });
    let { state } = fight(allocated(start), 0, 2);
    state = act(state, ask(state, 'attacker'));
    state = orThrow(objectiveZones.apply(state, ask(state, 'attacker')));
    expect([unit(state, 'A1').castings, unit(state, 'A2').castings]).toEqual([13, 10]);
  });

  it('fires at the charger that a hit would weaken', () => {
    const chargers = { A1: { ...CHARGING, castings: 24 }, A2: { ...CHARGING, castings: 20 } };
    const state = firing('C', { ...chargers, D1: battery(1, INSIDE) }, 'defender');
    expect(ask(state, 'defender').target).toBe('A2');
  });

  it('leaves no guard in an objective that troops outside can come to the aid of', () => {
    const zones = [
      { id: 'Z', class: 'A', adjoins: ['Y'], holder: 'attacker' },
      { id: 'Y', class: 'B', approach: ['defender'] },
    ];
    const units = { A1: INSIDE, D1: { zone: 'Y' }, D2: {} };
    expect(ask(position(zones, units), 'attacker').type).toBe('end-phase');
    expect(ask(position(zones, { ...units, A2: {} }), 'attacker').type).toBe('charge');
  });

  it('spares the gunners, whose battery keeps a sector as well as a battalion', () => {
    const units = {
      A1: inSector(1),
      D1: inSector(1, { castings: 13 }),
      D2: battery(1, inSector(1)),
    };
    const { state } = fight(allocated(combat('B', units)), 1, 2);
    const taken = toAct(state)[0] === 'attacker' ? act(state, ask(state, 'attacker')) : state;
    expect(ask(taken, 'defender').unit).toBe('D1');
  });

  it('sends a column against a sector that one battalion could not take', () => {
    const column = Object.fromEntries(['A1', 'A2', 'A3', 'A4'].map((id) => [id, inSector(1)]));
    const state = combat(
      LOST_SECTOR,
      { ...column, D1: inSector(2), D2: inSector(2) },
      { holdFor: 3 },
    );
    for (const seed of [1, 2, 3]) expect(phaseOf(state, 'attacker', { seed })).toHaveLength(4);
  });

  it('withdraws a battalion to have a reserve for the last turn, but not in it', () => {
    const ids = ['A1', 'A2', 'A3', 'A4', 'D1', 'D2', 'D3'];
    const units = Object.fromEntries(ids.map((id) => [id, inSector(2)]));
    units.D3 = inSector(2, { castings: 8, fullCastings: 16 });
    const movesWith = (holdFor) => {
      return phaseOf(moving(LOST_SECTOR, units, 'defender', { holdFor }), 'defender');
    };
    expect(movesWith(2)).toMatchObject([{ type: 'withdraw', unit: 'D3' }]);
    expect(movesWith(1)).toEqual([]);
  });

  it('cannot be foreseen in where it masses', () => {
    const chargers = { A1: CHARGING, A2: CHARGING, A3: CHARGING };
    const state = combat('C', { ...chargers, D1: INSIDE, D2: INSIDE });
    const sectors = SEEDS.map((seed) => phaseOf(state, 'attacker', { seed }).at(-1).sector);
    expect(new Set(sectors)).toEqual(new Set([1, 2]));
  });
});

describe.each([heuristic, search])('$name in the last turn of an assault', (bot) => {
  const units = { A1: inSector(1), A2: inSector(1), A3: inSector(2), D1: inSector(2) };
  const transfers = (more, seed = 1) =>
    phaseOf(combat(LOST_SECTOR, { ...units, ...more }, { holdFor: 1 }), 'attacker', { bot, seed });

  it('throws everything in when the enemy has no reserve', () => {
    expect(transfers({})).toMatchObject([{ sector: 2 }, { sector: 2 }]);
  });

  it('often leaves a picket in a cleared sector that a reserve could slip into', () => {
    const picket = inSector(1, { grade: 'elite', castings: 20 });
    const reserve = { ...IN_TRANSIT, grade: 'raw' };
    const more = { A1: picket, A2: inSector(2), D2: reserve };
    const stays = SEEDS.filter((seed) => transfers(more, seed).length === 0);
    expect(stays.length).toBeGreaterThan(SEEDS.length / 3);
  });
});
