import { expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  choose,
  decisionOf,
  eventsOf,
  pass,
  previewOf,
  roll,
  seen,
  stepOf,
} from './positions.js';
import { skirmish } from './skirmishes.js';
import * as war from './war/positions.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const legalIn = (state) => kriegspiel.legalActions(state, kriegspiel.toAct(state)[0]);
const ofType = (events, type) => events.filter((event) => event.type === type);
const within = (some, all) => expect(some.filter((id) => !all.includes(id))).toEqual([]);

/** Plays a result out at random, but with every retreat ordered, and notes what was on offer. */
function aftermath(start, firstEvents, random) {
  const record = { events: [...firstEvents], advances: [], holders: [] };
  for (let state = start; seen(state).battle;) {
    const actions = legalIn(state);
    record.advances.push(...ofType(actions, 'advance').map((action) => ({ state, action })));
    record.holders.push(...ofType(actions, 'hold-ground').map(({ unit }) => unit));
    const step = stepOf(state, ofType(actions, 'force-retreat')[0] ?? random.pick(actions));
    record.events.push(...step.events);
    state = step.state;
  }
  return record;
}

function expectEffects(side, units, { events, advances, holders }, random) {
  const own = events.filter(({ unit }) => units.includes(unit));
  const unitsOf = (test) => own.filter(test).map(({ unit }) => unit);
  const lostTo = (cause) => unitsOf((event) => event.type === 'removed' && event.cause === cause);
  const held = unitsOf(({ cause }) => cause === 'held-ground');
  const retreats = own.filter(({ manner }) => manner === 'retreat');

  within(side.eliminated, lostTo('combat'));
  if (side.factors + side.steps === 0) {
    expect(unitsOf(({ cause }) => cause === 'combat').sort()).toEqual(side.eliminated.toSorted());
  }

  const retreated = retreats.map(({ unit }) => unit);
  within([...retreated, ...lostTo('no-retreat')], side.retreating);
  within(side.retreating, [...retreated, ...lostTo('no-retreat'), ...lostTo('combat'), ...held]);
  for (const { unit, path } of retreats) {
    expect(path).toHaveLength(side.retreat - (held.includes(unit) ? 1 : 0));
  }
  within(lostTo('no-retreat'), [...side.trapped, ...side.mayBeTrapped]);
  const saved = held.filter((id) => side.mayHold.includes(id));
  within(side.trapped, [...lostTo('no-retreat'), ...lostTo('combat'), ...saved]);
  within(
    holders.filter((id) => units.includes(id)),
    [...side.mayHold, ...side.trapped],
  );

  const offers = advances.filter(({ action }) => units.includes(action.unit));
  const distances = Object.fromEntries(side.advances.map(({ unit, distance }) => [unit, distance]));
  within(
    offers.map(({ action }) => action.unit),
    Object.keys(distances),
  );
  for (const { state, action } of random.shuffled(offers).slice(0, 2)) {
    expect(previewOf(state, action).path.length).toBeLessThanOrEqual(distances[action.unit]);
  }
  within(
    side.lostAtSea,
    unitsOf(({ type }) => type === 'removed'),
  );
  within(lostTo('at-sea'), [...side.lostAtSea, ...side.mustLand]);
}

it('§9.3, §9.4 each pair of tactics does to the units what the preview says', () => {
  const met = new Set();
  for (const seed of seeds(25)) {
    for (const { state, decision, random } of skirmish(seed)) {
      if (decision !== 'tactics' || kriegspiel.toAct(state).length < 2) continue;
      const { battle } = seen(state);
      const preview = previewOf(state, choose('blue', 'standfast'));
      const { attack, defence, odds } = preview;
      for (const [offence, row] of Object.entries(preview.effects)) {
        for (const [reply, { attacker, defender }] of Object.entries(row)) {
          const step = stepOf(after(state, choose('red', offence)), choose('blue', reply));
          const result = preview.results[offence][reply];
          expect(step.events[0]).toMatchObject({ attack, defence, odds, result });
          const record = aftermath(step.state, step.events, random);
          expectEffects(attacker, battle.attackers, record, random);
          expectEffects(defender, battle.defenders, record, random);
          if (battle.attackers.length + battle.defenders.length === 2) {
            expect(defender.mayBeTrapped).toEqual([]);
          }
          for (const [key, value] of [attacker, defender].flatMap(Object.entries)) {
            if (value.length > 0) met.add(key);
          }
        }
      }
    }
  }
  expect([...met].sort().join(' ')).toBe(
    'advances eliminated lostAtSea mayBeTrapped mayHold mustLand retreating trapped',
  );
});

it('§9.2, §13.1, §17 an attack or its support gives the battle previewed, if nothing is added', () => {
  const met = new Set();
  for (const seed of seeds(40)) {
    for (const { state, action } of skirmish(seed)) {
      if (!['attack', 'support', 'air-support', 'patrol'].includes(action.type)) continue;
      let next = after(state, action);
      while (decisionOf(next) !== 'tactics') next = after(next, pass(kriegspiel.toAct(next)[0]));
      expect({ ...previewOf(state, action), tactic: 'standfast' }).toEqual(
        previewOf(next, choose('blue', 'standfast')),
      );
      met.add(action.type);
    }
  }
  expect(met.size).toBe(4);
});

it('§9.4 an order to retreat costs the units that its preview says', () => {
  let trapped = 0;
  for (const seed of seeds(40)) {
    for (const { state, decision, random } of skirmish(seed)) {
      if (decision !== 'order-retreat') continue;
      const [order] = ofType(legalIn(state), 'force-retreat');
      const preview = previewOf(state, order);
      const step = stepOf(state, order);
      const lost = aftermath(step.state, step.events, random)
        .events.filter(({ cause, player }) => cause === 'no-retreat' && player !== order.player)
        .map(({ unit }) => unit);
      within(lost, [...preview.trapped, ...preview.mayBeTrapped]);
      within(preview.trapped, [...lost, ...preview.mayHold]);
      trapped += preview.trapped.length;
    }
  }
  expect(trapped).toBeGreaterThan(0);
});

const close = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, value]) => [key, expect.closeTo(value)]));

it('§28 the chances of a solitaire battle are those of its outcomes', () => {
  const met = new Set();
  for (const seed of seeds(25)) {
    for (const { state, action, decision } of skirmish(seed, ['solitaire-combat'])) {
      if (decision === 'tactics') {
        const { chances, results } = previewOf(state, roll());
        const expected = {};
        for (const [offence, first] of Object.entries(chances.offence)) {
          for (const [defence, second] of Object.entries(chances.defence)) {
            const result = results[offence][defence];
            expected[result] = (expected[result] ?? 0) + first * second;
          }
        }
        const played = {};
        for (let throws = 0; throws < 36; throws++) {
          const faces = [1 + Math.floor(throws / 6), 1 + (throws % 6)];
          const [{ result }] = ofType(stepOf(state, roll(), faces).events, 'battle-resolved');
          played[result] = (played[result] ?? 0) + 1 / 36;
        }
        expect(played).toEqual(close(expected));
        expect(chances.surrender).toBe(0);
      } else if (action.type === 'attack') {
        const outcomes = orThrow(kriegspiel.outcomes(state, action));
        if (!outcomes.some((outcome) => decisionOf(outcome.state) === 'tactics')) continue;
        const { surrender } = previewOf(state, action).chances;
        const fights = (next) => decisionOf(next) === 'tactics';
        expect(war.chanceOf(state, action, fights)).toBeCloseTo(1 - surrender);
        met.add(surrender > 0);
      }
    }
  }
  expect(met.size).toBe(2);
});

const NUCLEAR = ['replacement-factors', 'nuclear-weapons'];
const isGone = (id) => (state) => war.placeOf(state, id) === 'eliminated';

it('§19.2 the chance of a strike is that of its outcomes, for any number of points', () => {
  const stocks = { blue: { abmPoints: 14 } };
  const start = war.combat([...NUCLEAR, 'alternative-abm'], { B14: 'D10' }, { stocks });
  const state = after(start, war.launch('rocket'), war.red('aim', { hex: 'D10' }));
  const chances = legalIn(state).map((action) => {
    const { probability, eliminated } = previewOf(state, action);
    expect(eliminated).toEqual(['B14']);
    expect(war.chanceOf(state, action, isGone('B14'))).toBeCloseTo(probability);
    return probability;
  });
  expect(new Set(chances).size).toBe(5);
});

it.each([1, 3, 5, 7])('§29 so is that of a solitaire strike that fails from %i', (failsFrom) => {
  const start = war.combat([...NUCLEAR, { 'solitaire-abm': { failsFrom } }], { B14: 'D10' });
  const state = after(start, war.launch('rocket'));
  const aim = war.red('aim', { hex: 'D10' });
  expect(previewOf(state, aim).probability).toBeCloseTo(war.chanceOf(state, aim, isGone('B14')));
});

it.each([1, 3, 5, 7, 9])('§21.1 the chance of a break by %i is that of its outcomes', (count) => {
  const ids = seeds(count).map((index) => `R${index + 1}`);
  const prisoners = Object.fromEntries(ids.map((id) => [id, 'prisoner']));
  const state = war.position(['prisoners-of-war', 'prison-break'], prisoners);
  const action = war.red('break-out');
  const isFree = (next) => war.placeOf(next, 'R1') === 'freed';
  expect(previewOf(state, action)).toEqual({
    kind: 'break-out',
    probability: expect.closeTo(war.chanceOf(state, action, isFree)),
    prisoners: ids,
  });
});

it('§9.4 a retreat or an advance takes the way that its preview shows', () => {
  let journeys = 0;
  for (const seed of seeds(40)) {
    for (const { state, action } of skirmish(seed)) {
      if (action.type !== 'retreat' && action.type !== 'advance') continue;
      expect(eventsOf(state, action)[0].path).toEqual(previewOf(state, action).path);
      journeys++;
    }
  }
  expect(journeys).toBeGreaterThan(10);
});
