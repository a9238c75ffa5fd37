import { capitalised, either, listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { PromptsIn } from '../../core/prompt-facts.js';
import { prompter } from '../../core/prompts.js';
import type { Player, UnitType } from './model/names.js';
import { titleOf } from './naming.js';

/** `daysLeft` includes today. */
type Timer = { daysLeft: number };

const timer = ({ daysLeft }: Timer): string => `${counted(daysLeft, 'day')} left`;

/** Those of some phrases whose count is above 0. */
const present = (...parts: [count: number, phrase: string][]): string =>
  listed(parts.filter(([count]) => count > 0).map(([, phrase]) => phrase));

const SEQUELS = {
  defender: 'hands play to the defender',
  weapons: 'goes on to your weapon pieces',
  'next-day': 'ends the day',
};

const MESSAGES = {
  deploy({ knights, leader }: { knights: number; leader: boolean }) {
    const men = present([Number(leader), 'de Fender'], [knights, counted(knights, 'knight')]);
    const place = leader ? 'De Fender goes in the donjon, and never leaves it. ' : '';
    return `Place a man inside the castle: you have ${men} left to place. ${place}`.trimEnd();
  },

  attack({ engines, men }: { engines: number; men: number }) {
    const ready = present(
      [engines, counted(engines, 'siege engine')],
      [men, counted(men, 'man', 'men')],
    );
    return (
      `You can still attack with ${ready}: a failure costs nothing, and a beaten knight must retreat or die. ` +
      'Ending the phase gives up any attack not made, and begins your moves.'
    );
  },

  'no-attacks': () => 'You have no attack left to make. End the phase to begin your moves.',

  retreat: (details: { player: Player; type: UnitType; at: string; squares: readonly string[] }) =>
    `${capitalised(titleOf(details))} in ${details.at} is beaten, and must give up his square. ` +
    `Choose where he retreats: ${either(details.squares)}.`,

  move(details: Timer & { unmoved: number; waiting: number; next: keyof typeof SEQUELS }) {
    const { unmoved, waiting, next } = details;
    const deeds = present(
      [unmoved, `move your men one square each (${unmoved} yet to move)`],
      [waiting, `bring men on at any empty entrance (${waiting} waiting)`],
    );
    return deeds
      ? `With ${timer(details)}, ${deeds}. Ending the phase gives up the moves that are left, and ${SEQUELS[next]}.`
      : `With ${timer(details)}, all of your men have moved. Ending the phase ${SEQUELS[next]}.`;
  },

  'place-weapons': ({ left, value }: { left: number; value: number }) =>
    `You may place weapon pieces on the walls (${left} left): each stays for good, and a man on it ` +
    `adds ${value} against assaults and can strike at the men below. ` +
    'Ending the phase keeps the rest for later, and ends the day.',

  'weapons-placed': () =>
    'All of your weapon pieces are on the walls. End the phase to end the day.',
};

/** What a side of Siege! can be asked: each code, with its details. */
export type SiegePrompt = PromptsIn<typeof MESSAGES>;

/** A prompt, from its code and its details. */
export const ask = prompter(MESSAGES);
