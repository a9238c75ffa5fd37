import { itsPlayer, menu } from '../../../core/engine/procedures.js';
import { opponentOf, sidesFrom, type Player } from '../../model/names.js';
import { everySquare, shareASide, squaresOf } from '../battlefields/squares.js';
import { bid, rollLeadership } from '../leadership.js';
import type { Procedure, Survey } from '../model/game.js';
import { choosingOrder } from '../orders.js';
import { checkChoice } from '../refusals.js';
import { engagementIn } from './set-up.js';

/** §11.62 Mounted units, light infantry and natives. */
function scoutsOf(survey: Survey, player: Player): number {
  return survey.present(player).filter((unit) => {
    const { arm, traits } = survey.profile(unit);
    return arm === 'cavalry' || traits.includes('light') || traits.includes('native');
  }).length;
}

/** §11.62, §11.63 The winner of one roll chooses the order of marking squares, and then of deploying. */
export const squaresRoll = bid<'squares-roll'>((umpire, { player }, dieOf) => {
  const survey = umpire.survey();
  const dieFor = (side: Player) =>
    dieOf(side, Number(scoutsOf(survey, side) > scoutsOf(survey, opponentOf(side))));
  const { margin } = rollLeadership(
    umpire,
    'squares',
    player,
    [dieFor(player), dieFor(opponentOf(player))],
    true,
  );
  const winner = margin > 0 ? player : opponentOf(player);
  umpire.game.stack.push(
    { kind: 'deployment-order', player: winner },
    { kind: 'squares-order', player: winner },
  );
});

export const squaresOrder: Procedure<'squares-order'> = {
  toAct: itsPlayer,
  orders: {
    'choose-order': choosingOrder(
      ({ game }, player) => void game.stack.push({ kind: 'squares', player }),
    ),
  },
};

/** §11.62 The squares that are nobody's yet, and share a side with one of a player's own. */
function openSquares({ rules, engagement }: Survey, player: Player): string[] {
  if (engagement.sides[player].squaresDue === 0) return [];
  const own = squaresOf(rules, engagement, player);
  const taken = [...own, ...squaresOf(rules, engagement, opponentOf(player))];
  return everySquare(rules).filter(
    (label) => !taken.includes(label) && own.some((mine) => shareASide(rules, mine, label)),
  );
}

export const squares: Procedure<'squares'> = {
  toAct: (survey, { player }) =>
    sidesFrom(player)
      .filter((side) => openSquares(survey, side).length > 0)
      .slice(0, 1),
  orders: {
    'mark-square': {
      candidates: (survey, player) => [
        menu(openSquares(survey, player), (square) => ({ type: 'mark-square', player, square })),
      ],
      check: (survey, { player, square }) =>
        checkChoice('§11.62', square, openSquares(survey, player)),
      effect({ game, emit }, { player, square }, _survey, frame) {
        const side = engagementIn(game).sides[player];
        side.squares.push(square);
        side.squaresDue--;
        frame.player = opponentOf(player);
        emit?.({ type: 'square-marked', player, square });
      },
    },
  },
};

export const deploymentOrder: Procedure<'deployment-order'> = {
  toAct: itsPlayer,
  orders: {
    'choose-order': choosingOrder(({ game }, player) => {
      engagementIn(game).deploysFirst = player;
    }),
  },
};
