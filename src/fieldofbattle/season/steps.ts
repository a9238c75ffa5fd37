import type { Draft } from 'immer';
import { leaveFrame } from '../../core/engine/frames.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Lookups } from './lookups.js';
import type { MoraleCause } from './model/events.js';
import type { CampaignFrame } from './model/frames.js';
import type { ActionRules, FrameOf, Referee } from './model/game.js';

/* The actions and effects that many steps of a campaign share. */

type Kind = CampaignFrame['kind'];

export const pass: ActionRules<'pass'> = { effect: leaveFrame };

export function rolling<K extends Kind>(
  effect: (referee: Referee, player: Player, lookups: Lookups, frame: Draft<FrameOf<K>>) => void,
): ActionRules<'roll', K> {
  return {
    effect: (_game, { player }, referee, frame) => effect(referee, player, referee.before, frame),
  };
}

/** A frame in which its player says which side goes first. */
export function choosingOrder<K extends Kind>(
  effect: (referee: Referee, first: Player) => void,
): ActionRules<'choose-order', K> {
  return {
    candidates: () => [true, false].map((first) => ({ first })),
    effect(game, { player, first }, referee) {
      game.stack.pop();
      effect(referee, first ? player : opponentOf(player));
    },
  };
}

export function changeMorale(
  { game, emit }: Referee,
  player: Player,
  change: number,
  cause: MoraleCause,
): void {
  const nation = game.nations[player];
  nation.nationalMorale = (nation.nationalMorale ?? 0) + change;
  emit?.({ type: 'national-morale-changed', player, total: nation.nationalMorale, cause });
}
