import type { DieSize } from '../../../core/dice/ladder.js';
import { either, listed } from '../../../core/english.js';
import { counted } from '../../../core/previews.js';
import { nameOf, type Piece } from '../../words/names.js';
import type { CampaignCard, Season } from '../model/names.js';
import { areaName, cardName } from '../words/names.js';
import { offerText, type Offer } from './terms.js';

type Try = { card: CampaignCard; die: DieSize };
type Trial = { card: CampaignCard; to: string | null };
type Here = { area: string };

const contest = ({ card, die }: Try): string =>
  `${cardName(card)}, with your commander's ${die} against a die of the enemy's choice`;

const prize = ({ card, to }: Trial): string =>
  cardName(card) + (to === null ? '' : `, to move the armies to ${areaName(to)}`);

/** §11.2 to §11.5 The prompts of a campaign's preparation and of its card play. */
export const CAMPAIGN_MESSAGES = {
  'survey-area'(details: Here & { victoryPoints: boolean; density: boolean; left: number }) {
    const open = [
      ...(details.victoryPoints ? ['what a victory there is worth'] : []),
      ...(details.density ? ['how dense its terrain is'] : []),
    ];
    return `Draw for ${areaName(details.area)}, to settle ${listed(open)}. The map has ${counted(details.left, 'area')} left to draw for.`;
  },
  'rate-roster'(details: { leader: Piece; needsDie: boolean; units: number }) {
    const { leader, needsDie, units } = details;
    const dice = `the Combat ${units === 1 ? 'Die' : 'Dice'} of ${counted(units, 'unit')}`;
    if (!needsDie) return `Roll for ${dice} under ${nameOf(leader)}.`;
    return `Roll for the Leadership Die of ${nameOf(leader)}${units > 0 ? `, and ${dice} under him` : ''}.`;
  },
  'roll-national-morale'({ units, carried }: { units: number; carried: number }) {
    const more = carried > 0 ? `, plus ${carried} D10 for the points that you have left` : '';
    return `Roll your National Morale Points: three throws of a D12 on the morale table for ${counted(units, 'unit')}${more}. They pay for losses in battle and for each Up 1 that you buy.`;
  },
  'open-season': (details: Here & { turn: number; turnLimit: number }) =>
    `Open turn ${details.turn} of ${details.turnLimit}, with the armies in ${areaName(details.area)}. The commanders will roll for the choice of who turns the first card.`,
  'buy-for-order': (offer: Offer) =>
    `The commanders are about to roll for the choice of who turns the first card. ${offerText(offer)}`,
  'choose-card-order'({ seasons }: { seasons: readonly Season[] }) {
    const choice = 'Your commander won the roll: choose whether to turn a card first or second.';
    if (seasons.length === 0) return choice;
    return `${choice} Before that, you may put off the start of the year to ${either(seasons)}, and it will still end with winter.`;
  },
  'turn-campaign-card'(
    details: Here & { left: number; afterWeather: boolean; holdsBattle: boolean },
  ) {
    const held = details.holdsBattle ? ', or play your Battle card to force battle now' : '';
    const weather = details.afterWeather ? ', or if this card is Weather as the last was' : '';
    return `Turn a campaign card, of ${details.left} left${held}. Battle is forced where the armies stand, now ${areaName(details.area)}, when the deck runs out${weather}.`;
  },
  'play-held-battle': ({ area }: Here) =>
    `Play the Battle card that you hold, to end the card play and fight in ${areaName(area)}, or pass and keep it for later this season.`,
  'play-battle-card': ({ area }: Here) =>
    `You won the Battle card on an odd roll, so it cannot be kept. Force battle in ${areaName(area)} now, or pass and discard it.`,

  'try-move': (details: Try & Here) =>
    `Choose an area next to ${areaName(details.area)} and try for ${contest(details)}, or pass and stay. Success moves both armies there; your die is Up 1 toward more open terrain, and Down 1 toward denser.`,
  'try-battle': (details: Try & Here) =>
    `Try for ${contest(details)}, or pass and let it go. Success lets you force battle in ${areaName(details.area)} now, or on an even roll keep the card for later this season.`,
  'try-plan': (details: Try) =>
    `Try for ${contest(details)}, or pass and let it go. Success lets you replace an officer, take back your Opposition Dice or reorganize your groups.`,
  'try-supply': (details: Try & { percent: number; winsTies: boolean }) =>
    `You must roll for ${contest(details)}. Success adds ${details.percent}% to your strength in this season's battle and failure takes as much off; a tie ${details.winsTies ? 'succeeds' : 'fails'}.`,
  'try-initiative': (details: Try) =>
    `You must roll for ${contest(details)}. Success gives you the choice of edges, extra deployment squares or extra initiative points in this season's battle.`,
  'buy-for-card': (details: Trial & Offer) =>
    `Your commander is about to roll for ${prize(details)}. ${offerText(details)}`,
  'choose-opposition'(details: Trial & { die: DieSize; pool: readonly DieSize[] }) {
    const choice =
      details.pool.length > 0
        ? `Oppose him with one of your dice (${details.pool.join(', ')}), which is then used up.`
        : 'You have no Opposition Dice left, so you oppose him with a D4.';
    return `The enemy commander throws a ${details.die} for ${prize(details)}. ${choice}`;
  },
  'choose-plan': () =>
    'Plan & Prepare gives you one of three things: replace an officer with a newly rolled one, take back all your Opposition Dice, or reorganize by reassigning units, forming groups and swapping officers. Passing gives it up.',
  'go-on-reorganizing': () =>
    'Go on reorganizing: reassign a unit, form a group or swap two officers, moving each only once. Pass when you are done.',
};
