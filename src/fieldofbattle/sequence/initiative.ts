import { shifted, type OpposedRoll } from '../../core/dice/ladder.js';
import { itsPlayer, menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { contest, contestOf, roll, rollOrder, type Advantages } from '../contests.js';
import { playedIn } from '../metrics.js';
import type { GameDraft, Procedure, Umpire } from '../model/game.js';
import { opponentOf, PLAYERS, sidesFrom, type Player } from '../model/names.js';
import { reachTurnLimit } from './nightfall.js';

/** Throws one commander's Leadership Die against the other's. */
export function rollCommanders(
  umpire: Umpire,
  name: 'initiative' | 'lull',
  player: Player,
  played: Advantages,
): OpposedRoll {
  const survey = umpire.survey();
  const dieOf = (side: Player, isRaised: boolean) =>
    shifted(required(survey.commanderOf(side).die), Number(isRaised));
  return roll(umpire, name, player, null, [
    dieOf(player, played[0]),
    dieOf(opponentOf(player), played[1]),
  ]);
}

export function giveCards(game: GameDraft, player: Player, points: number, seized = false): void {
  game.stack.push({ kind: 'cards', player, points, allowance: points, seized });
}

/** §1.5 All cards go back into their decks, and §7.2 the turn's incidents are over. */
function endTurn(umpire: Umpire): void {
  const { game } = umpire;
  if (game.turn >= game.rules.turnLimit) return reachTurnLimit(umpire);
  for (const player of PLAYERS) {
    const army = game.armies[player];
    army.unturned = [...army.deck];
    army.advantages = 0;
  }
  game.incidents = [];
  for (const unit of game.units) if (unit.outOfAmmunition) unit.outOfAmmunition = false;
  game.turn++;
  umpire.emit?.({ type: 'turn-began', turn: game.turn });
}

/** Red throws for both commanders. */
export const turn: Procedure<'turn'> = {
  toAct: () => ['red'],
  orders: {
    roll: rollOrder<'turn'>(
      ({ game }) => void game.stack.push({ kind: 'initiative', ...contestOf('red') }),
    ),
  },
};

/** §1.5 A tie ends the turn. §6.2 An army without a commander never chooses the order. */
export const initiative = contest<'initiative'>((umpire, { player }, played) => {
  const { margin } = rollCommanders(umpire, 'initiative', player, played);
  if (margin === 0) return endTurn(umpire);
  const survey = umpire.survey();
  const sides = sidesFrom(margin > 0 ? player : opponentOf(player));
  const chooser = sides.find((side) => !survey.commanderOf(side).lost) ?? sides[0];
  umpire.game.stack.push({ kind: 'choose-order', player: chooser, points: Math.abs(margin) });
});

export const chooseOrder: Procedure<'choose-order'> = {
  toAct: itsPlayer,
  orders: {
    'choose-order': {
      candidates: (_survey, player) => [
        menu([true, false], (first) => ({ type: 'choose-order', player, first })),
      ],
      effect({ game, emit }, action, survey, { points }) {
        const played = playedIn(survey.state);
        const first = action.first ? action.player : opponentOf(action.player);
        game.stack.pop();
        game.stack.push({ kind: 'end-of-initiative' });
        game.played = { ...played, initiatives: played.initiatives + 1 };
        giveCards(game, opponentOf(first), points);
        giveCards(game, first, points);
        emit?.({ type: 'initiative-began', first, points });
      },
    },
  },
};

/** §1.5 The turn ends once both sides have had their points, if either has turned its last card. */
export const endOfInitiative: Procedure<'end-of-initiative'> = {
  resolve(umpire) {
    const { game } = umpire;
    game.stack.pop();
    game.card = null;
    game.spareHits = [];
    if (PLAYERS.some((player) => game.armies[player].unturned.length === 0)) endTurn(umpire);
  },
};
