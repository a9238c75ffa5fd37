import { rankOf, shifted } from '../../core/dice/ladder.js';
import type { Frame } from '../model/frames.js';
import type { Action, FrameOf } from '../model/game.js';
import { opponentOf, type Card } from '../model/names.js';
import { enemiesTouching } from '../table/contact.js';
import { best } from '../../bots/scoring.js';
import type { Outlook } from './outlook.js';

/** Armies this near can come to blows within one initiative. */
const STRIKING_DISTANCE = 20;

/** §7.1 With so few cards left the turn is about to end, and cards in hand go back. */
const LAST_CARDS = 5;

const isEngaged = (outlook: Outlook): boolean =>
  outlook.lookups
    .unitsOf(outlook.player)
    .some(({ at }) => outlook.clearance(at) < STRIKING_DISTANCE);

/** §7.1 Whether the next card could bring a test that loses the battle. */
export const fearsNextCard = ({ view, player, morale }: Outlook): boolean =>
  morale === 0 && view.armies[player].unturned.includes('army-morale');

/** §1.5 A side strikes first when it can. Otherwise it lets the enemy come on, or test first. */
export function goesFirst(outlook: Outlook): boolean {
  const isEnemySpent = outlook.view.moralePoints[opponentOf(outlook.player)] === 0;
  return isEngaged(outlook) && !(isEnemySpent && fearsNextCard(outlook));
}

/** §11.5 The extra points are kept for a short initiative in the thick of the fight. */
export function wantsMorePoints(outlook: Outlook, { allowance }: FrameOf<'cards'>): boolean {
  const { unturned } = outlook.view.armies[outlook.player];
  return allowance <= 5 && unturned.length >= 10 && !fearsNextCard(outlook) && isEngaged(outlook);
}

/** §7.1 Tactical Advantage is kept for melees and telling shots, unless it would go to waste. */
export function wantsAdvantage({ view, player, lookups }: Outlook, frame: Frame): boolean {
  const { advantages, unturned } = view.armies[player];
  const isSpare = advantages > 1 || unturned.length <= LAST_CARDS;
  switch (frame.kind) {
    case 'melee-round':
      return true;
    case 'shot':
      return !frame.stray && (isSpare || rankOf(shifted(frame.die, frame.shift)) >= rankOf('D10'));
    case 'rally':
      return frame.player === player && (isSpare || lookups.unit(frame.unit).status === 'routed');
    case 'survival-roll':
      return isSpare || lookups.officer(frame.officer).isCommander;
    case 'initiative-bonus':
    case 'leaderless-roll':
    case 'movement-roll':
    case 'evasion-roll':
      return frame.player === player && isSpare;
    default:
      return false;
  }
}

/** §7.2 A wildcard stands for the card that the most units have a use for. */
export function bestCard(outlook: Outlook, choices: readonly Action<'choose-card'>[]) {
  const { lookups, player } = outlook;
  const uses: Partial<Record<Card, number>> = {};
  const add = (card: Card, worth: number) => (uses[card] = (uses[card] ?? 0) + worth);
  for (const unit of lookups.unitsOf(player)) {
    const isBattery = lookups.profile(unit).arm === 'artillery';
    add('move', outlook.clearance(unit.at) > 6 ? 0.5 : 0.1);
    add('leadership', { ordered: 0, disordered: 0.6, routed: 1.2 }[unit.status]);
    add('melee', !isBattery && enemiesTouching(lookups, unit).length > 0 ? 1.5 : 0);
    add(isBattery ? 'artillery-fire' : 'infantry-fire', unit.fireMarkers > 0 ? 1 : 0);
  }
  return best(choices, ({ card }) => uses[card] ?? 0);
}
