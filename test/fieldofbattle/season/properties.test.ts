import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { fieldOfBattle, seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { arbitraryOptionalRules } from '../../../src/testing/index.js';
import { withoutIdleRules } from '../random-battles.js';
import { campaignOptions, game, legal, positionOptions, view } from './campaigns.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 8);

const armies = fc.record(
  {
    size: fc.integer({ min: 1, max: 8 }),
    nationalMorale: fc.integer({ min: -5, max: 60 }),
    commander: fc.record({ die: fc.constantFrom('D8', 'D12', 'D12+1'), royal: fc.boolean() }),
  },
  { requiredKeys: ['size'] },
);

const positions = fc.record({
  season: fc.constantFrom('spring', 'fall', 'winter'),
  front: fc.constantFrom('frontier', 'red-lakes', 'blue-port', 'red-capital'),
});

const campaigns = fc
  .record(
    {
      red: armies,
      blue: armies,
      turnLimit: fc.integer({ min: 1, max: 5 }),
      victory: fc.constantFrom('either', 'home-area', 'national-morale'),
      optionalRules: arbitraryOptionalRules(seasonOfBattle.optionalRules),
      position: positions,
    },
    { requiredKeys: ['red', 'blue', 'turnLimit', 'optionalRules'] },
  )
  .map(campaignOptions);

/** Any winner or none, and any fate for the units and leaders. */
function randomReport(state, random) {
  const [pattern] = legal(state);
  const { units, leaders } = view(state);
  const present = units.filter(({ absent }) => !absent);
  const fates = present.map(({ id }) => ({ id, fate: random.below(6) }));
  const having = (...kinds) => fates.filter(({ fate }) => kinds.includes(fate)).map(({ id }) => id);
  const winner = random.pick(['red', 'blue', 'red', 'blue', null]);
  const moraleOf = (player) => {
    const { start } = pattern.morale[player];
    return { start, left: winner && player !== winner ? 0 : random.below(start + 2) };
  };
  const fallen = leaders.filter(
    ({ id, isCommander }) =>
      (isCommander || present.some(({ command }) => command === id)) && random.below(5) === 0,
  );
  const report = {
    ...pattern,
    winner,
    morale: { red: moraleOf('red'), blue: moraleOf('blue') },
    eliminated: having(0, 1),
    routed: having(2),
    unarrived: having(3),
    officers: Object.fromEntries(fallen.map(({ id }) => [id, random.pick([null, 'D8'])])),
  };
  const error = seasonOfBattle.apply(state, report).left;
  if (error?.code === 'too-much-morale') return randomReport(state, random);
  return error?.code === 'winner-destroyed' ? pattern : report;
}

function expectLawfulStep(before, after, events) {
  const has = (type) => events.some((event) => event.type === type);
  const ids = before.units.map(({ id }) => id);
  if (after.front !== before.front)
    expect(before.rules.map[before.front].links).toContain(after.front);
  expect(after.units.every(({ id }) => ids.includes(id))).toBe(true);
  expect(after.units.length < ids.length).toBe(has('unit-struck-off'));
  expect(after.leaders).toHaveLength(before.leaders.length + Number(has('group-formed')));
  expect(after.history.length - before.history.length).toBe(Number(has('battle-ended')));
  expect([after.turn - 1, after.turn]).toContain(after.history.length);
  for (const player of ['red', 'blue']) {
    const change = events.findLast(
      (event) => event.type === 'national-morale-changed' && event.player === player,
    );
    const { nationalMorale, opposition, supply } = after.nations[player];
    expect(nationalMorale).toBe(change?.total ?? before.nations[player].nationalMorale);
    if (change?.cause === 'purchase') expect(nationalMorale).toBeGreaterThanOrEqual(0);
    expect(opposition.length <= 7 && Math.abs(supply) <= 10).toBe(true);
  }
  for (const event of events) expect(seasonOfBattle.describe(event)).not.toContain('undefined');
}

it('§11.11 any campaign has one battle a season, accounts for its points and units, and ends', () => {
  const property = fc.property(campaigns, fc.nat(), (options, seed) => {
    const random = createRandom(seed);
    let state = game(options, seed);
    while (!seasonOfBattle.result(state)) {
      const before = view(state);
      const action =
        before.phase === 'battle' ? randomReport(state, random) : random.pick(legal(state));
      const taken = orThrow(seasonOfBattle.step(state, action));
      state = taken.state;
      expect(seasonOfBattle.violations(state)).toEqual([]);
      expectLawfulStep(before, view(state), taken.events);
    }
    expect(view(state).history).toHaveLength(view(state).turn);
    expect(view(state).turn).toBeLessThanOrEqual(options.turnLimit);
  });
  fc.assert(property, { numRuns: RUNS, seed: 1, endOnFailure: true });
});

it('played battles come to an end under any of their optional rules', () => {
  const rules = arbitraryOptionalRules(fieldOfBattle.optionalRules);
  const property = fc.property(rules, armies, armies, fc.nat(), (battleRules, red, blue, seed) => {
    const limits = { turnLimit: 2, battleTurnLimit: 2 };
    const options = positionOptions({ battles: 'played', battleRules, red, blue, ...limits });
    const start = game(withoutIdleRules(seasonOfBattle, options));
    const { state } = seasonOfBattle.playout(start, seed);
    expect(seasonOfBattle.result(state)).not.toBeNull();
    expect(seasonOfBattle.violations(state)).toEqual([]);
  });
  fc.assert(property, { numRuns: Math.ceil(RUNS / 2), seed: 1, endOnFailure: true });
});
