import { inWords, listed } from '../core/english.js';
import type { CoreErrorCode, RuleError } from '../core/errors.js';
import { refuser, type RefusalsIn } from '../core/refusals.js';

type Who = { unit: string };
type Where = { hex: string };
type Both = Who & Where;
type Armed = { weapon: string };

/** Every way in which the rules of Kriegspiel say no. */
const MESSAGES = {
  'unknown-unit': ({ unit }: Who) => `There is no unit "${unit}" that could do that.`,
  'off-board': ({ hex }: Where) => `${hex} is not a whole hex of the map.`,
  'not-a-choice': ({ choice, choices }: { choice: string; choices: readonly string[] }) =>
    `"${choice}" is not among the choices${choices.length > 0 ? `: ${choices.join(', ')}` : ''}.`,
  'cannot-afford': ({ stock, needed, held }: { stock: string; needed: number; held: number }) =>
    `That takes ${needed} of the stock "${stock}", and the faction has ${held}.`,
  'coin-first': () => 'A coin must first decide who begins.',
  'nothing-to-roll': () => 'Nothing is waiting for a die.',

  'outside-nation': ({ hex }: Where) => `${hex} is not inside the faction's own nation.`,
  'no-picks-left': ({ unit }: Who) => `${unit} cannot be one of the starting units.`,
  'far-from-corps': ({ unit, hex, limit }: Both & { limit: number }) =>
    `In ${hex}, ${unit} would be more than ${limit} hexes from the rest of its corps.`,
  'units-to-deploy': ({ count }: { count: number }) => `${count} more units must be deployed.`,
  'camp-to-place': () => 'The camp for prisoners must first be placed.',
  'camp-placed': () => 'The camp for prisoners is placed already.',
  'not-clear': ({ hex }: Where) => `${hex} is not a clear hex.`,

  'prohibited-terrain': ({ unit, hex, terrain }: Both & { terrain: string }) =>
    `${unit} may not enter the ${terrain} in ${hex}.`,
  weather: ({ weather }: { weather: string }) => `The ${weather} makes that impossible.`,
  'enemy-occupied': ({ hex }: Where) => `An enemy unit holds ${hex}.`,
  stacking: ({ unit, hex }: Both) => `There is no room for ${unit} in ${hex}.`,
  struck: ({ hex }: Where) => `${hex} has a nuclear strike marker.`,
  'enemy-zoc': ({ unit, hex }: Both) => `The enemy's zone of control in ${hex} stops ${unit}.`,
  'already-moved': ({ unit }: Who) => `${unit} has had its move this turn.`,
  'already-there': ({ unit, hex }: Both) => `${unit} is in ${hex} already.`,
  fortified: ({ unit }: Who) => `${unit} is fortified.`,
  'too-far': ({ unit, hex }: Both) => `${hex} is beyond the reach of ${unit}.`,
  'no-route': ({ unit, hex }: Both) => `${unit} has no open way to ${hex}.`,
  'broken-path': ({ from, hex }: Where & { from: string }) =>
    `The path cannot lead from ${from} to ${hex}.`,
  'wrong-type': ({ unit, unitType }: Who & { unitType: string }) =>
    `${unit} is ${inWords(unitType)}, which cannot do that.`,
  'not-from-city': ({ unit }: Who) => `${unit} did not start its turn in a friendly city.`,
  'not-from-coast': ({ unit }: Who) => `${unit} did not start its turn in a coastal city hex.`,
  'not-friendly-city': ({ hex }: Where) => `${hex} is not a friendly city hex that can take that.`,
  'not-a-beach': ({ hex }: Where) => `${hex} is not a beach on the sea.`,
  'wrong-approach': ({ hex }: Where) =>
    `Name a sea hex next to ${hex} as "via" if the enemy holds it, and only then.`,
  'no-waterway': ({ unit, hex }: Both) => `No rivers and seas lead from ${unit} to ${hex}.`,
  'not-an-entry': ({ unit, hex }: Both) => `${unit} cannot enter the map in ${hex} now.`,
  'capital-occupied': () => 'The enemy occupies the capital.',
  'not-fortified': ({ unit }: Who) => `${unit} is not fortified.`,
  'too-many-dug-in': ({ limit }: { limit: number }) => `No more than ${limit} units may be dug in.`,
  'full-strength': ({ unit }: Who) => `${unit} is at full strength.`,
  'last-step': ({ unit }: Who) => `${unit} has no step to spare.`,
  'no-supply-line': ({ unit }: Who) => `${unit} cannot trace that supply line.`,
  'no-installation-won': () =>
    "A further supply installation is won by capturing all of the enemy's.",

  'not-engaged': ({ unit }: Who) => `${unit} has no battle left to fight this phase.`,
  'no-enemy': ({ hex }: Where) => `No unit in ${hex} is waiting to be attacked.`,
  'named-twice': ({ name }: { name: string }) => `${name} is named twice.`,
  'not-adjacent': ({ unit, hex }: Both) => `${unit} is not placed to attack ${hex}.`,
  'may-not-attack': ({ unit, hex }: Both) => `A house rule keeps ${unit} from attacking ${hex}.`,
  'targets-apart': ({ hexes }: { hexes: readonly string[] }) =>
    `${listed(hexes)} do not touch, and can be fought for separately.`,
  'leaves-unfought': ({ units }: { units: readonly string[] }) =>
    `That would leave no legal battles for all of ${listed(units)}.`,
  'small-battle': ({ hex }: Where) =>
    `Few enough units have a choice about ${hex} for "attack" to name them at once.`,
  'battle-begun': ({ hex, units }: Where & { units: readonly string[] }) =>
    `The attack on ${hex} by ${listed(units)} must first be added to, or declared as it stands.`,
  'battles-owed': ({ units }: { units: readonly string[] }) =>
    `${listed(units)} must still attack.`,
  'cannot-support': ({ unit }: Who) =>
    `${unit} has fired or marched, or is fortified or next to the enemy.`,
  'out-of-range': ({ hex, range }: Where & { range: number }) =>
    `${hex} is beyond the range of ${range}.`,
  'needless-loss': ({ unit }: Who) =>
    `Giving up ${unit} would give up more than the result asks for.`,
  'wrong-distance': ({ unit, distance }: Who & { distance: number }) =>
    `${unit} must retreat by exactly ${distance} hexes, entering none twice.`,

  'prisoner-owed': () => 'The break has failed, so a prisoner must be given up.',

  'no-launcher': ({ weapon }: Armed) => `The faction has no ${weapon} launcher that can fire.`,
  'cannot-build': ({ weapon }: Armed) => `The faction cannot build another ${weapon} yet.`,
  'markers-apart': ({ hex }: Where) => `${hex} has a marker, or is more than 3 hexes from one.`,
  'markers-first': () =>
    'The three suspected strike markers come first, and then the choice among them.',
  'other-side': () => "That is the other faction's part.",

  'peace-deal': ({ duty }: { duty: string }) => `A peace deal forbids that (${inWords(duty)}).`,
  'must-withdraw': ({ unit }: Who) => `${unit} must leave the enemy's nation as fast as it can.`,
  'deal-binding': ({ turn }: { turn: number }) => `The deal cannot be broken before turn ${turn}.`,
};

/** The codes of Kriegspiel's own refusals. */
export type KriegspielErrorCode = keyof typeof MESSAGES;

/** The code and the details of each of Kriegspiel's own refusals. */
export type KriegspielRefusal = RefusalsIn<typeof MESSAGES>;

export type Refusal = RuleError<KriegspielErrorCode | CoreErrorCode>;

export const refuse = refuser(MESSAGES);

/** Refuses anything but one of some choices. */
export function checkChoice(rule: string, choice: string, choices: readonly string[]) {
  return choices.includes(choice)
    ? null
    : refuse('not-a-choice', rule, { choice, choices: [...choices] });
}
