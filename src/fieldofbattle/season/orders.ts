import type { Draft } from 'immer';
import { menu, only } from '../../core/engine/procedures.js';
import { opponentOf, type Player } from '../model/names.js';
import type { MoraleCause } from './model/events.js';
import type { CampaignFrame } from './model/frames.js';
import type { Order, Pending, Survey, Umpire } from './model/game.js';

/* The orders and effects that many steps of a campaign share. */

type Kind = CampaignFrame['kind'];

export const pass: Order<'pass'> = {
  candidates: (_survey, player) => only({ type: 'pass', player }),
  effect: ({ game }) => void game.stack.pop(),
};

export function rolling<K extends Kind>(
  effect: (umpire: Umpire, player: Player, survey: Survey, frame: Draft<Pending<K>>) => void,
): Order<'roll', K> {
  return {
    candidates: (_survey, player) => only({ type: 'roll', player }),
    effect: (umpire, { player }, survey, frame) => effect(umpire, player, survey, frame),
  };
}

/** A frame in which its player says which side goes first. */
export function choosingOrder<K extends Kind>(
  effect: (umpire: Umpire, first: Player) => void,
): Order<'choose-order', K> {
  return {
    candidates: (_survey, player) => [
      menu([true, false], (first) => ({ type: 'choose-order', player, first })),
    ],
    effect(umpire, { player, first }) {
      umpire.game.stack.pop();
      effect(umpire, first ? player : opponentOf(player));
    },
  };
}

export function changeMorale(
  { game, emit }: Umpire,
  player: Player,
  change: number,
  cause: MoraleCause,
): void {
  const nation = game.nations[player];
  nation.nationalMorale = (nation.nationalMorale ?? 0) + change;
  emit?.({ type: 'national-morale-changed', player, total: nation.nationalMorale, cause });
}
