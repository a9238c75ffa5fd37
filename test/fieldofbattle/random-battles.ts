import fc from 'fast-check';
import { createRandom } from '../../src/core/index.js';
import { fieldOfBattle, periods } from '../../src/fieldofbattle/index.js';
import { arbitraryOptionalRules } from '../../src/testing/index.js';

const quarter = (random, least, most) => least + random.below((most - least) * 4) / 4;

function terrainOf(random, size) {
  const point = () => ({ x: quarter(random, 2, size - 2), y: quarter(random, 2, size - 2) });
  const outline = () => {
    const { x, y } = point();
    const reach = () => quarter(random, 2, 7);
    return [
      { x, y: y - reach() },
      { x: x + reach(), y },
      { x: x + 1, y: y + 1 },
      { x, y: y + reach() },
      { x: x - reach(), y },
    ];
  };
  const grade = (most) => 1 + random.below(most);
  const [source, bend, mouth, gate, village] = [point(), point(), point(), point(), point()];
  const current = grade(4);
  const features = [
    [{ kind: 'hill', outline: outline(), class: grade(3) }],
    [{ kind: 'woods', outline: outline(), class: grade(3) }],
    [{ kind: 'rough', outline: outline(), class: grade(4), blocksSight: true }],
    [{ kind: 'works', outline: outline(), class: 2 }],
    [0, 6, 12].map((step) => ({
      kind: 'town',
      at: { x: village.x + step, y: village.y },
      width: 6,
      depth: 5,
      class: 2,
    })),
    [
      { kind: 'river', path: [source, bend, mouth], width: 2, class: current },
      { kind: current === 4 ? 'bridge' : random.pick(['bridge', 'ford']), at: bend },
      { kind: 'road', path: [point(), bend, point()] },
    ],
    [
      { kind: random.pick(['wall', 'hedge']), path: [point(), gate, point()] },
      { kind: 'gate', at: gate },
    ],
  ];
  return features
    .filter(() => random.below(3) > 0)
    .flat()
    .map((feature, index) => ({ id: `terrain-${index}`, ...feature }));
}

/** The same options, less each optional rule that set-up refuses as having no effect. */
export function withoutIdleRules(ruleset, options) {
  const path = ruleset.setup(options, 1).left?.details?.path ?? '';
  const [, key, id] = path.split('/');
  if (key !== 'optionalRules' && key !== 'battleRules') return options;
  const rest = Object.entries(options[key]).filter(([other]) => other !== id);
  return withoutIdleRules(ruleset, { ...options, [key]: Object.fromEntries(rest) });
}

/** Options for two small armies of any period, close together at any angle among any terrain. */
function skirmish(seed, optionalRules, size) {
  const random = createRandom(seed);
  const period = random.pick(Object.keys(periods));
  const { armies, troops } = periods[period];
  const armyOf = (player, y) => ({
    list: random.pick(Object.keys(armies)),
    moralePoints: 4 + random.below(6),
    commander: { at: { x: 1, y } },
    commands: [0, 1].map((group) => ({
      id: `${player}-${group}`,
      at: { x: size - 1, y },
      units: [],
    })),
  });
  const options = {
    period,
    turnLimit: 4,
    table: { width: size, depth: size },
    terrain: terrainOf(random, size),
    armies: { red: armyOf('red', size), blue: armyOf('blue', 0) },
    position: {},
  };
  const groups = ['red', 'blue'].flatMap((player) =>
    options.armies[player].commands.map(({ units }) => ({ player, units })),
  );
  const drawn = ({ player }, id) => ({
    id,
    type: random.pick(Object.keys(troops)),
    quality: random.pick(['raw', 'regular', 'elite']),
    at: {
      x: quarter(random, 4, size - 4),
      y: size / 2 + quarter(random, -2, 10) * (player === 'red' ? 1 : -1),
    },
    facing:
      (random.below(3) > 0
        ? 330 + random.below(60) + (player === 'red' ? 0 : 180)
        : random.below(360)) % 360,
  });
  // Units are drawn again for as long as set-up finds no room for them.
  for (let tries = 0; ; tries++) {
    for (const [index, group] of groups.entries())
      group.units.splice(0, Infinity, drawn(group, `unit-${index}`));
    if (fieldOfBattle.setup(options, 1)._tag === 'Right') break;
    if (tries % 10 === 9) options.terrain.pop();
  }
  for (let index = 4; index < 16; index++) {
    const group = groups[index % 4];
    group.units.push(drawn(group, `unit-${index}`));
    if (fieldOfBattle.setup(options, 1)._tag === 'Left') group.units.pop();
  }
  return withoutIdleRules(fieldOfBattle, { ...options, optionalRules });
}

export const skirmishes = fc
  .tuple(
    fc.noShrink(fc.noBias(fc.nat())),
    fc.oneof(fc.constant({}), arbitraryOptionalRules(fieldOfBattle.optionalRules)),
  )
  .map(([seed, optionalRules]) => skirmish(seed, optionalRules, 48));

const EAGER = ['melee', 'charge', 'fire', 'enter-town', 'evade', 'activate'];

/** A listed action, most often one that brings on a fight, or else an exact measurement that is legal. */
export function spiritedAction(state, random) {
  const [player] = fieldOfBattle.toAct(state);
  const legal = fieldOfBattle.legalActions(state, player);
  const eager = legal.filter(({ type }) => EAGER.includes(type));
  const action = random.pick(eager.length > 0 && random.below(3) > 0 ? eager : legal);
  const { type, unit } = action;
  const measured = {
    advance: {
      type: 'move',
      player,
      unit,
      forward: quarter(random, -4, 14),
      right: quarter(random, -3, 3),
    },
    turn: { ...action, facing: random.below(360), pivot: random.pick(['centre', 'left', 'right']) },
  }[type];
  return measured && fieldOfBattle.apply(state, measured)._tag === 'Right' ? measured : action;
}

/** Plays some spirited actions, and gives each with the states before and after it. */
export function* spiritedPlay(start, seed, actions) {
  const random = createRandom(seed);
  for (let state = start, taken = 0; taken < actions && !fieldOfBattle.result(state); taken++) {
    const action = spiritedAction(state, random);
    const { right: report } = fieldOfBattle.step(state, action);
    yield { before: state, action, ...report };
    state = report.state;
  }
}
