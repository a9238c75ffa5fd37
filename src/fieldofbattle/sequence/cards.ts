import { shifted, sidesOf } from '../../core/dice/ladder.js';
import { itsPlayer, only } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, loneRollOf, pendingOf } from '../contests.js';
import { fire, reload } from '../fire/active-fire.js';
import { beginLeadershipCard } from '../leadership/leadership-card.js';
import { playedIn } from '../metrics.js';
import type { Order, Pending, Procedure, Survey, Umpire } from '../model/game.js';
import { opponentOf, STANDARD_CARDS, type Card, type Player } from '../model/names.js';
import { moraleLeft } from '../morale.js';
import { beginMoveCard } from '../movement/move-card.js';
import { formSquare } from '../movement/squares.js';
import { refuse } from '../refusals.js';
import { playArmyMorale } from './army-morale.js';
import { giveCards, rollCommanders } from './initiative.js';

const MOST_ADVANTAGES = 2;

/** §11.5 Operational Initiative cannot raise an initiative above this. */
const MOST_POINTS = 11;

/** §7.1 The enemy may turn one card, if it has one. */
function seize({ game }: Umpire, player: Player): void {
  if (game.armies[player].unturned.length > 0) giveCards(game, player, 1, true);
}

export const lull = contest<'lull'>((umpire, { player }, played) => {
  if (rollCommanders(umpire, 'lull', player, played).margin < 0) seize(umpire, opponentOf(player));
});

/** §6.2 An army without a commander loses every Lull, and can seize none. */
function playLull(umpire: Umpire, player: Player): void {
  const survey = umpire.survey();
  if (survey.commanderOf(opponentOf(player)).lost) return;
  if (survey.commanderOf(player).lost) seize(umpire, opponentOf(player));
  else umpire.game.stack.push({ kind: 'lull', ...contestOf(player) });
}

const beginMelee = (frenzied: boolean) => (umpire: Umpire, player: Player) =>
  void umpire.game.stack.push({ kind: 'melee-card', player, frenzied, charged: [], fought: [] });

/** §7.1, §7.2 What each card does, apart from those of the optional rules. */
const EFFECTS: Partial<Record<Card, (umpire: Umpire, player: Player, card: Card) => void>> = {
  'army-morale': playArmyMorale,
  'artillery-fire': reload,
  'infantry-fire': reload,
  'rapid-fire': reload,
  'rolling-fire': reload,
  leadership: beginLeadershipCard,
  lull: playLull,
  melee: beginMelee(false),
  'frenzied-charge': beginMelee(true),
  move: (umpire, player) => beginMoveCard(umpire, player, false),
  'move-one-command': (umpire, player) => beginMoveCard(umpire, player, true),
  'tactical-advantage'({ game }, player) {
    const army = game.armies[player];
    army.advantages = Math.min(army.advantages + 1, MOST_ADVANTAGES);
  },
};

/** Acts on a card. */
export function playCard(umpire: Umpire, player: Player, card: Card): void {
  const effect = EFFECTS[card];
  if (effect) return effect(umpire, player, card);
  for (const special of umpire.survey().hooks.card) {
    if (special.card === card) special.play(umpire, player);
  }
}

/** §7.0 Standard cards cost a point, but Army Morale only once the army has suffered. */
function costOf({ state }: Survey, player: Player, card: Card): number {
  if (card !== 'army-morale') return Number(STANDARD_CARDS.includes(card));
  const hasSuffered =
    moraleLeft(state.armies[player]) === 0 ||
    state.offTable.some((unit) => unit.player === player && unit.fate !== 'reserve') ||
    state.units.some((unit) => unit.player === player && unit.status === 'routed');
  return Number(hasSuffered);
}

const mayTurn = ({ state }: Survey, { player, points }: Pending<'cards'>): boolean =>
  points > 0 && state.armies[player].unturned.length > 0;

const turnCard: Order<'turn-card', 'cards'> = {
  candidates: (survey, player, frame) =>
    mayTurn(survey, frame) ? only({ type: 'turn-card', player }) : [],
  check: (survey, _action, frame) => (mayTurn(survey, frame) ? null : refuse('no-points', '§1.5')),
  effect(umpire, { player }, survey, frame) {
    const { game } = umpire;
    const { unturned, deck } = survey.state.armies[player];
    const card = umpire.dice.draw(unturned, player, 'sequence-card');
    const played = playedIn(survey.state);
    const cost = frame.seized ? 0 : costOf(survey, player, card);
    const isSpent = survey.hooks.card.some((special) => special.card === card && special.once);
    if (isSpent) game.armies[player].deck.splice(deck.indexOf(card), 1);
    game.armies[player].unturned.splice(unturned.indexOf(card), 1);
    frame.points = frame.seized ? 0 : frame.points - cost;
    game.card = card;
    game.played = { ...played, cards: played.cards + 1 };
    if (frame.acted) frame.acted = [];
    if (frame.waded) frame.waded = [];
    if (game.reloads.length > 0) game.reloads = [];
    if (game.spareHits.length > 0) game.spareHits = [];
    umpire.emit?.({ type: 'card-turned', player, card, cost });
    playCard(umpire, player, card);
  },
};

const mayRaise = ({ state }: Survey, { player, seized, allowance }: Pending<'cards'>): boolean =>
  state.armies[player].operationalInitiatives > 0 && !seized && allowance < MOST_POINTS;

const raise: Order<'use-operational-initiative', 'cards'> = {
  candidates: (survey, player, frame) =>
    mayRaise(survey, frame) ? only({ type: 'use-operational-initiative', player }) : [],
  check: (survey, _action, frame) =>
    mayRaise(survey, frame) ? null : refuse('no-operational-initiative', '§11.5'),
  effect({ game }, { player }) {
    game.armies[player].operationalInitiatives--;
    game.stack.push({ kind: 'initiative-bonus', ...loneRollOf(player) });
  },
};

/** §11.5 Operational Initiative is worth 3 + D6 points. */
export const initiativeBonus = contest<'initiative-bonus'>(
  ({ game, dice, emit }, { player }, [isRaised]) => {
    const frame = required(pendingOf(game.stack, 'cards'));
    const sides = sidesOf(shifted('D6', Number(isRaised)));
    const bonus = 3 + dice.roll({ sides, player, purpose: 'operational-initiative' });
    const points = Math.min(bonus, MOST_POINTS - frame.allowance);
    frame.points += points;
    frame.allowance += points;
    emit?.({ type: 'initiative-raised', player, points });
  },
);

const hasYetToSeize = ({ seized, points }: Pending<'cards'>): boolean => seized && points > 0;

/** §7.1 A Lull gives a side one card to act on, and nothing to do until it has turned that card. */
function onceTurned<Type extends 'fire' | 'form-square'>(
  order: Order<Type, 'cards'>,
): Order<Type, 'cards'> {
  return {
    ...order,
    candidates: (survey, player, frame) =>
      hasYetToSeize(frame) ? [] : order.candidates(survey, player, frame),
    check: (survey, action, frame) =>
      hasYetToSeize(frame)
        ? refuse('card-not-turned', '§7.1')
        : (order.check?.(survey, action, frame) ?? null),
  };
}

const mustTurn = (survey: Survey, frame: Pending<'cards'>): boolean =>
  !frame.seized && mayTurn(survey, frame);

/** §1.5 A side turns cards until its points are spent. It may decline only one that it has seized. */
export const cards: Procedure<'cards'> = {
  toAct: itsPlayer,
  orders: {
    'turn-card': turnCard,
    'use-operational-initiative': raise,
    fire: onceTurned(fire),
    'form-square': onceTurned(formSquare),
    pass: {
      candidates: (survey, player, frame) =>
        mustTurn(survey, frame) ? [] : only({ type: 'pass', player }),
      check: (survey, _action, frame) =>
        mustTurn(survey, frame) ? refuse('points-left', '§1.5', { points: frame.points }) : null,
      effect({ game }) {
        game.stack.pop();
        if (game.reloads.length > 0) game.reloads = [];
      },
    },
  },
};
