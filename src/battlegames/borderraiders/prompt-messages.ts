import { capitalised, either, listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { PromptsIn } from '../../core/prompt-facts.js';
import { prompter } from '../../core/prompts.js';
import type { Player } from './model/names.js';

type Moves = { turn: number; turnLimit: number; unmoved: number };
type Place = { at: string };

const men = (count: number): string => counted(count, 'man', 'men');

function movesText({ turn, turnLimit, unmoved }: Moves, also = ''): string {
  const opening = `Turn ${turn} of ${turnLimit}:`;
  if (unmoved === 0) return `${opening} all of your men have moved, so end the phase.`;
  return (
    `${opening} move your men once each (${unmoved} yet to move)${also}, ` +
    'or end the phase and give up the moves that are left.'
  );
}

const MESSAGES = {
  /** `town` of those who are `left` must go in the town. */
  deploy({ left, town }: { left: number; town: number }) {
    const opening = `You have ${men(left)} left to place.`;
    if (town === left) return `${opening} Only the town is open to them.`;
    if (town === 0) return `${opening} Each goes in an empty castle.`;
    return `${opening} The town needs ${town} more, and each of the others goes in an empty castle.`;
  },

  raid: (details: Moves & { menToBurn: number; menToSack: number }) =>
    `${movesText(details, ', have two drive an animal that they stand with')} ` +
    `As your turn ends, it takes ${men(details.menToBurn)} in a field to burn it, ` +
    `and ${details.menToSack} in a village to sack it.`,

  defend: (details: Moves) =>
    `${movesText(details)} Men who enter a space with raiders in it must fight there.`,

  fight: ({ fights, archers }: { fights: readonly string[]; archers: number }) =>
    `You must fight in ${listed(fights)} before the phase can end: each side's score kills enemy men, ` +
    'and the side with the lower total retreats.' +
    (archers > 0 ? ` ${counted(archers, 'band')} of archers can also fire, before or after.` : ''),

  fire: ({ archers, needs }: { archers: number; needs: number }) =>
    `${counted(archers, 'band')} of your archers can fire at the next space, and a throw of ` +
    `${needs}${needs < 6 ? ' or more' : ''} kills one enemy piece there. ` +
    'Ending the phase gives up any shot not taken, and ends your turn.',

  'combat-over': () => 'You have no fight or shot left. End the phase to end your turn.',

  casualties: ({ at, points, loser }: Place & { points: number; loser: Player }) =>
    `Choose an enemy piece to kill in ${at}: you have ${counted(points, 'point')} of your score left, ` +
    'and each piece costs its fighting value. ' +
    `${capitalised(loser)} has lost the fight, and retreats if both sides still have men there.`,

  retreat: ({ at, loser, spaces }: Place & { loser: Player; spaces: readonly string[] }) =>
    `You have lost the fight in ${at}, so choose where your men there retreat together: ${either(spaces)}.` +
    (loser === 'karl'
      ? ' They cannot attack, fire, burn or sack until your next turn is over.'
      : ''),

  'arrow-hit': ({ at }: Place) =>
    `Your archers have hit the men in ${at}. Choose the one piece that is killed, whatever its fighting value.`,
};

/** What Karl or Conrad can be asked: each code, with its details. */
export type BorderRaidersPrompt = PromptsIn<typeof MESSAGES>;

/** A prompt, from its code and its details. */
export const ask = prompter(MESSAGES);
