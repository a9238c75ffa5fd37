import { listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { PromptsIn } from '../../core/prompt-facts.js';
import { prompter } from '../../core/prompts.js';
import type { Volley } from '../arithmetic/volleys.js';
import { volleysText, zoneName } from './naming.js';

type Where = { zone: string };
type Some = { units: number };
type Hits = { hits: number };

/** `engaged` of the units can only withdraw, and `caught` are batteries that will flee if they stay. */
type Movers = Some & { engaged: number; attrition: number; caught: number };

type Melee = Where & {
  sector: number;
  attackers: readonly Volley[];
  defenders: readonly Volley[];
  shatterRatio: number;
  /** Whether an attack that comes off worse is thrown out. */
  repulses: boolean;
};

const shots = ({ units }: Some): string =>
  `${counted(units, 'unit')} can still fire, and each hit removes a casting`;

const hitsText = ({ hits }: Hits): string =>
  `Choose the unit that loses a casting: you have ${counted(hits, 'hit')} left to take`;

/** Every decision of Objective Zones, with what is at stake. */
const MESSAGES = {
  charge: ({ zones }: { zones: readonly string[] }) =>
    `Your infantry may charge ${listed(zones.map(zoneName))}, to fight there in this turn's combat phase. A battalion that charges neither moves nor fires before then, and ending the phase gives up any further charge this turn.`,
  'no-charges': () => 'You have no further charge to declare. End the phase to go on.',

  move({ units, engaged, attrition, caught }: Movers) {
    const warnings = [
      engaged > 0 &&
        `an engaged unit can only withdraw, at a cost of ${counted(attrition, 'casting')}`,
      caught > 0 &&
        `${counted(caught, 'battery', 'batteries')} in transit in a contested zone will flee if left there`,
    ].filter((warning) => warning !== false);
    const note = warnings.length > 0 ? ` Note that ${warnings.join(', and that ')}.` : '';
    return `Move your units, each once, or end the phase to leave them where they are: you have ${counted(units, 'unit')} yet to move.${note}`;
  },
  'no-moves': () => 'You have no unit that can move. End the phase to go on.',

  'initial-fire': (some: Some) =>
    `Fire before this turn's melees: ${shots(some)}. Ending the phase gives up the shots that are left.`,
  'secondary-fire': (some: Some) =>
    `Fire for the last time this turn: ${shots(some)}. Ending the phase gives up the shots that are left.`,
  'no-shots': () => 'You have no shot left. End the phase to go on.',

  allocate: ({ zone, units }: Where & Some) =>
    `Choose in secret where your units fight in ${zoneName(zone)}: ${counted(units, 'unit')} must still be given a sector. A side that is alone in a sector takes it without dice.`,
  reinforce: ({ zone, units }: Where & Some) =>
    `You may give a sector of ${zoneName(zone)} to ${counted(units, 'more unit')}, in secret, to reinforce, transfer or support with guns. Ending the phase leaves the rest where they are.`,
  'confirm-allocation': ({ zone }: Where) =>
    `You have no more units to allocate in ${zoneName(zone)}. End the phase, and both sides' sectors are revealed once both are done.`,

  melee({ zone, sector, attackers, defenders, shatterRatio, repulses }: Melee) {
    const risk = repulses
      ? 'are thrown out if you take more than you score'
      : 'check morale if you take more than you score';
    return `Roll for your attack on sector ${sector} of ${zoneName(zone)}: ${volleysText(attackers)}, against ${volleysText(defenders)}. You shatter the defenders with ${shatterRatio} times their hits (at least ${shatterRatio}), and ${risk}.`;
  },

  'take-melee-loss': (hits: Hits) => `${hitsText(hits)} from the melee.`,
  'take-musketry-loss': (hits: Hits) => `${hitsText(hits)} from musketry.`,
  'take-artillery-loss': (hits: Hits) =>
    `${hitsText(hits)} from artillery fire. Each unit that is hit must then check its morale.`,
};

/** The details of each of Objective Zones' prompts, told apart by `code`. */
export type ObjectiveZonesPrompt = PromptsIn<typeof MESSAGES>;

/** Prompts with a code, the details, and what to mark on the board. */
export const ask = prompter(MESSAGES);
