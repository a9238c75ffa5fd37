import { LAYOUTS } from '../../src/battle/data/board.js';
import { PERIOD_DATA } from '../../src/fieldofbattle/data/periods.js';
import { FORCES, ORDER_OF_BATTLE } from '../../src/kriegspiel/data/order-of-battle.js';
import { isNested, pathOf, placesIn, valueAt, withValue } from './places.js';

/* A scenario leaves most options out. These write them in, so that they can be mutated. */

const MOST_TRIMS = 80;

/** The defaults that a state does not hold under the name of their option. */
const OTHER_TABLES = {
  battle: () => ({ layout: LAYOUTS.standard }),
  kriegspiel: () => ({ forces: FORCES, orderOfBattle: ORDER_OF_BATTLE }),
  'field-of-battle': (rules) => ({ tables: PERIOD_DATA[rules.period].period }),
  'season-of-battle': (rules) => ({ tables: rules.periodData, campaignTables: rules.tables }),
};

/** Removes a member, from every item of the lists on its path. */
function withoutAll(value, [key, ...rest]) {
  if (!isNested(value)) return value;
  if (Array.isArray(value)) return value.map((item) => withoutAll(item, rest));
  return withValue(value, [key], rest.length > 0 ? withoutAll(value[key], rest) : undefined);
}

/** Adds an option, less the members that are refused. If that is not enough, it is left out. */
function withOption(ruleset, options, key, value) {
  let trial = { ...options, [key]: value };
  for (let trims = 0; trims < MOST_TRIMS; trims++) {
    const { left: refusal } = ruleset.setup(trial, 0);
    if (!refusal) return trial;
    const { path: pointer = '', problem = '' } = refusal.details ?? {};
    const path = [...pathOf(pointer), ...(/^unknown key "(.*?)"/.exec(problem)?.slice(1) ?? [])];
    while (Array.isArray(valueAt(trial, path.slice(0, -1)))) path.pop();
    // A position takes the place of the options that are about setting up.
    const mayTrim = path[0] === key ? path.length > 1 : key === 'position' && path.length > 0;
    if (!mayTrim || valueAt(trial, path) === undefined) break;
    trial = withoutAll(trial, path);
  }
  return options;
}

/** Options with each table, drawing and parameter that their game takes by default. */
export function speltOut(ruleset, options, start) {
  const { rules, terrain, join } = start;
  const defaults = { terrain, join, ...rules, ...OTHER_TABLES[ruleset.id]?.(rules) };
  return Object.entries(defaults).reduce(
    (spelt, [key, value]) => (value ? withOption(ruleset, spelt, key, value) : spelt),
    options,
  );
}

/** Options that start as near to a state as `position`, and the pieces that they name, can say. */
export function startingFrom(ruleset, options, state) {
  const view = ruleset.view(state, null);
  const pieces = new Map(placesIn(view.units ?? []).map(({ value }) => [value?.id, value]));
  const updated = (value) => {
    if (!isNested(value)) return value;
    if (Array.isArray(value)) return value.map(updated);
    const members = Object.entries(value).map(([key, part]) => [key, updated(part)]);
    return { ...(value.id && pieces.get(value.id)), ...Object.fromEntries(members) };
  };
  const seen = withOption(ruleset, options, 'position', { ...state, ...view });
  const placed = seen.position ? seen : withOption(ruleset, options, 'position', state);
  return ['units', 'armies']
    .filter((key) => key in options)
    .reduce((spelt, key) => withOption(ruleset, spelt, key, updated(options[key])), placed);
}
