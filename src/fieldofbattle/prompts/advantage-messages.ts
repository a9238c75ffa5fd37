import type { DieSize } from '../../core/dice/ladder.js';
import { capitalised } from '../../core/english.js';
import type { Player } from '../model/names.js';
import { groupName, nameOf, type Piece } from '../words/names.js';
import { eventStakes, type EventTerms } from './event-stakes.js';

/** §7.1 What a Tactical Advantage card would do for the viewer on one roll. */
export type Offer = {
  /** The cards that the viewer holds. */
  readonly held: number;
  /** The viewer's die without the card and with it, and any against it. `null` if the roll has lapsed. */
  readonly dice: {
    readonly die: DieSize;
    readonly raised: DieSize;
    readonly against: DieSize | null;
  } | null;
};

function gain(dice: Offer['dice']): string {
  if (!dice) return 'would change nothing, since the roll will not be made';
  const { die, raised, against } = dice;
  const enemy = against ? ` against a ${against}` : '';
  return die === raised
    ? `would leave your ${die} as it is${enemy}`
    : `makes your ${die} a ${raised}${enemy}`;
}

/** Adds the offer of a card to what a roll is for. */
function offering<Facts>(stakes: (facts: Facts) => string) {
  return (details: Facts & Offer): string => {
    const { held, dice } = details;
    const cost = held === 1 ? 'your only card' : `one of your ${held} cards`;
    return `${stakes(details)} Tactical Advantage ${gain(dice)}, and costs ${cost}.`;
  };
}

type Side = { readonly player: Player };
type One = { readonly unit: Piece };
type Two = One & { readonly target: Piece };
type Leader = { readonly officer: Piece };

const TESTS = {
  'survival-test': 'has been at risk',
  contact: 'has been reached by the enemy',
  'daring-deed': 'has done a Daring Deed',
};

/** The prompts of the rolls on which a side may play Tactical Advantage. */
export const ADVANTAGE_MESSAGES = {
  'advantage-initiative': offering<unknown>(
    () =>
      'The commanders roll for initiative: each side gets the difference in points, and a tie ends the turn.',
  ),
  'advantage-operational-initiative': offering<unknown>(
    () => 'Your Operational Initiative is worth 3 points and the roll of a die, up to 11 in all.',
  ),
  'advantage-lull': offering(
    ({ player }: Side) =>
      `${capitalised(player)} has turned a Lull, and its enemy may turn a card if it wins the commanders' roll.`,
  ),
  'advantage-leaderless': offering(
    ({ player }: Side) =>
      `${capitalised(player)} has no commander: if it rolls lower it loses 1 Army Morale Point, and 1 more for every 3 of the difference.`,
  ),
  'advantage-movement': offering(
    ({ command }: { readonly command: Piece }) =>
      `${groupName(command)} rolls for movement: 1 segment, 2 if it wins by 3 and 3 if it wins by 6, but none on a 1.`,
  ),
  'advantage-maneuver': offering(
    ({ unit }: One) =>
      `${nameOf(unit)} has turned, and falls into Maneuver Disorder unless it rolls higher.`,
  ),
  'advantage-evasion': offering(
    ({ unit, from }: One & { readonly from: Piece }) =>
      `${nameOf(unit)} tries to evade ${nameOf(from)}, and must roll higher to get away unharmed.`,
  ),
  'advantage-fire': offering(({ unit, target, stray }: Two & { readonly stray: boolean }) => {
    const shot = stray
      ? `The fire of ${nameOf(unit)} may stray into ${nameOf(target)}`
      : `${nameOf(unit)} fires at ${nameOf(target)}`;
    return `${shot}: each point that the fire wins by is a hit, and 3 hits cost 1 Unit Integrity.`;
  }),
  'advantage-rocket': offering(
    ({ unit }: One) => `Rockets pass over ${nameOf(unit)}, which is disordered if it rolls lower.`,
  ),
  'advantage-pistols': offering(
    ({ unit, target }: Two) =>
      `${nameOf(unit)} and ${nameOf(target)} roll for pistol fire, which trotters must win to have the bonus for initiating the melee.`,
  ),
  'advantage-melee': offering(
    ({ unit, target, round }: Two & { readonly round: number }) =>
      `${nameOf(unit)} fights round ${round} of its melee with ${nameOf(target)}: the lower roll takes the difference in hits, and 3 hits lose the melee.`,
  ),
  'advantage-rally': offering(
    ({ officer, unit }: Leader & One) =>
      `${nameOf(officer)} rallies ${nameOf(unit)} if he rolls higher, and every 3 that he wins by restore 1 Unit Integrity.`,
  ),
  'advantage-survival': offering(
    (test: Leader & { readonly cause: keyof typeof TESTS; readonly fatal: number }) =>
      `${nameOf(test.officer)} ${TESTS[test.cause]}, and falls on a total of ${test.fatal}${test.fatal > 1 ? ' or less' : ''}.`,
  ),
  'advantage-event': offering((terms: EventTerms) => eventStakes(terms)),
};
