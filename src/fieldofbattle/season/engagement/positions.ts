import { itsPlayer, leaveFrame } from '../../../core/engine/frames.js';
import { opponentOf, sidesFrom, type Player } from '../../model/names.js';
import { besideOf, everySquare, squaresOf } from '../battlefields/squares.js';
import { bid, rollOff } from '../leadership.js';
import type { Lookups } from '../lookups.js';
import type { FrameRules } from '../model/game.js';
import { checkChoice } from '../refusals.js';
import { choosingOrder } from '../steps.js';
import { engagementIn } from './set-up.js';

/** §11.62 Mounted units, light infantry and natives. */
function scoutsOf(lookups: Lookups, player: Player): number {
  return lookups.present(player).filter((unit) => {
    const { arm, traits } = lookups.profile(unit);
    return arm === 'cavalry' || traits.includes('light') || traits.includes('native');
  }).length;
}

/** §11.62 The side with more scouts is Up 1. */
export const scoutingShift = (lookups: Lookups, player: Player): number =>
  Number(scoutsOf(lookups, player) > scoutsOf(lookups, opponentOf(player)));

/** §11.62, §11.63 The winner of one roll chooses the order of marking squares, and then of deploying. */
export const squaresRoll = bid<'squares-roll'>((referee, { player }, dieOf) => {
  const lookups = referee.lookups();
  const dieFor = (side: Player) => dieOf(side, scoutingShift(lookups, side));
  const winner = rollOff(referee, 'squares', player, dieFor);
  referee.game.stack.push(
    { kind: 'deployment-order', player: winner },
    { kind: 'squares-order', player: winner },
  );
});

export const squaresOrder: FrameRules<'squares-order'> = {
  toAct: itsPlayer,
  actions: {
    'choose-order': choosingOrder(
      ({ game }, player) => void game.stack.push({ kind: 'squares', player }),
    ),
  },
};

/** §11.62 The squares that are nobody's yet, and share a side with one of a player's own. */
function openSquares({ rules, engagement }: Lookups, player: Player): string[] {
  if (engagement.sides[player].squaresDue === 0) return [];
  const own = squaresOf(rules, engagement, player);
  const open = new Set<string>();
  for (const mine of own) for (const label of besideOf(mine)) open.add(label);
  for (const label of [...own, ...squaresOf(rules, engagement, opponentOf(player))]) {
    open.delete(label);
  }
  return everySquare(rules).filter((label) => open.has(label));
}

export const squares: FrameRules<'squares'> = {
  toAct: (lookups, { player }) =>
    sidesFrom(player)
      .filter((side) => openSquares(lookups, side).length > 0)
      .slice(0, 1),
  actions: {
    'mark-square': {
      candidates: (lookups, player) => openSquares(lookups, player).map((square) => ({ square })),
      check: (lookups, { player, square }) =>
        checkChoice('§11.62', square, openSquares(lookups, player)),
      effect(game, { player, square }, { emit }, frame) {
        const side = engagementIn(game).sides[player];
        side.squares.push(square);
        side.squaresDue--;
        frame.player = opponentOf(player);
        emit?.({ type: 'square-marked', player, square });
      },
    },
  },
  resolve: leaveFrame,
};

export const deploymentOrder: FrameRules<'deployment-order'> = {
  toAct: itsPlayer,
  actions: {
    'choose-order': choosingOrder(({ game }, player) => {
      engagementIn(game).deploysFirst = player;
    }),
  },
};
