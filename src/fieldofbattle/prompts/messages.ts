import type { DieSize } from '../../core/dice/ladder.js';
import { listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { PromptsIn } from '../../core/prompt-facts.js';
import { prompter } from '../../core/prompts.js';
import { groupName, nameOf, townName, type Piece } from '../words/names.js';
import { inches } from '../words/terms.js';
import { ADVANTAGE_MESSAGES } from './advantage-messages.js';
import { eventStakes, type EventTerms } from './event-stakes.js';

type Counts<Key extends string> = { readonly [K in Key]: number };
type Flags<Key extends string> = { readonly [K in Key]: boolean };
type Pieces<Key extends string> = { readonly [K in Key]: Piece };
type Dice = { readonly die: DieSize; readonly against: DieSize };

const present = (...parts: (string | false)[]): string[] => parts.filter((part) => part !== false);
const either = (choices: readonly string[]): string => choices.join(', or ');

/** §5.1 `firers` counts the units that have a shot, and `reloads` those that the card in play would reload. */
type Extras = Counts<'firers' | 'reloads'> & Flags<'mayRaise'>;

/** What a side may do before it goes on, as sentences to follow another. */
function extras({ firers, reloads, mayRaise }: Extras): string {
  const reloading = reloads > 0 ? `, and this Fire card would reload ${reloads}` : '';
  return present(
    firers > 0 && ` ${counted(firers, 'unit')} may fire first${reloading}.`,
    mayRaise && ' Operational Initiative would add points.',
  ).join('');
}

const PREPARATION = {
  'rate-officer'(due: Pieces<'officer'> & Flags<'leadership' | 'temperament'> & Counts<'units'>) {
    const rolls = present(
      due.leadership && 'his Leadership Die',
      due.temperament && 'his temperament',
      due.units > 0 &&
        `the Combat Die of ${due.units > 1 ? `each of his ${due.units} units` : 'his unit'}`,
    );
    return rolls.length > 0
      ? `Roll to rate ${nameOf(due.officer)}, which sets ${listed(rolls)}.`
      : `Roll for ${nameOf(due.officer)}, so that the enemy cannot tell that his secret group is rated already.`;
  },
  muster({ deck, morale }: Flags<'deck' | 'morale'>) {
    const rolls = present(
      deck && 'the quality of your sequence deck',
      morale && 'your secret Army Morale Points',
    );
    return `Roll for ${listed(rolls)}.`;
  },
  'deploy-group': ({ units, groups }: Counts<'units' | 'groups'>) =>
    `Place a unit in your deployment zone: the rest of its group must follow. You have ${counted(units, 'unit')} in ${counted(groups, 'group')} left to place.`,
  'deploy-unit': ({ command, inGroup, units }: Pieces<'command'> & Counts<'inGroup' | 'units'>) =>
    `Place the next unit of ${groupName(command)} in your deployment zone. It has ${counted(inGroup, 'unit')} left to place, and your army ${units}.`,
};

const SEQUENCE = {
  'roll-initiative'({
    red,
    blue,
    isLastTurn,
  }: { readonly red: DieSize; readonly blue: DieSize } & Flags<'isLastTurn'>) {
    const tie = isLastTurn ? 'the last turn, and so the battle' : 'the turn';
    return `Roll for initiative, Red's ${red} against Blue's ${blue}. Each side gets the difference in points, and a tie ends ${tie}.`;
  },
  'choose-order': ({ points }: Counts<'points'>) =>
    `Choose whether to act first or second. Each side has ${counted(points, 'initiative point')} to turn cards with.`,
  'turn-card'(left: Counts<'points' | 'cards'> & Extras) {
    return `Turn a card: most cost 1 initiative point, and you have ${left.points} left, with ${counted(left.cards, 'card')} in your deck.${extras(left)}`;
  },
  'seize-lull': () =>
    'You have won the Lull, and may turn one card for no points and act on it. Passing gives up that card.',
  'end-initiative': (left: Extras) =>
    `You can turn no more cards, so pass to end your part of the initiative.${extras(left)}`,
  'fight-on': () =>
    'Your army has no Army Morale Points, but has passed its test. Pass to fight on, or leave the field and lose the battle.',
  'roll-event': (terms: EventTerms & Dice) =>
    `${eventStakes(terms)} Roll a ${terms.die} against a ${terms.against}.`,
  snipe: () =>
    'Choose an enemy officer for your sniper. He falls on a 1 of a D12, which disorders his group.',
  wildcard: () =>
    'Choose any other card of your deck for the Wildcard to stand for, and act on it.',
};

const MOVEMENT = {
  'roll-rout': ({ unit, routers }: Pieces<'unit'> & Counts<'routers'>) =>
    `Roll for the rout of ${nameOf(unit)}: it runs a full move plus a D6 toward its own edge, or leaves the table if it has reached any edge. You have ${counted(routers, 'routing unit')} left to roll for.`,
  'activate-group'({ groups, single }: Counts<'groups'> & Flags<'single'>) {
    const choice = single ? 'the one group that may move on this card' : 'a group';
    const loss = single
      ? 'Passing gives up the move.'
      : `Passing gives up the move of ${counted(groups, 'group')}.`;
    return `Choose ${choice}, and roll its officer's die for up to 3 segments of movement. ${loss}`;
  },
  'end-move-card': ({ firers }: Counts<'firers'>) =>
    `No more groups may move on this card, so pass to finish with it.${extras({ firers, reloads: 0, mayRaise: false })}`,
  'move-group'(
    move: Pieces<'command'> &
      Counts<'segments' | 'units'> &
      Flags<'wonEven' | 'halfSpeed' | 'mayReroll'>,
  ) {
    const terms = present(
      counted(move.segments, 'segment'),
      move.halfSpeed && ' at half speed',
      move.wonEven && ', and may maneuver and make immediate melees',
    );
    const reroll = move.mayReroll
      ? 'Your commander may roll again for it before it acts, and passing'
      : 'Passing';
    const loss =
      move.units > 0
        ? `gives up what is left of the move of ${counted(move.units, 'unit')}`
        : 'goes on with the card';
    return `${groupName(move.command)} has ${terms.join('')}. ${reroll} ${loss}.`;
  },
  'group-halted'({ command, mayReroll }: Pieces<'command'> & Flags<'mayReroll'>) {
    const choice = mayReroll
      ? 'Your commander may roll again for it, once on this card and at some risk to himself, or you may pass'
      : 'Pass to go on with the card';
    return `${groupName(command)} has no segment to move. ${choice}.`;
  },
  evade: ({ unit, from, die, against }: Pieces<'unit' | 'from'> & Dice) =>
    `${nameOf(unit)} may try to evade ${nameOf(from)}, with a ${die} against a ${against}, or pass and stand. It goes back by the difference, but unless it rolls higher it is disordered, or loses 1 Unit Integrity if it was already.`,
};

const COMBAT = {
  'opportunity-fire'(chance: Pieces<'target'> & Counts<'firers' | 'moveLeft'>) {
    const { target, firers, moveLeft } = chance;
    const when = moveLeft > 0 ? ` at a point of the next ${inches(moveLeft)} of its move` : '';
    return `${counted(firers, 'unit')} of yours may fire at ${nameOf(target)}${when}. A unit that fires cannot fire again until a card reloads it, and passing holds your fire.`;
  },
  'melee-card': () =>
    'On this Melee card each unit may move up to half a segment into contact, and start one melee. Passing gives up the attacks that you have not made.',
  'frenzied-charge': () =>
    'On this Frenzied Charge card each frenzied unit may move up to a segment into contact, and start one melee. Passing gives up the attacks that you have not made.',
  'roll-melee': (
    fight: Pieces<'unit' | 'target'> & Counts<'round' | 'hits' | 'targetHits'> & Dice,
  ) =>
    `Roll round ${fight.round} of the melee: a ${fight.die} for ${nameOf(fight.unit)}, which has taken ${counted(fight.hits, 'hit')}, against a ${fight.against} for ${nameOf(fight.target)}, which has taken ${fight.targetHits}. The lower roll takes the difference in hits, and 3 hits lose the melee.`,
  'follow-up'(
    won: Pieces<'unit'> &
      Counts<'distance'> &
      Flags<'mayTurn' | 'mayForm'> & { readonly town: string | null },
  ) {
    const choices = present(
      won.distance > 0 && `follow up by as much as ${inches(won.distance)}`,
      won.town !== null && `take ${townName(won.town)}`,
      won.mayTurn && 'turn to face its attacker',
      won.mayForm && 'change formation',
    );
    return `${nameOf(won.unit)} has won the melee, and may ${either(choices)}. Passing leaves it as it stands.`;
  },
};

const LEADERSHIP = {
  rally: ({ shaken }: Counts<'shaken'>) =>
    `Your officers may each ride a segment, and ${shaken > 0 ? `rally the units in their reach (${counted(shaken, 'unit needs', 'units need')} it)` : 'no unit needs a rally'}. Each unit in reach may then change facing or formation, which ends the rallies, and passing ends this Leadership card.`,
  maneuver: () =>
    'The rallies are over, but each unit in reach of its officer may change facing or formation once on this Leadership card. Passing ends the card.',
  reform: ({ unit }: Pieces<'unit'>) =>
    `${nameOf(unit)} has rallied from its rout, and may take any formation and facing on the spot. Passing leaves it as it stands.`,
  'evade-officer': ({ officer, distance }: Pieces<'officer'> & Counts<'distance'>) =>
    `${nameOf(officer)} has escaped the enemy by ${inches(distance)}. Choose another way for him to ride, or pass to leave him where he is.`,
};

const MESSAGES = {
  ...PREPARATION,
  ...SEQUENCE,
  ...MOVEMENT,
  ...COMBAT,
  ...LEADERSHIP,
  ...ADVANTAGE_MESSAGES,
};

/** The facts of Field of Battle's prompts, told apart by `code`. */
export type FieldOfBattlePrompt = PromptsIn<typeof MESSAGES>;

/** Makes one of Field of Battle's prompts. */
export const ask = prompter(MESSAGES);
