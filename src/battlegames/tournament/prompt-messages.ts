import { capitalised, listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { PromptsIn } from '../../core/prompt-facts.js';
import { prompter } from '../../core/prompts.js';
import { MARKERS, type Marker, type Phase, type Player } from './model/names.js';
import { properName, titleOf } from './naming.js';

type Knight = { unit: string; player: Player; prowess: number };
type Throw = { contenders: readonly Player[] };

type Course = {
  phase: Exclude<Phase, 'melee'>;
  jousters: readonly Knight[];
  /** Those of them for whom the viewer has yet to choose. */
  units: readonly string[];
  /** What each marker adds. */
  markers: Readonly<Record<Marker, number>>;
  needed: number;
  /** Whether the last course unhorsed nobody. */
  missed: boolean;
};

const rated = (knight: Knight): string => `${titleOf(knight)} (prowess ${knight.prowess})`;

const throwText = ({ contenders }: Throw): string =>
  `Throw a die each for ${listed(contenders.map(capitalised))}.`;

const STAKES: Readonly<Record<Course['phase'], string>> = {
  challenge: 'for prowess and the right to stay on',
  'knock-out': 'for prowess, and the loser is out for the day',
  'opening-joust': 'for prowess, and the loser starts the melee on foot',
  courtesy: 'for the title of supreme champion',
};

const MESSAGES = {
  'roll-to-challenge': (details: Throw) =>
    `${throwText(details)} The highest throw makes the first challenge of the day.`,

  'roll-to-move': (details: Throw) =>
    `${throwText(details)} The highest throw moves first in every turn of the melee.`,

  'open-challenge': () =>
    'Choose one of your knights, and the knight whom he challenges. ' +
    'The winner earns prowess and stays on for the next challenger, and the loser is out for the day.',

  'challenge-holder': ({ holder }: { holder: Knight }) =>
    `Choose which of your knights challenges the last winner, ${rated(holder)}. ` +
    'The winner earns prowess and stays on, and the loser is out for the day.',

  'choose-target'({ phase, jousters, units, markers, needed, missed }: Course) {
    const targets = MARKERS.map((marker) => `${marker} +${markers[marker]}`).join(', ');
    return (
      `${listed(jousters.map(rated))} joust ${missed ? 'again ' : ''}${STAKES[phase]}. ` +
      `Choose a secret target for ${units.map(properName).join(' and for ')} ` +
      `(${targets}, which strike in that order): ` +
      `with prowess and the squares ridden, it must make ${needed} to unhorse.`
    );
  },

  /** `bout` says that the marshals will order one as this turn ends, unless a knight falls first. */
  melee({ movers, attackers, bout }: { movers: number; attackers: number; bout: boolean }) {
    const lull = bout ? ', and the marshals will order a bout if nobody falls in this turn' : '';
    if (attackers === 0 && movers === 0) {
      return `All of your knights have acted. End the phase${lull}.`;
    }
    return (
      `You have ${counted(movers, 'knight')} yet to move and ${attackers} yet to attack: ` +
      'a beaten rider is unhorsed, and a knight beaten on foot is out. ' +
      `Ending the phase gives up the rest${lull}.`
    );
  },

  courtesy: ({ unbeaten }: { unbeaten: number }) =>
    `You have won, and may pair two of your ${unbeaten} unbeaten knights to joust for the title of supreme champion. ` +
    'Passing ends the game with your win, but no champion.',
};

/** What a player of Tournament can be asked: each code, with its details. */
export type TournamentPrompt = PromptsIn<typeof MESSAGES>;

/** A prompt, from its code and its details. */
export const ask = prompter(MESSAGES);
