import type { DieSize } from '../../../core/dice/ladder.js';
import { capitalised, either } from '../../../core/english.js';
import { counted } from '../../../core/previews.js';
import type { Player } from '../../model/names.js';
import { groupName, nameOf, type Piece } from '../../words/names.js';
import type { Density, UnitFate, Verdict } from '../model/names.js';
import { areaName, battlefieldName, featureName, type Sketch } from '../words/names.js';
import { offerText, type Offer } from './terms.js';

type Here = { area: string };

/** The faces of a D12 that lead to a verdict. */
type Band = { verdict: Exclude<Verdict, 'unchanged'>; from: number; to: number };

const FATES: Readonly<Record<UnitFate, string>> = {
  eliminated: 'which was destroyed',
  routed: 'which routed',
  remaining: 'which stayed on the field',
};

const VERDICTS: Readonly<Record<Band['verdict'], string>> = {
  'struck-off': 'is struck off the roster',
  absent: 'declines and misses the next battle',
  declines: 'declines',
  improves: 'improves',
};

function bandsText(subject: string, bands: readonly Band[]): string {
  const clauses = bands.map(
    ({ verdict, from, to }) =>
      `on ${from === to ? from : `${from} to ${to}`} ${subject} ${VERDICTS[verdict]}`,
  );
  return `${capitalised(clauses.join(', and '))}.`;
}

/** §11.6 to §11.9 The prompts of a battle's set-up, of its report and of what follows it. */
export const BATTLE_MESSAGES = {
  'open-engagement': ({ area, victoryPoints }: Here & { victoryPoints: number }) =>
    `Battle is forced in ${areaName(area)}, where the winner gains ${counted(victoryPoints, 'National Morale Point')}. Call for the commanders' roll, which decides who attacks.`,
  'buy-for-attack': (details: Here & Offer) =>
    `The commanders are about to roll for the battle in ${areaName(details.area)}: the higher attacks, and gains more by a wider margin. ${offerText(details)}`,
  'roll-off-board': () =>
    'The commanders tied, so one of your command groups begins off the table. Roll for which one, and a secret D10 for how many move segments away it is.',
  'spend-operational-initiative'(details: { mayOrient: boolean; squares: number; cards: number }) {
    const uses = [
      ...(details.mayOrient ? ['the choice of table edges'] : []),
      counted(details.squares, 'extra deployment square'),
      '3 + D6 extra initiative points once in the battle',
    ];
    return `You hold ${counted(details.cards, 'Operational Initiative card')}. Spend one on ${either(uses)}.`;
  },
  'draw-battlefield': (details: { density: Density; drawn: number; total: number }) =>
    `You attack, so you draw ${counted(details.total, 'battlefield')} of ${details.density} terrain, and choose one to fight on. You have ${details.total - details.drawn} left to draw.`,
  'choose-battlefield': ({ area, drawn }: Here & { drawn: readonly Sketch[] }) =>
    `Choose where to fight the battle in ${areaName(area)}: ${either(drawn.map(battlefieldName))}.`,
  'choose-edge': ({ battlefield }: { battlefield: number }) =>
    `Take the north or the south edge of battlefield ${battlefield}. You deploy along it, and the enemy along the other.`,
  'roll-terrain-class': ({ feature, left }: { feature: string; left: number }) =>
    `Roll a D10 for the class of ${featureName(feature)}: a higher roll makes heavier terrain. The table has ${counted(left, 'feature')} left to roll for.`,
  'prepare-ground'(details: { earthworks: number; removals: number; definitions: number }) {
    const { earthworks, removals, definitions } = details;
    const choices = [
      ...(earthworks > 0 ? [`dig ${counted(earthworks, 'earthwork')} in your own half`] : []),
      ...(removals > 0 ? [`remove ${counted(removals, 'terrain feature')}`] : []),
      ...(definitions > 0 ? [`set the class of ${counted(definitions, 'terrain feature')}`] : []),
    ];
    const stake =
      choices.length > 1
        ? 'Taking one of these gives up the rest, and passing gives up all.'
        : 'Passing gives that up.';
    return `As the defender, you may ${either(choices)}. ${stake}`;
  },
  'round-strength': ({ units, tenths }: { units: number; tenths: number }) =>
    `Your Army Morale Points will be rolled for a strength of ${units}.${tenths} units. Roll a D10: ${tenths} or less rounds that up to ${units + 1}, and more rounds it down.`,
  'buy-for-squares': (offer: Offer) =>
    `The commanders are about to roll for the choice of who marks deployment squares first, and who deploys first. ${offerText(offer)}`,
  'choose-squares-order': ({ own, enemy }: { own: number; enemy: number }) =>
    `Choose whether to mark a deployment square first or second. The sides take turns, you with ${own} to mark and the enemy with ${enemy}, and no square can belong to both.`,
  'mark-square': ({ left }: { left: number }) =>
    `Mark a free square beside one of yours, so that you may deploy in it too. You have ${counted(left, 'square')} left to mark.`,
  'choose-deployment-order': () =>
    "Choose whether to deploy first or second. The side that deploys second sees where the other's troops stand.",
  'choose-entry': ({ officer, segments }: { officer: Piece; segments: number }) =>
    `${groupName(officer)} is ${counted(segments, 'move segment')} from the table. Note in secret where it will come on: a point of the table's edge, in one of your squares.`,
  'await-report': ({ area, attacker }: Here & { attacker: Player }) =>
    `Waiting for the umpire's report of the battle in ${areaName(area)}, where ${attacker} attacks. It is fought on the table, and the report gives the winner, each army's morale and the losses.`,

  'buy-for-fate': (details: Offer & { against: DieSize; royal: boolean }) =>
    `After this defeat your commander must beat a ${details.against}, or ${details.royal ? 'one of his officers' : 'he'} is sacked. ${offerText(details)}`,
  'assign-points': ({ points }: { points: number }) =>
    `You have ${counted(points, 'point')} left to share among the units still on the field, up to 3 each: a point of pursuit adds a face of the D12 on which an enemy unit declines, and a point of recognition one on which yours improves. Passing gives up the rest.`,
  'check-unit': (details: { unit: Piece; fate: UnitFate; bands: readonly Band[] }) =>
    `Roll a D12 for ${nameOf(details.unit)}, ${FATES[details.fate]}. ${bandsText('it', details.bands)}`,
  'check-leader': ({ leader, bands }: { leader: Piece; bands: readonly Band[] }) =>
    `Roll a D12 for ${nameOf(leader)}, whose Leadership Die may change after the battle. ${bandsText('it', bands)}`,
  'press-on': ({ area }: Here) =>
    `The beaten enemy has no National Morale Points left, so you may move the armies to an area next to ${areaName(area)} without a roll. Passing leaves them where they are.`,
};
