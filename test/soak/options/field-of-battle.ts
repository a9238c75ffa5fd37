import fc from 'fast-check';
import { createRandom } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { skirmishes, withoutIdleRules } from '../../fieldofbattle/random-battles.js';
import { variedScenarios } from '../scenarios.js';

const scenarios = variedScenarios(fieldOfBattle)
  .map((options) => withoutIdleRules(fieldOfBattle, options))
  .filter((options) => fieldOfBattle.setup(options, 1)._tag === 'Right');
const commandsOf = ({ armies }) => [...armies.red.commands, ...armies.blue.commands];
const unitsOf = (options) => commandsOf(options).flatMap(({ units }) => units);

function takeOff(unit) {
  for (const key of ['at', 'town', 'facing', 'formation']) delete unit[key];
}

/** Each changes some options in place, in one of the ways that a user could. */
const CHANGES = [
  function deployment(options, random) {
    unitsOf(options).forEach(takeOff);
    delete options.position;
    options.deploysFirst = random.pick(['red', 'blue']);
    if (random.below(2)) options.deploymentSquare = 12;
  },
  function scale(options, random) {
    options.scale = random.pick([0.4, 0.5, 0.75, 1.25]);
  },
  function edges({ armies }, random) {
    armies.red.edge = random.pick(['east', 'west']);
  },
  function flankMarch(options, random) {
    const command = random.pick(commandsOf(options));
    const by = random.pick(['move-cards', 'segments', 'event']);
    command.units.forEach(takeOff);
    delete command.at;
    command.arrival = { by, at: { x: 0, y: random.below(48) }, secret: random.below(2) > 0 };
    if (by !== 'event') command.arrival.needs = 1 + random.below(3);
    else options.optionalRules = { ...options.optionalRules, 'reinforcements-arrive': true };
  },
  function wear(options, random) {
    for (const unit of unitsOf(options).filter(({ at }) => at)) {
      unit.fullIntegrity = 2 + random.below(4);
      unit.integrity = 1 + random.below(unit.fullIntegrity);
      unit.status = random.pick(['ordered', 'ordered', 'disordered', 'routed']);
      unit.fireMarkers = random.below(2);
    }
  },
  function formation(options, random) {
    for (const unit of unitsOf(options).filter(({ at }) => at)) {
      const before = unit.formation;
      unit.formation = random.pick(['march', 'limbered', 'skirmish', 'square', 'dismounted']);
      if (fieldOfBattle.setup(options, 1)._tag === 'Left') unit.formation = before;
    }
  },
  function casualties(options, random) {
    const army = options.armies[random.pick(['red', 'blue'])];
    army.commander = { ...army.commander, lost: true };
    random.pick(commandsOf(options)).lost = true;
  },
  function underway(options, random) {
    const { id: command, units } = random.pick(options.armies.red.commands);
    const card = random.pick(['move', 'move-one-command', 'melee', 'leadership']);
    const group = { command, segments: 3, wonEven: true, left: { [units[0].id]: 1 } };
    const underway = card.startsWith('move') ? { group } : {};
    options.armies.red.operationalInitiatives = 2;
    options.position = { toMove: 'red', card, ...underway, advantages: { red: 2, blue: 1 } };
  },
  function basing(options) {
    const bases = { infantry: { stands: 2, frontage: 4.5 }, cavalry: { stands: 2, frontage: 4.5 } };
    options.tables = { ...options.tables, bases };
  },
];

function changed([original, seed]) {
  const random = createRandom(seed);
  let options = original;
  for (const change of CHANGES.filter(() => random.below(4) === 0)) {
    const tried = JSON.parse(JSON.stringify(options));
    change(tried, random);
    if (fieldOfBattle.setup(tried, 1)._tag === 'Right') options = tried;
  }
  return options;
}

export default fc.tuple(fc.oneof(scenarios, skirmishes, skirmishes), fc.nat()).map(changed);
