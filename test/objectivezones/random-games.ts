import fc from 'fast-check';
import { createRandom, orThrow } from '../../src/core/index.js';
import { objectiveZones } from '../../src/objectivezones/index.js';
import { game, toAct } from './positions.js';

/** The capacities and the gun limit of each class, apart from the library's tables. */
export const CLASSES = {
  A: [1, 1, 2],
  B: [1, 1, 2],
  C: [2, 2, 2],
  D: [3, 3, 2],
  E: [2, 3, 2],
  F: [4, 4, 4],
  stockade: [1, 5, 2],
  fort: [6, 12, 2],
};

const between = (min, max) => fc.integer({ min, max });
const mostly = (usual, ...rare) => fc.constantFrom(usual, usual, usual, ...rare);

const site = fc.constantFrom(...Object.keys(CLASSES)).chain((name) =>
  fc.record({
    class: fc.constant(name),
    capacity: between(CLASSES[name][0], CLASSES[name][1]),
    approach: mostly(['attacker', 'defender'], ['attacker'], ['defender']),
    holder: mostly('defender', 'attacker'),
    link: fc.constantFrom('none', 'adjoins', 'road'),
    hasRoad: fc.boolean(),
  }),
);

const troops = fc.record({
  arm: mostly('infantry', 'infantry', 'artillery', 'artillery', 'cavalry'),
  grade: fc.constantFrom('raw', 'trained', 'veteran', 'elite'),
  castings: between(1, 24),
  sections: between(1, 3),
  readyOn: mostly(1, 2),
  home: between(0, 3),
});

function zoneOf({ link, hasRoad, ...zone }, index) {
  const previous = index > 0 && link !== 'none' ? [`Z${index - 1}`] : [];
  const roads = [...(hasRoad ? ['outside'] : []), ...(link === 'road' ? previous : [])];
  const first = index === 0 ? { holder: 'defender', approach: ['attacker', 'defender'] } : {};
  return { id: `Z${index}`, ...zone, ...first, adjoins: previous, roads };
}

const unitOf =
  (player, zones) =>
  ({ home, sections, ...unit }, index) => ({
    id: `${player[0].toUpperCase()}${index}`,
    player,
    ...unit,
    ...(unit.arm === 'artillery' && { sections }),
    ...(zones[home]?.holder === player && { zone: zones[home].id }),
  });

/** Up to three zones of any class, with any forces, with or without the optional rule. */
export const assaults = fc.noBias(
  fc.noShrink(
    fc
      .record({
        sites: fc.array(site, { minLength: 1, maxLength: 3 }),
        attackers: fc.array(troops, { minLength: 3, maxLength: 10 }),
        defenders: fc.array(troops, { minLength: 2, maxLength: 10 }),
        repulse: fc.boolean(),
        holdFor: between(3, 7),
      })
      .map(({ sites, attackers, defenders, repulse, holdFor }) => {
        const zones = sites.map(zoneOf);
        const units = [
          ...attackers.map(unitOf('attacker', zones)),
          ...defenders.map(unitOf('defender', zones)),
        ];
        const haveInfantry = [attackers, defenders].every((side) =>
          side.some(({ arm }) => arm === 'infantry'),
        );
        return { zones, units, holdFor, optionalRules: repulse && haveInfantry ? { repulse } : {} };
      }),
  ),
);

/** Picks a legal action, mostly one that keeps the fight going. */
export function spirited(legal, random) {
  const bold = legal.filter(({ type, to }) => type !== 'withdraw' && to !== 'outside');
  return random.pick(random.below(6) > 0 ? bold : legal);
}

function inMelee([given, seed]) {
  const random = createRandom(seed);
  const [{ id: zone, capacity }] = given.zones;
  const sector = () => 1 + random.below(capacity);
  const units = given.units.map((unit) => {
    if (unit.zone !== zone) return unit;
    return { ...unit, as: 'in-transit', ...(unit.arm === 'infantry' && { sector: sector() }) };
  });
  const first = ['attacker', 'defender'].map((player) => ({
    id: `${player[0].toUpperCase()}-first`,
    player,
    castings: 1 + random.below(9),
    zone,
    sector: sector(),
  }));
  return { ...given, units: [...first, ...units] };
}

/** The same, with both sides already in the sectors of the first zone. */
export const melees = fc.noShrink(fc.tuple(assaults, fc.nat()).map(inMelee));

/** Plays random games to their ends, and shows each action to a check. */
export function forEveryAction(games, seed, numRuns, check) {
  const property = fc.property(games, fc.noShrink(fc.nat()), (given, gameSeed) => {
    const random = createRandom(gameSeed);
    let state = game(given, gameSeed);
    for (let actions = 0; !objectiveZones.result(state); actions++) {
      const choices = toAct(state).map((player) => objectiveZones.legalActions(state, player));
      if (actions >= 2000) throw new Error('The game does not end.');
      if (choices.length === 0 || choices.some((legal) => legal.length === 0))
        throw new Error('Nobody can act.');
      const action = spirited(random.pick(choices), random);
      const result = orThrow(objectiveZones.step(state, action));
      check({ given, before: state, action, ...result });
      state = result.state;
    }
  });
  fc.assert(property, { seed, numRuns, includeErrorInReport: true });
}
