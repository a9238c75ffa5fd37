import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { seen, stepOf } from './positions.js';
import {
  distance,
  isInZone,
  mayEnter,
  MOVEMENT_RULES,
  randomPosition,
  stopsMarch,
  terrainAt,
} from './random-positions.js';

const RULES = [
  ...MOVEMENT_RULES,
  'clear-dz',
  'limited-paratroopers',
  'blocked-invasion',
  'limited-invasion',
  'strict-invasion',
  'new-crt',
];

/** What is wrong with one step of a unit that has come from the hex before. */
function faultOfStep(view, unit, manner, from, to, isFirst) {
  if (distance(from, to) !== 1) return 'it skips a hex';
  if (!mayEnter(view, unit, to)) return 'it may not enter';
  if (manner === 'retreat') return isInZone(view, unit, to) ? 'it retreats into a ZOC' : null;
  const stops = (hex) => (manner === 'march' ? stopsMarch : isInZone)(view, unit, hex);
  if (!stops(from)) return null;
  if (!isFirst) return 'it does not stop in a ZOC';
  const wasFoughtFor =
    manner === 'advance' && [...view.battle.targets, ...view.battle.origins].includes(to);
  return stops(to) && !wasFoughtFor ? 'it goes from ZOC to ZOC' : null;
}

function faultsOfMove(view, { unit: id, from, path, manner }) {
  const unit = view.units.find((each) => each.id === id);
  const [landing] = path;
  if (unit.at !== from) return ['it starts elsewhere'];
  if (manner === 'invasion' && terrainAt(view, landing) === 'sea') return [];
  if (manner === 'invasion' || manner === 'drop') {
    const avoidsZone = manner === 'drop' && !view.rules.optionalRules['limited-paratroopers'];
    const isLegal = mayEnter(view, unit, landing) && !(avoidsZone && isInZone(view, unit, landing));
    return isLegal ? [] : ['it may not land'];
  }
  return path.flatMap(
    (to, step) => faultOfStep(view, unit, manner, path[step - 1] ?? from, to, step === 0) ?? [],
  );
}

/** Checks each move among some events against the units as they then stood, and gives their places. */
function follow(before, events, manners) {
  let { units } = before;
  for (const event of events) {
    const others = units.filter(({ id }) => id !== event.unit);
    const unit = [...units, ...before.offBoard].find(({ id }) => id === event.unit);
    if (event.type === 'removed') units = others;
    if (event.type === 'arrived') units = [...others, { ...unit, at: event.at }];
    if (event.type !== 'moved') continue;
    expect(faultsOfMove({ ...before, units }, event), JSON.stringify(event)).toEqual([]);
    units = [...others, { ...unit, at: event.path.at(-1) }];
    manners.add(event.manner);
  }
  return units;
}

const placesOf = (units) => units.map(({ id, at }) => `${id} ${at}`).sort();

function isOverstacked({ units, rules }, { at, player }) {
  const stack = units.filter((unit) => unit.at === at);
  return (
    stack.length > (rules.optionalRules.stacking ? 2 : 1) ||
    stack.some((unit) => unit.player !== player)
  );
}

it('§8.1.2 §8.1.4 stacking, terrain and ZOC hold in every state and along every path', () => {
  const manners = new Set();
  const property = fc.property(fc.nat(), fc.subarray(RULES), (seed, ruleIds) => {
    const random = createRandom(seed);
    let state = randomPosition(seed, ruleIds, { turn: 3 });
    let view = seen(state);
    for (let taken = 0; taken < 60 && !view.result; taken++) {
      const actions = kriegspiel.legalActions(state, random.pick(view.toAct));
      // Picking the type first keeps marches from crowding out the rarer actions.
      const type = random.pick([...new Set(actions.map((action) => action.type))]);
      const step = stepOf(state, random.pick(actions.filter((action) => action.type === type)));
      const units = follow(view, step.events, manners);
      state = step.state;
      view = seen(state);
      expect(placesOf(view.units)).toEqual(placesOf(units));
      expect(view.units.filter((unit) => isOverstacked(view, unit))).toEqual([]);
      expect(kriegspiel.violations(state)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect([...manners].sort()).toEqual(['advance', 'drop', 'invasion', 'march', 'retreat']);
});
