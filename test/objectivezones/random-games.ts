import fc from 'fast-check';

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
        return { zones, units, holdFor, optionalRules: repulse ? { repulse } : {} };
      }),
  ),
);

/** Picks a legal action, mostly one that keeps the fight going. */
export function spirited(legal, random) {
  const bold = legal.filter(({ type, to }) => type !== 'withdraw' && to !== 'outside');
  return random.pick(random.below(6) > 0 ? bold : legal);
}
