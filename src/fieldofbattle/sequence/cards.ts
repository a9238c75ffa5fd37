import { shifted, sidesOf } from '../../core/dice/ladder.js';
import { itsPlayer } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, frameIn, loneRollOf } from '../contests.js';
import { fire, reload } from '../fire/active-fire.js';
import { beginLeadershipCard } from '../leadership/leadership-card.js';
import { playedIn } from '../metrics.js';
import type { ActionRules, FrameOf, FrameRules, Lookups, Referee } from '../model/game.js';
import { opponentOf, STANDARD_CARDS, type Card, type Player } from '../model/names.js';
import { moraleLeft } from '../morale.js';
import { beginMoveCard } from '../movement/move-card.js';
import { formSquare } from '../movement/squares.js';
import { refuse } from '../refusals.js';
import { playArmyMorale } from './army-morale.js';
import { cardsFrame, rollCommanders } from './initiative.js';

const MOST_ADVANTAGES = 2;

/** §11.5 Operational Initiative cannot raise an initiative above this. */
const MOST_POINTS = 11;

/** §7.1 The enemy may turn one card, if it has one. */
function seize({ game }: Referee, player: Player): void {
  if (game.armies[player].unturned.length > 0) game.stack.push(cardsFrame(player, 1, true));
}

export const lull = contest<'lull'>((referee, { player }, played) => {
  if (rollCommanders(referee, 'lull', player, played).margin < 0) {
    seize(referee, opponentOf(player));
  }
});

/** §6.2 An army without a commander loses every Lull, and can seize none. */
function playLull(referee: Referee, player: Player): void {
  const lookups = referee.lookups();
  if (lookups.commanderOf(opponentOf(player)).lost) return;
  if (lookups.commanderOf(player).lost) seize(referee, opponentOf(player));
  else referee.game.stack.push({ kind: 'lull', ...contestOf(player) });
}

const beginMelee = (frenzied: boolean) => (referee: Referee, player: Player) =>
  void referee.game.stack.push({ kind: 'melee-card', player, frenzied, charged: [], fought: [] });

/** §7.1, §7.2 What each card does, apart from those of the optional rules. */
const EFFECTS: Partial<Record<Card, (referee: Referee, player: Player, card: Card) => void>> = {
  'army-morale': playArmyMorale,
  'artillery-fire': reload,
  'infantry-fire': reload,
  'rapid-fire': reload,
  'rolling-fire': reload,
  leadership: beginLeadershipCard,
  lull: playLull,
  melee: beginMelee(false),
  'frenzied-charge': beginMelee(true),
  move: (referee, player) => beginMoveCard(referee, player, false),
  'move-one-command': (referee, player) => beginMoveCard(referee, player, true),
  'tactical-advantage'({ game }, player) {
    const army = game.armies[player];
    army.advantages = Math.min(army.advantages + 1, MOST_ADVANTAGES);
  },
};

/** Acts on a card. */
export function playCard(referee: Referee, player: Player, card: Card): void {
  const effect = EFFECTS[card];
  if (effect) return effect(referee, player, card);
  for (const special of referee.lookups().hooks.card) {
    if (special.card === card) special.play(referee, player);
  }
}

/** §7.0 Standard cards cost a point, but Army Morale only once the army has suffered. */
function costOf({ state }: Lookups, player: Player, card: Card): number {
  if (card !== 'army-morale') return Number(STANDARD_CARDS.includes(card));
  const hasSuffered =
    moraleLeft(state.armies[player]) === 0 ||
    state.offTable.some((unit) => unit.player === player && unit.fate !== 'reserve') ||
    state.units.some((unit) => unit.player === player && unit.status === 'routed');
  return Number(hasSuffered);
}

/** §1.5 Whether a side has a point and a card left. */
export const mayTurn = ({ state }: Lookups, { player, points }: FrameOf<'cards'>): boolean =>
  points > 0 && state.armies[player].unturned.length > 0;

const turnCard: ActionRules<'turn-card', 'cards'> = {
  check: (lookups, _action, frame) =>
    mayTurn(lookups, frame) ? null : refuse('no-points', '§1.5'),
  effect(game, { player }, referee, frame) {
    const lookups = referee.before;
    const { unturned, deck } = lookups.state.armies[player];
    const card = referee.dice.draw(unturned, player, 'sequence-card');
    const played = playedIn(lookups.state);
    const cost = frame.seized ? 0 : costOf(lookups, player, card);
    const isSpent = lookups.hooks.card.some((special) => special.card === card && special.once);
    if (isSpent) game.armies[player].deck.splice(deck.indexOf(card), 1);
    game.armies[player].unturned = unturned.toSpliced(unturned.indexOf(card), 1);
    frame.points = frame.seized ? 0 : frame.points - cost;
    game.card = card;
    game.played = { ...played, cards: played.cards + 1 };
    if (frame.acted) frame.acted = [];
    if (frame.waded) frame.waded = [];
    if (game.reloads.length > 0) game.reloads = [];
    if (game.spareHits.length > 0) game.spareHits = [];
    referee.emit?.({ type: 'card-turned', player, card, cost });
    playCard(referee, player, card);
  },
};

/** §11.5 Whether a side could use an Operational Initiative. */
export const mayRaise = (
  { state }: Lookups,
  { player, seized, allowance }: FrameOf<'cards'>,
): boolean => state.armies[player].operationalInitiatives > 0 && !seized && allowance < MOST_POINTS;

const raise: ActionRules<'use-operational-initiative', 'cards'> = {
  candidates: (lookups, _player, frame) => (mayRaise(lookups, frame) ? [{}] : []),
  check: (lookups, _action, frame) =>
    mayRaise(lookups, frame) ? null : refuse('no-operational-initiative', '§11.5'),
  effect(game, { player }) {
    game.armies[player].operationalInitiatives--;
    game.stack.push({ kind: 'initiative-bonus', ...loneRollOf(player) });
  },
};

/** §11.5 The die of an Operational Initiative. */
export const bonusDie = (isRaised: boolean) => shifted('D6', Number(isRaised));

/** §11.5 Operational Initiative is worth 3 + D6 points. */
export const initiativeBonus = contest<'initiative-bonus'>(
  ({ game, dice, emit }, { player }, [isRaised]) => {
    const frame = required(frameIn(game.stack, 'cards'));
    const sides = sidesOf(bonusDie(isRaised));
    const bonus = 3 + dice.roll({ sides, player, purpose: 'operational-initiative' });
    const points = Math.min(bonus, MOST_POINTS - frame.allowance);
    frame.points += points;
    frame.allowance += points;
    emit?.({ type: 'initiative-raised', player, points });
  },
);

const mustTurn = (lookups: Lookups, frame: FrameOf<'cards'>): boolean =>
  !frame.seized && mayTurn(lookups, frame);

/** §1.5 A side turns cards until its points are spent. It may decline only one that it has seized. */
export const cards: FrameRules<'cards'> = {
  toAct: itsPlayer,
  actions: {
    'turn-card': turnCard,
    'use-operational-initiative': raise,
    fire: fire,
    'form-square': formSquare,
    pass: {
      candidates: (lookups, _player, frame) => (mustTurn(lookups, frame) ? [] : [{}]),
      check: (lookups, _action, frame) =>
        mustTurn(lookups, frame) ? refuse('points-left', '§1.5', { points: frame.points }) : null,
      effect(game) {
        game.stack.pop();
        if (game.reloads.length > 0) game.reloads = [];
      },
    },
  },
};
