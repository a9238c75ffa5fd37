import { counted, prompter, type PromptsIn } from '../../core/index.js';
import { SIDE_NAMES } from './naming.js';
import type { Player } from './tables.js';

/** `next` moves once the phase has ended. It is `null` if the last turn is then over. */
type Handover = { next: Player | null };

const sequel = ({ next }: Handover): string =>
  next
    ? `hands play to ${SIDE_NAMES[next]}`
    : 'ends the last turn, which wins the Moslems the game';

const MESSAGES = {
  deploy: ({ player, left }: { player: Player; left: number }) =>
    `Place a piece in an empty hex of your ${player === 'crusaders' ? 'camp' : 'starting area'}: ` +
    `you have ${counted(left, 'piece')} left to place. ` +
    (player === 'crusaders'
      ? 'The Moslems place theirs after seeing yours.'
      : 'The crusaders then move first.'),

  move: ({ turn, turnLimit, unmoved }: { turn: number; turnLimit: number; unmoved: number }) =>
    `Turn ${turn} of ${turnLimit}: ` +
    (unmoved > 0
      ? `move any of your pieces, once each (${unmoved} yet to move). ` +
        'Ending the phase gives up the moves that are left, and begins your attacks.'
      : 'all of your pieces have moved. End the phase to begin your attacks.'),

  attack: (details: { ready: number } & Handover) =>
    `${counted(details.ready, 'piece')} of yours can still attack an adjacent enemy: ` +
    'the loser of a fight is wounded, or killed if wounded already. ' +
    `Ending the phase gives up any attack not made, and ${sequel(details)}.`,

  'no-attacks': (details: Handover) =>
    `You have no attack left to make. Ending the phase ${sequel(details)}.`,
};

/** What a side of Arsouf can be asked: each code, with its details. */
export type ArsoufPrompt = PromptsIn<typeof MESSAGES>;

/** A prompt, from its code and its details. */
export const ask = prompter(MESSAGES);
