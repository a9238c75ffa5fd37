import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { assessSectorFight, objectiveZones } from '../../src/objectivezones/index.js';
import { checkContract } from '../../src/testing/index.js';
import { decision, eventsOf, preview, unit, view, zone } from './positions.js';
import { assaults, CLASSES, forEveryAction } from './random-games.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 25);

const total = (list, field) => list.reduce((sum, one) => sum + one[field], 0);

it('§Capacity §Basic.D §A.36 no play overfills a garrison or a fort’s sector, or comes to a dead end', () => {
  forEveryAction(assaults, 1, RUNS, ({ given, state }) => {
    const { units, zones } = view(state);
    for (const [index, { id, class: name, capacity }] of given.zones.entries()) {
      const inGarrison = units.filter((one) => one.zone === id && one.place === 'garrison');
      const invaders = units.filter((one) => one.zone === id && one.player !== zones[index].holder);
      const crowds = invaders.map(
        ({ sector }) => invaders.filter((one) => one.sector === sector).length,
      );
      expect(inGarrison.filter(({ arm }) => arm !== 'artillery').length).toBeLessThanOrEqual(
        capacity,
      );
      expect(total(inGarrison, 'sections')).toBeLessThanOrEqual(CLASSES[name][2]);
      if (name === 'fort' || name === 'stockade')
        expect(Math.max(0, ...crowds)).toBeLessThanOrEqual(2);
    }
    expect(objectiveZones.violations(state)).toEqual([]);
  });
});

it('every casting is with its unit or reported lost, and no more are lost than were hit', () => {
  let unpaid = 0;
  forEveryAction(assaults, 2, RUNS, (result) => {
    const losses = eventsOf(result, 'castings-lost');
    const left = view(result.before).units.map(
      ({ id, castings }) =>
        castings -
        total(
          losses.filter((loss) => loss.unit === id),
          'castings',
        ),
    );
    expect(view(result.state).units.map(({ castings }) => castings)).toEqual(left);

    const fought = eventsOf(result, 'sector-fought');
    if (result.action.type !== 'take-loss') unpaid = 0;
    unpaid +=
      total(eventsOf(result, 'fired'), 'hits') +
      total(fought, 'attackerCasualties') +
      total(fought, 'defenderCasualties');
    unpaid -= total(
      losses.filter(({ cause }) => cause !== 'shattered' && cause !== 'attrition'),
      'castings',
    );
    expect(unpaid).toBeGreaterThanOrEqual(0);
  });
});

it('§Trafficability §Basic.F no unit marches out early, and no battery is in transit in a zone that is fought for', () => {
  forEveryAction(assaults, 3, RUNS, ({ before, action, state }) => {
    const { turn, units } = view(before);
    const mover = ['move', 'charge'].includes(action.type) && unit(before, action.unit);
    if (mover && mover.zone !== action.to) expect(mover.readyOn).toBeLessThanOrEqual(turn);
    if (mover && action.to && ![mover.zone, 'outside'].includes(action.to))
      expect(unit(state, mover.id).readyOn).toBeGreaterThan(turn);
    if (decision(before) !== 'allocation') return;
    const id = view(before).pending.at(-1).zone;
    expect(
      units.filter((one) => one.zone === id && one.arm === 'artillery' && one.place !== 'garrison'),
    ).toEqual([]);
  });
});

it('§Assault.C the preview of every sector fight is the answer that a host would get', () => {
  let fights = 0;
  forEveryAction(assaults, 4, RUNS, ({ given, before, action }) => {
    if (action.type !== 'roll') return;
    const { zone: id, sectors, breached } = view(before).pending.at(-1);
    const [{ sector, engaged, supports, fresh }] = sectors;
    const present = view(before).units.filter((one) => one.zone === id && one.sector === sector);
    const battalions = (isAttacking) =>
      present
        .filter(
          ({ arm, player }) => arm === 'infantry' && (player === action.player) === isAttacking,
        )
        .map(({ id: name, grade, castings, place }) => ({
          grade,
          castings,
          garrison: place === 'garrison',
          fresh: fresh.includes(name),
        }));
    const { class: name, capacity } = given.zones.find((one) => one.id === id);
    const asked = assessSectorFight({
      zone: { class: name, capacity },
      attackers: battalions(true),
      defenders: battalions(false),
      counterattack: zone(before, id).holder === action.player,
      supportSections: total(
        supports.map((one) => unit(before, one)),
        'sections',
      ),
      garrisonSections: total(present, 'sections'),
      engaged,
      breached,
      repulse: 'repulse' in given.optionalRules,
    });
    expect(preview(before, action)).toMatchObject({
      kind: 'sector-fight',
      zone: id,
      sector,
      ...orThrow(asked),
    });
    fights++;
  });
  expect(fights).toBeGreaterThan(RUNS);
});

it('keeps the contract in every scenario', () => {
  expect(() => checkContract(objectiveZones, { games: 1, maxActions: 50 })).not.toThrow();
});

it('keeps the contract with any zones, forces and optional rules', () => {
  const settings = { options: assaults, games: Math.ceil(RUNS / 6), maxActions: 100 };
  expect(() => checkContract(objectiveZones, settings)).not.toThrow();
});
