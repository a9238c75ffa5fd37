import type { OpposedRoll } from '../../core/dice/ladder.js';
import { itsPlayer } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, raised, roll, type Advantages } from '../contests.js';
import { playedIn } from '../metrics.js';
import type { FrameRules, Lookups, Referee } from '../model/game.js';
import { opponentOf, PLAYERS, sidesFrom, type Player } from '../model/names.js';
import { reachTurnLimit } from './nightfall.js';

/** The Leadership Dice of a side's commander and of the enemy's. */
export function commanderDice(lookups: Lookups, player: Player, played: Advantages) {
  const dieOf = (side: Player) => required(lookups.commanderOf(side).die);
  return raised([dieOf(player), dieOf(opponentOf(player))], played);
}

/** Throws one commander's Leadership Die against the other's. */
export function rollCommanders(
  referee: Referee,
  name: 'initiative' | 'lull',
  player: Player,
  played: Advantages,
): OpposedRoll {
  return roll(referee, name, player, null, commanderDice(referee.before, player, played));
}

export function cardsFrame(player: Player, points: number, seized = false) {
  return { kind: 'cards', player, points, allowance: points, seized } as const;
}

/** §1.5 All cards go back into their decks, and §7.2 the turn's incidents are over. */
function endTurn(referee: Referee): void {
  const { game } = referee;
  if (game.turn >= game.rules.turnLimit) return reachTurnLimit(referee);
  for (const player of PLAYERS) {
    const army = game.armies[player];
    army.unturned = [...army.deck];
    army.advantages = 0;
  }
  game.incidents = [];
  for (const unit of game.units) if (unit.outOfAmmunition) unit.outOfAmmunition = false;
  game.turn++;
  referee.emit?.({ type: 'turn-began', turn: game.turn });
}

/** Red throws for both commanders. */
export const turn: FrameRules<'turn'> = {
  toAct: () => ['red'],
  actions: {
    roll: { effect: (game) => void game.stack.push({ kind: 'initiative', ...contestOf('red') }) },
  },
};

/** §1.5 A tie ends the turn. §6.2 An army without a commander never chooses the order. */
export const initiative = contest<'initiative'>((referee, { player }, played) => {
  const { margin } = rollCommanders(referee, 'initiative', player, played);
  if (margin === 0) return endTurn(referee);
  const lookups = referee.lookups();
  const sides = sidesFrom(margin > 0 ? player : opponentOf(player));
  const chooser = sides.find((side) => !lookups.commanderOf(side).lost) ?? sides[0];
  referee.game.stack.push({ kind: 'choose-order', player: chooser, points: Math.abs(margin) });
});

export const chooseOrder: FrameRules<'choose-order'> = {
  toAct: itsPlayer,
  actions: {
    'choose-order': {
      candidates: () => [{ first: true }, { first: false }],
      effect(game, action, { before, emit }, { points }) {
        const played = playedIn(before.state);
        const first = action.first ? action.player : opponentOf(action.player);
        game.stack.pop();
        game.stack.push({ kind: 'end-of-initiative' });
        game.played = { ...played, initiatives: played.initiatives + 1 };
        game.stack.push(cardsFrame(opponentOf(first), points), cardsFrame(first, points));
        emit?.({ type: 'initiative-began', first, points });
      },
    },
  },
};

/** §1.5 The turn ends once both sides have had their points, if either has turned its last card. */
export const endOfInitiative: FrameRules<'end-of-initiative'> = {
  resolve(game, referee) {
    game.stack.pop();
    game.card = null;
    game.spareHits = [];
    if (PLAYERS.some((player) => game.armies[player].unturned.length === 0)) endTurn(referee);
  },
};
