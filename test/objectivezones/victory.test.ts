import { describe, expect, it } from 'vitest';
import { objectiveZones } from '../../src/objectivezones/index.js';
import {
  allocated,
  cavalry,
  CHARGING,
  combat,
  fight,
  game,
  inSector,
  options,
} from './positions.js';

describe('the end of the game', () => {
  it('is the attacker’s when it holds every objective at the end of a turn', () => {
    const zones = [
      { id: 'Z', class: 'B' },
      { id: 'Y', class: 'B', objective: false },
    ];
    const state = allocated(combat(zones, { A1: CHARGING }), { A1: 1 });
    expect(objectiveZones.result(state)).toEqual({ winners: ['attacker'], reason: 'zones-taken' });
  });

  it('is the attacker’s although a counter-attack is still engaged in the zone', () => {
    const zones = [{ id: 'Z', class: 'B', holder: 'attacker' }];
    const state = combat(zones, { A1: inSector(1), D1: inSector(1) }, { holdFor: 1 });
    const last = fight(state, 1, 1).state;
    expect(objectiveZones.result(last)).toEqual({ winners: ['attacker'], reason: 'zones-taken' });
  });

  it('is nobody’s if the turn limit comes before the defender has held out', () => {
    const state = combat('B', { A1: inSector(1), D1: inSector(1) }, { turnLimit: 1 });
    const last = fight(state, 1, 1).state;
    expect(objectiveZones.result(last)).toEqual({ winners: [], reason: 'turn-limit' });
  });

  it('is the defender’s if the zone is still contested when the attacker’s time is up', () => {
    const state = combat('B', { A1: inSector(1), D1: inSector(1) }, { holdFor: 1 });
    const last = fight(state, 1, 1).state;
    expect(objectiveZones.result(last)).toEqual({ winners: ['defender'], reason: 'zones-held' });
    expect(objectiveZones.metrics(last)).toEqual({
      turns: 1,
      attackerLosses: 1,
      defenderLosses: 1,
      zonesTaken: 0,
      margin: 0,
    });
  });

  it('is the defender’s when the attacker has no infantry left', () => {
    const given = options(
      'B',
      { A1: inSector(1, { castings: 1 }), A2: cavalry(), D1: inSector(1) },
      { phase: 'combat' },
    );
    const { state } = fight(game({ ...given, units: given.units.slice(0, -1) }), 0, 1);
    expect(objectiveZones.result(state)).toEqual({ winners: ['defender'], reason: 'attack-spent' });
  });
});
